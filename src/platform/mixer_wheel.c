#include "platform/mixer_wheel.h"

#include <math.h>
#include <stddef.h>

#define PITCH_EASING 0.001f /* in a frame: it smooths the ticks' steps into a slide */

static void read_frame(Wheel *wheel, int16_t *frame, float gain) {
    const Track *track = wheel->track;
    if (wheel->place >= track->frames) wheel->place = fmod(wheel->place, track->frames);
    int before = (int)wheel->place, after = (before + 1) % track->frames;
    float share = (float)(wheel->place - before);
    for (int ear = 0; ear < 2; ear++) {
        float from = track_sample(track, before, ear), to = track_sample(track, after, ear);
        frame[ear] = (int16_t)(gain * (from + (to - from) * share));
    }
    wheel->place += wheel->pitch;
}

/* A track that is no longer wanted fades out over this buffer, and the next fades in over one. */
void wheel_turn(Wheel *wheel) {
    const Track *wanted = wheel->wanted_track;
    float pitch = wheel->wanted_pitch, from = wheel->track ? 1 : 0;
    if (!wheel->track) {
        if (!wanted) return;
        wheel->track = wanted;
        wheel->pitch = pitch;
    }
    float to = wheel->track == wanted ? 1 : 0;
    int16_t frames[BUS_FRAMES][2];
    for (int frame = 0; frame < BUS_FRAMES; frame++) {
        wheel->pitch += (pitch - wheel->pitch) * PITCH_EASING * to;
        read_frame(wheel, frames[frame], from + (to - from) * (float)frame / BUS_FRAMES);
    }
    strip_take(0, frames, sizeof frames, &wheel->strip);
    if (wheel->track != wanted) wheel->track = NULL;
}
