/* The parts that turn up in many textures, and the marks that time leaves on them. Each stands on
 * whatever is under it, except pipes, which are told their height. */
#pragma once

#include "bake/texture/relief.h"

/* A bevelled sheet with a dark joint round it, and a tone of its own. */
void fit_plate(Relief *relief, Shape shape, float rise, Stuff stuff);

void fit_bolt(Relief *relief, float x, float y, float radius, Stuff stuff);
void fit_corner_bolts(Relief *relief, Shape box, float inset, float radius, Stuff stuff);

/* `count` rivets, the first at `start` and each a `step` further on. */
void fit_rivets(Relief *relief, Vec2 start, Vec2 step, int count, Stuff stuff);

/* A framed opening with slats across it, `pitch` apart. */
void fit_louvre(Relief *relief, Shape box, float pitch, Stuff stuff);

/* A row of dark slots cut down a box. */
void fit_slots(Relief *relief, Shape box, int count);

/* Diagonal bands of paint; `count` of them would cross the whole tile. */
void fit_stripes(Relief *relief, Shape area, int count, float cover, Stuff paint);
void fit_hazard(Relief *relief, Shape area, int count);

/* A bolted joint at `x` on a pipe that runs across the tile. */
void fit_flange(Relief *relief, Shape pipe, float x, float height, Stuff stuff);

/* A light in a dark socket. */
void fit_lamp(Relief *relief, Shape lens, uint32_t color, float strength);

/* A bead of weld from one point to another. */
void fit_weld(Relief *relief, Vec2 from, Vec2 to);

/* Bites out of the edge of a concrete plate, up to about `reach` deep. */
void fit_spalling(Relief *relief, Shape plate, float reach);

/* Scattered at random over the whole tile. */
void fit_scratches(Relief *relief, int count);
void fit_pits(Relief *relief, int count, float largest);
void fit_cracks(Relief *relief, int count, int length);

/* One of the tile's four quarters, in reading order. */
static inline Shape fit_quarter(int index) {
    return shape_box(index & 1 ? TILE / 2.0f : 0, index & 2 ? TILE / 2.0f : 0, TILE / 2.0f,
                     TILE / 2.0f);
}

/* A wave from 0 to 1 and back, once for each whole `turn`. */
static inline float fit_wave(float turn) { return 0.5f - 0.5f * angle_cosine(360 * turn); }
static inline float fit_fraction(float value) { return value - floorf(value); }
