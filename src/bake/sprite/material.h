/* The one palette that every model is painted from, so that they look made in the same works. */
#pragma once

#include <stdint.h>

typedef enum {
    /* Paint, which chips at the edges. */
    BONE,
    ORANGE,
    YELLOW,
    RED,
    TEAL,
    OLIVE,
    NAVY,
    SOOT,
    HAZARD,
    /* Bare stuff. */
    IRON,
    GUNMETAL,
    STEEL,
    CHROME,
    BRASS,
    RUST,
    RUBBER,
    GLOVE,
    LEATHER,
    CLOTH,
    HOLLOW,
    /* Light. Red hurts; cyan and green help. */
    LIT_RED,
    LIT_AMBER,
    LIT_YELLOW,
    LIT_GREEN,
    LIT_CYAN,
    LIT_BLUE,
    LIT_WHITE,
    LIT_SCREEN,
    MATERIAL_COUNT
} MaterialId;

typedef struct {
    uint32_t color;
    float gloss;      /* 0 matt .. 1 polished */
    float metal;      /* how much it mirrors its surroundings */
    float wear;       /* how readily it chips and takes grime */
    float glow;       /* 1 gives its own light */
    float grain;      /* how rough it is to the touch */
    uint32_t stripes; /* a second colour in slanting bands, or 0 */
} Material;

extern const Material materials[MATERIAL_COUNT];
