#include "sim/firing_line.h"

#include "sim/bolts.h"
#include "sim/senses.h"
#include "sim/shot.h"

#define WIDEST_COVER 2.0f /* an edge further than this from the target is not worth watching */
enum { MOST_SWINGS = 6 };

/* The chest, then whatever shows over a crest or under a beam. */
static const float target_heights[] = {0.5f, 0.66f, 0.2f};

static Vec2 outermost_corner(Hit hit, Vec2 muzzle, Side side) {
    Vec2 inside = vec2_along(vec3_plan(hit.point), vec3_plan(hit.normal), -GRAZE_MARGIN);
    Vec2 origin = vec2(floorf(inside.x), floorf(inside.y)), best = origin;
    const Vec2 others[] = {{1, 0}, {0, 1}, {1, 1}};
    for (int index = 0; index < COUNT_OF(others); index++) {
        Vec2 corner = vec2_add(origin, others[index]);
        float turn = vec2_cross(vec2_subtract(best, muzzle), vec2_subtract(corner, muzzle));
        if (turn * (float)side > 0) best = corner;
    }
    return best;
}

/* False for what cannot be gone round, such as the ground. */
static bool outline_of(const Game *game, Strike strike, Vec2 muzzle, Side side, Circle *outline) {
    if (strike.body != ID_NOBODY)
        *outline = body_outline(&game->bodies.list[strike.body]);
    else if (strike.hit.kind == HIT_PILLAR)
        *outline = game->level->pillars[strike.hit.index].circle;
    else if (strike.hit.kind == HIT_WALL)
        *outline = (Circle){outermost_corner(strike.hit, muzzle, side), 0};
    else
        return false;
    return true;
}

static bool gets_through(Strike strike) {
    return strike.body == ID_PLAYER || !strike_happened(strike);
}

/* Swings the line to one side, from what it struck, until it gets through as far as the target or
 * would miss by more than `widest`. */
static FiringLine swing(const Game *game, const Actor *actor, Vec3 target, Strike strike, Side side,
                        float widest) {
    FiringLine line = {.aim = AIM_TANGENT, .side = side};
    Vec2 muzzle = vec3_plan(actor->muzzle), offset = vec2_subtract(vec3_plan(target), muzzle);
    for (int swings = 0; swings < MOST_SWINGS && !line.exists; swings++) {
        if (!outline_of(game, strike, muzzle, side, &line.edge)) break;
        Circle grown = {line.edge.center, line.edge.radius + BOLT_RADIUS + GRAZE_MARGIN};
        Tangent tangent = tangent_from_point(muzzle, grown, side);
        float depth = vec2_dot(offset, tangent.direction);
        line.miss = fabsf(vec2_cross(tangent.direction, offset));
        if (!tangent.exists || depth <= 0 || line.miss > widest) break;
        Vec3 end = vec3_at(vec2_along(muzzle, tangent.direction, depth), target.z);
        line.direction = vec3_normalize(vec3_subtract(end, actor->muzzle));
        strike = shot_sweep(game, actor->id, actor->muzzle, end, BOLT_RADIUS);
        line.exists = gets_through(strike);
    }
    return line;
}

/* Where on the player a cone's plane may be laid, after the target itself: shares of the body's
 * radius to the side, and of its height. A round edge uncovers a corner first. */
static const Vec2 outline_points[] = {{-1, 0.7f}, {1, 0.7f}, {0, 1},     {-1, 1},
                                      {1, 1},     {0, 0.1f}, {-1, 0.1f}, {1, 0.1f}};

static Vec3 outline_point(const Game *game, Vec3 muzzle, Vec2 share) {
    const ThingType *body = &thing_types[THING_PLAYER];
    Vec3 feet = game->player.position;
    Vec2 side = vec2_right(vec2_normalize(vec3_plan(vec3_subtract(feet, muzzle))));
    return vec3_add(feet,
                    vec3_at(vec2_scale(side, share.x * body->radius), share.y * body->height));
}

static FiringLine along_cone(const Game *game, const Actor *actor, TangentCone cone, Vec3 target) {
    Vec3 direction = tangent_cone_toward(cone, target), offset = vec3_subtract(target, cone.apex);
    float range = vec3_length(offset) + thing_types[THING_PLAYER].height;
    Strike strike = shot_sweep(game, actor->id, cone.apex, vec3_along(cone.apex, direction, range),
                               BOLT_RADIUS);
    return (FiringLine){strike.body == ID_PLAYER, AIM_TANGENT, direction,
                        .miss = vec3_length(vec3_reject(offset, direction))};
}

static FiringLine past_sphere(const Game *game, const Actor *actor, Vec3 target, Sphere sphere) {
    sphere.radius += BOLT_RADIUS + GRAZE_MARGIN;
    TangentCone cone = tangent_cone(actor->muzzle, sphere);
    if (!cone.exists) return (FiringLine){0};
    FiringLine line = along_cone(game, actor, cone, target);
    for (int index = 0; index < COUNT_OF(outline_points) && !line.exists; index++)
        line = along_cone(game, actor, cone,
                          outline_point(game, actor->muzzle, outline_points[index]));
    return line;
}

static FiringLine line_to(const Game *game, const Actor *actor, Vec3 target, Strike strike) {
    if (gets_through(strike))
        return (FiringLine){true, AIM_DIRECT,
                            .direction = vec3_normalize(vec3_subtract(target, actor->muzzle))};
    if (strike.body != ID_NOBODY && game->bodies.list[strike.body].shape != BODY_CYLINDER) {
        FiringLine line =
            past_sphere(game, actor, target, body_sphere(&game->bodies.list[strike.body]));
        if (line.exists) return line;
    }
    const float sure_hit_within = 0.005f;
    float widest = thing_types[THING_PLAYER].radius + BOLT_RADIUS - sure_hit_within;
    FiringLine left = swing(game, actor, target, strike, SIDE_LEFT, widest);
    FiringLine right = swing(game, actor, target, strike, SIDE_RIGHT, widest);
    return left.exists && (!right.exists || left.miss < right.miss) ? left : right;
}

/* A machine that is in the way at two heights has the same tangents at both. */
FiringLine firing_line_to_player(const Game *game, const Actor *actor) {
    FiringLine line = {0};
    int tried = ID_NOBODY;
    for (int index = 0; index < COUNT_OF(target_heights) && !line.exists; index++) {
        Vec3 target = vec3_along(game->player.position, VEC3_UP, target_heights[index]);
        Strike strike = shot_sweep(game, actor->id, actor->muzzle, target, BOLT_RADIUS);
        if (tried != ID_NOBODY && strike.body == tried) continue;
        line = line_to(game, actor, target, strike);
        if (strike.body > ID_PLAYER && strike.body <= game->actor_count) tried = strike.body;
    }
    return line;
}

FiringLine firing_line_past_cover(const Game *game, const Actor *actor, Vec3 hidden,
                                  Vec3 last_seen) {
    Vec3 target = vec3_along(hidden, VEC3_UP, target_heights[0]);
    Strike strike = shot_sweep(game, actor->id, actor->muzzle, target, BOLT_RADIUS);
    if (gets_through(strike)) return (FiringLine){0};
    FiringLine left = swing(game, actor, target, strike, SIDE_LEFT, WIDEST_COVER);
    FiringLine right = swing(game, actor, target, strike, SIDE_RIGHT, WIDEST_COVER);
    Vec3 seen = vec3_subtract(last_seen, actor->pose.position);
    bool left_is_nearer = vec3_dot(left.direction, seen) > vec3_dot(right.direction, seen);
    return left.exists && (!right.exists || left_is_nearer) ? left : right;
}

float firing_line_length(const Game *game, const Actor *actor) {
    Vec3 end = vec3_along(actor->muzzle, actor->aim, SENSES_SIGHT_RANGE);
    return SENSES_SIGHT_RANGE *
           shot_sweep(game, actor->id, actor->muzzle, end, BOLT_RADIUS).hit.share;
}
