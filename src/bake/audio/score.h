/* Music as text. A piece is a band of parts and a list of sections; a section gives a chord for
 * each bar and a pattern for each part that plays in it. Time moves in steps, four to a beat. A
 * pattern that is shorter than its section repeats. Spaces mean nothing, and `|` must fall on a bar
 * line, which catches miscounts.
 *
 * A GRID pattern has one character for each step:
 *
 *     .  rest         -  hold the note before
 *     X x o           a hard, plain or soft stroke; on a tuned instrument, the whole chord
 *     1 3 5 8 t w     the chord's root, third, fifth, octave, tenth and twelfth
 *     2 4 7           a semitone, a fourth and a minor seventh above its root
 *
 * A TUNE is a list of notes and their steps, such as "D4:3 F#4:1 Bb4:4 .:8". C4 is middle C. */
#pragma once

#include "bake/audio/instruments.h"

typedef enum { GRID, TUNE } Notation;

/* Every piece has the same chairs, and seats whom it likes in them. */
typedef enum {
    KICK,
    SNARE,
    HAT,
    CLANG,
    TOM,
    CRASH,
    RISER,
    BASS,
    PAD,
    RIFF,
    LEAD,
    DESCANT,
    PART_COUNT
} PartId;

typedef struct {
    const Instrument *instrument;
    Notation notation;
    float decibels;     /* its loudness while it plays */
    const char *lowest; /* a tuned GRID folds chords and roots into the octave above this note */
    float pan, reverb, echo;
    float ducking; /* how far it dips to let the kick through, from 0 to 1 */
    bool swept;    /* whether it follows the sections' brightness */
} Part;

typedef struct {
    const char *chords;  /* one for each bar, such as "Dm Bb F C" */
    float brightness[2]; /* at its start and end; 1 is the instrument's own */
    const char *patterns[PART_COUNT];
    const char *fills[PART_COUNT]; /* each takes the place of its pattern in the last bar */
} Section;

enum { PIECE_MAX_SECTIONS = 8 };

typedef struct {
    const char *name;
    float beats_per_minute;
    int steps_per_bar;
    float swing; /* how late every second step comes, as a share of a step */
    Room room;
    Part parts[PART_COUNT];
    Section sections[PIECE_MAX_SECTIONS]; /* end at the first with no chords */
} Piece;

extern const Piece title_piece, yard_piece, foundry_piece, core_piece;

typedef struct {
    int step, steps; /* when, from the start of the piece, and for how long */
    float hertz;     /* 1 for a drum, which keeps its own pitch */
    float strength, brightness;
} Note;

typedef struct {
    Note *notes;
    int count, capacity;
} Notes;

int score_steps(const Piece *piece);

/* A mistake in the text ends the program with a message. */
Notes score_read_part(const Piece *piece, PartId part, Arena *arena);
