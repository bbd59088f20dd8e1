/* The committed sounds, decoded as the game decodes them. */
#define _POSIX_C_SOURCE 200809L
#include "sound/repertoire.h"
#include "support/testing.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>

#define CODING_NOISE 0.025
#define PLAINLY_UNLIKE 0.4 /* as a difference of voiceprints */
enum { LEFT, RIGHT, SEAM_FRAMES = 400 };

typedef struct {
    Mix_Chunk *chunk;
    const int16_t *samples;
    int frames;
} Recording;

static Recording load(const char *name) {
    char path[100];
    snprintf(path, sizeof path, "assets/%s", name);
    Mix_Chunk *chunk = Mix_LoadWAV(path);
    if (!chunk) {
        fail_msg("%s: %s", path, Mix_GetError());
        abort(); /* cmocka does not declare that failing never returns */
    }
    return (Recording){chunk, (const int16_t *)chunk->abuf,
                       (int)(chunk->alen / sizeof(int16_t[2]))};
}

/* Frames before the start are taken from the end. */
static float sample(Recording recording, int frame, int side) {
    if (frame < 0) frame += recording.frames;
    return recording.samples[2 * frame + side] / 32768.0f;
}

typedef struct {
    double peak, mean, decibels, steepest, width;
} Levels;

static Levels measure(Recording recording, int first, int end) {
    Levels levels = {0};
    double power = 0, difference = 0;
    for (int frame = first; frame < end; frame++) {
        float left = sample(recording, frame, LEFT), right = sample(recording, frame, RIGHT);
        float step = left - sample(recording, frame - 1, LEFT);
        levels.peak = max_float(levels.peak, max_float(fabsf(left), fabsf(right)));
        levels.steepest = max_float(levels.steepest, fabsf(step));
        levels.mean += left / (double)(end - first);
        power += square(left);
        difference += square(left - right);
    }
    levels.decibels = 10 * log10(power / (end - first));
    levels.width = sqrt(difference / power);
    return levels;
}

static float seconds_of(Recording recording) { return (float)recording.frames / SOUND_SAMPLE_RATE; }

static void check_effect(Recording effect) {
    Levels levels = measure(effect, 0, effect.frames);
    assert_between(seconds_of(effect), 0.05, 2);
    assert_between(levels.peak, 0.85, 0.9);
    assert_between(levels.decibels, -24, -8);
    assert_near(levels.mean, 0, 0.002);
    assert_near(sample(effect, 0, LEFT), 0, 0.002);
    assert_between(measure(effect, effect.frames - 20, effect.frames).peak, 0, 0.005);
    /* It starts within 10 ms, and does not end in dead air. */
    assert_between(measure(effect, 0, SOUND_SAMPLE_RATE / 100).peak, 0.1, 1);
    assert_between(measure(effect, effect.frames * 3 / 4, effect.frames).decibels, -60, 0);
}

/* The step across the seam is like the steps near it, and no side of it falls silent. */
static void check_seam(Recording loop) {
    Levels before = measure(loop, -SEAM_FRAMES, 0), after = measure(loop, 1, SEAM_FRAMES);
    assert_between(measure(loop, 0, 1).steepest, 0,
                   fmax(before.steepest, after.steepest) + CODING_NOISE);
    assert_between(fmin(before.decibels, after.decibels), -40, 0);
}

static void check_motor(Recording motor) {
    Levels levels = measure(motor, 0, motor.frames);
    assert_between(levels.peak, 0.85, 0.9);
    assert_near(measure(motor, 0, motor.frames / 4).decibels, levels.decibels, 2);
    check_seam(motor);
}

TEST(every_effect_is_full_clean_and_unlike_its_other_variants) {
    Arena arena = {0};
    for (SoundId sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        assert_in_range(stock_sounds[sound].variants, 1, SOUND_MAX_VARIANTS);
        double last_decibels = 0;
        for (int variant = 0; variant < stock_sounds[sound].variants; variant++) {
            Recording effect = load(stock_sound_file(sound, variant, &arena));
            (stock_sounds[sound].loops ? check_motor : check_effect)(effect);
            double decibels = measure(effect, 0, effect.frames).decibels;
            assert_true(decibels != last_decibels);
            last_decibels = decibels;
            Mix_FreeChunk(effect.chunk);
        }
    }
    arena_free(&arena);
}

/* A coarse spectrogram: the strength of each octave in each slice of time, scaled to length 1. */
enum { OCTAVES = 7, SLICES = 8, SLICE_FRAMES = SOUND_SAMPLE_RATE / 16, LOWEST_OCTAVE = 100 };
typedef struct {
    double strength[OCTAVES][SLICES];
} Voiceprint;

static void add_octave_power(Recording recording, int hertz, double *slices) {
    double rate = 2 * sin(acos(-1) * hertz / SOUND_SAMPLE_RATE), low = 0, band = 0;
    for (int frame = 0; frame < min_int(recording.frames, SLICES * SLICE_FRAMES); frame++) {
        low += rate * band;
        band += rate * (sample(recording, frame, LEFT) - low - band / 2);
        slices[frame / SLICE_FRAMES] += band * band;
    }
}

static Voiceprint voiceprint_of(SoundId sound, int variant) {
    Arena arena = {0};
    Recording recording = load(stock_sound_file(sound, variant, &arena));
    Voiceprint print = {0};
    double total = 0;
    for (int octave = 0; octave < OCTAVES; octave++) {
        add_octave_power(recording, LOWEST_OCTAVE << octave, print.strength[octave]);
        for (int slice = 0; slice < SLICES; slice++) total += print.strength[octave][slice];
    }
    for (int octave = 0; octave < OCTAVES; octave++)
        for (int slice = 0; slice < SLICES; slice++)
            print.strength[octave][slice] = sqrt(print.strength[octave][slice] / total);
    Mix_FreeChunk(recording.chunk);
    arena_free(&arena);
    return print;
}

/* 0 for the same, and 1.41 for sounds that never share an octave and a moment. */
static double difference(Voiceprint a, Voiceprint b) {
    double sum = 0;
    for (int octave = 0; octave < OCTAVES; octave++)
        for (int slice = 0; slice < SLICES; slice++)
            sum += pow(a.strength[octave][slice] - b.strength[octave][slice], 2);
    return sqrt(sum);
}

static const ThingKind fighters[] = {THING_GUNNER, THING_HOUND, THING_ROVER,
                                     THING_DRONE,  THING_ARM,   THING_FOREMAN};

static void check_unlike(SoundId one, SoundId other) {
    if (one == SOUND_NONE || other == SOUND_NONE) return;
    double apart = difference(voiceprint_of(one, 0), voiceprint_of(other, 0));
    if (apart < PLAINLY_UNLIKE)
        fail_msg("%s is only %.2f from %s", stock_sounds[one].name, apart,
                 stock_sounds[other].name);
}

TEST(machines_differ_more_than_the_variants_of_one_sound) {
    static const EventType types[] = {EVENT_ALERT,  EVENT_AIM,  EVENT_FIRE, EVENT_STEP,
                                      EVENT_ATTACK, EVENT_HURT, EVENT_DEATH};
    for (int type = 0; type < COUNT_OF(types); type++)
        for (int one = 0; one < COUNT_OF(fighters); one++) {
            SoundId sound = repertoire_sound(fighters[one], types[type]);
            for (int other = 0; other < one; other++)
                check_unlike(sound, repertoire_sound(fighters[other], types[type]));
            for (int variant = 1; variant < stock_sounds[sound].variants; variant++)
                assert_between(difference(voiceprint_of(sound, 0), voiceprint_of(sound, variant)),
                               0.01, PLAINLY_UNLIKE);
        }
    check_unlike(SOUND_ROVER_MOTOR, SOUND_DRONE_ROTORS);
    check_unlike(SOUND_ROVER_MOTOR, SOUND_ARM_SERVO);
    check_unlike(SOUND_DRONE_ROTORS, SOUND_ARM_SERVO);
}

TEST(a_warning_lasts_as_long_as_an_announcement_and_is_loud_to_its_end) {
    Arena arena = {0};
    for (int index = 0; index < COUNT_OF(fighters); index++) {
        Recording warning =
            load(stock_sound_file(repertoire_sound(fighters[index], EVENT_AIM), 0, &arena));
        assert_between(seconds_of(warning), 0.3, 0.6);
        assert_between(measure(warning, warning.frames * 3 / 4, warning.frames).decibels, -16, 0);
        Mix_FreeChunk(warning.chunk);
    }
    arena_free(&arena);
}

static void check_loop(const char *name, float seconds, float decibels) {
    Recording loop = load(name);
    Levels levels = measure(loop, 0, loop.frames);
    assert_near(seconds_of(loop), seconds, 0.001);
    assert_near(levels.decibels, decibels, 2);
    assert_between(levels.peak, 0.3, 0.98);
    assert_near(levels.mean, 0, 0.002);
    assert_between(levels.width, 0.25, 1.5);
    check_seam(loop);
    Mix_FreeChunk(loop.chunk);
}

static float seconds_in(float bars, float beats_per_bar, float beats_per_minute) {
    return bars * beats_per_bar * 60 / beats_per_minute;
}

TEST(music_loops_on_a_bar_line_at_one_level) {
    check_loop("music/title.ogg", seconds_in(30, 4, 92), -16);
    check_loop("music/yard.ogg", seconds_in(32, 4, 108), -16);
    check_loop("music/foundry.ogg", seconds_in(40, 4, 132), -16);
    check_loop("music/core.ogg", seconds_in(48, 3.5f, 148), -16);
}

TEST(ambience_loops_at_one_level) {
    check_loop("ambience/yard.ogg", 20, -20);
    check_loop("ambience/foundry.ogg", 20, -20);
    check_loop("ambience/core.ogg", 20, -20);
}

static int open_decoder(void **state __attribute__((unused))) {
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    return Mix_OpenAudioDevice(SOUND_SAMPLE_RATE, AUDIO_S16SYS, 2, 512, NULL, 0);
}

static int close_decoder(void **state __attribute__((unused))) {
    Mix_CloseAudio();
    Mix_Quit();
    SDL_Quit();
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_effect_is_full_clean_and_unlike_its_other_variants),
        cmocka_unit_test(machines_differ_more_than_the_variants_of_one_sound),
        cmocka_unit_test(a_warning_lasts_as_long_as_an_announcement_and_is_loud_to_its_end),
        cmocka_unit_test(music_loops_on_a_bar_line_at_one_level),
        cmocka_unit_test(ambience_loops_at_one_level),
    };
    return cmocka_run_group_tests(tests, open_decoder, close_decoder);
}
