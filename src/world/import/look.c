/* Two flat colours, of the floor and the ceiling, become stock textures and a tint of the light. */
#include "world/import/draft.h"

static const float TINT_SHARE = 0.14f; /* how far each colour pulls the light toward its hue */
static const float DARKEST_HUE = 0.1f; /* black has no hue to speak of */
static const float DARKEST_SKY = 0.55f, LEAST_SKY_BLUENESS = 0.12f, LEAST_SKY_GREEN = 0.3f;

/* The flat colour that a texture stands in for, and the walls that suit it. */
typedef struct {
    uint32_t color;
    StockTextureId texture, wall;
} Match;

static const Match floors[] = {
    {0x202020, TEXTURE_ASPHALT, TEXTURE_FIREBRICK}, {0x606060, TEXTURE_DECK, TEXTURE_PLATE},
    {0xa0a0a0, TEXTURE_SLAB, TEXTURE_FIREBRICK},    {0xe0e8f0, TEXTURE_TILE, TEXTURE_PANEL},
    {0x3060c0, TEXTURE_HEX, TEXTURE_PANEL},         {0x409030, TEXTURE_GRAVEL, TEXTURE_CONTAINER},
    {0xc09050, TEXTURE_GRAVEL, TEXTURE_FIREBRICK},  {0x903820, TEXTURE_GRATE, TEXTURE_FIREBRICK}};

static const Match ceilings[] = {{.color = 0x282828, .texture = TEXTURE_VENTS},
                                 {.color = 0x787878, .texture = TEXTURE_VENTS},
                                 {.color = 0xd8d8d0, .texture = TEXTURE_SLAB},
                                 {.color = 0x3848b0, .texture = TEXTURE_COFFER},
                                 {.color = 0xb05828, .texture = TEXTURE_BEAMS}};

static float color_distance(Color a, Color b) {
    return vec3_distance(vec3(a.red, a.green, a.blue), vec3(b.red, b.green, b.blue));
}

static const Match *nearest_match(const Match *matches, int count, Color color) {
    const Match *nearest = matches;
    for (const Match *match = matches; match < matches + count; match++)
        if (color_distance(color_from_hex(match->color), color) <
            color_distance(color_from_hex(nearest->color), color))
            nearest = match;
    return nearest;
}

static void add_tint(Look *look, Color color) {
    float brightest = fmaxf(color.red, fmaxf(color.green, color.blue));
    if (brightest < DARKEST_HUE) return;
    Color hue = color_scale(color, 1 / brightest);
    look->tint = color_multiply(look->tint, color_lerp(color_grey(1), hue, TINT_SHARE));
}

Look look_default(void) {
    return (Look){.wall = TEXTURE_PLATE,
                  .floor = TEXTURE_DECK,
                  .ceiling = TEXTURE_VENTS,
                  .tint = color_grey(1)};
}

void look_match_floor(Look *look, Color color) {
    const Match *match = nearest_match(floors, COUNT_OF(floors), color);
    look->floor = match->texture;
    look->wall = match->wall;
    add_tint(look, color);
}

void look_match_ceiling(Look *look, Color color) {
    look->ceiling = nearest_match(ceilings, COUNT_OF(ceilings), color)->texture;
    look->sky = color.blue >= DARKEST_SKY && color.blue - color.red >= LEAST_SKY_BLUENESS &&
                color.green >= fmaxf(color.red, LEAST_SKY_GREEN);
    add_tint(look, color);
}
