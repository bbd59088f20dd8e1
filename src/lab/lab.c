#include "lab/lab.h"

#include "base/names.h"

#include <assert.h>
#include <string.h>

#define GRASP 22.0f         /* how near a handle a click must be, in points */
#define SWEEP_POINTS 700.0f /* of drag, from one end of a slider to the other */
#define STICK_SECONDS 3.0f  /* for a stick to do the same, or take a point across its range */
#define LONGEST_FRAME 0.1   /* seconds: after a stall the lesson does not race to catch up */

void lab_open(Lab *lab, const Lesson *lesson, RendererOptions options) {
    *lab = (Lab){
        .lesson = lesson, .options = options, .prompts = {{"P", "N", "R", "Esc"}, "Enter", false}};
    lab->state = arena_allocate(&lab->arena, 1, lesson->state_size);
    lesson->start(lab->state, &lab->options);
}

void lab_close(Lab *lab) {
    if (lab->lesson && lab->lesson->stop) lab->lesson->stop(lab->state);
    arena_free(&lab->arena);
    *lab = (Lab){0};
}

static void reset(Lab *lab) {
    if (lab->lesson->stop) lab->lesson->stop(lab->state);
    memset(lab->state, 0, lab->lesson->state_size);
    lab->lesson->start(lab->state, &lab->options);
}

static void follow(Lab *lab, const Knob *knob) {
    if (lab->lesson->change) lab->lesson->change(lab->state, knob);
}

static void refuse_name(const Lesson *lesson, Names names, const char *name, char *problem) {
    const char *nearest = names_nearest(names, name);
    if (nearest)
        snprintf(problem, SHEET_CAPTION_BYTES, "%s has no control '%s'; did you mean %s?",
                 lesson->name, name, nearest);
    else
        snprintf(problem, SHEET_CAPTION_BYTES,
                 "%s has no control '%s'; `tangent lab %s --controls` lists them", lesson->name,
                 name, lesson->name);
}

bool lab_set(Lab *lab, const char *setting, char problem[SHEET_CAPTION_BYTES]) {
    char name[KNOB_TEXT_BYTES], wanted[KNOB_TEXT_BYTES];
    size_t length = strcspn(setting, "=");
    snprintf(name, sizeof name, "%.*s", (int)length, setting);
    Names names = {lab->lesson->knobs, sizeof(Knob), lab->lesson->knob_count};
    int index = names_find(names, name);
    if (index < 0) {
        refuse_name(lab->lesson, names, name, problem);
        return false;
    }
    const Knob *knob = &lab->lesson->knobs[index];
    const char *value = setting + length + (setting[length] == '=');
    if (!knob_read(knob, lab->state, value)) {
        knob_describe(knob, wanted);
        snprintf(problem, SHEET_CAPTION_BYTES, "%s needs %s, not '%s'", knob->name, wanted, value);
        return false;
    }
    follow(lab, knob);
    lab->row = index;
    return true;
}

static int row_count(const Lab *lab) { return lab->lesson->knob_count + LAB_BUTTON_COUNT; }

/* NULL on a button. */
static const Knob *chosen_knob(const Lab *lab) {
    return lab->row < lab->lesson->knob_count ? &lab->lesson->knobs[lab->row] : NULL;
}

static void nudge(Lab *lab, const Knob *knob, int across, int down) {
    if (across == 0 && down == 0) return;
    knob_nudge(knob, lab->state, across, down);
    follow(lab, knob);
}

static void pick_row(Lab *lab, LabInput *input) {
    const Knob *knob = chosen_knob(lab);
    if (!knob)
        input->pressed[lab->row - lab->lesson->knob_count] = true;
    else if (knob->kind == KNOB_POINT)
        lab->carrying = !lab->carrying;
    else
        nudge(lab, knob, 1, 0);
}

static void heed_keys(Lab *lab, LabInput *input) {
    MenuInput menu = input->menu;
    const Knob *knob = chosen_knob(lab);
    if (lab->carrying) {
        nudge(lab, knob, menu.side, menu.step);
        if (menu.confirm || menu.back) lab->carrying = false;
        return;
    }
    if (knob) nudge(lab, knob, menu.side - (knob->kind == KNOB_POINT ? 0 : menu.scroll), 0);
    int move = menu.step + (knob ? 0 : menu.side);
    lab->row = (lab->row + move + row_count(lab)) % row_count(lab);
    if (menu.confirm) pick_row(lab, input);
    if (menu.back) input->pressed[LAB_BACK] = true;
}

/* The row of the panel, or else of the nearest handle, that is under the pointer; or -1. */
static int row_under(const Lab *lab, Vec2 size, Vec2 pointer) {
    int nearest = -1;
    float least = GRASP;
    for (int row = 0; row < row_count(lab); row++)
        if (box_contains(lab_row_box(lab, size, row), pointer)) return row;
    for (int row = 0; row < lab->lesson->knob_count; row++) {
        const Knob *knob = &lab->lesson->knobs[row];
        if (knob->kind != KNOB_POINT) continue;
        float distance = vec2_distance(lab_handle(lab, size, knob), pointer);
        if (distance >= least) continue;
        least = distance;
        nearest = row;
    }
    return nearest;
}

static void click_row(Lab *lab, LabInput *input, Vec2 size) {
    const Knob *knob = chosen_knob(lab);
    Vec2 pointer = input->menu.pointer;
    if (!box_contains(lab_row_box(lab, size, lab->row), pointer)) {
        lab->hold = HOLD_HANDLE;
        lab->anchor = vec2_subtract(lab_handle(lab, size, knob), pointer);
    } else if (knob && knob->kind == KNOB_SLIDER) {
        lab->hold = HOLD_SLIDER;
    } else {
        pick_row(lab, input);
    }
}

/* The anchor moves only by whole steps, so that a slow drag still adds up. */
static void sweep(Lab *lab, Vec2 *from, Vec2 pointer) {
    assert(lab->lesson->knobs);
    for (int index = 0; index < lab->lesson->knob_count; index++) {
        const Knob *knob = &lab->lesson->knobs[index];
        if (knob->sweep == SWEEP_NONE) continue;
        float *anchor = knob->sweep == SWEEP_ACROSS ? &from->x : &from->y;
        float step_points = SWEEP_POINTS * knob->step / (knob->high - knob->low);
        float reached = knob->sweep == SWEEP_ACROSS ? pointer.x : pointer.y;
        int steps = (int)((reached - *anchor) / step_points);
        *anchor += (float)steps * step_points;
        nudge(lab, knob, steps, 0);
    }
}

static void drag(Lab *lab, Vec2 size, Vec2 pointer) {
    const Knob *knob = chosen_knob(lab);
    if (lab->hold == HOLD_SLIDER) {
        Box track = lab_track(lab_row_box(lab, size, lab->row));
        float share = clamp_float((pointer.x - track.x) / track.width, 0, 1);
        knob_slide(knob, lab->state, lerp(knob->low, knob->high, share));
    } else {
        PlanView board = lab->lesson->board(lab->state, lab_area(size));
        knob_place(knob, lab->state, plan_place(board, vec2_add(pointer, lab->anchor)));
    }
    follow(lab, knob);
}

static void heed_pointer(Lab *lab, LabInput *input, Vec2 size) {
    MenuInput menu = input->menu;
    if (menu.click) lab->carrying = false;
    if (menu.click || (menu.pointer_moved && lab->hold == HOLD_NOTHING && !lab->carrying)) {
        int row = row_under(lab, size, menu.pointer);
        if (row >= 0) lab->row = row;
        if (menu.click) {
            lab->hold =
                row < 0 && box_contains(lab_area(size), menu.pointer) ? HOLD_VIEW : HOLD_NOTHING;
            lab->anchor = menu.pointer;
            if (row >= 0) click_row(lab, input, size);
        }
    }
    if (lab->hold == HOLD_VIEW)
        sweep(lab, &lab->anchor, menu.pointer);
    else if (lab->hold != HOLD_NOTHING && (menu.click || menu.pointer_moved))
        drag(lab, size, menu.pointer);
    if (!menu.dragging) lab->hold = HOLD_NOTHING;
}

static void heed_stick(Lab *lab, Vec2 stick, double seconds) {
    const Knob *knob = chosen_knob(lab);
    float share = (float)seconds / STICK_SECONDS;
    if (stick.x == 0 && stick.y == 0) return;
    if (knob && knob->kind == KNOB_POINT) {
        Vec2 place = *(Vec2 *)knob_field(knob, lab->state);
        knob_place(knob, lab->state, vec2_along(place, stick, share * knob->range.width));
        follow(lab, knob);
    } else {
        lab->leaning = vec2_along(lab->leaning, stick, -share * SWEEP_POINTS);
        sweep(lab, &lab->leaning, vec2(0, 0));
    }
}

static void run(Lab *lab, double seconds) {
    lab->owed_steps += seconds * TICKS_PER_SECOND / max_int(lab->lesson->ticks_per_step, 1);
    while (lab->owed_steps >= 1) {
        lab->lesson->step(lab->state);
        lab->owed_steps--;
    }
}

bool lab_update(Lab *lab, LabInput input, Vec2 canvas_size, double seconds) {
    seconds = fmin(seconds, LONGEST_FRAME);
    heed_pointer(lab, &input, canvas_size);
    heed_stick(lab, input.stick, seconds);
    if (lab->hold == HOLD_NOTHING) heed_keys(lab, &input);
    if (input.pressed[LAB_RESET]) reset(lab);
    if (input.pressed[LAB_PAUSE]) lab->paused = !lab->paused;
    if (input.pressed[LAB_STEP]) {
        lab->paused = true;
        lab->lesson->step(lab->state);
    }
    if (!lab->paused) run(lab, seconds);
    return !input.pressed[LAB_BACK];
}
