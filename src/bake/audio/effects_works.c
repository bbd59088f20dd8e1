/* Switches, lifts, push walls, hazards and ambushes. layer.h names the columns. */
#include "bake/audio/effect.h"

// clang-format off
const Effect works_effects[] = {
    /* A lever's ratchet, its contacts slamming home, and the current coming on. */
    {SOUND_THROW, 0.5f, .drive = 1.7f, .room = 0.15f, {
        {METAL, 0.6f, 0, {0, 0.04f, 0.1f}, AT(720), OPEN, .timbre = 7, .tremolo = {45, 0.9f}},
        {METAL, 1, 0.11f, {0, 0, 0.25f}, AT(260), OPEN, .timbre = 4},
        {SINE, 0.7f, 0.11f, {0.001f, 0.01f, 0.2f}, {170, 60, 0.02f}, OPEN},
        {SAW, 0.3f, 0.14f, {0.05f, 0.15f, 0.4f}, {73, 147, 0.06f}, LOW(500, 1600, 0.1f, 2)},
        {FM, 0.35f, 0.22f, {0.004f, 0.03f, 0.5f}, AT(587.3f), OPEN, .timbre = 1}},
     .half_rate = true},
    /* One flat buzz, where a locked door has two. */
    {SOUND_REFUSE, 0.26f, .drive = 1.5f, .room = 0.08f, {
        {METAL, 0.8f, 0, {0, 0, 0.06f}, AT(480), OPEN, .timbre = 8},
        {SQUARE, 0.5f, 0.03f, {0.004f, 0.14f, 0.08f}, AT(104), LOW(1400, 1400, 1, 2), .timbre = 0.3f},
        {SQUARE, 0.35f, 0.03f, {0.004f, 0.14f, 0.08f}, AT(147), BELOW(1200)}},
     .half_rate = true},
    {SOUND_LIFT_START, 0.4f, .drive = 1.6f, .room = 0.15f, {
        {METAL, 0.9f, 0, {0, 0, 0.22f}, AT(210), OPEN, .timbre = 5},
        {SINE, 0.6f, 0, {0.001f, 0, 0.16f}, {130, 58, 0.02f}, OPEN},
        {SAW, 0.5f, 0.03f, {0.1f, 0.2f, 0.3f}, {40, 90, 0.12f}, LOW(300, 900, 0.15f, 2.5f)},
        {SINE, 0.12f, 0.03f, {0.15f, 0.15f, 0.3f}, {200, 540, 0.12f}, OPEN}},
     .half_rate = true},
    {SOUND_LIFT_MOTOR, 0.2f, .drive = 1.6f, .patch = {
        {SAW, 1, 0, {0, HELD, 0.05f}, AT(90), LOW(800, 800, 1, 2.5f), .tremolo = {20, 0.2f}},
        {SINE, 0.2f, 0, {0, HELD, 0.05f}, AT(540), OPEN},
        {GRIT, 0.25f, 0, {0, HELD, 0.05f}, AT(900), AROUND(1500, 1), .tremolo = {20, 0.7f}}}},
    {SOUND_LIFT_STOP, 0.42f, .drive = 1.6f, .room = 0.15f, {
        {METAL, 0.9f, 0, {0, 0, 0.35f}, AT(150), OPEN, .timbre = 3.5f},
        {SINE, 0.7f, 0, {0.001f, 0.01f, 0.26f}, {120, 48, 0.025f}, OPEN},
        {SAW, 0.3f, 0, {0.005f, 0.08f, 0.35f}, {90, 36, 0.12f}, BELOW(700)},
        {NOISE, 0.2f, 0.08f, {0.03f, 0.05f, 0.5f}, NO_PITCH, BAND(4500, 2200, 0.2f, 1)}},
     .half_rate = true},
    /* A catch lets go, and a great weight drags. */
    {SOUND_PUSH_WALL, 1.0f, .drive = 2, .room = 0.15f, {
        {SINE, 0.8f, 0, {0.001f, 0.01f, 0.25f}, {110, 46, 0.03f}, OPEN},
        {METAL, 0.5f, 0, {0, 0, 0.12f}, AT(180), OPEN, .timbre = 7},
        {NOISE, 0.7f, 0.05f, {0.1f, 0.75f, 0.4f}, NO_PITCH, AROUND(170, 2), .tremolo = {11, 0.5f}},
        {GRIT, 0.55f, 0.05f, {0.1f, 0.75f, 0.4f}, AT(420), AROUND(850, 1.2f), .tremolo = {7, 0.5f}}},
     .half_rate = true},
    /* Bells that climb by whole tones, like nothing else in the game. */
    {SOUND_SECRET, 0.68f, .drive = 0, .room = 0.3f, {
        {FM, 0.6f, 0, {0.002f, 0, 0.5f}, AT(587.3f), OPEN, .timbre = 1},
        {FM, 0.6f, 0.08f, {0.002f, 0, 0.5f}, AT(740), OPEN, .timbre = 1},
        {FM, 0.6f, 0.16f, {0.002f, 0, 0.5f}, AT(830.6f), OPEN, .timbre = 1},
        {FM, 0.6f, 0.24f, {0.002f, 0, 0.6f}, AT(1046.5f), OPEN, .timbre = 1},
        {FM, 0.7f, 0.32f, {0.002f, 0, 0.9f}, AT(1174.7f), OPEN, .timbre = 1, .tremolo = {9, 0.4f}}},
     .half_rate = true},
    {SOUND_SIZZLE, 0.24f, .drive = 2.2f, .room = 0.05f, {
        {SINE, 0.5f, 0, {0.001f, 0.01f, 0.14f}, {190, 70, 0.03f}, OPEN},
        {NOISE, 0.7f, 0, {0.004f, 0.1f, 0.4f}, NO_PITCH, BAND(3000, 6000, 0.1f, 1.2f)},
        {GRIT, 1, 0, {0, 0.15f, 0.3f}, {1400, 300, 0.15f}, ABOVE(2200)}}},
    /* A relay, and a turbine that runs up. */
    {SOUND_POWER_UP, 0.6f, .drive = 1.8f, .room = 0.18f, {
        {METAL, 0.9f, 0, {0, 0, 0.1f}, AT(430), OPEN, .timbre = 7},
        {SINE, 0.6f, 0, {0.001f, 0.01f, 0.15f}, {150, 55, 0.02f}, OPEN},
        {SAW, 0.7f, 0.03f, {0.2f, 0.25f, 0.25f}, {45, 330, 0.25f}, LOW(300, 3000, 0.25f, 3), .timbre = 0.015f},
        {SINE, 0.25f, 0.05f, {0.25f, 0.2f, 0.25f}, {300, 2400, 0.25f}, OPEN, .tremolo = {30, 0.4f}}},
     .half_rate = true},
    {.sound = SOUND_NONE},
};
// clang-format on
