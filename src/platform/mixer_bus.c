#include "platform/mixer_bus.h"

#include <math.h>
#include <string.h>

#define CEILING 31000.0f /* of 32767, which leaves room for a device that resamples */
#define RELEASE 0.012f   /* of the limiter's reduction, let go in each look-ahead: about 0.12 s */
#define DULLEST 0.075f   /* the filter's coefficient: each stage turns down from 550 Hz */
#define HUSH 1e-10f      /* keeps a fading filter clear of denormal numbers, which are slow */

void strip_set(Strip *strip, StripSetting setting) {
    strip->wanted_left = setting.left;
    strip->wanted_right = setting.right;
    strip->wanted_dullness = setting.dullness;
}

void strip_set_glide(Strip *strip, float seconds) { strip->step = 1 / (seconds * BUS_RATE); }

void strip_start(Strip *strip, Bus *bus, StripSetting setting, float glide_seconds) {
    *strip =
        (Strip){.bus = bus, .gain = {setting.left, setting.right}, .dullness = setting.dullness};
    strip_set(strip, setting);
    strip_set_glide(strip, glide_seconds);
}

static float glide(float value, float goal, float step) {
    if (goal > value + step) return value + step;
    return goal < value - step ? value - step : goal;
}

static void take_ear(Strip *strip, int ear, const int16_t *samples, int count, float wanted) {
    float(*onto)[2] = strip->bus->frames + BUS_LOOK_AHEAD + strip->filled, *low = strip->low[ear];
    float follow = powf(DULLEST, strip->dullness), step = strip->step;
    for (int frame = 0; frame < count; frame++) {
        strip->gain[ear] = glide(strip->gain[ear], wanted, step);
        low[0] += follow * ((float)samples[2 * frame + ear] + HUSH - low[0]);
        low[1] += follow * (low[0] - low[1]);
        onto[frame][ear] += strip->gain[ear] * low[1];
    }
}

void strip_take(int channel, void *samples, int bytes, void *context) {
    (void)channel;
    Strip *strip = context;
    int count = bytes / (int)sizeof(int16_t[2]);
    if (strip->buffer != strip->bus->buffers_played) strip->filled = 0;
    strip->buffer = strip->bus->buffers_played;
    strip->dullness = glide(strip->dullness, strip->wanted_dullness, strip->step * (float)count);
    take_ear(strip, 0, samples, count, strip->wanted_left);
    take_ear(strip, 1, samples, count, strip->wanted_right);
    strip->level = fmaxf(strip->gain[0], strip->gain[1]);
    strip->filled += count;
    memset(samples, 0, (size_t)bytes);
}

static float reduction_needed(const Bus *bus, int first, int count) {
    float peak = CEILING;
    for (int frame = first; frame < first + count; frame++)
        peak = fmaxf(peak, fmaxf(fabsf(bus->frames[frame][0]), fabsf(bus->frames[frame][1])));
    return 1 - CEILING / peak;
}

/* The gain slides to what suits both this stretch and the next. It started at what suited the last
 * and this, so it is low enough all the way, and it never jumps. */
static void limit_stretch(Bus *bus, int first, int16_t *samples) {
    float from = bus->reduction;
    float released = from > HUSH ? from * (1 - RELEASE) : 0;
    bus->reduction = fmaxf(released, reduction_needed(bus, first, 2 * BUS_LOOK_AHEAD));
    for (int frame = first; frame < first + BUS_LOOK_AHEAD; frame++) {
        float share = (float)(frame - first) / BUS_LOOK_AHEAD;
        float gain = 1 - (from + (bus->reduction - from) * share);
        for (int ear = 0; ear < 2; ear++)
            samples[2 * frame + ear] = (int16_t)lrintf(gain * bus->frames[frame][ear]);
    }
}

void bus_play(Bus *bus, int16_t *samples) {
    for (int first = 0; first < BUS_FRAMES; first += BUS_LOOK_AHEAD)
        limit_stretch(bus, first, samples);
    memcpy(bus->frames, bus->frames + BUS_FRAMES, BUS_LOOK_AHEAD * sizeof bus->frames[0]);
    memset(bus->frames + BUS_LOOK_AHEAD, 0, BUS_FRAMES * sizeof bus->frames[0]);
    bus->buffers_played++;
}
