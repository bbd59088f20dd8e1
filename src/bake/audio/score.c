#include "bake/audio/score.h"

#include "math/scalar.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CONCERT_A_HERTZ 440.0f
#define OFF_BEAT_STRENGTH 0.8f
enum { OCTAVE = 12, CONCERT_A = 4 * OCTAVE + 9, STEPS_PER_EIGHTH = 2 }; /* C0 is 0 */

typedef struct {
    int root, third; /* semitones above C, and above the root */
} Chord;

typedef struct {
    const Piece *piece;
    const Part *part;
    const Section *section;
    Arena *arena;
    Notes notes;
    int section_start, step;
    int sounding; /* how many of the last notes a `-` would hold */
} Reader;

static void require(bool condition, const char *problem, const char *text) {
    if (condition) return;
    fprintf(stderr, "bake: %s in the score, at \"%s\"\n", problem, text);
    exit(EXIT_FAILURE);
}

/* "C", "F#" or "Bb". */
static int read_letter(const char **text) {
    static const char letters[] = "C_D_EF_G_A_B";
    require(**text >= 'A' && **text <= 'G', "no note", *text);
    int semitones = (int)(strchr(letters, *(*text)++) - letters);
    if (**text == '#' || **text == 'b') semitones += *(*text)++ == '#' ? 1 : -1;
    return semitones;
}

static int read_pitch(const char **text) {
    int semitones = read_letter(text);
    return semitones + OCTAVE * (*(*text)++ - '0');
}

static int steps_of(const Piece *piece, const Section *section) {
    int bars = 1;
    for (const char *at = section->chords; *at; at++) bars += *at == ' ';
    return bars * piece->steps_per_bar;
}

static Chord current_chord(const Reader *reader) {
    const char *text = reader->section->chords;
    int bar = (reader->step - reader->section_start) / reader->piece->steps_per_bar;
    for (; bar > 0; text++) bar -= *text == ' ';
    int root = read_letter(&text);
    return (Chord){root, *text == 'm' ? 3 : 4};
}

static float hertz_of(int pitch) {
    return CONCERT_A_HERTZ * exp2f((float)(pitch - CONCERT_A) / OCTAVE);
}

/* Keeping every chord within one octave makes its voices move by small steps. */
static int fold(const Part *part, int semitones) {
    const char *text = part->lowest;
    int lowest = read_pitch(&text);
    return lowest + ((semitones - lowest) % OCTAVE + OCTAVE) % OCTAVE;
}

static void add_note(Reader *reader, float hertz, int steps, float strength) {
    Notes *notes = &reader->notes;
    const float *ends = reader->section->brightness;
    float share = (float)(reader->step - reader->section_start) /
                  (float)steps_of(reader->piece, reader->section);
    float brightness = reader->part->swept ? ends[0] * powf(ends[1] / ends[0], share) : 1;
    notes->notes =
        arena_grow(reader->arena, notes->notes, notes->count, &notes->capacity, sizeof(Note));
    notes->notes[notes->count++] = (Note){reader->step, steps, hertz, strength, brightness};
    reader->sounding++;
}

static void add_stroke(Reader *reader, float strength) {
    if (!reader->part->lowest) {
        add_note(reader, 1, 1, strength);
        return;
    }
    Chord chord = current_chord(reader);
    int intervals[] = {0, chord.third, 7};
    for (int index = 0; index < COUNT_OF(intervals); index++)
        add_note(reader, hertz_of(fold(reader->part, chord.root + intervals[index])), 1, strength);
}

static void add_degree(Reader *reader, const char *text) {
    static const char degrees[] = "1234578tw";
    Chord chord = current_chord(reader);
    int intervals[] = {0, 1, chord.third, 5, 7, 10, OCTAVE, OCTAVE + chord.third, OCTAVE + 7};
    const char *degree = strchr(degrees, *text);
    require(degree && reader->part->lowest, "an unknown sign", text);
    add_note(reader, hertz_of(fold(reader->part, chord.root) + intervals[degree - degrees]), 1,
             reader->step % STEPS_PER_EIGHTH ? OFF_BEAT_STRENGTH : 1);
}

static const char *read_grid_step(Reader *reader, const char *text) {
    static const char strokes[] = "Xxo";
    static const float strengths[] = {1, 0.7f, 0.35f};
    if (*text != '-') reader->sounding = 0;
    for (int back = 1; back <= reader->sounding; back++)
        reader->notes.notes[reader->notes.count - back].steps++;
    const char *stroke = strchr(strokes, *text);
    if (stroke) add_stroke(reader, strengths[stroke - strokes]);
    if (!stroke && *text != '-' && *text != '.') add_degree(reader, text);
    reader->step++;
    return text + 1;
}

static const char *read_tune_note(Reader *reader, const char *text) {
    bool rest = *text == '.';
    int pitch = rest ? 0 : read_pitch(&text);
    char *after;
    int steps = (int)strtol(text + rest + 1, &after, 10);
    require(text[rest] == ':' && steps > 0, "a note with no length", text);
    if (!rest) add_note(reader, hertz_of(pitch), steps, 1);
    reader->step += steps;
    return after;
}

static void read_pattern(Reader *reader, const char *pattern, int end) {
    for (const char *text = pattern; text && reader->step < end;) {
        if (*text == '|' || *text == '\0')
            require(reader->step % reader->piece->steps_per_bar == 0, "a miscounted bar", pattern);
        if (*text == '\0')
            text = pattern;
        else if (*text == '|' || *text == ' ')
            text++;
        else
            text = (reader->part->notation == GRID ? read_grid_step : read_tune_note)(reader, text);
    }
    reader->step = end;
    reader->sounding = 0;
}

static int section_count(const Piece *piece) {
    int count = 0;
    while (count < PIECE_MAX_SECTIONS && piece->sections[count].chords) count++;
    return count;
}

int score_steps(const Piece *piece) {
    int steps = 0;
    for (int index = 0; index < section_count(piece); index++)
        steps += steps_of(piece, &piece->sections[index]);
    return steps;
}

Notes score_read_part(const Piece *piece, PartId part, Arena *arena) {
    Reader reader = {.piece = piece, .part = &piece->parts[part], .arena = arena};
    for (int index = 0; index < section_count(piece); index++) {
        const Section *section = reader.section = &piece->sections[index];
        reader.section_start = reader.step;
        int end = reader.step + steps_of(piece, section);
        int fill_steps = section->fills[part] ? piece->steps_per_bar : 0;
        read_pattern(&reader, section->patterns[part], end - fill_steps);
        read_pattern(&reader, section->fills[part], end);
    }
    return reader.notes;
}
