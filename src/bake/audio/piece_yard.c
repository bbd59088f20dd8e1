/* The yard: A minor with a bright sixth, swung and prowling. A reed over a rubbery bass line and
 * knocks on pipes. */
#include "bake/audio/score.h"

// clang-format off
static const char tune_chords[] = "Am Am C D Am Am F E";
static const char tune[] =
    "A4:2 .:1 C5:1 .:2 E5:3 D5:1 C5:2 D5:2 E5:2 | .:2 G5:2 E5:4 .:4 E4:2 G4:2 |"
    "G4:2 .:1 C5:1 .:2 E5:3 D5:1 C5:2 D5:2 E5:2 | F#5:3 E5:3 D5:6 .:4 |"
    "A4:2 .:1 C5:1 .:2 E5:3 D5:1 C5:2 D5:2 E5:2 | .:2 G5:2 A5:4 .:2 G5:2 E5:2 D5:2 |"
    "C5:3 A4:3 F5:4 E5:2 D5:2 C5:2 | B4:3 G#4:3 E4:6 .:4";
static const char chorus[] =
    "A5:6 G5:2 F5:2 E5:2 C5:4 | D5:6 E5:2 G5:4 B4:4 | C5:3 B4:3 A4:6 C5:2 D5:2 | E5:12 .:4 |"
    "A5:6 G5:2 F5:2 G5:2 A5:4 | B5:6 A5:2 G5:4 D5:4 | E5:3 G#5:3 B5:10 | .:4 G#5:2 E5:2 D5:4 B4:4";
static const char replies[] =
    ".:16 | .:8 A5:2 C6:2 E6:4 | .:16 | .:8 A5:2 D6:2 F#6:4 |"
    ".:16 | E6:16 | C6:16 | .:8 B5:2 G#5:2 E5:4";
static const char kick[] = "X... ..x. ..X. .... | X..o ..x. ..X. ...o";
static const char snare[] = ".... X..o .o.. X... | .... X..o .... X.o.";
static const char hat[] = "x.xo x.xo x.xo xoXo";
static const char knocks[] = "..x. ...o ..x. .o.. | ..x. .... o.x. ..xo";
static const char prowl[] = "1-.1 ..8. .51- .581 | 1-.1 ..8. .51- 3-5.";
static const char skank[] = "..x. ...x ..o. ....";
static const char held[] = "x--- ---- ---- ----";
static const char crash[] = "X... .... .... .... | .... .... .... .... |"
                            ".... .... .... .... | .... .... .... ....";

const Piece yard_piece = {"yard", 108, .steps_per_bar = 16, .swing = 0.24f, .room = {1, 1.8f},
    .parts = {
        [KICK] = {&hard_kick, GRID, -23.5f, .reverb = 0.03f},
        [SNARE] = {&tight_snare, GRID, -27, .reverb = 0.3f},
        [HAT] = {&closed_hat, GRID, -37, .pan = 0.4f, .reverb = 0.05f},
        [CLANG] = {&pipe_knock, GRID, -33, .pan = -0.55f, .reverb = 0.3f, .echo = 0.25f},
        [TOM] = {&floor_tom, GRID, -27, .reverb = 0.25f},
        [CRASH] = {&crash_cymbal, GRID, -36, .reverb = 0.2f},
        [RISER] = {&steam_riser, GRID, -34, .reverb = 0.3f},
        [BASS] = {&rubber_bass, GRID, -23, "E1", .ducking = 0.4f, .swept = true},
        [PAD] = {&warm_pad, GRID, -28, "G3", .reverb = 0.4f, .ducking = 0.45f, .swept = true},
        [RIFF] = {&organ_stab, GRID, -28.5f, "B3", .reverb = 0.25f, .echo = 0.45f},
        [LEAD] = {&reed, TUNE, -23, .reverb = 0.25f, .echo = 0.3f},
        [DESCANT] = {&bell, TUNE, -30, .pan = 0.3f, .reverb = 0.5f, .echo = 0.4f}},
    .sections = {
        {"Am Am Am E", {0.45f, 1},
         {[KICK] = kick, [HAT] = hat, [CLANG] = knocks, [CRASH] = crash, [BASS] = prowl},
         .fills = {[SNARE] = ".... .... ..o. x.xX"}},
        {tune_chords, {1, 1},
         {[KICK] = kick, [SNARE] = snare, [HAT] = hat, [CLANG] = knocks, [BASS] = prowl,
          [RIFF] = skank, [LEAD] = tune},
         .fills = {[SNARE] = ".... X..o .xx. XoXX"}},
        {"F G Am Am F G E E", {1.2f, 1.6f},
         {[KICK] = "X... x... X... x..o", [SNARE] = ".... X... .... X..o",
          [HAT] = "ooXo ooXo ooXo ooXo", [CRASH] = crash, [BASS] = "1-8. 1-8. 1-81 .581",
          [PAD] = held, [RIFF] = skank, [LEAD] = chorus},
         .fills = {[TOM] = ".... .... x.xx .xXX"}},
        {"Dm Am Dm E", {0.4f, 1.1f},
         {[CLANG] = knocks, [TOM] = "x... ..o. .... ....", [BASS] = "1--- ---- ---- --5-",
          [PAD] = held,
          [DESCANT] = "D5:3 F5:3 A5:10 | A4:3 C5:3 E5:10 | D5:3 F5:3 A5:6 B5:4 | G#5:16"},
         .fills = {[SNARE] = "o... o.o. x.xx xxXX", [RISER] = held}},
        {tune_chords, {1.4f, 1.2f},
         {[KICK] = kick, [SNARE] = snare, [HAT] = "xoXo xoXo xoXo xoXo", [CLANG] = knocks,
          [CRASH] = crash, [BASS] = prowl, [PAD] = held, [RIFF] = skank, [LEAD] = tune,
          [DESCANT] = replies},
         .fills = {[TOM] = ".... .... ..xx x.X."}}}};
// clang-format on
