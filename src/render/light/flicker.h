/* Flickering lamps. The lightmap holds only steady light; each such lamp keeps a list of the
 * samples that it reaches, and those are rewritten before a frame with its light of the moment. */
#pragma once

#include "render/camera.h"
#include "render/light/lamps.h"

typedef struct {
    uint32_t index;  /* in the lightmap's image */
    uint32_t steady; /* that sample with every flickering lamp at its dimmest */
    uint32_t added;  /* what this lamp adds to that at its brightest */
} FlickeringSample;

struct FlickeringLamp {
    Lamp lamp;
    FlickeringSample *samples;
    int sample_count;
};

/* From 0 in a dip to 1. It is a function of the time and place alone, so each lamp has its own
 * rhythm and any frame can be drawn again. */
float flicker_level(Vec3 position, float seconds);

/* Brings the lightmap to this moment, for the lamps whose light may be in view. If `steady`,
 * they all burn at their brightest. */
void flicker_apply(Lightmap *lightmap, const Camera *camera, float seconds, bool steady);
