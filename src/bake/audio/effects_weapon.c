/* The scattergun, riveter and sling, and their pickups. layer.h names the columns. */
#include "bake/audio/effect.h"

// clang-format off
const Effect weapon_effects[] = {
    /* A wide blast over a deep thump, and then the pump: back, and home. */
    {SOUND_SCATTERGUN, 0.66f, .drive = 4, .room = 0.3f, {
        {NOISE, 0.8f, 0, {0, 0.006f, 0.08f}, NO_PITCH, ABOVE(1600)},
        {SINE, 0.7f, 0, {0, 0.035f, 0.34f}, {210, 48, 0.03f}, OPEN, .drive = 2},
        {NOISE, 1, 0, {0, 0.05f, 0.42f}, NO_PITCH, LOW(6500, 600, 0.09f, 1.1f), .drive = 3},
        {GRIT, 0.25f, 0.01f, {0, 0.03f, 0.3f}, {3000, 200, 0.06f}, AROUND(3000, 0.8f)},
        {NOISE, 0.18f, 0.02f, {0.03f, 0, 0.9f}, NO_PITCH, BELOW(380)},
        {NOISE, 0.07f, 0.33f, {0.05f, 0, 0.06f}, NO_PITCH, BAND(1200, 2800, 0.05f, 2)},
        {METAL, 0.2f, 0.38f, {0, 0, 0.09f}, AT(720), OPEN, .timbre = 8},
        {METAL, 0.26f, 0.5f, {0, 0, 0.13f}, AT(430), OPEN, .timbre = 7}}},
    /* Ten a second: each is over before the next, and is soft where ears tire and warnings sit. */
    {SOUND_RIVETER, 0.14f, .drive = 2.6f, .room = 0.12f, {
        {NOISE, 0.5f, 0, {0, 0.001f, 0.018f}, NO_PITCH, AROUND(4200, 0.8f)},
        {SINE, 0.65f, 0, {0, 0.012f, 0.11f}, {340, 92, 0.014f}, OPEN, .drive = 1.6f},
        {NOISE, 1, 0, {0, 0.016f, 0.1f}, NO_PITCH, BAND(1900, 750, 0.02f, 1.5f), .drive = 2.5f},
        {METAL, 0.6f, 0.002f, {0, 0.005f, 0.11f}, AT(480), BELOW(2400), .timbre = 9},
        {NOISE, 0.06f, 0.03f, {0.01f, 0, 0.14f}, NO_PITCH, AROUND(7000, 1.5f)}}},
    /* A plucked cable that tightens onto A, as the player's own signals do, and a whip of air. */
    {SOUND_SLING, 0.36f, .drive = 2, .room = 0.22f, {
        {METAL, 0.6f, 0, {0, 0, 0.06f}, AT(900), OPEN, .timbre = 8},
        {SINE, 0.8f, 0, {0, 0.015f, 0.2f}, {240, 58, 0.025f}, OPEN},
        {SAW, 0.9f, 0, {0.001f, 0.03f, 0.6f}, {110, 220, 0.03f}, LOW(6000, 500, 0.09f, 5), .timbre = 0.008f},
        {FM, 0.55f, 0.01f, {0.004f, 0.05f, 0.6f}, {440, 1760, 0.05f}, OPEN, .timbre = 0.5f},
        {NOISE, 0.3f, 0.01f, {0.04f, 0, 0.35f}, NO_PITCH, BAND(900, 6000, 0.08f, 3)}}},
    /* A wet finger on a glass: a fifth that bends up into the curve, spins, and falls away along
     * the tangent, while the pillar rings beneath. Nothing else in a fight holds a pure chord. */
    {SOUND_WRAP, 0.72f, .drive = 1.1f, .room = 0.3f, {
        {METAL, 0.5f, 0, {0, 0, 0.12f}, AT(2640), OPEN, .timbre = 3},
        {FM, 0.8f, 0, {0.02f, 0.3f, 0.35f}, {587, 1319, 0.09f}, OPEN, .timbre = 1, .vibrato = {13, 0.035f}},
        {SINE, 0.55f, 0.02f, {0.08f, 0.22f, 0.35f}, {880, 1976, 0.09f}, OPEN, .vibrato = {13, 0.035f},
         .tremolo = {13, 0.5f}},
        {NOISE, 0.3f, 0, {0.2f, 0.08f, 0.3f}, NO_PITCH, BAND(1800, 7000, 0.15f, 7), .tremolo = {13, 0.8f}},
        {SINE, 0.3f, 0.02f, {0.1f, 0.2f, 0.9f}, AT(329.6f), OPEN},
        {FM, 0.6f, 0.33f, {0.04f, 0.05f, 0.7f}, {1319, 620, 0.3f}, OPEN, .timbre = 1},
        {SINE, 0.35f, 0.33f, {0.04f, 0.05f, 0.6f}, {1976, 930, 0.3f}, OPEN}}},
    {SOUND_SWITCH, 0.22f, .drive = 1.5f, .room = 0.06f, {
        {METAL, 0.5f, 0, {0, 0, 0.05f}, AT(1250), OPEN, .timbre = 9},
        {NOISE, 0.3f, 0.01f, {0.07f, 0, 0.1f}, NO_PITCH, BAND(700, 2600, 0.07f, 1.5f)},
        {METAL, 1, 0.11f, {0, 0, 0.12f}, AT(560), OPEN, .timbre = 8},
        {SINE, 0.5f, 0.11f, {0.001f, 0, 0.09f}, {220, 110, 0.015f}, OPEN}}},
    {SOUND_EMPTY, 0.09f, .drive = 2, .room = 0.06f, {
        {NOISE, 0.7f, 0, {0, 0, 0.012f}, NO_PITCH, AROUND(3500, 1)},
        {METAL, 1, 0, {0, 0, 0.06f}, AT(1550), OPEN, .timbre = 9},
        {METAL, 0.5f, 0.035f, {0, 0, 0.07f}, AT(1020), OPEN, .timbre = 9}}},
    /* Racked twice, and it wakes on a fifth: D and A. */
    {SOUND_WEAPON, 0.45f, .drive = 1.4f, .room = 0.2f, {
        {METAL, 0.8f, 0, {0, 0, 0.1f}, AT(640), OPEN, .timbre = 7},
        {METAL, 1, 0.11f, {0, 0, 0.16f}, AT(400), OPEN, .timbre = 6},
        {SINE, 0.6f, 0.11f, {0.001f, 0.01f, 0.2f}, {190, 73.4f, 0.02f}, OPEN},
        {SAW, 0.5f, 0.11f, {0.02f, 0.1f, 0.5f}, AT(293.7f), LOW(700, 4500, 0.08f, 2), .timbre = 0.005f},
        {FM, 0.5f, 0.18f, {0.004f, 0.03f, 0.6f}, AT(880), OPEN, .timbre = 2}}},
    {SOUND_AMMUNITION, 0.2f, .drive = 1.3f, .room = 0.1f, {
        {METAL, 0.8f, 0, {0, 0, 0.14f}, AT(1350), OPEN, .timbre = 4, .tremolo = {45, 0.8f}},
        {METAL, 1, 0.06f, {0, 0, 0.1f}, AT(520), OPEN, .timbre = 8},
        {FM, 0.5f, 0.06f, {0.002f, 0.01f, 0.2f}, AT(1174.7f), OPEN, .timbre = 1}}},
    /* A plate clamps on, and a field swells up from D. */
    {SOUND_ARMOUR, 0.42f, .drive = 1.3f, .room = 0.2f, {
        {METAL, 1, 0, {0, 0, 0.3f}, AT(293.7f), OPEN, .timbre = 3},
        {SINE, 0.5f, 0, {0.001f, 0, 0.14f}, {180, 73.4f, 0.02f}, OPEN},
        {SAW, 0.55f, 0.04f, {0.1f, 0.08f, 0.4f}, AT(146.8f), LOW(300, 3200, 0.12f, 4), .timbre = 0.006f},
        {FM, 0.4f, 0.12f, {0.05f, 0.04f, 0.5f}, {440, 587.3f, 0.03f}, OPEN, .timbre = 3}}},
    {.sound = SOUND_NONE},
};
// clang-format on
