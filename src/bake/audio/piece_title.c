/* The title: D minor, slow and broad. A bell hints at the call (root, fifth, octave), the horns
 * take it up and answer it, and it returns over the whole band. */
#include "bake/audio/score.h"

// clang-format off
static const char theme_chords[] = "Dm Bb F C Dm Bb Gm A";
static const char theme[] =
    "D4:3 A4:3 D5:6 C5:2 A4:2 | Bb4:6 A4:2 F4:8 | F4:3 A4:3 C5:6 Bb4:2 A4:2 | G4:12 .:4 |"
    "D4:3 A4:3 D5:6 E5:2 F5:2 | F5:6 E5:2 D5:8 | Bb4:3 D5:3 G5:6 F5:2 D5:2 | E5:8 C#5:4 A4:4";
static const char answer[] =
    "D5:6 Bb4:2 G4:4 Bb4:4 | A4:6 F4:2 D4:8 | F5:6 D5:2 Bb4:4 D5:4 | C5:6 A4:2 F4:8 |"
    "G5:6 F5:2 D5:4 Bb4:4 | F5:6 E5:2 D5:4 A4:4 | G5:6 F5:2 Eb5:4 Bb4:4 | A4:4 C#5:4 E5:4 A5:4";
static const char descant[] =
    "A5:16 | .:8 D6:4 Bb5:4 | A5:16 | .:4 C6:4 E6:4 G5:4 |"
    "A5:16 | .:8 Bb5:4 D6:4 | Bb5:16 | A5:8 E6:8";
static const char held[] = "x--- ---- ---- ----";
static const char ripple[] = "158t 8515 8t85 1585";
static const char crash[] = "X... .... .... .... | .... .... .... .... |"
                            ".... .... .... .... | .... .... .... ....";

const Piece title_piece = {"title", 92, .steps_per_bar = 16, .room = {1.3f, 3.2f},
    .parts = {
        [KICK] = {&deep_kick, GRID, -24, .reverb = 0.1f},
        [SNARE] = {&big_snare, GRID, -26, .reverb = 0.5f},
        [HAT] = {&closed_hat, GRID, -39, .pan = 0.35f, .reverb = 0.1f},
        [CLANG] = {&anvil, GRID, -34, .pan = -0.45f, .reverb = 0.6f, .echo = 0.3f},
        [TOM] = {&floor_tom, GRID, -27, .reverb = 0.4f},
        [CRASH] = {&crash_cymbal, GRID, -35, .reverb = 0.2f},
        [RISER] = {&steam_riser, GRID, -33, .reverb = 0.4f},
        [BASS] = {&round_bass, GRID, -24, "G1", .ducking = 0.5f, .swept = true},
        [PAD] = {&warm_pad, GRID, -27, "F3", .reverb = 0.4f, .ducking = 0.3f, .swept = true},
        [RIFF] = {&pluck, GRID, -30, "F3", .reverb = 0.2f, .echo = 0.45f, .swept = true},
        [LEAD] = {&horn, TUNE, -22.5f, .reverb = 0.4f, .echo = 0.2f},
        [DESCANT] = {&bell, TUNE, -29, .pan = 0.2f, .reverb = 0.6f, .echo = 0.4f}},
    .sections = {
        {"Dm Dm Bb A", {0.4f, 0.9f},
         {[KICK] = "X..o .... .... ....", [CLANG] = ".... .... x... ....", [BASS] = "1--- ---- ---- ----",
          [PAD] = held, [RIFF] = ripple,
          [DESCANT] = "D5:3 A5:3 D6:10 | .:8 C6:4 A5:4 | Bb5:6 A5:2 F5:8 | E5:16"},
         .fills = {[TOM] = ".... .... x..x x.XX", [RISER] = held}},
        {theme_chords, {0.8f, 1},
         {[KICK] = "X..x .... ..x. .... | X..x ..x. .... ..o.", [SNARE] = ".... .... X... ....",
          [HAT] = "x.o. x.o. x.o. x.oo", [CLANG] = ".... .... .... .... | .... .... .... x...",
          [CRASH] = crash, [BASS] = "1--1 --1- 1-1- 8-1-", [PAD] = held, [LEAD] = theme},
         .fills = {[SNARE] = ".... .... X..o x.xX"}},
        {"Gm Dm Bb F Gm Dm Eb A", {0.6f, 1.5f},
         {[KICK] = "X... .... X... ....", [TOM] = "...x ..x. ...o x.o.",
          [CLANG] = ".... x... .... x...", [BASS] = "1--- ---- 1--- 5---", [PAD] = held,
          [RIFF] = ripple, [LEAD] = answer},
         .fills = {[SNARE] = "o.o. oooo xxxx XXXX", [RISER] = held}},
        {theme_chords, {1.4f, 1.4f},
         {[KICK] = "X..x ..x. X.x. ....", [SNARE] = ".... X... .... X...",
          [HAT] = "xoXo xoXo xoXo xoXo", [CLANG] = ".... .... .... ..x.", [CRASH] = crash,
          [BASS] = "1-11 8-1- 1-11 8-51", [PAD] = held, [RIFF] = ripple, [LEAD] = theme,
          [DESCANT] = descant},
         .fills = {[TOM] = ".... .... xx.x XXXX"}},
        {"Dm Dm", {1, 0.4f},
         {[KICK] = "X... .... .... ....", [CRASH] = crash, [BASS] = "1--- ---- ---- ----",
          [PAD] = held, [RIFF] = ripple, [LEAD] = "D5:16 | .:16"},
         .fills = {[CLANG] = ".... .... o... ...."}}}};
// clang-format on
