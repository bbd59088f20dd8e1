#include "bake/audio/space.h"

#include "bake/audio/filter.h"
#include "math/scalar.h"

#define ROOM_LOW_CUT 170.0f /* hertz: bass in a reverb is mud */
#define WALL_HARDNESS 0.55f /* the rest of the treble is lost at each reflection */
#define SCATTERING 0.65f
#define ECHO_FEEDBACK 0.45f
#define ECHO_CUTOFF 3200.0f
enum { PATHS = 8, SCATTERERS = 3 };

/* In samples. Primes, so that the repeats never line up into a pitch. */
static const int path_lengths[PATHS] = {1327, 1613, 1901, 2239, 2593, 2971, 3389, 3877};
static const int scatterer_lengths[SCATTERERS] = {113, 281, 467};

typedef struct {
    float *samples;
    int length, at;
} Delay;

static Delay delay_create(Arena *arena, int length) {
    return (Delay){ARENA_NEW(arena, float, length), length, 0};
}

static float delay_oldest(const Delay *delay) { return delay->samples[delay->at]; }

static void delay_push(Delay *delay, float sample) {
    delay->samples[delay->at++] = sample;
    if (delay->at == delay->length) delay->at = 0;
}

/* An all-pass filter: smears a click into many, and leaves its colour alone. */
static float scatter(Delay *delay, float input) {
    float oldest = delay_oldest(delay), fed = input + SCATTERING * oldest;
    delay_push(delay, fed);
    return oldest - SCATTERING * fed;
}

/* Sound goes round eight paths of different lengths, and at each turn some of every path spills
 * into all the others, so the echoes grow ever denser: a feedback delay network. */
typedef struct {
    Delay scatterers[SCATTERERS], paths[PATHS];
    float kept[PATHS], arriving[PATHS];
} Reverb;

static Reverb reverb_create(Arena *arena, Room room) {
    Reverb reverb = {0};
    for (int index = 0; index < SCATTERERS; index++)
        reverb.scatterers[index] = delay_create(arena, scatterer_lengths[index]);
    for (int path = 0; path < PATHS; path++) {
        float length = (float)path_lengths[path] * room.size;
        reverb.paths[path] = delay_create(arena, (int)length);
        reverb.kept[path] = gain_of_decibels(-60 * length / (room.seconds * SAMPLE_RATE));
    }
    return reverb;
}

static void reverb_step(Reverb *reverb, float input) {
    float *arriving = reverb->arriving, mean = 0;
    for (int index = 0; index < SCATTERERS; index++)
        input = scatter(&reverb->scatterers[index], input);
    for (int path = 0; path < PATHS; path++) {
        float oldest = reverb->kept[path] * delay_oldest(&reverb->paths[path]);
        arriving[path] = lerp(arriving[path], oldest, WALL_HARDNESS);
        mean += arriving[path] / PATHS;
    }
    /* Taking away twice the mean is a reflection in eight dimensions: it loses no energy. */
    for (int path = 0; path < PATHS; path++)
        delay_push(&reverb->paths[path],
                   input + FILTER_HUSH + arriving[(path + 1) % PATHS] - 2 * mean);
}

void space_reverberate(Stereo onto, Signal dry, Room room, float gain) {
    Arena arena = {0};
    Reverb reverb = reverb_create(&arena, room);
    Filter low_cut = filter_create(PASS_HIGH, ROOM_LOW_CUT, FILTER_GENTLE);
    for (int index = signal_lead_in(dry); index < dry.count; index++) {
        reverb_step(&reverb, filter_step(&low_cut, signal_at(dry, index)) / sqrtf(PATHS));
        for (int path = 0; path < PATHS && index >= 0; path++)
            onto.side[path % 2].samples[index] += (path & 2 ? -gain : gain) * reverb.arriving[path];
    }
    arena_free(&arena);
}

void space_echo(Stereo onto, Signal dry, int delay, float gain) {
    Arena arena = {0};
    Delay left = delay_create(&arena, delay), right = delay_create(&arena, delay);
    Filter duller = filter_create(PASS_LOW, ECHO_CUTOFF, FILTER_GENTLE);
    for (int index = signal_lead_in(dry); index < dry.count; index++) {
        float heard[2] = {delay_oldest(&left), delay_oldest(&right)};
        delay_push(&left, filter_step(&duller, signal_at(dry, index) + ECHO_FEEDBACK * heard[1]));
        delay_push(&right, sqrtf(ECHO_FEEDBACK) * heard[0]);
        for (int side = 0; side < 2 && index >= 0; side++)
            onto.side[side].samples[index] += gain * heard[side];
    }
    arena_free(&arena);
}
