#include "bake/texture/palette.h"

#include "base/arena.h"
#include "math/scalar.h"

const StuffLook palette_stuffs[STUFF_COUNT] = {
    /* colour, beneath, wear, gloss, mottle, speckle, rusting */
    [CONCRETE] = {0x8c9190, CONCRETE, 0, 0.08f, 0.09f, 0.1f, 0.35f},
    [DARK_CONCRETE] = {0x6a6d6b, DARK_CONCRETE, 0, 0.05f, 0.1f, 0.12f, 0.2f},
    [ASPHALT] = {0x686b6f, ASPHALT, 0, 0.1f, 0.06f, 0.16f, 0},
    [STONE] = {0x8f8a80, STONE, 0, 0.1f, 0.1f, 0.12f, 0},
    [BRICK] = {0xa87054, BRICK, 0, 0.08f, 0.16f, 0.14f, 0},
    [MORTAR] = {0x74665a, MORTAR, 0, 0, 0.2f, 0.2f, 0},
    [RUST] = {0x7c4a2e, RUST, 0, 0.05f, 0.25f, 0.25f, 0},
    [SOOT] = {0x242224, SOOT, 0, 0, 0.2f, 0.1f, 0},
    [GLASS] = {0x2a4452, GLASS, 0, 0.5f, 0.12f, 0.02f, 0},
    [STEEL] = {0xa0958a, STEEL, 0, 0.75f, 0.1f, 0.07f, 0.8f},
    [DARK_STEEL] = {0x6c6b6e, DARK_STEEL, 0, 0.6f, 0.12f, 0.06f, 0.7f},
    [BRIGHT_STEEL] = {0xb0aeaa, BRIGHT_STEEL, 0, 0.9f, 0.08f, 0.04f, 0.4f},
    [FLOOR_STEEL] = {0x7e7f81, FLOOR_STEEL, 0, 0.5f, 0.07f, 0.05f, 0.6f},
    [ZINC] = {0x889498, ZINC, 0, 0.5f, 0.1f, 0.06f, 1},
    [COPPER] = {0xac7654, COPPER, 0, 0.9f, 0.14f, 0.04f, 0.2f},
    [BRASS] = {0xb4924e, BRASS, 0, 0.9f, 0.12f, 0.04f, 0.1f},
    [TEAL_PAINT] = {0x46828a, RUST, 0.34f, 0.3f, 0.08f, 0.03f, 0.9f},
    [OXIDE_PAINT] = {0xa66a50, RUST, 0.4f, 0.25f, 0.1f, 0.04f, 0.9f},
    [SAGE_PAINT] = {0x80908e, DARK_STEEL, 0.25f, 0.4f, 0.08f, 0.03f, 0.8f},
    [YELLOW_PAINT] = {0xdcb040, DARK_STEEL, 0.45f, 0.2f, 0.1f, 0.05f, 0.5f},
    [BLACK_PAINT] = {0x383a3e, STEEL, 0.35f, 0.25f, 0.12f, 0.08f, 0.4f},
    [WHITE_PAINT] = {0xd4d0c0, STEEL, 0.45f, 0.15f, 0.08f, 0.04f, 0.5f},
    [RED_PAINT] = {0xa8403a, STEEL, 0.35f, 0.4f, 0.08f, 0.03f, 0.2f},
    [BLUE_PAINT] = {0x3c60a8, STEEL, 0.35f, 0.4f, 0.08f, 0.03f, 0.2f},
    [GREEN_PAINT] = {0x1c5c3c, GREEN_PAINT, 0, 0.4f, 0.08f, 0.03f, 0},
    [ENAMEL] = {0xa0b2c8, ENAMEL, 0, 0.35f, 0.025f, 0.012f, 0},
    [SLATE] = {0x6a809e, SLATE, 0, 0.6f, 0.05f, 0.045f, 0},
    [NAVY] = {0x34486e, NAVY, 0, 0.55f, 0.06f, 0.03f, 0},
    [CHROME] = {0x94a8bc, CHROME, 0, 1, 0.04f, 0.02f, 0},
};

Color palette_blend(const uint32_t *stops, int count, float share) {
    float place = clamp_float(share, 0, 1) * (float)(count - 1);
    int index = min_int((int)place, count - 2);
    return color_lerp(color_from_hex(stops[index]), color_from_hex(stops[index + 1]),
                      place - (float)index);
}

Color palette_heat(float heat) {
    static const uint32_t stops[] = {0x000000, 0x500c04, 0xb82408, 0xf86410, 0xffb030, 0xfff0b0};
    return palette_blend(stops, COUNT_OF(stops), heat);
}
