/* All that is drawn round a lesson, and where: see the picture in lesson.h. */
#include "lab/lab.h"

#define MARGIN 16.0f
#define PANEL_WIDTH 264.0f
#define HEADER_HEIGHT 56.0f
#define NUMBERS_HEIGHT 56.0f
#define CAPTION_HEIGHT 68.0f
#define HELP_HEIGHT 110.0f
#define BUTTON_HEIGHT 34.0f
#define TALLEST_ROW 40.0f
#define PAIR_SIZE 12.0f
#define PADDING 10.0f
#define STRIPES_HEIGHT 4.0f
#define DART_SIZE 5.0f
#define HANDLE_RADIUS 6.0f
#define INK_ROW 0xff10272e
#define INK_CHOSEN 0xff1d4550

enum { BUTTONS_ACROSS = 2, BUTTONS_DOWN = LAB_BUTTON_COUNT / BUTTONS_ACROSS };

static const struct {
    const char *label, *help;
} buttons[LAB_BUTTON_COUNT] = {
    [LAB_PAUSE] = {"PAUSE", "Stops the clock, or starts it. The controls still work."},
    [LAB_STEP] = {"STEP", "Pauses, and takes one step."},
    [LAB_RESET] = {"RESET", "Goes back to the opening scene."},
    [LAB_BACK] = {"BACK", "Leaves this lesson."},
};

Box lab_area(Vec2 size) {
    return (Box){MARGIN, HEADER_HEIGHT, size.x - PANEL_WIDTH - 3 * MARGIN,
                 size.y - HEADER_HEIGHT - NUMBERS_HEIGHT - CAPTION_HEIGHT};
}

static Box help_box(Vec2 size) {
    return (Box){size.x - MARGIN - PANEL_WIDTH,
                 size.y - MARGIN - BUTTONS_DOWN * BUTTON_HEIGHT - HELP_HEIGHT, PANEL_WIDTH,
                 HELP_HEIGHT};
}

Box lab_row_box(const Lab *lab, Vec2 size, int row) {
    Box help = help_box(size);
    int count = lab->lesson->knob_count;
    if (row < count) {
        float height = min_float((help.y - MARGIN) / (float)count, TALLEST_ROW);
        return (Box){help.x, MARGIN + (float)row * height, PANEL_WIDTH, height};
    }
    int across = (row - count) % BUTTONS_ACROSS, down = (row - count) / BUTTONS_ACROSS;
    float width = PANEL_WIDTH / BUTTONS_ACROSS;
    return (Box){help.x + (float)across * width, help.y + help.height + (float)down * BUTTON_HEIGHT,
                 width, BUTTON_HEIGHT};
}

Box lab_track(Box row) {
    return (Box){row.x + PADDING, row.y + row.height - 8, row.width - 2 * PADDING, 3};
}

static Vec2 handle_in(const Lab *lab, Box area, const Knob *point) {
    return plan_point(lab->lesson->board(lab->state, area), *(Vec2 *)knob_field(point, lab->state));
}

Vec2 lab_handle(const Lab *lab, Vec2 size, const Knob *point) {
    return handle_in(lab, lab_area(size), point);
}

static Vec2 size_of(const Canvas *canvas) { return vec2(canvas->width, canvas->height); }

/* A label at the left and a value at the right. */
static void draw_pair(const Canvas *canvas, const Font *font, Box box, const char *label,
                      const char *value, Ink ink) {
    TextStyle left = {.size = PAIR_SIZE, .ink = INK_TEXT},
              right = {PAIR_SIZE, ink, .align = ALIGN_RIGHT};
    float middle = box_center(box).y;
    left.limit = max_float(box.width - 3 * PADDING - font_width(font, value, right), PADDING);
    font_draw(font, canvas, vec2(box.x + PADDING, middle), label, left);
    font_draw(font, canvas, vec2(box.x + box.width - PADDING, middle), value, right);
}

static void draw_track(const Canvas *canvas, Box track, float share) {
    canvas_fill(canvas, track, INK_TRACK);
    track.width *= clamp_float(share, 0, 1);
    canvas_fill(canvas, track, INK_CYAN);
    shape_disc(canvas, (Circle){vec2(track.x + track.width, box_center(track).y), 4}, INK_TEXT);
}

/* Either side of a choice, as in the game's lists. Returns what is left for the label and value. */
static Box draw_darts(const Canvas *canvas, const Font *font, Box box, const char *value, Ink ink) {
    float right = box.x + box.width - PADDING - DART_SIZE, middle = box_center(box).y;
    float left =
        right - font_width(font, value, (TextStyle){.size = PAIR_SIZE}) - 2 * (PADDING + 1);
    shape_dart(canvas, (Circle){{left, middle}, DART_SIZE}, 180, ink);
    shape_dart(canvas, (Circle){{right, middle}, DART_SIZE}, 0, ink);
    box.width -= PADDING + DART_SIZE + 1;
    return box;
}

static void draw_knob(const Lab *lab, const Canvas *canvas, const Font *font, Box box,
                      const Knob *knob) {
    char value[KNOB_TEXT_BYTES], shown[2 * KNOB_TEXT_BYTES];
    void *field = knob_field(knob, lab->state);
    Ink ink = knob->ink ? knob->ink : INK_CYAN;
    knob_write(knob, lab->state, value);
    if (knob->kind == KNOB_POINT)
        snprintf(shown, sizeof shown, "%.2f, %.2f", (double)((Vec2 *)field)->x,
                 (double)((Vec2 *)field)->y);
    else
        snprintf(shown, sizeof shown, "%s%s", value, knob->unit ? knob->unit : "");
    if (knob->kind == KNOB_CHOICE) box = draw_darts(canvas, font, box, shown, ink);
    if (knob->kind == KNOB_SWITCH) ink = *(bool *)field ? INK_GREEN : INK_QUIET;
    if (knob->kind == KNOB_SLIDER) {
        draw_track(canvas, lab_track(box),
                   (*(float *)field - knob->low) / (knob->high - knob->low));
        box.height -= PADDING - 2;
    }
    draw_pair(canvas, font, box, knob->label, shown, ink);
}

static void draw_row(const Lab *lab, const Canvas *canvas, const Font *font, int row) {
    Box box = lab_row_box(lab, size_of(canvas), row), face = box_inset(box, 1);
    int button = row - lab->lesson->knob_count;
    canvas_fill(canvas, face, row == lab->row ? INK_CHOSEN : INK_ROW);
    face.width = 3;
    if (row == lab->row) canvas_fill(canvas, face, lab->carrying ? INK_HAZARD : INK_SODIUM);
    if (button < 0)
        draw_knob(lab, canvas, font, box, &lab->lesson->knobs[row]);
    else
        draw_pair(canvas, font, box,
                  button == LAB_PAUSE && lab->paused ? "RUN" : buttons[button].label,
                  lab->prompts.buttons[button], INK_SODIUM);
}

static void write_prompt(const Lab *lab, const Knob *knob, char text[KNOB_TEXT_BYTES]) {
    const LabPrompts *prompts = &lab->prompts;
    if (lab->carrying)
        snprintf(text, KNOB_TEXT_BYTES, "%s it, %s puts it down",
                 prompts->on_pad ? "The D-pad moves" : "Arrows move", prompts->confirm);
    else if (knob->kind == KNOB_POINT)
        snprintf(text, KNOB_TEXT_BYTES, "%s, or %s picks it up",
                 prompts->on_pad ? "Right stick" : "Drag it", prompts->confirm);
    else if (knob->sweep)
        snprintf(text, KNOB_TEXT_BYTES, "Left and right, or %s",
                 prompts->on_pad ? "the right stick" : "drag the picture");
    else
        snprintf(text, KNOB_TEXT_BYTES, "Left and right change it");
}

/* In the largest type that fits. Capitals are drawn a whole number of pixels tall, so only at such
 * a size is a line as wide as it measures. */
static void draw_prose(const Canvas *canvas, const Font *font, Box box, const char *text,
                       TextStyle style) {
    Box endless = {box.x, box.y, box.width, INFINITY};
    for (int pixels = (int)roundf(style.size * canvas->scale); pixels > 0; pixels--) {
        style.size = (float)pixels / canvas->scale;
        if (style.size > box.height ||
            theme_paragraph(NULL, font, endless, text, style) > box.height)
            continue;
        theme_paragraph(canvas, font, box, text, style);
        return;
    }
}

static void draw_help(const Lab *lab, const Canvas *canvas, const Font *font) {
    Box box = box_inset(help_box(size_of(canvas)), PADDING / 2);
    TextStyle style = {.size = 11, .ink = INK_QUIET};
    int button = lab->row - lab->lesson->knob_count;
    const Knob *knob = button < 0 ? &lab->lesson->knobs[lab->row] : NULL;
    Box above = {box.x, box.y, box.width, box.height - 1.5f * PADDING};
    draw_prose(canvas, font, above, knob ? knob->help : buttons[button].help, style);
    if (!knob) return;
    char prompt[KNOB_TEXT_BYTES];
    write_prompt(lab, knob, prompt);
    style = (TextStyle){.size = 10, .ink = INK_SODIUM, .limit = box.width};
    font_draw(font, canvas, vec2(box.x, box.y + box.height - PADDING / 2), prompt, style);
}

static void draw_handles(const Lab *lab, const Canvas *canvas, Box area) {
    for (int row = 0; row < lab->lesson->knob_count; row++) {
        const Knob *knob = &lab->lesson->knobs[row];
        if (knob->kind != KNOB_POINT) continue;
        Vec2 center = handle_in(lab, area, knob);
        Ink ink = knob->ink ? knob->ink : INK_CYAN;
        shape_disc(canvas, (Circle){center, HANDLE_RADIUS + 2}, INK_NIGHT);
        shape_disc(canvas, (Circle){center, HANDLE_RADIUS}, ink);
        shape_ring(canvas, (Circle){center, 2 * HANDLE_RADIUS}, row == lab->row ? 2.5f : 1,
                   ink_faded(ink, row == lab->row ? 1 : 0.6f));
    }
}

static void draw_header(const Lab *lab, const Canvas *canvas, const Font *font, Box area) {
    TextStyle title = theme_heading(22, INK_SODIUM, ALIGN_LEFT);
    TextStyle summary = theme_body(INK_QUIET, ALIGN_LEFT);
    Vec2 place = vec2(area.x, HEADER_HEIGHT / 2 - 2);
    font_draw(font, canvas, place, lab->lesson->title, title);
    Box stripes = {place.x, place.y + MARGIN, font_width(font, lab->lesson->title, title),
                   STRIPES_HEIGHT};
    theme_stripes(canvas, stripes, lab->paused ? INK_TRACK : INK_SODIUM);
    place.x += stripes.width + 2 * MARGIN;
    summary.limit = area.x + area.width - place.x;
    font_draw(font, canvas, place, lab->lesson->summary, summary);
}

static void draw_numbers(const Sheet *sheet, const Canvas *canvas) {
    float width = sheet->area.width / (float)max_int(sheet->number_count, 1);
    for (int index = 0; index < sheet->number_count; index++) {
        const Reading *reading = &sheet->numbers[index];
        Box bar = {sheet->area.x + (float)index * width,
                   sheet->area.y + sheet->area.height + PADDING, 2,
                   NUMBERS_HEIGHT - 1.5f * PADDING};
        TextStyle label = {.size = 10, .ink = INK_QUIET, .limit = width - 2 * PADDING};
        TextStyle value = {.size = 16, .ink = reading->ink, .weight = 0.15f, .limit = label.limit};
        canvas_fill(canvas, bar, ink_faded(reading->ink, 0.6f));
        font_draw(sheet->font, canvas, vec2(bar.x + PADDING, bar.y + label.size * 0.7f),
                  reading->label, label);
        font_draw(sheet->font, canvas,
                  vec2(bar.x + PADDING, bar.y + bar.height - value.size * 0.7f), reading->value,
                  value);
    }
}

static Sheet draw_lesson(const Lab *lab, const Canvas *canvas, const Font *font, Box area) {
    Canvas within = canvas_clipped(canvas, area);
    Sheet sheet = {&within, font, .area = area};
    canvas_fill(canvas, (Box){0, 0, canvas->width, canvas->height}, INK_NIGHT);
    lab->lesson->draw(lab->state, &sheet);
    draw_handles(lab, &within, area);
    sheet.canvas = canvas;
    return sheet;
}

void lab_draw_picture(const Lab *lab, const Font *font, Image frame) {
    Canvas canvas = canvas_of(frame);
    draw_lesson(lab, &canvas, font, (Box){0, 0, canvas.width, canvas.height});
}

void lab_draw(const Lab *lab, const Font *font, Image frame) {
    Canvas canvas = canvas_of(frame);
    Sheet sheet = draw_lesson(lab, &canvas, font, lab_area(size_of(&canvas)));
    draw_header(lab, &canvas, font, sheet.area);
    draw_numbers(&sheet, &canvas);
    Box caption = {sheet.area.x, canvas.height - CAPTION_HEIGHT + PADDING / 2, sheet.area.width,
                   CAPTION_HEIGHT - PADDING / 2};
    draw_prose(&canvas, font, caption, sheet.caption, theme_body(INK_TEXT, ALIGN_LEFT));
    for (int row = 0; row < lab->lesson->knob_count + LAB_BUTTON_COUNT; row++)
        draw_row(lab, &canvas, font, row);
    draw_help(lab, &canvas, font);
}
