/* The fast twins of the plain kernels, for x86-64 processors with AVX2. Read the plain ones first:
 * these do the same arithmetic in the same order, on a whole chunk at once.
 *
 * Only functions marked AVX2 are compiled for it, and they are called only after the processor has
 * been asked, so one binary runs on any x86-64. */
#pragma once

#include "render/kernel/kernels.h"

#ifdef __x86_64__
#define KERNELS_HAVE_AVX2

void avx2_depth(const Flank *flank, const Span *span, Rows rows, float least, float most);
void avx2_light(const Lighting *lighting, const Flank *flank, const LightPlace *place,
                const Knots *knots);
void avx2_spread(const Knots *knots, Light *light);
void avx2_map(const GroundMap *map, Rows rows, const GroundRows *ground);
void avx2_locate_ground(const GroundRows *ground, Rows rows, Band *band);
void avx2_locate_wall(const WallLanes *wall, Rows rows, Band *band);
void avx2_shade(const Shading *shading, const Swath *swath, Rows rows, const Band *band,
                const Tile *tile);
void avx2_relief(const Relief *relief, const Swath *swath, Rows rows, const Tile *tile);
void avx2_card(const CardPaint *paint, int lane, Rows rows, const Tile *tile);
#endif
