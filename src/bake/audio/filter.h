/* A state-variable filter: two integrators in a loop, like a mass on a spring that the input
 * pushes. The mass's position is the input without its highs, its speed is a band round the cutoff,
 * and its acceleration is the input without its lows. It stays stable while the cutoff moves. */
#pragma once

#include "bake/audio/signal.h"

#define FILTER_GENTLE 0.6f /* a resonance that makes no peak */
#define LOWEST_HEARD 30.0f /* hertz */
#define FILTER_HUSH 1e-15f /* keeps silence clear of denormal numbers, which are slow */

typedef enum { PASS_ALL, PASS_LOW, PASS_BAND, PASS_HIGH } Pass;

typedef struct {
    Pass pass;
    float damping, rate, share;
    float speed, position;
} Filter;

Filter filter_create(Pass pass, float hertz, float resonance);
void filter_tune(Filter *filter, float hertz);
void filter_signal(Signal signal, Pass pass, float hertz);

static inline float filter_step(Filter *filter, float input) {
    if (filter->pass == PASS_ALL) return input;
    float drag = (filter->damping + filter->rate) * filter->speed;
    float high = (input + FILTER_HUSH - drag - filter->position) * filter->share;
    float band = filter->speed + filter->rate * high;
    float low = filter->position + filter->rate * band;
    filter->speed = band + filter->rate * high;
    filter->position = low + filter->rate * band;
    return filter->pass == PASS_LOW ? low : filter->pass == PASS_BAND ? band : high;
}
