#include "soak/frames.h"

#include "world/ground.h"

typedef enum {
    EYE_IN_MACHINE,
    EYE_IN_ITEM,
    EYE_IN_BOLT,
    EYE_AT_PILLAR,
    EYE_ON_LINE,
    EYE_ON_CORNER,
    EYE_ANYWHERE,
    EYE_COUNT
} Eye;

static Vec2 odd_place(const Level *level, Eye eye, Random *random) {
    Vec2 place = {.x = random_between(random, 0, (float)level->width)};
    place.y = random_between(random, 0, (float)level->height);
    if (eye == EYE_ON_LINE) return vec2(floorf(place.x), place.y);
    if (eye == EYE_ON_CORNER) return vec2(floorf(place.x), floorf(place.y));
    if (eye != EYE_AT_PILLAR || level->pillar_count == 0) return place;
    Circle pillar = level->pillars[random_below(random, level->pillar_count)].circle;
    return vec2_along(pillar.center, vec2(pillar.radius, 0), (float)random_below(random, 2));
}

static Vec3 odd_eye(const Game *game, Random *random) {
    Eye eye = (Eye)random_below(random, EYE_COUNT);
    if (eye == EYE_IN_MACHINE && game->actor_count > 0) {
        const Actor *actor = &game->actors[random_below(random, game->actor_count)];
        return vec3_lerp(actor->pose.position, actor->muzzle, (float)random_below(random, 3) / 2);
    }
    if (eye == EYE_IN_ITEM && game->item_count > 0) {
        const Item *item = &game->items[random_below(random, game->item_count)];
        float share = (float)random_below(random, 3) / 2;
        return vec3_along(item->position, VEC3_UP, share * thing_types[item->kind].height);
    }
    if (eye == EYE_IN_BOLT && game->bolt_count > 0) return game->bolts[0].position;
    Vec3 ground = ground_point(game->level, odd_place(game->level, eye, random));
    return vec3_along(ground, VEC3_UP, PLAYER_EYE_HEIGHT * (float)random_below(random, 3));
}

void frames_draw_oddly(Stage *stage, Random *random) {
    static const struct {
        int width, height;
    } sizes[] = {{1, 1},
                 {2, 3},
                 {1, 333},
                 {333, 1},
                 {17, 900},
                 {900, 17},
                 {63, 65},
                 {161, 91},
                 {321, 199},
                 {RENDER_MAX_SIDE, 2},
                 {3, RENDER_MAX_SIDE}};
    View view = stage_view(stage, &default_settings, (float)random_below(random, 3) / 2);
    view.field_of_view = random_between(random, 60, 120);
    if (random_below(random, 3) > 0) view.eye = odd_eye(&stage->game, random);
    if (random_below(random, 3) == 0) view.facing = 45 * (float)random_below(random, 8);
    stage->debug = random_below(random, 4) == 0;
    int size = random_below(random, COUNT_OF(sizes));
    Arena arena = {0};
    stage_draw_with_hud(stage, &default_settings, view,
                        image_create(&arena, sizes[size].width, sizes[size].height));
    arena_free(&arena);
}
