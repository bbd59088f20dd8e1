/* The foreman is the foundry itself: a ship's horn, a works siren and a drop hammer, lower and
 * slower than all the rest. Overtones carry each through a small speaker. layer.h names the
 * columns. */
#include "bake/audio/effect.h"

// clang-format off
const Effect foreman_effects[] = {
    {SOUND_FOREMAN_ALERT, 0.68f, .drive = 2.6f, .room = 0.3f, {
        {METAL, 0.8f, 0, {0, 0, 0.5f}, AT(104), OPEN, .timbre = 2},
        {SAW, 1, 0, {0.05f, 0.38f, 0.4f}, {52, 69.3f, 0.06f}, LOW(250, 950, 0.12f, 3), .timbre = 0.008f},
        {SAW, 0.7f, 0.02f, {0.08f, 0.33f, 0.4f}, {74, 98, 0.06f}, LOW(250, 800, 0.15f, 2), .timbre = 0.008f},
        {NOISE, 0.2f, 0, {0.1f, 0.3f, 0.4f}, NO_PITCH, BELOW(240), .tremolo = {7, 0.5f}}}},
    /* The warning: one whoop of a siren, in a tritone. */
    {SOUND_FOREMAN_SIREN, 0.55f, .drive = 2, .room = 0.12f, {
        {METAL, 0.9f, 0, {0, 0, 0.18f}, AT(208), OPEN, .timbre = 3},
        {SAW, 1, 0, {0.06f, 0.48f, 0.04f}, {110, 440, 0.25f}, LOW(1100, 3000, 0.25f, 5), .timbre = 0.006f},
        {SAW, 0.7f, 0, {0.25f, 0.29f, 0.04f}, {156, 622, 0.25f}, LOW(600, 2400, 0.3f, 2), .timbre = 0.006f},
        {SQUARE, 0.35f, 0, {0.02f, 0.52f, 0.04f}, {55, 110, 0.3f}, BELOW(350)}},
     .cut_off = true},
    {SOUND_FOREMAN_STRIKE, 0.4f, .drive = 3, .room = 0.25f, {
        {NOISE, 0.6f, 0, {0.004f, 0.06f, 0.1f}, NO_PITCH, BAND(250, 1100, 0.07f, 1.5f)},
        {NOISE, 0.7f, 0.09f, {0, 0.006f, 0.2f}, NO_PITCH, LOW(4000, 300, 0.03f, 1)},
        {METAL, 1, 0.09f, {0, 0, 0.55f}, AT(104), OPEN, .timbre = 1.5f},
        {SINE, 0.8f, 0.09f, {0.001f, 0.04f, 0.4f}, {130, 42, 0.03f}, OPEN}}},
    {SOUND_FOREMAN_SHOT, 0.35f, .drive = 3, .room = 0.25f, {
        {NOISE, 0.7f, 0, {0, 0.005f, 0.15f}, NO_PITCH, LOW(5000, 400, 0.03f, 1)},
        {SAW, 1, 0, {0.001f, 0.07f, 0.45f}, {440, 52, 0.06f}, LOW(4000, 600, 0.1f, 4), .timbre = 0.02f},
        {SINE, 0.5f, 0, {0.001f, 0.05f, 0.35f}, {140, 44, 0.03f}, OPEN}}},
    {SOUND_FOREMAN_HURT, 0.22f, .drive = 2.2f, .room = 0.15f, {
        {NOISE, 0.4f, 0, {0, 0, 0.03f}, NO_PITCH, AROUND(1500, 1)},
        {METAL, 0.6f, 0, {0, 0, 0.45f}, AT(104), OPEN, .timbre = 1.5f},
        {SAW, 1, 0.01f, {0.06f, 0.1f, 0.2f}, {110, 69, 0.12f}, LOW(900, 400, 0.1f, 2), .timbre = 0.02f}}},
    /* A breaker slams, everything runs down, and the horn comes back higher. */
    {SOUND_FOREMAN_PHASE, 0.92f, .drive = 2.6f, .room = 0.3f, {
        {NOISE, 0.9f, 0, {0, 0.015f, 0.3f}, NO_PITCH, LOW(7000, 400, 0.05f, 1)},
        {METAL, 1, 0, {0, 0, 0.7f}, AT(138.6f), OPEN, .timbre = 1},
        {SAW, 0.5f, 0, {0.01f, 0.1f, 0.3f}, {280, 35, 0.12f}, BELOW(800)},
        {GRIT, 0.25f, 0.02f, {0, 0.15f, 0.5f}, AT(500), ABOVE(3000)},
        {SAW, 0.9f, 0.3f, {0.08f, 0.36f, 0.35f}, {55, 104, 0.1f}, LOW(250, 1500, 0.2f, 3), .timbre = 0.01f},
        {SAW, 0.7f, 0.3f, {0.12f, 0.32f, 0.35f}, {78, 147, 0.1f}, LOW(300, 1800, 0.2f, 2), .timbre = 0.01f}}},
    /* It blows up twice, the horn dies, and three arms come down. */
    {SOUND_FOREMAN_DEATH, 1.41f, .drive = 3.2f, .room = 0.3f, {
        {NOISE, 1, 0, {0, 0.05f, 0.9f}, NO_PITCH, LOW(7000, 260, 0.1f, 1), .drive = 2},
        {SINE, 0.7f, 0, {0.001f, 0.08f, 0.7f}, {150, 38, 0.05f}, OPEN},
        {NOISE, 0.8f, 0.27f, {0, 0.04f, 0.8f}, NO_PITCH, LOW(4500, 200, 0.1f, 1)},
        {SAW, 0.5f, 0.05f, {0.1f, 0.7f, 0.9f}, {147, 28, 0.7f}, LOW(1300, 200, 0.6f, 4), .timbre = 0.015f},
        {GRIT, 0.14f, 0.1f, {0.05f, 0.4f, 1.3f}, {700, 30, 0.4f}, AROUND(2600, 0.8f)},
        {METAL, 0.6f, 0.6f, {0, 0, 0.4f}, AT(208), OPEN, .timbre = 2},
        {METAL, 0.65f, 0.79f, {0, 0, 0.4f}, AT(147), OPEN, .timbre = 2},
        {METAL, 0.9f, 1, {0, 0, 0.7f}, AT(104), OPEN, .timbre = 1.5f},
        {SINE, 0.6f, 1, {0.001f, 0.03f, 0.45f}, {120, 40, 0.03f}, OPEN}}},
    {.sound = SOUND_NONE},
};
// clang-format on
