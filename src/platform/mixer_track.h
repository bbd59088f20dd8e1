/* A clip's samples, kept small. SDL2_mixer turns every sound into stereo, and keeps twice that much
 * room again from converting it. Most effects are mono, and a Track holds those in a quarter. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

typedef struct {
    const int16_t *samples;
    int frames;
    int channels; /* 1 if both ears hear the same, or else 2 */
} Track;

/* Copies stereo frames, and loses nothing of them. */
Track track_create(Arena *arena, const int16_t *stereo, int frames);

static inline int16_t track_sample(const Track *track, int frame, int ear) {
    return track->samples[track->channels == 1 ? frame : 2 * frame + ear];
}

/* Writes `count` stereo frames from `first` on. Past its end a track is silent. */
void track_read(const Track *track, int first, int count, int16_t *stereo);
