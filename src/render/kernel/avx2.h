/* The fast twins of the plain kernels, for x86-64 processors with AVX2. Read the plain ones first:
 * these do the same arithmetic in the same order, on the eight rows of a chunk at once.
 *
 * Only functions marked AVX2 are compiled for it, and they are called only after the processor has
 * been asked, so one binary runs on any x86-64. */
#pragma once

#include "render/kernel/kernels.h"

#ifdef __x86_64__
#define KERNELS_HAVE_AVX2

void avx2_depth(const Column *column, const Slice *slices, int count);
void avx2_light(const Column *column, const Run *run, LightPlace place);
void avx2_ground(const Column *column, const Run *run, const GroundPaint *paint);
void avx2_wall(const Column *column, const Run *run, const WallPaint *paint);
void avx2_sky(const Column *column, const Run *run, const SkyPaint *paint);
void avx2_card(const Tile *tile, Bounds bounds, const CardPaint *paint);
void avx2_transpose(const Tile *tile, Image frame);
#endif
