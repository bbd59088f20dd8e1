#include "editor/handling.h"

#include "editor/parts.h"
#include "math/angle.h"

#define LEAST_TARGET 7.0f /* points: the radius of the smallest piece, to the pointer */
#define KNOB_RADIUS 5.0f
#define KNOB_STALK 16.0f
#define CLICK_SLACK 5.0f /* a pointer that moves less has not begun to drag */
#define FACING_STEP 15.0f
#define RADIUS_STEP 0.05f
#define FINE_STEP 0.01f
#define LARGEST_RADIUS 2.0f

Thing piece_thing(const Document *document, int piece) {
    const Level *level = document_level(document);
    if (piece > level->pillar_count) return level->things[piece - level->pillar_count - 1];
    Piece plain = document_piece(document, piece);
    return (Thing){.kind = plain.kind,
                   .position = vec3_at(plain.position, 0),
                   .facing = plain.facing,
                   .radius = plain.radius};
}

Circle piece_circle(const Editor *editor, int piece) {
    Thing thing = piece_thing(editor->document, piece);
    Circle circle = plan_thing_circle(editor->view, &thing);
    if (piece_is_round(thing.kind)) circle.radius = thing.radius * editor->view.cell;
    return circle;
}

Circle piece_knob(const Editor *editor, int piece) {
    Piece plain = document_piece(editor->document, piece);
    Circle body = piece_circle(editor, piece);
    Vec2 way = angle_direction(piece_turns(plain.kind) ? plain.facing : 0);
    return (Circle){vec2_along(body.center, way, body.radius + KNOB_STALK),
                    plain.kind == THING_LIGHT ? 0 : KNOB_RADIUS};
}

/* The nearest middle wins, so that a lamp over a crate leaves some of each to take hold of. */
int piece_under(const Editor *editor, Vec2 point) {
    int found = PIECE_NONE;
    float least = INFINITY;
    for (int piece = 0; piece < document_piece_count(editor->document); piece++) {
        Circle circle = piece_circle(editor, piece);
        float distance = vec2_distance(circle.center, point);
        if (distance > max_float(circle.radius, LEAST_TARGET) || distance > least) continue;
        if (distance == least && found == editor->handling.piece) continue;
        least = distance;
        found = piece;
    }
    return found;
}

static float round_to(float value, float step) { return roundf(value / step) * step; }

Vec2 handling_snap(const Editor *editor, Vec2 place) {
    static const float steps[SNAP_COUNT] = {1, 0.5f, 0.25f, FINE_STEP};
    float step = steps[editor->widgets.gesture.shift ? SNAP_FREE : editor->toolbox.snap];
    return vec2(round_to(place.x - 0.5f, step) + 0.5f, round_to(place.y - 0.5f, step) + 0.5f);
}

void handling_select(Editor *editor, int piece) {
    editor->handling.piece = piece;
    if (piece == PIECE_NONE || document_piece(editor->document, piece).kind != THING_GUNNER) return;
    editor->review.gunner = document_piece(editor->document, piece).position;
    review_restart_cover(&editor->review, editor_level(editor));
}

static bool is_on_knob(const Editor *editor, Vec2 point) {
    if (editor->handling.piece == PIECE_NONE) return false;
    Circle knob = piece_knob(editor, editor->handling.piece);
    return vec2_distance(knob.center, point) < 2 * knob.radius;
}

/* A new piece is held by its knob, so one drag both places and turns it. */
bool handling_press(Editor *editor, Vec2 point) {
    Handling *handling = &editor->handling;
    Vec2 place = plan_place(editor->view, point);
    bool by_knob = is_on_knob(editor, point);
    int piece = by_knob ? handling->piece : piece_under(editor, point);
    editor_open_step(editor);
    if (piece == PIECE_NONE && editor->toolbox.mode == MODE_THINGS) {
        ThingKind kind = editor->toolbox.thing;
        Vec2 snapped = handling_snap(editor, place);
        if (!editor_edited(editor, document_add_piece(editor->document, kind, snapped, &piece)))
            return false;
        by_knob = kind != THING_LIGHT;
    }
    handling_select(editor, piece);
    if (piece == PIECE_NONE) return false;
    *handling = (Handling){piece, by_knob, false, point,
                           vec2_subtract(document_piece(editor->document, piece).position, place)};
    return true;
}

static void set_number(Editor *editor, const char *key, float old, float value) {
    if (fabsf(value - old) < FINE_STEP / 2) return;
    editor_edited(editor,
                  document_set_number(editor->document, &editor->handling.piece, key, value));
}

static void drag_knob(Editor *editor, Piece piece, Vec2 place) {
    Vec2 way = vec2_subtract(place, piece.position);
    bool fine = editor->widgets.gesture.shift;
    float radius = vec2_length(way) - KNOB_STALK / editor->view.cell;
    radius =
        clamp_float(round_to(radius, fine ? FINE_STEP : RADIUS_STEP), RADIUS_STEP, LARGEST_RADIUS);
    if (piece_is_round(piece.kind))
        set_number(editor, "radius", piece.radius, radius);
    else
        set_number(editor, "facing", piece.facing,
                   angle_wrap(round_to(angle_of(way), fine ? 1 : FACING_STEP)));
}

void handling_drag(Editor *editor, Vec2 point) {
    Handling *handling = &editor->handling;
    handling->has_left |= vec2_distance(point, handling->grasp) > CLICK_SLACK;
    if (!handling->has_left || handling->piece == PIECE_NONE) return;
    Piece piece = document_piece(editor->document, handling->piece);
    Vec2 place = plan_place(editor->view, point);
    Vec2 goal = handling_snap(editor, vec2_add(place, handling->offset));
    if (handling->by_knob)
        drag_knob(editor, piece, place);
    else if (vec2_distance(goal, piece.position) > FINE_STEP / 2 &&
             editor_edited(editor, document_move_piece(editor->document, &handling->piece, goal)))
        handling_select(editor, handling->piece);
}

void handling_delete(Editor *editor, int piece) {
    if (piece != PIECE_NONE &&
        editor_edited(editor, document_delete_piece(editor->document, piece)))
        editor->handling.piece = PIECE_NONE;
}

void handling_turn(Editor *editor, float degrees) {
    float facing = document_piece(editor->document, editor->handling.piece).facing;
    set_number(editor, "facing", facing, angle_wrap(facing + degrees));
}

/* The copy goes under the pointer if that is on the top view, and else beside the original. */
void handling_copy(Editor *editor) {
    enum { MOST_KEYS = 16 };
    Document *document = editor->document;
    Piece original = document_piece(document, editor->handling.piece);
    Value values[MOST_KEYS];
    int count = 0, copy = PIECE_NONE;
    for (; count < MOST_KEYS && document_key_name(original.kind, count); count++)
        values[count] =
            document_key(document, editor->handling.piece, document_key_name(original.kind, count));
    Vec2 pointer = editor->widgets.gesture.pointer;
    Vec2 place = box_contains(editor->view.box, pointer)
                     ? handling_snap(editor, plan_place(editor->view, pointer))
                     : vec2_add(original.position, vec2(1, 0));
    editor_open_step(editor);
    if (!editor_edited(editor, document_add_piece(document, original.kind, place, &copy))) return;
    for (int index = 0; index < count; index++)
        editor_edited(editor,
                      document_set_key(document, &copy, document_key_name(original.kind, index),
                                       values[index].text));
    handling_select(editor, copy);
}
