/* The foundry: E minor with a flat second, fast and heavy. Guitars and anvils pound out a riff, and
 * a siren sings over it. */
#include "bake/audio/score.h"

// clang-format off
static const char tune_chords[] = "Em Em F Em Em G F Em";
static const char tune[] =
    "E5:3 E5:3 B4:2 E5:2 F5:2 G5:4 | F5:2 E5:2 D5:2 E5:6 .:4 | F5:3 F5:3 C5:2 F5:2 G5:2 A5:4 |"
    "G5:2 F5:2 E5:8 .:4 | E5:3 E5:3 B4:2 E5:2 G5:2 B5:4 | D6:3 B5:3 G5:6 A5:2 B5:2 |"
    "C6:3 A5:3 F5:4 A5:2 G5:2 F5:2 | E5:12 .:4";
static const char interlude[] =
    "E5:6 B4:6 G5:4 | E5:16 | F5:6 C5:6 A5:4 | G5:16 |"
    "E5:6 G5:6 B5:4 | E6:16 | C6:6 A5:6 F5:4 | F#5:16";
static const char chorus[] =
    "G5:8 E5:4 G5:4 | F#5:6 G5:2 A5:8 | B5:12 A5:2 G5:2 | E5:12 .:4 |"
    "G5:8 E5:4 C6:4 | A5:6 B5:2 D6:8 | C6:8 A5:4 F5:4 | B5:6 A5:2 F#5:4 D#5:4";
static const char riff[] = "1.11 .11. 1.11 2-1. | 1.11 .11. 3-1. 4-2-";
static const char chug[] = "1-.1 -.1. 1.11 1.11";
static const char eighths[] = "1-1- 1-1- 1-1- 1-11";
static const char four[] = "X... X... X... X...";
static const char backbeat[] = ".... X... .... X...";
static const char steam[] = "..x. ..x. ..x. ..xo";
static const char hammers[] = "...x ..X. .... ..x. | ...x ..X. .... o.x.";
static const char held[] = "x--- ---- ---- ----";
static const char crash[] = "X... .... .... .... | .... .... .... .... |"
                            ".... .... .... .... | .... .... .... ....";

const Piece foundry_piece = {"foundry", 132, .steps_per_bar = 16, .room = {1.1f, 2},
    .parts = {
        [KICK] = {&hard_kick, GRID, -22, .reverb = 0.04f},
        [SNARE] = {&big_snare, GRID, -25.5f, .reverb = 0.3f},
        [HAT] = {&steam_hat, GRID, -36, .pan = -0.3f, .reverb = 0.1f},
        [CLANG] = {&anvil, GRID, -31, .pan = 0.45f, .reverb = 0.4f, .echo = 0.15f},
        [TOM] = {&floor_tom, GRID, -25, .reverb = 0.3f},
        [CRASH] = {&crash_cymbal, GRID, -33, .reverb = 0.2f},
        [RISER] = {&steam_riser, GRID, -31, .reverb = 0.3f},
        [BASS] = {&growl_bass, GRID, -24.5f, "E1", .ducking = 0.6f, .swept = true},
        [PAD] = {&warm_pad, GRID, -29, "A3", .reverb = 0.4f, .ducking = 0.5f, .swept = true},
        [RIFF] = {&guitar, GRID, -25, "E2", .reverb = 0.08f, .ducking = 0.3f, .swept = true},
        [LEAD] = {&siren, TUNE, -22.5f, .reverb = 0.3f, .echo = 0.3f},
        [DESCANT] = {&bell, TUNE, -28, .reverb = 0.6f, .echo = 0.4f}},
    .sections = {
        {"Em Em Em Em", {0.35f, 0.9f},
         {[KICK] = four, [HAT] = steam, [CLANG] = hammers, [CRASH] = crash, [BASS] = riff},
         .fills = {[SNARE] = ".... .... x.x. XxXX"}},
        {"Em Em Em Em", {1, 1},
         {[KICK] = four, [SNARE] = backbeat, [HAT] = steam, [CLANG] = hammers, [CRASH] = crash,
          [BASS] = riff, [RIFF] = riff},
         .fills = {[TOM] = ".... .... ..xx xxXX"}},
        {tune_chords, {0.8f, 1},
         {[KICK] = four, [SNARE] = backbeat, [HAT] = steam, [BASS] = chug, [RIFF] = chug,
          [LEAD] = tune},
         .fills = {[SNARE] = ".... X... xx.x XxXX", [CLANG] = ".... .... X..X ..X."}},
        {"C D Em Em C D F B", {1.3f, 1.5f},
         {[KICK] = "X... X..x X... X.x.", [SNARE] = backbeat, [HAT] = "x.X. x.X. x.X. x.X.",
          [CRASH] = crash, [BASS] = eighths, [PAD] = held, [RIFF] = "1--- ---- --1- 1---",
          [LEAD] = chorus},
         .fills = {[TOM] = ".... xx.. xx.x XXXX"}},
        {"Em Em F Em Em Em F B", {0.35f, 1.2f},
         {[TOM] = "X..x ..x. .... o.o.", [CLANG] = ".... .... X... ....",
          [BASS] = "1--- ---- ---- 1.1.", [PAD] = held,
          [DESCANT] = interlude},
         .fills = {[KICK] = four, [SNARE] = "oooo xoxo xxxx XXXX", [RISER] = held}},
        {tune_chords, {1.3f, 1.3f},
         {[KICK] = "X..x X... X..x X.x.", [SNARE] = backbeat, [HAT] = "o.Xo o.Xo o.Xo o.Xo",
          [CLANG] = hammers, [CRASH] = crash, [BASS] = chug, [PAD] = held, [RIFF] = chug,
          [LEAD] = tune},
         .fills = {[SNARE] = ".... X... X.xx X.XX", [TOM] = ".... ..xx .x.. .x.."}}}};
// clang-format on
