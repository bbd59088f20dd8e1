#include "render/effect/courses.h"

#include "math/angle.h"
#include "render/effect/palette.h"
#include "sim/machines/rover.h"
#include "sim/sling.h"
#include "world/ground.h"

#define MUZZLE ((Vec3){0.5f, 0.085f, -0.095f}) /* ahead of the eye, to its right, and up */
#define JOINS_WITHIN 5.0f
#define ABOVE_GROUND 0.02f

/* Sizes are for each cell of distance from the eye, so they are even on the screen. */
#define DOT_SIZE 0.028f
#define TRACK_WIDTH 0.02f
#define MARK_WIDTH 0.014f
#define DOT_SPACING 0.22f
#define OWN_DOT_GROWTH 1.12f
#define DOTS_A_SECOND 4.0f /* they march the way that the bolt will go */
#define DOT_GAIN 2.0f
#define TRACK_PIECE 0.3f
#define TRACK_DEGREES 10.0f
#define NEAREST 0.45f       /* a course fades out this near the eye ... */
#define CLEAR_DEGREES 2.5f  /* ... and the sling's this near the crosshair */
#define HIDDEN_SHARE 0.55f  /* of its brightness, for what is shown through a pillar */
#define IDLE_SHARE 0.4f     /* ... and for a sling with no target */
#define HIDDEN_WITHIN 0.95f /* a point that slides less is on the arc, beside the pillar */
#define RING_SIZE 2.3f      /* times the radius of the arc, which its brightest line then follows */
#define FLYING_SHARE 0.6f   /* for the track of a bolt on its way */
enum { HIT_MARK_TICKS = 10 }; /* the brackets flash, since the hit itself is out of sight */
#define MARK_MARGIN 0.08f
#define MARK_ARM 0.4f        /* a bracket's, as a share of the way to the middle */
#define WARNING_SECONDS 0.2f /* that an announced course takes to run out to its end */

/* Deeper than GLOW_OWN, which turns white when it is added to a lit wall. */
static const Color own_color = {0.05f, 0.75f, 1};

/* How one course is drawn. */
typedef struct {
    Scene *scene;
    const Level *level;
    const Course *course;
    Color color;
    float seconds, shown_length;
    Vec3 aim; /* the player's, if it is their own course; otherwise zero */
} Pen;

Vec3 courses_from_weapon(const Course *course, float distance) {
    float joins_at = min_float(course->wraps ? course->arc_start : course->length, JOINS_WITHIN);
    float apart =
        clamp_float((joins_at - distance) / max_float(joins_at - MUZZLE.x, MUZZLE.x), 0, 1);
    Vec2 right = vec2_right(vec2_normalize(vec3_plan(course->direction)));
    return vec3_along(wrap_point(course, distance), vec3_at(vec2_scale(right, MUZZLE.y), MUZZLE.z),
                      apart);
}

static Vec3 ground_under(const Level *level, Vec3 point) {
    return vec3_at(vec3_plan(point), ground_height(level, vec3_plan(point)) + ABOVE_GROUND);
}

static bool is_own(const Pen *pen) { return vec3_length(pen->aim) > 0; }

float courses_share_in_front(const Course *course, Vec3 eye, Vec3 point) {
    Vec2 sight = vec3_plan(vec3_subtract(point, eye));
    if (!course->wraps || vec2_length(sight) == 0) return 1;
    return min_float(circle_ray_entry(course->circle, vec3_plan(eye), sight), 1);
}

static float share_in_front(const Pen *pen, Vec3 point) {
    return courses_share_in_front(pen->course, scene_eye(pen->scene), point);
}

static Color color_at(const Pen *pen, Vec3 point) {
    Vec3 sight = vec3_subtract(point, scene_eye(pen->scene));
    return color_scale(pen->color, smoothstep(NEAREST / 2, NEAREST, vec3_length(sight)));
}

static void add_line(const Pen *pen, Vec3 from, Vec3 to, float width, Color color) {
    Vec3 eye = scene_eye(pen->scene);
    float share = min_float(share_in_front(pen, from), share_in_front(pen, to));
    from = vec3_lerp(eye, from, share);
    to = vec3_lerp(eye, to, share);
    scene_add_limb(pen->scene, SPRITE_BEAM, 0, from, to, width * vec3_distance(from, eye),
                   scene_shining(color));
}

static void add_ring(const Pen *pen) {
    Circle circle = pen->course->circle;
    scene_add_decal(pen->scene, SPRITE_RING, 0, ground_under(pen->level, vec3_at(circle.center, 0)),
                    ground_normal_of_slope(ground_slope(pen->level, circle.center)),
                    RING_SIZE * circle.radius, 0, scene_shining(pen->color));
}

static void add_track(const Pen *pen) {
    if (pen->course->wraps) add_ring(pen);
    Vec3 from = ground_under(pen->level, pen->course->from);
    for (float distance = 0; distance < pen->shown_length;) {
        distance = min_float(min_float(distance + TRACK_PIECE, pen->shown_length),
                             wrap_piece_end(pen->course, distance, TRACK_DEGREES));
        Vec3 to = ground_under(pen->level, wrap_point(pen->course, distance));
        float share = share_in_front(pen, to) < HIDDEN_WITHIN ? HIDDEN_SHARE : 1;
        add_line(pen, from, to, TRACK_WIDTH, color_scale(color_at(pen, to), share));
        from = to;
    }
}

static void add_dot(const Pen *pen, float distance) {
    Vec3 eye = scene_eye(pen->scene), point = wrap_point(pen->course, distance);
    Color color = color_at(pen, point);
    if (is_own(pen)) { /* between ticks, the picture's eye is a little behind the course's */
        point =
            vec3_along(courses_from_weapon(pen->course, distance),
                       vec3_subtract(eye, pen->course->from), 1 - distance / pen->course->length);
        color = color_scale(color, smoothstep(CLEAR_DEGREES / 2, CLEAR_DEGREES,
                                              angle_between(pen->aim, vec3_subtract(point, eye))));
    }
    point = vec3_lerp(eye, point, share_in_front(pen, point));
    if (color.blue > 0)
        scene_add_puff(pen->scene, SPRITE_HALO, 0, point, DOT_SIZE * vec3_distance(point, eye), 0,
                       scene_shining(color_scale(color, DOT_GAIN)));
}

/* Seen along their own line, even dots would bunch in the distance, so the player's spread out. */
static float dot_distance(const Pen *pen, int dot) {
    float number = (float)dot + fmodf(pen->seconds * DOTS_A_SECOND, 1);
    return is_own(pen) ? MUZZLE.x * powf(OWN_DOT_GROWTH, number) : DOT_SPACING * number;
}

static void add_dots(const Pen *pen) {
    for (int dot = 0; dot_distance(pen, dot) < pen->shown_length; dot++)
        add_dot(pen, dot_distance(pen, dot));
}

/* Four corners round the body, as it is seen from the eye. */
static void add_brackets(const Pen *pen, const Body *body) {
    Vec3 middle = body_middle(body);
    Vec2 sight = vec2_normalize(vec3_plan(vec3_subtract(middle, scene_eye(pen->scene))));
    for (int corner = 0; corner < 4; corner++) {
        float out = (body->radius + MARK_MARGIN) * (corner % 2 ? -1.0f : 1.0f);
        Vec3 across = vec3_at(vec2_scale(vec2_right(sight), out), 0);
        Vec3 up = vec3(0, 0, body->height / 2 * (corner / 2 ? -1.0f : 1.0f));
        Vec3 point = vec3_add(middle, vec3_add(across, up));
        point.z += ABOVE_GROUND;
        add_line(pen, point, vec3_along(point, across, -MARK_ARM), MARK_WIDTH, pen->color);
        add_line(pen, point, vec3_along(point, up, -MARK_ARM), MARK_WIDTH, pen->color);
    }
}

static void add_sling(Pen pen, const Game *game) {
    pen.aim = angle_aim(game->player.facing, game->player.pitch);
    SlingShot shot = sling_course(game, player_eye(&game->player), pen.aim);
    pen.course = &shot.course;
    pen.shown_length = shot.course.length;
    pen.color = color_scale(own_color, shot.target == ID_NOBODY ? IDLE_SHARE : 1);
    add_dots(&pen);
    if (!shot.course.wraps) return;
    add_track(&pen);
    if (game_actor(game, shot.target)->ticks_since_hurt < HIT_MARK_TICKS) pen.color = color_grey(2);
    add_brackets(&pen, &game->bodies.list[shot.target]);
}

static void add_warning(Pen pen, const Actor *actor, float blend) {
    float seconds = ((float)actor->state_ticks + blend) / TICKS_PER_SECOND;
    pen.course = &((const Rover *)actor->own)->course;
    pen.shown_length = pen.course->length * min_float(seconds / WARNING_SECONDS, 1);
    pen.color = (Color)GLOW_ORB;
    if (!scene_may_show(pen.scene, pen.course->from, pen.course->length)) return;
    add_dots(&pen);
    add_track(&pen);
}

static void add_flight(Pen pen, const Bolt *bolt) {
    pen.course = &bolt->course;
    pen.shown_length = bolt->course.length;
    pen.color = color_scale(bolt->owner == ID_PLAYER ? own_color : (Color)GLOW_ORB, FLYING_SHARE);
    if (bolt->flown < pen.shown_length &&
        scene_may_show(pen.scene, bolt->position, pen.shown_length))
        add_track(&pen);
}

void courses_add(Scene *scene, const Game *game, float blend) {
    Pen pen = {scene, game->level, .seconds = ((float)game->tick + blend) / TICKS_PER_SECOND};
    for (const Actor *actor = game->actors; actor < game->actors + game->actor_count; actor++)
        if (actor->kind == THING_ROVER && actor->state == STATE_AIM) add_warning(pen, actor, blend);
    for (const Bolt *bolt = game->bolts; bolt < game->bolts + game->bolt_count; bolt++)
        if (bolt->course.wraps) add_flight(pen, bolt);
    if (game->player.weapon == WEAPON_SLING && game->outcome == OUTCOME_PLAYING)
        add_sling(pen, game);
}
