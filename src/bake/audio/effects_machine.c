/* The gunner, and doors. layer.h names the columns. */
#include "bake/audio/effect.h"

// clang-format off
const Effect machine_effects[] = {
    /* A harsh call that jumps up by a tritone, over the whirr of a head turning. */
    {SOUND_GUNNER_ALERT, 0.44f, .drive = 1.8f, .room = 0.2f, {
        {METAL, 0.4f, 0, {0, 0, 0.06f}, AT(1100), OPEN, .timbre = 8},
        {SQUARE, 0.8f, 0.01f, {0.004f, 0.075f, 0.05f}, {290, 330, 0.02f}, AROUND(1100, 2), .timbre = 0.4f},
        {SQUARE, 1, 0.13f, {0.004f, 0.15f, 0.16f}, {380, 467, 0.025f}, BAND(900, 2000, 0.06f, 2.5f),
         .timbre = 0.4f, .tremolo = {42, 0.45f}},
        {SAW, 0.3f, 0, {0.03f, 0.16f, 0.2f}, {70, 140, 0.12f}, BELOW(900)}}},
    /* The warning to dodge. It rises, as every machine's does, and it sits where ears are keenest. */
    {SOUND_GUNNER_CHARGE, 0.5f, .drive = 1.5f, .room = 0.08f, {
        {METAL, 0.55f, 0, {0, 0, 0.07f}, AT(1700), OPEN, .timbre = 6},
        {FM, 0.45f, 0, {0.01f, 0.46f, 0.05f}, {620, 4200, 0.42f}, OPEN, .timbre = 0.5f, .tremolo = {26, 0.4f}},
        {SAW, 0.8f, 0, {0.42f, 0.06f, 0.04f}, {155, 1050, 0.42f}, BAND(700, 6000, 0.4f, 2), .timbre = 0.012f},
        {NOISE, 0.35f, 0.1f, {0.38f, 0, 0.04f}, NO_PITCH, BAND(1500, 9000, 0.35f, 3)}},
     .cut_off = true},
    {SOUND_GUNNER_SHOT, 0.38f, .drive = 2.2f, .room = 0.2f, {
        {NOISE, 0.6f, 0, {0, 0.002f, 0.04f}, NO_PITCH, ABOVE(2800)},
        {SAW, 1, 0, {0.001f, 0.03f, 0.36f}, {2300, 170, 0.055f}, LOW(9000, 1100, 0.1f, 2), .timbre = 0.03f},
        {FM, 0.5f, 0, {0.001f, 0.02f, 0.28f}, {1500, 260, 0.07f}, OPEN, .timbre = 1.41f},
        {SINE, 0.6f, 0, {0.001f, 0.01f, 0.17f}, {210, 66, 0.025f}, OPEN},
        {GRIT, 0.13f, 0.03f, {0.01f, 0, 0.45f}, AT(1100), ABOVE(4000)}}},
    {SOUND_GUNNER_STEP, 0.23f, .drive = 1.7f, .room = 0.12f, {
        {SINE, 0.45f, 0, {0.001f, 0.005f, 0.13f}, {150, 62, 0.02f}, OPEN},
        {METAL, 1, 0, {0, 0, 0.17f}, AT(310), OPEN, .timbre = 6},
        {SAW, 0.2f, 0.04f, {0.04f, 0.05f, 0.1f}, {380, 760, 0.08f}, AROUND(1700, 2)},
        {NOISE, 0.1f, 0.07f, {0.02f, 0, 0.2f}, NO_PITCH, AROUND(5200, 1.5f)}}},
    {SOUND_GUNNER_HURT, 0.27f, .drive = 2, .room = 0.12f, {
        {GRIT, 0.7f, 0, {0, 0.05f, 0.2f}, AT(700), ABOVE(2500)},
        {SQUARE, 0.8f, 0, {0.03f, 0.09f, 0.18f}, {880, 260, 0.11f}, AROUND(1400, 1.5f), .timbre = 0.5f,
         .tremolo = {33, 0.9f}},
        {FM, 0.35f, 0.05f, {0.004f, 0.03f, 0.16f}, {430, 700, 0.06f}, OPEN, .timbre = 2.37f}}},
    /* It bursts, runs down, and lands in two pieces. */
    {SOUND_GUNNER_DEATH, 1.05f, .drive = 2.4f, .room = 0.2f, {
        {NOISE, 1, 0, {0, 0.015f, 0.35f}, NO_PITCH, LOW(8000, 600, 0.07f, 1)},
        {SINE, 0.55f, 0, {0.001f, 0.02f, 0.3f}, {200, 50, 0.035f}, OPEN},
        {SAW, 0.45f, 0.03f, {0.02f, 0.3f, 0.7f}, {900, 45, 0.35f}, LOW(4000, 400, 0.4f, 3), .timbre = 0.02f,
         .tremolo = {21, 0.6f}},
        {GRIT, 0.3f, 0.02f, {0, 0.25f, 1.1f}, {900, 40, 0.3f}, ABOVE(3000)},
        {METAL, 0.7f, 0.42f, {0, 0, 0.5f}, AT(190), OPEN, .timbre = 2},
        {SINE, 0.35f, 0.42f, {0.001f, 0, 0.22f}, {130, 55, 0.02f}, OPEN},
        {METAL, 0.35f, 0.58f, {0, 0, 0.4f}, AT(365), OPEN, .timbre = 2.5f},
        {METAL, 0.13f, 0.74f, {0, 0, 0.35f}, AT(880), OPEN, .timbre = 2, .tremolo = {23, 0.8f}}}},
    /* A door takes 0.6 s: a latch, air, a motor, and the end of its rail. */
    {SOUND_DOOR_OPEN, 0.78f, .drive = 1.5f, .room = 0.15f, {
        {METAL, 0.9f, 0, {0, 0, 0.16f}, AT(340), OPEN, .timbre = 6},
        {SINE, 0.6f, 0, {0.001f, 0, 0.12f}, {150, 75, 0.02f}, OPEN},
        {NOISE, 0.4f, 0.02f, {0.015f, 0.05f, 0.6f}, NO_PITCH, BAND(6000, 2600, 0.2f, 1)},
        {SAW, 0.38f, 0.05f, {0.1f, 0.4f, 0.15f}, {70, 150, 0.22f}, LOW(500, 1300, 0.25f, 2.5f), .timbre = 0.01f},
        {NOISE, 0.3f, 0.05f, {0.1f, 0.4f, 0.15f}, NO_PITCH, AROUND(420, 1.2f), .tremolo = {19, 0.5f}},
        {METAL, 0.45f, 0.58f, {0.001f, 0, 0.25f}, AT(230), OPEN, .timbre = 6}}},
    {SOUND_DOOR_CLOSE, 0.9f, .drive = 1.6f, .room = 0.15f, {
        {METAL, 0.3f, 0, {0, 0, 0.08f}, AT(620), OPEN, .timbre = 8},
        {SAW, 0.32f, 0, {0.08f, 0.48f, 0.1f}, {150, 80, 0.4f}, LOW(1200, 550, 0.4f, 2.5f), .timbre = 0.01f},
        {NOISE, 0.26f, 0, {0.1f, 0.46f, 0.1f}, NO_PITCH, AROUND(400, 1.2f), .tremolo = {19, 0.5f}},
        {SINE, 0.6f, 0.59f, {0.001f, 0.01f, 0.28f}, {140, 52, 0.025f}, OPEN},
        {METAL, 0.9f, 0.59f, {0, 0, 0.4f}, AT(175), OPEN, .timbre = 3.5f},
        {NOISE, 0.14f, 0.63f, {0.02f, 0, 0.35f}, NO_PITCH, AROUND(4500, 1)}}},
    {SOUND_DOOR_LOCKED, 0.4f, .drive = 1.5f, .room = 0.1f, {
        {METAL, 0.9f, 0, {0, 0, 0.12f}, AT(390), OPEN, .timbre = 6, .tremolo = {36, 0.7f}},
        {SQUARE, 0.5f, 0.04f, {0.004f, 0.085f, 0.04f}, AT(155.6f), LOW(1500, 1500, 1, 2), .timbre = 0.3f},
        {SQUARE, 0.5f, 0.18f, {0.004f, 0.13f, 0.06f}, AT(116.5f), LOW(1300, 1300, 1, 2), .timbre = 0.3f}}},
    {.sound = SOUND_NONE},
};
// clang-format on
