/* The core: C sharp minor in seven-eight (2 + 2 + 3), cold and hurrying, like a machine that has
 * lost a tooth. Bells state the tune, and the horns of the title take it from them. */
#include "bake/audio/score.h"

// clang-format off
static const char tune_chords[] = "C#m C#m A A F#m F#m G# G#";
static const char tune[] =
    "G#4:4 C#5:4 E5:6 | D#5:4 C#5:4 G#5:6 | A5:8 G#5:2 F#5:2 E5:2 | C#5:14 |"
    "F#4:4 A4:4 C#5:6 | E5:4 C#5:4 F#5:6 | D#5:8 E5:2 D#5:2 C#5:2 | C5:14";
static const char interlude[] =
    "A5:8 F#5:6 | G#5:8 E5:6 | F#5:8 D5:6 | E5:14 |"
    "C#6:8 A5:6 | G#5:8 E5:6 | A5:8 F#5:6 | G#5:14";
static const char chorus[] =
    "E5:8 A5:6 | F#5:8 B5:6 | G#5:4 F#5:4 E5:4 D#5:2 | E5:8 C#5:6 |"
    "E5:8 A5:6 | F#5:4 A5:4 D6:6 | C6:8 G#5:6 | D#5:4 F#5:4 G#5:6";
static const char chimes[] = "C#6:14 | .:14 | E6:14 | .:8 A5:6 | A5:14 | .:14 | G#5:14 | D#6:14";
static const char gears[] = "1585 t858 1585w8 | 1585 t858 wt8535";
static const char pulse[] = "1.11 1.11 1.118.";
static const char kick[] = "X... .... X..x.. | X..x .... X...x.";
static const char snare[] = ".... X... ....X. | .... X..o .o..X.";
static const char hat[] = "Xoxo Xoxo Xoxoxo";
static const char ticks[] = "..x. ..o. ..x.o.";
static const char held[] = "x--- ---- ------";
static const char crash[] = "X... .... ...... | .... .... ...... |"
                            ".... .... ...... | .... .... ......";

const Piece core_piece = {"core", 148, .steps_per_bar = 14, .room = {1.4f, 3},
    .parts = {
        [KICK] = {&hard_kick, GRID, -23, .reverb = 0.05f},
        [SNARE] = {&tight_snare, GRID, -26.5f, .reverb = 0.35f},
        [HAT] = {&closed_hat, GRID, -36, .pan = -0.35f, .reverb = 0.05f},
        [CLANG] = {&pipe_knock, GRID, -35, .pan = 0.6f, .reverb = 0.4f, .echo = 0.4f},
        [TOM] = {&floor_tom, GRID, -26, .reverb = 0.3f},
        [CRASH] = {&crash_cymbal, GRID, -34, .reverb = 0.2f},
        [RISER] = {&steam_riser, GRID, -32, .reverb = 0.4f},
        [BASS] = {&growl_bass, GRID, -24.5f, "F#1", .ducking = 0.55f, .swept = true},
        [PAD] = {&glass_pad, GRID, -29, "G#3", .reverb = 0.5f, .ducking = 0.4f, .swept = true},
        [RIFF] = {&pluck, GRID, -27.5f, "F#3", .reverb = 0.15f, .echo = 0.4f, .swept = true},
        [LEAD] = {&horn, TUNE, -23, .reverb = 0.35f, .echo = 0.25f},
        [DESCANT] = {&bell, TUNE, -25.5f, .reverb = 0.45f, .echo = 0.35f}},
    .sections = {
        {"C#m C#m C#m D C#m C#m D G#", {0.35f, 1},
         {[KICK] = "X... .... x.....", [CLANG] = ticks, [HAT] = "x.o. x.o. x.o.o.", [BASS] = pulse,
          [RIFF] = gears},
         .fills = {[SNARE] = ".... .... x.xxXX"}},
        {tune_chords, {0.8f, 1},
         {[KICK] = kick, [SNARE] = snare, [HAT] = hat, [CRASH] = crash, [BASS] = pulse,
          [RIFF] = gears, [DESCANT] = tune},
         .fills = {[TOM] = ".... ..xx x.xxXX"}},
        {tune_chords, {1, 1.3f},
         {[KICK] = kick, [SNARE] = snare, [HAT] = hat, [CLANG] = ticks, [BASS] = pulse,
          [PAD] = held, [RIFF] = gears, [LEAD] = tune, [DESCANT] = chimes},
         .fills = {[SNARE] = ".... X.xx X.xxXX"}},
        {"F#m C#m D A F#m C#m D G#", {0.35f, 1.2f},
         {[TOM] = "x... .... o.....", [CLANG] = ticks, [BASS] = "1--- ---- ------", [PAD] = held,
          [DESCANT] = interlude},
         .fills = {[SNARE] = "oooo xxxx xxXXXX", [RISER] = held}},
        {"A B C#m C#m A D G# G#", {1.4f, 1.6f},
         {[KICK] = "X... X... X..x..", [SNARE] = snare, [HAT] = hat, [CRASH] = crash,
          [BASS] = "1181 1181 118158", [PAD] = held, [RIFF] = gears, [LEAD] = chorus},
         .fills = {[TOM] = "x.xx .xx. xxXXXX"}},
        {tune_chords, {1.5f, 1},
         {[KICK] = "X... X... X..x..", [SNARE] = snare, [HAT] = hat, [CLANG] = ticks,
          [CRASH] = crash, [BASS] = pulse, [PAD] = held, [RIFF] = gears, [LEAD] = tune,
          [DESCANT] = chimes},
         .fills = {[SNARE] = ".... X... X.X.XX"}}}};
// clang-format on
