/* Signals. What helps the player is clean and tuned, and goes up. layer.h names the columns. */
#include "bake/audio/effect.h"

// clang-format off
const Effect signal_effects[] = {
    /* The hiss of an injector, and D, F sharp, A. */
    {SOUND_HEALTH, 0.5f, .drive = 0, .room = 0.2f, {
        {NOISE, 0.3f, 0, {0.01f, 0.02f, 0.22f}, NO_PITCH, BAND(2000, 7000, 0.08f, 1.5f)},
        {SINE, 0.45f, 0, {0.02f, 0.05f, 0.4f}, {147, 293.7f, 0.04f}, OPEN},
        {FM, 0.6f, 0.02f, {0.004f, 0, 0.35f}, AT(587.3f), OPEN, .timbre = 1},
        {FM, 0.6f, 0.085f, {0.004f, 0, 0.35f}, AT(740), OPEN, .timbre = 1},
        {FM, 0.7f, 0.15f, {0.004f, 0, 0.6f}, AT(880), OPEN, .timbre = 1}}},
    /* A jingle, and bells on A, E, A. */
    {SOUND_KEY, 0.75f, .drive = 0, .room = 0.25f, {
        {METAL, 0.5f, 0, {0, 0, 0.2f}, AT(2100), OPEN, .timbre = 2, .tremolo = {28, 0.7f}},
        {FM, 0.6f, 0.03f, {0.002f, 0, 0.6f}, AT(880), OPEN, .timbre = 2},
        {FM, 0.6f, 0.12f, {0.002f, 0, 0.7f}, AT(1318.5f), OPEN, .timbre = 2},
        {FM, 0.7f, 0.21f, {0.002f, 0, 1.1f}, AT(1760), OPEN, .timbre = 2},
        {SINE, 0.35f, 0.21f, {0.01f, 0, 0.9f}, AT(440), OPEN}}},
    /* The title's call (D, A, D) coming to rest on D major. */
    {SOUND_WIN, 1.7f, .drive = 1.2f, .room = 0.3f, {
        {SAW, 0.6f, 0, {0.008f, 0.1f, 0.15f}, AT(293.7f), LOW(4000, 1500, 0.1f, 1), .timbre = 0.005f},
        {SAW, 0.6f, 0.16f, {0.008f, 0.1f, 0.15f}, AT(440), LOW(4500, 1800, 0.1f, 1), .timbre = 0.005f},
        {SAW, 0.7f, 0.32f, {0.01f, 0.55f, 1.4f}, AT(587.3f), LOW(6000, 1600, 0.6f, 1), .timbre = 0.005f},
        {SAW, 0.45f, 0.32f, {0.03f, 0.55f, 1.4f}, AT(370), LOW(4000, 1200, 0.6f, 1), .timbre = 0.006f},
        {SAW, 0.45f, 0.32f, {0.03f, 0.55f, 1.4f}, AT(220), LOW(3000, 900, 0.6f, 1), .timbre = 0.006f},
        {SAW, 0.55f, 0.32f, {0.005f, 0.5f, 1.4f}, AT(73.42f), BELOW(600)},
        {SINE, 0.7f, 0.32f, {0.001f, 0.01f, 0.4f}, {170, 55, 0.03f}, OPEN},
        {FM, 0.25f, 0.32f, {0.002f, 0, 1.8f}, AT(1174.7f), OPEN, .timbre = 2},
        {NOISE, 0.18f, 0.32f, {0.002f, 0, 1.6f}, NO_PITCH, ABOVE(6000)}}},
    {SOUND_MENU_MOVE, 0.07f, .drive = 0, .room = 0.05f, {
        {NOISE, 0.3f, 0, {0, 0, 0.012f}, NO_PITCH, AROUND(4000, 1)},
        {FM, 1, 0, {0.001f, 0.004f, 0.08f}, AT(880), OPEN, .timbre = 1}}},
    {SOUND_MENU_SELECT, 0.24f, .drive = 0, .room = 0.15f, {
        {METAL, 0.4f, 0, {0, 0, 0.05f}, AT(900), OPEN, .timbre = 8},
        {SINE, 0.5f, 0, {0.001f, 0, 0.1f}, {260, 147, 0.02f}, OPEN},
        {FM, 0.8f, 0, {0.001f, 0.02f, 0.1f}, AT(880), OPEN, .timbre = 1},
        {FM, 1, 0.06f, {0.001f, 0.02f, 0.25f}, AT(1174.7f), OPEN, .timbre = 1}}},
    {SOUND_PAUSE, 0.22f, .drive = 0, .room = 0.12f, {
        {NOISE, 0.25f, 0, {0.004f, 0, 0.2f}, NO_PITCH, BAND(4000, 600, 0.06f, 2)},
        {FM, 0.9f, 0, {0.002f, 0.01f, 0.12f}, AT(587.3f), OPEN, .timbre = 1},
        {FM, 1, 0.06f, {0.002f, 0.01f, 0.22f}, AT(440), OPEN, .timbre = 1}}},
    {SOUND_MESSAGE, 0.16f, .drive = 0, .room = 0.1f, {
        {SINE, 0.8f, 0, {0.002f, 0.025f, 0.05f}, AT(1318.5f), OPEN},
        {SINE, 1, 0.055f, {0.002f, 0.025f, 0.14f}, AT(1760), OPEN}},
     .half_rate = true},
    {SOUND_TALLY_TICK, 0.055f, .drive = 0, .room = 0.03f, {
        {METAL, 0.5f, 0, {0, 0, 0.03f}, AT(1500), OPEN, .timbre = 8},
        {SINE, 1, 0, {0.001f, 0.003f, 0.07f}, AT(1174.7f), OPEN}}},
    /* A stamp comes down, on D and A. */
    {SOUND_TALLY_TOTAL, 0.4f, .drive = 1.3f, .room = 0.2f, {
        {SINE, 0.8f, 0, {0.001f, 0.01f, 0.2f}, {190, 73, 0.02f}, OPEN},
        {METAL, 0.5f, 0, {0, 0, 0.1f}, AT(440), OPEN, .timbre = 6},
        {FM, 0.5f, 0.01f, {0.002f, 0.02f, 0.55f}, AT(587.3f), OPEN, .timbre = 1},
        {FM, 0.5f, 0.01f, {0.002f, 0.02f, 0.55f}, AT(880), OPEN, .timbre = 1}},
     .half_rate = true},
    {SOUND_SAVE, 0.42f, .drive = 0, .room = 0.2f, {
        {FM, 0.7f, 0, {0.004f, 0.02f, 0.3f}, AT(440), OPEN, .timbre = 2},
        {FM, 0.8f, 0.11f, {0.004f, 0.03f, 0.55f}, AT(587.3f), OPEN, .timbre = 2},
        {SINE, 0.35f, 0.11f, {0.01f, 0.03f, 0.5f}, AT(293.7f), OPEN}},
     .half_rate = true},
    /* A works klaxon, twice. */
    {SOUND_WAVE, 0.95f, .drive = 1.8f, .room = 0.3f, {
        {SAW, 1, 0, {0.008f, 0.32f, 0.12f}, {196, 392, 0.12f}, AROUND(1100, 1.5f), .timbre = 0.01f},
        {SAW, 1, 0.45f, {0.008f, 0.34f, 0.3f}, {196, 392, 0.12f}, AROUND(1100, 1.5f), .timbre = 0.01f},
        {SQUARE, 0.3f, 0, {0.01f, 0.78f, 0.3f}, AT(98), BELOW(500)}},
     .half_rate = true},
    {.sound = SOUND_NONE},
};
// clang-format on
