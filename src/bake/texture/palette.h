/* What the textures are made of. They share these few stuffs and lights, so any two look right
 * side by side. */
#pragma once

#include "math/color.h"

typedef enum {
    CONCRETE,
    DARK_CONCRETE,
    ASPHALT,
    STONE,
    BRICK,
    MORTAR,
    RUST,
    SOOT,
    GLASS,
    STEEL,
    DARK_STEEL,
    BRIGHT_STEEL,
    FLOOR_STEEL,
    ZINC,
    COPPER,
    BRASS,
    TEAL_PAINT,
    OXIDE_PAINT,
    SAGE_PAINT,
    YELLOW_PAINT,
    BLACK_PAINT,
    WHITE_PAINT,
    RED_PAINT,
    BLUE_PAINT,
    GREEN_PAINT,
    ENAMEL,
    SLATE,
    NAVY,
    CHROME,
    STUFF_COUNT
} Stuff;

typedef struct {
    uint32_t color;
    Stuff beneath; /* what shows where it wears through */
    float wear;    /* 0 never chips; at 1 about half is gone */
    float gloss;   /* strength of highlights and of rubbed edges */
    float mottle;  /* cloudy change of tone */
    float speckle; /* fine change of tone */
    float rusting; /* how readily rust takes hold */
} StuffLook;

extern const StuffLook palette_stuffs[STUFF_COUNT];

/* Colours of light. Red means harm; cyan and green mean help. */
enum {
    GLOW_SODIUM = 0xffb050,
    GLOW_WHITE = 0xd8f0ff,
    GLOW_CYAN = 0x30dcff,
    GLOW_GREEN = 0x28ff60,
    GLOW_RED = 0xff2c24,
    GLOW_YELLOW = 0xffd820,
    GLOW_BLUE = 0x2c6cff,
};

/* Hot metal, from black at 0 through red and orange to nearly white at 1. */
Color palette_heat(float heat);

/* A colour along evenly spaced stops; `share` runs from 0 to 1. */
Color palette_blend(const uint32_t *stops, int count, float share);
