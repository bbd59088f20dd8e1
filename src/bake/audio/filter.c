#include "bake/audio/filter.h"

#include "math/angle.h"

#define HIGHEST_CUTOFF 18000.0f

Filter filter_create(Pass pass, float hertz, float resonance) {
    Filter filter = {.pass = pass, .damping = 1 / max_float(resonance, FILTER_GENTLE)};
    filter_tune(&filter, hertz);
    return filter;
}

void filter_tune(Filter *filter, float hertz) {
    filter->rate = tanf(PI * min_float(hertz, HIGHEST_CUTOFF) / SAMPLE_RATE);
    filter->share = 1 / (1 + filter->rate * (filter->rate + filter->damping));
}

void filter_signal(Signal signal, Pass pass, float hertz) {
    Filter filter = filter_create(pass, hertz, FILTER_GENTLE);
    for (int index = signal_lead_in(signal); index < signal.count; index++) {
        float output = filter_step(&filter, signal_at(signal, index));
        if (index >= 0) signal.samples[index] = output;
    }
}
