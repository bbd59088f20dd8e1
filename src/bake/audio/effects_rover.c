/* The rover is a works truck: a horn, a beeper and an engine, all hollow square waves on steady
 * pitches, in a body like an oil drum. layer.h names the columns. */
#include "bake/audio/effect.h"

// clang-format off
const Effect rover_effects[] = {
    /* A short and a long toot, on two horns a third apart. */
    {SOUND_ROVER_ALERT, 0.42f, .drive = 1.6f, .room = 0.18f, {
        {METAL, 0.4f, 0, {0, 0, 0.05f}, AT(600), OPEN, .timbre = 8},
        {SQUARE, 0.8f, 0, {0.005f, 0.06f, 0.04f}, AT(311), BELOW(1300)},
        {SQUARE, 0.7f, 0, {0.005f, 0.06f, 0.04f}, AT(392), BELOW(1300)},
        {SQUARE, 0.8f, 0.12f, {0.005f, 0.19f, 0.1f}, AT(311), BELOW(1300)},
        {SQUARE, 0.7f, 0.12f, {0.005f, 0.19f, 0.1f}, AT(392), BELOW(1300)},
        {SAW, 0.5f, 0, {0.06f, 0.15f, 0.3f}, {45, 95, 0.15f}, LOW(300, 600, 0.2f, 2), .tremolo = {16, 0.6f}}}},
    /* The warning: four beeps, each higher and sooner, over a winding coil. */
    {SOUND_ROVER_BEEPER, 0.55f, .drive = 0.6f, .room = 0.08f, {
        {SQUARE, 0.75f, 0, {0.002f, 0.08f, 0.03f}, AT(784), BELOW(4200)},
        {SQUARE, 0.8f, 0.18f, {0.002f, 0.07f, 0.03f}, AT(932), BELOW(4200)},
        {SQUARE, 0.9f, 0.32f, {0.002f, 0.06f, 0.03f}, AT(1109), BELOW(4200)},
        {SQUARE, 1, 0.43f, {0.002f, 0.11f, 0.03f}, AT(1319), BELOW(4200)},
        {SQUARE, 0.3f, 0, {0.45f, 0.09f, 0.04f}, {60, 220, 0.4f}, LOW(250, 900, 0.4f, 3)}},
     .cut_off = true},
    /* A mortar's hollow pop, and the bolt wobbling off. */
    {SOUND_ROVER_SHOT, 0.35f, .drive = 2, .room = 0.2f, {
        {NOISE, 0.6f, 0, {0, 0.002f, 0.05f}, NO_PITCH, AROUND(1200, 1.5f)},
        {SINE, 0.8f, 0, {0.001f, 0.02f, 0.2f}, {700, 190, 0.03f}, OPEN},
        {NOISE, 0.6f, 0, {0.002f, 0.02f, 0.25f}, NO_PITCH, AROUND(310, 9)},
        {SQUARE, 0.8f, 0.03f, {0.03f, 0.08f, 0.4f}, {392, 262, 0.2f}, LOW(2600, 900, 0.15f, 3), .tremolo = {16, 0.8f}}}},
    {SOUND_ROVER_HURT, 0.2f, .drive = 1.8f, .room = 0.12f, {
        {METAL, 1, 0, {0, 0, 0.3f}, AT(215), BELOW(1800), .timbre = 4},
        {SQUARE, 0.6f, 0.02f, {0.004f, 0.06f, 0.1f}, {392, 330, 0.1f}, BELOW(1300), .tremolo = {16, 0.7f}},
        {GRIT, 0.2f, 0, {0, 0.01f, 0.12f}, AT(600), AROUND(2400, 1)}}},
    /* It backfires, the horn sags, and a hubcap settles. */
    {SOUND_ROVER_DEATH, 0.8f, .drive = 2.2f, .room = 0.2f, {
        {NOISE, 1, 0, {0, 0.02f, 0.3f}, NO_PITCH, LOW(3500, 300, 0.05f, 1.5f)},
        {SINE, 0.7f, 0, {0.001f, 0.02f, 0.3f}, {170, 48, 0.03f}, OPEN},
        {SQUARE, 0.35f, 0.08f, {0.02f, 0.3f, 0.4f}, {311, 130, 0.7f}, BELOW(1100)},
        {SQUARE, 0.3f, 0.08f, {0.02f, 0.3f, 0.4f}, {392, 155, 0.7f}, BELOW(1100)},
        {SAW, 0.4f, 0.05f, {0.02f, 0.3f, 0.5f}, {60, 9, 0.3f}, LOW(600, 350, 0.3f, 3)},
        {METAL, 0.25f, 0.42f, {0, 0.1f, 0.6f}, AT(640), BELOW(3000), .timbre = 1.5f, .tremolo = {14, 1}}}},
    {SOUND_ROVER_MOTOR, 0.5f, .drive = 1.8f, .patch = {
        {SAW, 1, 0, {0, HELD, 0.05f}, AT(56), LOW(520, 520, 1, 2.5f), .tremolo = {14, 0.55f}},
        {SQUARE, 0.35f, 0, {0, HELD, 0.05f}, AT(168), BELOW(700), .tremolo = {28, 0.4f}},
        {SINE, 0.08f, 0, {0, HELD, 0.05f}, AT(672), OPEN, .tremolo = {6, 0.4f}},
        {GRIT, 0.25f, 0, {0, HELD, 0.05f}, AT(700), AROUND(1000, 1), .tremolo = {14, 0.7f}}}},
    {.sound = SOUND_NONE},
};
// clang-format on
