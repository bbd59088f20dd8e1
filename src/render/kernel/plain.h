/* The plain kernels, and the fixed-point arithmetic that they are defined by. Each loop over a
 * chunk has a fixed length and no branch that depends on a pixel, so a compiler can vectorise it.
 */
#pragma once

#include "render/kernel/kernels.h"

void plain_depth(const Column *column, const Slice *slices, int count);
void plain_light(const Column *column, const Run *run, LightPlace place);
void plain_ground(const Column *column, const Run *run, const GroundPaint *paint);
void plain_wall(const Column *column, const Run *run, const WallPaint *paint);
void plain_sky(const Column *column, const Run *run, const SkyPaint *paint);
void plain_card(const Tile *tile, Bounds bounds, const CardPaint *paint);
void plain_transpose(const Tile *tile, Image frame);

enum { SHARE_FULL = 32767 }; /* a share of 1, as near as 16 bits allow */

/* value * share / 32768, rounded. */
static inline int fixed_share(int value, int share) { return (value * share + (1 << 14)) >> 15; }

static inline int fixed_lerp(int from, int to, int share) {
    return from + fixed_share(to - from, share);
}

static inline int pixel_channel(uint32_t pixel, int channel) {
    return (int)(pixel >> 8 * channel & 0xff);
}

/* byte * factor / KNOT_FULL. Times 257 spreads a byte over 16 bits, so 1 leaves it unchanged. */
static inline int fixed_scale(int byte, int factor) { return byte * 257 * factor >> 16; }
