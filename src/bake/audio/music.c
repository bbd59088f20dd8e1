#include "bake/audio/music.h"

#include "math/scalar.h"

#define MUSIC_DECIBELS (-17.5f)
#define NOTE_SHARE 0.88f /* of its steps that a note is held, so that the next one speaks */
#define DRUM_LOOSENESS 0.015f
#define DOUBLING_DETUNE 0.002f
#define DUCK_SECONDS 0.2f
#define DUCK_ONSET 0.004f
enum { STEPS_PER_BEAT = 4, ECHO_STEPS = 3 };

typedef struct {
    const Piece *piece;
    float step_seconds;
    Stereo mix;
    Signal dip; /* 1 at each kick, and 0 between */
    Signal to_reverb, to_echo;
    Random random;
} Desk;

static int start_of(const Desk *desk, Note note) {
    float swing = note.step % 2 ? desk->piece->swing : 0;
    return samples_in(((float)note.step + swing) * desk->step_seconds);
}

static void mark_kicks(Desk *desk, Arena *arena) {
    Signal dip = signal_create(arena, samples_in(DUCK_SECONDS), false);
    for (int index = 0; index < dip.count; index++) {
        float time = (float)index / SAMPLE_RATE;
        dip.samples[index] = smoothstep(0, DUCK_ONSET, time) * smoothstep(DUCK_SECONDS, 0, time);
    }
    Notes kicks = score_read_part(desk->piece, KICK, arena);
    for (int index = 0; index < kicks.count; index++)
        signal_add(desk->dip, dip, start_of(desk, kicks.notes[index]), kicks.notes[index].strength);
}

/* A doubled instrument is two players, one on each side, who never quite agree: that is width. */
static void play_note(Desk *desk, const Part *part, Note note, Stereo track) {
    Arena arena = {0};
    const Instrument *instrument = part->instrument;
    bool drum = part->notation == GRID && !part->lowest;
    Touch touch = {note.hertz, note.brightness, (float)note.steps * desk->step_seconds * NOTE_SHARE,
                   drum ? DRUM_LOOSENESS : 0};
    for (int player = 0; player < (instrument->doubling > 0 ? 2 : 1); player++) {
        float side = player ? instrument->doubling : -instrument->doubling;
        touch.pitch = note.hertz * (1 + side * DOUBLING_DETUNE);
        Signal sound = patch_play(instrument->patch, touch, &desk->random, &arena);
        stereo_add(track, sound, start_of(desk, note), note.strength, part->pan + side);
    }
    arena_free(&arena);
}

static void shape_track(const Desk *desk, const Part *part, Signal track) {
    const Amplifier *amplifier = &part->instrument->amplifier;
    signal_saturate(track, amplifier->drive);
    if (amplifier->lowest > 0) filter_signal(track, PASS_HIGH, amplifier->lowest);
    if (amplifier->highest > 0) filter_signal(track, PASS_LOW, amplifier->highest);
    for (int index = 0; index < track.count; index++)
        track.samples[index] *= 1 - part->ducking * min_float(desk->dip.samples[index], 1);
}

static void play_part(Desk *desk, PartId id) {
    Arena arena = {0};
    const Part *part = &desk->piece->parts[id];
    Stereo track = stereo_create_loop(&arena, desk->dip.count);
    Notes notes = score_read_part(desk->piece, id, &arena);
    for (int index = 0; index < notes.count; index++)
        play_note(desk, part, notes.notes[index], track);
    for (int side = 0; side < 2; side++) shape_track(desk, part, track.side[side]);
    stereo_set_loudness(track, part->decibels);
    for (int side = 0; side < 2; side++) {
        signal_add(desk->mix.side[side], track.side[side], 0, 1);
        signal_add(desk->to_reverb, track.side[side], 0, part->reverb / 2);
        signal_add(desk->to_echo, track.side[side], 0, part->echo / 2);
    }
    arena_free(&arena);
}

Stereo music_render(const Piece *piece, Arena *arena) {
    Desk desk = {.piece = piece, .step_seconds = 60 / (piece->beats_per_minute * STEPS_PER_BEAT)};
    int count = samples_in((float)score_steps(piece) * desk.step_seconds);
    desk.mix = stereo_create_loop(arena, count);
    desk.dip = signal_create(arena, count, true);
    desk.to_reverb = signal_create(arena, count, true);
    desk.to_echo = signal_create(arena, count, true);
    mark_kicks(&desk, arena);
    for (PartId part = 0; part < PART_COUNT; part++) play_part(&desk, part);
    space_echo(desk.mix, desk.to_echo, samples_in(ECHO_STEPS * desk.step_seconds), 1);
    space_reverberate(desk.mix, desk.to_reverb, piece->room, 1);
    stereo_master(desk.mix, MUSIC_DECIBELS);
    return desk.mix;
}
