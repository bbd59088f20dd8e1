/* The drone is a wasp and a bird: thin chirps and whistles, far above every other machine, with
 * no bass until it hits the ground. layer.h names the columns. */
#include "bake/audio/effect.h"

// clang-format off
const Effect drone_effects[] = {
    {SOUND_DRONE_ALERT, 0.3f, .drive = 1.2f, .room = 0.2f, {
        {METAL, 0.3f, 0, {0, 0, 0.03f}, AT(3300), OPEN, .timbre = 6},
        {FM, 0.8f, 0, {0.002f, 0.025f, 0.04f}, {1900, 3500, 0.02f}, OPEN, .timbre = 0.5f},
        {FM, 0.8f, 0.065f, {0.002f, 0.025f, 0.04f}, {2100, 3900, 0.02f}, OPEN, .timbre = 0.5f},
        {SINE, 1, 0.13f, {0.002f, 0.06f, 0.16f}, {4700, 2800, 0.06f}, OPEN, .tremolo = {55, 0.5f}},
        {SAW, 0.25f, 0, {0.05f, 0.1f, 0.2f}, {330, 520, 0.1f}, AROUND(2600, 1.5f), .timbre = 0.02f}}},
    /* The warning: a shrill trill, like a pea whistle. */
    {SOUND_DRONE_LOCK, 0.45f, .drive = 0.8f, .room = 0.08f, {
        {METAL, 0.6f, 0, {0, 0, 0.04f}, AT(2900), OPEN, .timbre = 6},
        {SINE, 1, 0, {0.01f, 0.43f, 0.04f}, {2500, 3500, 0.35f}, OPEN, .vibrato = {19, 0.09f}, .tremolo = {19, 0.6f}},
        {SAW, 0.45f, 0, {0.35f, 0.09f, 0.04f}, {420, 900, 0.35f}, AROUND(4800, 2), .timbre = 0.02f}},
     .cut_off = true},
    {SOUND_DRONE_DIVE, 0.45f, .drive = 1.6f, .room = 0.15f, {
        {NOISE, 0.6f, 0, {0.002f, 0, 0.08f}, NO_PITCH, ABOVE(4000)},
        {SAW, 1, 0, {0.05f, 0.2f, 0.4f}, {1250, 520, 0.35f}, BAND(4800, 1900, 0.3f, 2), .timbre = 0.025f},
        {NOISE, 0.6f, 0, {0.18f, 0.05f, 0.4f}, NO_PITCH, BAND(7000, 2000, 0.3f, 4)}}},
    {SOUND_DRONE_SHOT, 0.17f, .drive = 1.8f, .room = 0.2f, {
        {NOISE, 0.6f, 0, {0, 0.001f, 0.025f}, NO_PITCH, ABOVE(5000)},
        {FM, 1, 0, {0.001f, 0.02f, 0.17f}, {6000, 1500, 0.035f}, OPEN, .timbre = 0.5f},
        {SINE, 0.3f, 0, {0.001f, 0, 0.06f}, {900, 380, 0.015f}, OPEN},
        {GRIT, 0.15f, 0.02f, {0.005f, 0, 0.22f}, AT(1500), ABOVE(6000)}}},
    /* Something in the blades. */
    {SOUND_DRONE_HURT, 0.16f, .drive = 1.8f, .room = 0.12f, {
        {METAL, 0.9f, 0, {0, 0.02f, 0.2f}, AT(2300), OPEN, .timbre = 2, .tremolo = {75, 1}},
        {SINE, 0.6f, 0.01f, {0.004f, 0.04f, 0.14f}, {4300, 2500, 0.06f}, OPEN, .tremolo = {55, 0.8f}},
        {SAW, 0.3f, 0, {0.01f, 0.04f, 0.15f}, {700, 400, 0.08f}, AROUND(2600, 1.5f), .timbre = 0.03f}}},
    /* A pop, a long whistle down, and a small crash. */
    {SOUND_DRONE_DEATH, 0.82f, .drive = 1.8f, .room = 0.2f, {
        {NOISE, 1, 0, {0, 0.008f, 0.16f}, NO_PITCH, BAND(7000, 2000, 0.05f, 1)},
        {SINE, 0.45f, 0.02f, {0.02f, 0.42f, 0.12f}, {4600, 1100, 0.55f}, OPEN, .vibrato = {15, 0.05f}},
        {SAW, 0.35f, 0, {0.01f, 0.3f, 0.4f}, {700, 130, 0.35f}, AROUND(2600, 1.5f), .timbre = 0.03f,
         .tremolo = {15, 0.9f}},
        {METAL, 0.8f, 0.5f, {0, 0, 0.3f}, AT(980), OPEN, .timbre = 2},
        {SINE, 0.3f, 0.5f, {0.001f, 0, 0.1f}, {260, 110, 0.02f}, OPEN},
        {GRIT, 0.4f, 0.5f, {0, 0.04f, 0.45f}, {1500, 80, 0.1f}, ABOVE(4500)}}},
    /* Rotors a little out of tune with each other, so that they beat. */
    {SOUND_DRONE_ROTORS, 0.5f, .drive = 1.2f, .patch = {
        {SAW, 1, 0, {0, HELD, 0.05f}, AT(296), AROUND(2700, 1.8f)},
        {SAW, 0.8f, 0, {0, HELD, 0.05f}, AT(302), AROUND(3600, 1.8f)},
        {SAW, 0.25f, 0, {0, HELD, 0.05f}, AT(316), AROUND(900, 0.9f)},
        {NOISE, 0.35f, 0, {0, HELD, 0.05f}, NO_PITCH, AROUND(5500, 1), .tremolo = {74, 0.8f}}}},
    {.sound = SOUND_NONE},
};
// clang-format on
