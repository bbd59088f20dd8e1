#include "sim/shot.h"

#include "sim/damage.h"

/* A thick shot is three lines: its centre and its two flanks, each running on by its radius.
 * Nothing in a level is thin enough to stand between them. */
static Hit sweep_level(const Game *game, Vec3 from, Vec3 to, float radius) {
    Vec3 line = vec3_subtract(to, from);
    if (radius == 0 || vec3_length(line) == 0)
        return cast_line(game->level, game->door_openings, from, to);
    Vec3 flank = vec3_at(vec2_right(vec2_normalize(vec3_plan(line))), 0);
    float nose = radius / vec3_length(line);
    Hit nearest = {.kind = HIT_NOTHING, .share = 1, .point = to};
    const float sides[] = {0, -radius, radius};
    for (int index = 0; index < COUNT_OF(sides); index++) {
        Vec3 start = vec3_along(from, flank, sides[index]);
        float extent = nearest.share + nose;
        Hit hit =
            cast_line(game->level, game->door_openings, start, vec3_along(start, line, extent));
        hit.share = max_float(hit.share * extent - nose, 0);
        if (hit.kind != HIT_NOTHING && hit.share < nearest.share) nearest = hit;
    }
    return nearest;
}

Strike shot_sweep(const Game *game, int shooter, Vec3 from, Vec3 to, float radius) {
    Hit hit = sweep_level(game, from, to, radius);
    Vec3 end = vec3_lerp(from, to, hit.share);
    BodyHit body = bodies_cast(&game->bodies, shooter, from, end, radius);
    if (body.id != ID_NOBODY)
        hit = (Hit){HIT_NOTHING, hit.share * body.share, vec3_lerp(from, end, body.share),
                    body.normal, 0};
    return (Strike){hit, body.id};
}

void shot_land(Game *game, int shooter, Strike strike, Vec3 direction, int damage,
               WeaponKind weapon) {
    ThingKind kind = shooter == ID_PLAYER ? THING_PLAYER : game_actor(game, shooter)->kind;
    game_report(game, (Event){EVENT_IMPACT, shooter, kind, strike.hit.point, strike.hit.normal,
                              .amount = (int)weapon, .detail = (int)strike.hit.kind});
    bool between_machines = shooter != ID_PLAYER && game_actor(game, strike.body);
    if (strike.body != ID_NOBODY && !between_machines)
        damage_body(game, strike.body, damage, vec3_scale(direction, -1));
}
