#include "sim/footfall.h"

static Footing footing_at(const Level *level, Vec3 position) {
    TextureId texture = level_cell_at(level, vec3_plan(position))->texture;
    return texture < STOCK_TEXTURE_COUNT ? stock_textures[texture].footing : FOOTING_CONCRETE;
}

void footfall_step(Game *game, int who, ThingKind kind, Vec3 position) {
    game_report(game, (Event){EVENT_STEP, who, kind, position,
                              .detail = (int)footing_at(game->level, position)});
}

void footfall_land(Game *game, int who, ThingKind kind, Vec3 position, Motion motion) {
    if (motion.landing_speed == 0) return;
    game_report(game,
                (Event){EVENT_LAND, who, kind, position, .amount = (int)(motion.landing_speed * 10),
                        .detail = (int)footing_at(game->level, position)});
}

float footfall_ease(float lag) {
    const float settled_within = 1e-3f;
    return fabsf(lag) > settled_within ? lag * rules.step_ease : 0;
}
