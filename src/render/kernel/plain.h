/* The plain kernels, and the fixed-point arithmetic that they are defined by. Each loop over a
 * chunk has a fixed length and no branch that depends on a pixel, so a compiler can vectorise it.
 */
#pragma once

#include "render/kernel/kernels.h"

void plain_depth(const Flank *flank, const Span *span, Rows rows, float least, float most);
void plain_light(const Lighting *lighting, const Flank *flank, const LightPlace *place,
                 const Knots *knots);
void plain_spread(const Knots *knots, Light *light);
void plain_map(const GroundMap *map, Rows rows, const GroundRows *ground);
void plain_locate_ground(const GroundRows *ground, Rows rows, Band *band);
void plain_locate_wall(const WallLanes *wall, Rows rows, Band *band);
void plain_shade(const Shading *shading, const Swath *swath, Rows rows, const Band *band,
                 const Tile *tile);
void plain_relief(const Relief *relief, const Swath *swath, Rows rows, const Tile *tile);
void plain_card(const CardPaint *paint, int lane, Rows rows, const Tile *tile);

/* value * share / 32768, rounded. */
static inline int fixed_share(int value, int share) { return (value * share + (1 << 14)) >> 15; }

static inline int fixed_lerp(int from, int to, int share) {
    return from + fixed_share(to - from, share);
}

static inline int pixel_channel(uint32_t pixel, int channel) {
    return (int)(pixel >> 8 * channel & 0xff);
}

/* byte * factor / LIGHT_FULL. Times 257 spreads a byte over 16 bits, so 1 leaves it unchanged. */
static inline int fixed_scale(int byte, int factor) { return byte * 257 * factor >> 16; }

/* A colour, scaled by a share in LIGHT_FULL. */
static inline uint32_t fixed_dim(uint32_t color, uint32_t share) {
    return ((color & 0xff00ff) * share >> 8 & 0xff00ff) | ((color & 0xff00) * share >> 8 & 0xff00);
}
