#include "bake/audio/layer.h"

#include "math/angle.h"

#define SHORTEST_ATTACK 0.0003f
#define VIBRATO_ONSET 0.25f /* seconds */
enum { CONTROL_STEP = 8 };  /* samples between moves of pitch and cutoff */
enum { LAST_FADE = 200 };

static float sweep_at(Sweep sweep, float time) {
    if (sweep.from == sweep.to) return sweep.from;
    return sweep.to * powf(sweep.from / sweep.to, expf(-time / sweep.seconds));
}

static float wobble_at(Wobble wobble, float time) {
    return wobble.depth > 0 ? wobble.depth * sinf(2 * PI * wobble.hertz * time) : 0;
}

static float level_at(const Layer *layer, float time) {
    Envelope envelope = layer->envelope;
    float falling = max_float(time - envelope.attack - envelope.hold, 0);
    return min_float(time / envelope.attack, 1) * gain_of_decibels(-60 * falling / envelope.decay) *
           (1 + wobble_at(layer->tremolo, time));
}

static float pitch_at(const Layer *layer, float time) {
    float vibrato = wobble_at(layer->vibrato, time) * min_float(time / VIBRATO_ONSET, 1);
    return sweep_at(layer->pitch, time) * (1 + vibrato);
}

static void synthesize(Signal sound, const Layer *layer, Touch touch, Random *random) {
    Oscillator oscillator =
        oscillator_create(layer->wave, layer->timbre, layer->pitch.from * touch.pitch, random);
    Filter filter = filter_create(layer->pass, layer->cutoff.from, layer->resonance);
    for (int first = 0; first < sound.count; first += CONTROL_STEP) {
        float time = (float)first / SAMPLE_RATE, hertz = pitch_at(layer, time) * touch.pitch;
        float from = level_at(layer, time), to = level_at(layer, time + CONTROL_STEP / SAMPLE_RATE);
        filter_tune(&filter, sweep_at(layer->cutoff, time) * touch.brightness);
        for (int index = first; index < min_int(first + CONTROL_STEP, sound.count); index++) {
            float level = lerp(from, to, (float)(index - first) / CONTROL_STEP);
            float raw = oscillator_step(&oscillator, hertz, level);
            sound.samples[index] = level * filter_step(&filter, raw);
        }
    }
}

static float length_of(Envelope envelope) {
    return envelope.attack + envelope.hold + envelope.decay;
}

static float stray(Random *random, float share) {
    return 1 + random_between(random, -share, share);
}

/* The layer as it is played this once. */
static Layer layer_touched(Layer layer, Touch touch, Random *random) {
    Envelope *envelope = &layer.envelope;
    envelope->attack = max_float(envelope->attack, SHORTEST_ATTACK);
    if (envelope->hold < 0) envelope->hold = max_float(touch.seconds - envelope->attack, 0);
    float detune = stray(random, touch.looseness), tone = stray(random, touch.looseness);
    layer.pitch = (Sweep){layer.pitch.from * detune, layer.pitch.to * detune, layer.pitch.seconds};
    layer.cutoff = (Sweep){layer.cutoff.from * tone, layer.cutoff.to * tone, layer.cutoff.seconds};
    layer.start *= stray(random, touch.looseness);
    layer.gain *= stray(random, touch.looseness);
    return layer;
}

static void layer_add(Signal onto, const Layer *layer, Touch touch, Random *random) {
    Arena arena = {0};
    Signal sound = signal_create(&arena, samples_in(length_of(layer->envelope)), false);
    synthesize(sound, layer, touch, random);
    signal_normalize(sound, 1);
    signal_saturate(sound, layer->drive);
    signal_fade_out(sound, LAST_FADE);
    signal_add(onto, sound, samples_in(layer->start), layer->gain);
    arena_free(&arena);
}

Signal patch_play(const Patch patch, Touch touch, Random *random, Arena *arena) {
    Patch layers;
    int count = 0;
    float seconds = 0;
    for (; count < PATCH_MAX_LAYERS && patch[count].gain > 0; count++) {
        layers[count] = layer_touched(patch[count], touch, random);
        seconds = max_float(seconds, layers[count].start + length_of(layers[count].envelope));
    }
    Signal sound = signal_create(arena, samples_in(seconds), false);
    for (int index = 0; index < count; index++) layer_add(sound, &layers[index], touch, random);
    return sound;
}
