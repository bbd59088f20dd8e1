#include "ui/debug/debug_view.h"

#include "math/angle.h"
#include "render/figure/poser.h"
#include "ui/debug/marks.h"
#include "ui/shapes.h"
#include "ui/theme.h"

#include <stdio.h>

enum { SHOWN_IN_FULL = 3, PLANS_ON_MAP = 5, MOST_SHOWN = 24, KEY_COLUMNS = 3, LONGEST_LINE = 64 };
#define FARTHEST_SHOWN 24.0f
#define BEHIND_PENALTY                                                                             \
    4.0f                 /* cells: a machine in front comes before one a little nearer behind      \
                          */
#define DIMMING 0.3f     /* of the picture, so that thin lines stand out */
#define LABEL_LIFT 0.05f /* cells above the head */
#define TEXT_SIZE 9.5f
#define LINE_HEIGHT 16.0f
#define LABEL_PADDING 5.0f
#define MAP_SIDE 252.0f
#define PANEL_BORDER 8.0f
#define SWATCH_LENGTH 12.0f

/* The living machines that are worth showing, nearest first. */
typedef struct {
    const Actor *actors[MOST_SHOWN + 1];
    float distances[MOST_SHOWN + 1];
    int count;
} Cast;

static void cast_add(Cast *cast, const Actor *actor, float distance) {
    int place = cast->count;
    for (; place > 0 && cast->distances[place - 1] > distance; place--) {
        cast->actors[place] = cast->actors[place - 1];
        cast->distances[place] = cast->distances[place - 1];
    }
    cast->actors[place] = actor;
    cast->distances[place] = distance;
    cast->count = min_int(cast->count + 1, MOST_SHOWN);
}

static Cast cast_of(const Game *game, View view) {
    Cast cast = {.count = 0};
    Vec2 ahead = angle_direction(view.facing);
    for (const Actor *actor = game->actors; actor < game->actors + game->actor_count; actor++) {
        Vec2 offset = vec3_plan(vec3_subtract(actor->pose.position, view.eye));
        float distance = vec2_length(offset) + (vec2_dot(offset, ahead) < 0 ? BEHIND_PENALTY : 0);
        if (actor->state != STATE_DEAD && distance < FARTHEST_SHOWN)
            cast_add(&cast, actor, distance);
    }
    return cast;
}

/* Between two ticks, as the figure is, so that the marks stay on it. */
static Pose pose_at(const Actor *actor, float blend) {
    return poser_pose(&(Poser){.blend = blend}, actor);
}

static void draw_bolts(Pen pen) {
    const Game *game = pen.game;
    for (const Bolt *bolt = game->bolts; bolt < game->bolts + game->bolt_count; bolt++)
        if (bolt->course.wraps) marks_of_course(pen, &bolt->course, bolt->flown);
}

typedef struct {
    char lines[2][LONGEST_LINE];
    int line_count;
} Label;

static Label label_of(const Actor *actor, bool in_full) {
    Label label = {.line_count = in_full ? 2 : 1};
    const char *state = actor_state_names[actor->state];
    if (!in_full) {
        snprintf(label.lines[0], LONGEST_LINE, "%s", state);
        return label;
    }
    EulerAngles angles = quaternion_to_euler(marks_rotation(&actor->pose));
    snprintf(label.lines[0], LONGEST_LINE, "%s %d: %s, health %d", thing_types[actor->kind].name,
             actor->id, state, actor->health);
    snprintf(label.lines[1], LONGEST_LINE, "yaw %ld  pitch %ld  roll %ld", lroundf(angles.yaw),
             lroundf(angles.pitch), lroundf(angles.roll));
    return label;
}

static TextStyle text_style(Ink ink, Align align) {
    return (TextStyle){.size = TEXT_SIZE, .ink = ink, .align = align, .weight = 0.1f};
}

/* Its lower edge is centred on `place`. */
static Box label_box(const Font *font, const Label *label, Vec2 place) {
    float width = 0, height = LINE_HEIGHT * (float)label->line_count;
    for (int line = 0; line < label->line_count; line++)
        width = max_float(width, font_width(font, label->lines[line], text_style(0, ALIGN_CENTER)));
    width += 2 * LABEL_PADDING;
    return (Box){place.x - width / 2, place.y - height, width, height};
}

static void label_draw(const Font *font, const Canvas *canvas, const Label *label, Box box) {
    canvas_fill(canvas, box, INK_PANEL);
    for (int line = 0; line < label->line_count; line++)
        font_draw(font, canvas, vec2(box_center(box).x, box.y + LINE_HEIGHT * ((float)line + 0.5f)),
                  label->lines[line], text_style(line == 0 ? INK_TEXT : INK_QUIET, ALIGN_CENTER));
}

static bool overlaps_any(Box box, const Box *others, int count) {
    for (const Box *other = others; other < others + count; other++)
        if (box.x < other->x + other->width && other->x < box.x + box.width &&
            box.y < other->y + other->height && other->y < box.y + box.height)
            return true;
    return false;
}

/* The map, with the key under it. */
static Box panel_box(const Canvas *canvas) {
    const int key_rows = (MARK_COUNT + KEY_COLUMNS - 1) / KEY_COLUMNS;
    float side = MAP_SIDE + 2 * PANEL_BORDER;
    return (Box){canvas->width - THEME_MARGIN - side, THEME_MARGIN, side,
                 side + LINE_HEIGHT * (float)key_rows + PANEL_BORDER};
}

/* A full label moves up until it is free. A brief one is left out if it is not, or if it is hidden.
 */
static void draw_labels(const Font *font, Pen pen, const Cast *cast, float blend) {
    Box taken[MOST_SHOWN], panel = panel_box(pen.canvas);
    for (int index = 0, count = 0; index < cast->count; index++) {
        const Actor *actor = cast->actors[index];
        bool in_full = index < SHOWN_IN_FULL;
        Vec3 head =
            vec3_along(pose_at(actor, blend).position, VEC3_UP, thing_types[actor->kind].height);
        Vec2 place;
        if (!pen_place(pen, vec3_along(head, VEC3_UP, LABEL_LIFT), &place)) continue;
        Label label = label_of(actor, in_full);
        Box box = label_box(font, &label, place);
        if (overlaps_any(box, &panel, 1)) box.x = panel.x - box.width - LABEL_PADDING;
        while (in_full && overlaps_any(box, taken, count)) box.y -= LABEL_PADDING;
        if (!in_full && (overlaps_any(box, taken, count) || pen_is_hidden(pen, head))) continue;
        shape_line(pen.canvas, place, vec2(box_center(box).x, box.y + box.height), 1, INK_QUIET);
        label_draw(font, pen.canvas, &label, box);
        taken[count++] = box;
    }
}

void debug_view_draw_world(const Font *font, Image frame, const Game *game, View view) {
    Canvas canvas = canvas_of(frame);
    Camera camera = camera_create(view.eye, view.facing, view.pitch, view.field_of_view,
                                  frame.width, frame.height);
    Pen pen = {&canvas, game, .camera = &camera};
    Cast cast = cast_of(game, view);
    canvas_fill(&canvas, (Box){0, 0, canvas.width, canvas.height}, ink_faded(INK_NIGHT, DIMMING));
    draw_bolts(pen);
    for (int index = min_int(cast.count, SHOWN_IN_FULL) - 1; index >= 0; index--) {
        Pose pose = pose_at(cast.actors[index], view.blend);
        marks_of_plans(pen, cast.actors[index]);
        marks_of_body(pen, cast.actors[index], &pose);
    }
    draw_labels(font, pen, &cast, view.blend);
}

static void draw_map(const Canvas *canvas, Box box, const Game *game, View view) {
    Chart chart = minimap_chart(canvas, box, game->level, vec3_plan(view.eye));
    minimap_draw(&chart, game, view);
    Pen pen = {&chart.canvas, game, .chart = &chart};
    Cast cast = cast_of(game, view);
    draw_bolts(pen);
    for (int index = cast.count - 1; index >= 0; index--) {
        const Actor *actor = cast.actors[index];
        Pose pose = pose_at(actor, view.blend);
        Circle outline = {vec3_plan(pose.position), thing_types[actor->kind].radius};
        pen_circle(pen_dipped(pen, INK_DANGER, 1), outline, 0);
        if (index < PLANS_ON_MAP) marks_of_plans(pen, actor);
    }
}

static void draw_key(const Font *font, const Canvas *canvas, Vec2 corner) {
    for (int mark = 0; mark < MARK_COUNT; mark++) {
        int column = mark % KEY_COLUMNS, row = mark / KEY_COLUMNS;
        Vec2 place = vec2(corner.x + MAP_SIDE * (float)column / KEY_COLUMNS,
                          corner.y + LINE_HEIGHT * ((float)row + 0.5f));
        shape_line(canvas, place, vec2(place.x + SWATCH_LENGTH, place.y), 3, mark_styles[mark].ink);
        place.x += SWATCH_LENGTH + LABEL_PADDING;
        font_draw(font, canvas, place, mark_styles[mark].name, text_style(INK_TEXT, ALIGN_LEFT));
    }
}

void debug_view_draw_panel(const Font *font, Image frame, const Game *game, View view) {
    Canvas canvas = canvas_of(frame);
    Box panel = panel_box(&canvas);
    Box map = {panel.x + PANEL_BORDER, panel.y + PANEL_BORDER, MAP_SIDE, MAP_SIDE};
    canvas_fill(&canvas, panel, INK_NIGHT);
    draw_map(&canvas, map, game, view);
    draw_key(font, &canvas, vec2(map.x, map.y + map.height + PANEL_BORDER));
}
