#include "platform/mixer_track.h"

static int channels_needed(const int16_t *stereo, int frames) {
    for (int frame = 0; frame < frames; frame++)
        if (stereo[2 * frame] != stereo[2 * frame + 1]) return 2;
    return 1;
}

Track track_create(Arena *arena, const int16_t *stereo, int frames) {
    int channels = channels_needed(stereo, frames);
    int16_t *samples = ARENA_NEW(arena, int16_t, frames * channels);
    for (int frame = 0; frame < frames; frame++)
        for (int ear = 0; ear < channels; ear++)
            samples[frame * channels + ear] = stereo[2 * frame + ear];
    return (Track){samples, frames, channels};
}

void track_read(const Track *track, int first, int count, int16_t *stereo) {
    for (int frame = first; frame < first + count; frame++)
        for (int ear = 0; ear < 2; ear++)
            *stereo++ = (int16_t)(frame < track->frames ? track_sample(track, frame, ear) : 0);
}
