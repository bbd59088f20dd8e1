#include "bake/audio/ambience.h"

#include "bake/audio/layer.h"
#include "bake/audio/space.h"

#define LOOP_SECONDS 20.0f
#define AMBIENCE_DECIBELS (-22.0f)
#define NARROWEST_PAN 0.7f
#define FAINTEST_PLAYING 0.55f
enum { MAX_SOURCES = 6 };

typedef struct {
    int times;       /* in the loop */
    float decibels;  /* its loudness while it sounds */
    float looseness; /* of its timing and its pitch; 0 for what a motor drives */
    float reverb;
    Patch patch;
} Source;

typedef struct {
    const char *name;
    Room room;
    Source sources[MAX_SOURCES];
} Ambience;

/* Each hum is tuned to the key of the music of the same name. */
// clang-format off
static const Ambience ambiences[AMBIENCE_COUNT] = {
    {"yard", {1.8f, 2.5f}, {
        /* Wind, and its whistle in the wires. */
        {14, -24, 0.25f, .reverb = 0.1f, {
            {NOISE, 1, 0, {2.5f, 1, 9}, NO_PITCH, LOW(220, 700, 2.5f, 1.5f), .tremolo = {0.7f, 0.2f}}}},
        {3, -35, 0.25f, .reverb = 0.4f, {
            {NOISE, 1, 0, {2, 0.5f, 6}, NO_PITCH, BAND(700, 1250, 2, 14)}}},
        /* A sodium lamp. */
        {8, -36, 0, .reverb = 0.1f, {{SAW, 1, 0, {2, 2, 6}, AT(110), BELOW(700)}}},
        /* A loose chain, a container set down far off, and a ship's horn. */
        {3, -38, 0.2f, .reverb = 0.8f, {
            {METAL, 1, 0, {0.002f, 0, 0.6f}, AT(1300), OPEN, .timbre = 2, .tremolo = {11, 0.8f}},
            {METAL, 0.6f, 0.35f, {0.002f, 0, 0.6f}, AT(1420), OPEN, .timbre = 2, .tremolo = {14, 0.8f}}}},
        {2, -31, 0.25f, .reverb = 1.2f, {{METAL, 1, 0, {0.004f, 0, 1.6f}, AT(95), BELOW(900), .timbre = 1}}},
        {1, -35, 0, .reverb = 1.2f, {
            {SAW, 1, 0, {0.4f, 1.2f, 2}, AT(164.8f), BELOW(450), .timbre = 0.004f}}}}},
    {"foundry", {1.5f, 3.5f}, {
        /* Furnaces, their crackle, and a fan. */
        {14, -25, 0.2f, .reverb = 0.2f, {
            {NOISE, 1, 0, {2, 1.5f, 7}, NO_PITCH, BELOW(240), .tremolo = {5, 0.2f}},
            {GRIT, 0.6f, 0, {2, 1, 6}, AT(22), AROUND(1900, 0.8f)}}},
        {8, -31, 0, .reverb = 0.2f, {
            {SAW, 1, 0, {2, 2, 6}, AT(82.4f), BELOW(420), .tremolo = {6.4f, 0.4f}}}},
        /* A drop hammer, steam let off, and a girder groaning. */
        {8, -28, 0, .reverb = 1.1f, {
            {SINE, 0.7f, 0, {0.004f, 0, 0.5f}, {110, 55, 0.04f}, OPEN},
            {METAL, 1, 0, {0.002f, 0, 1}, AT(165), BELOW(1500), .timbre = 1.5f}}},
        {3, -35, 0.3f, .reverb = 0.6f, {{NOISE, 1, 0, {0.1f, 0.5f, 2.2f}, NO_PITCH, BAND(4200, 2400, 1, 1.5f)}}},
        {2, -33, 0.3f, .reverb = 1, {
            {SAW, 1, 0, {0.6f, 0.4f, 1.2f}, {34, 52, 0.8f}, BAND(480, 700, 1, 12)}}}}},
    {"core", {1.6f, 4}, {
        /* The reactor's throb, cold air, and a coil that sings. */
        {14, -25, 0, .reverb = 0.2f, {
            {SAW, 1, 0, {2, 1.5f, 6}, AT(69.3f), BELOW(330), .timbre = 0.004f, .tremolo = {1.5f, 0.35f}}}},
        {12, -33, 0.15f, .reverb = 0.3f, {{NOISE, 1, 0, {2, 1.5f, 7}, NO_PITCH, BELOW(1400)}}},
        {4, -36, 0, .reverb = 0.8f, {
            {FM, 1, 0, {2.5f, 0, 5}, AT(415.3f), BELOW(1800), .timbre = 2, .vibrato = {0.4f, 0.003f}}}},
        /* Relays chattering, and an arc. */
        {5, -39, 0.3f, .reverb = 0.7f, {
            {SINE, 1, 0, {0.004f, 0.25f, 0.1f}, AT(2217), OPEN, .tremolo = {16, 1}},
            {SINE, 0.7f, 0.4f, {0.004f, 0.12f, 0.1f}, AT(1661), OPEN, .tremolo = {24, 1}}}},
        {2, -38, 0.3f, .reverb = 0.7f, {
            {GRIT, 1, 0, {0.03f, 0.3f, 0.6f}, AT(600), AROUND(3200, 1.5f), .tremolo = {60, 0.8f}}}}}},
};
// clang-format on

const char *ambience_name(int index) { return ambiences[index].name; }

static void play_source(const Source *source, Stereo track, Random *random) {
    float interval = LOOP_SECONDS / (float)source->times, first = random_between(random, 0, 1);
    for (int time = 0; time < source->times; time++) {
        Arena arena = {0};
        Touch touch = {.pitch = 1, .brightness = 1, .looseness = source->looseness};
        Signal sound = patch_play(source->patch, touch, random, &arena);
        float late = random_between(random, 0, 2 * source->looseness);
        float gain = random_between(random, FAINTEST_PLAYING, 1);
        float pan = (time % 2 ? 1.0f : -1.0f) * random_between(random, NARROWEST_PAN, 1);
        stereo_add(track, sound, samples_in(interval * (first + (float)time + late)), gain, pan);
        arena_free(&arena);
    }
}

Stereo ambience_render(int index, Arena *arena) {
    const Ambience *ambience = &ambiences[index];
    Random random = {(uint64_t)index};
    Stereo mix = stereo_create_loop(arena, samples_in(LOOP_SECONDS));
    Signal to_reverb = signal_create(arena, mix.side[0].count, true);
    for (int next = 0; next < MAX_SOURCES && ambience->sources[next].times > 0; next++) {
        const Source *source = &ambience->sources[next];
        Stereo track = stereo_create_loop(arena, to_reverb.count);
        play_source(source, track, &random);
        stereo_set_loudness(track, source->decibels);
        for (int side = 0; side < 2; side++) {
            signal_add(mix.side[side], track.side[side], 0, 1);
            signal_add(to_reverb, track.side[side], 0, source->reverb / 2);
        }
    }
    space_reverberate(mix, to_reverb, ambience->room, 1);
    stereo_master(mix, AMBIENCE_DECIBELS);
    return mix;
}
