/* Shots, and where they end. layer.h names the columns. */
#include "bake/audio/effect.h"

// clang-format off
const Effect combat_effects[] = {
    /* A crack, a punch in the chest, a bark, and then the slide running back and home. */
    {SOUND_PISTOL, 0.4f, .drive = 3.6f, .room = 0.3f, {
        {NOISE, 0.8f, 0, {0, 0.002f, 0.04f}, NO_PITCH, ABOVE(2200)},
        {SINE, 0.55f, 0, {0, 0.012f, 0.2f}, {300, 66, 0.022f}, OPEN, .drive = 1.8f},
        {NOISE, 1, 0, {0, 0.022f, 0.22f}, NO_PITCH, BAND(2600, 600, 0.03f, 1.2f), .drive = 2.5f},
        {SQUARE, 0.35f, 0, {0, 0.004f, 0.09f}, {900, 170, 0.012f}, BELOW(3000)},
        {NOISE, 0.3f, 0.01f, {0.01f, 0, 0.8f}, NO_PITCH, LOW(3200, 450, 0.12f, 0.7f)},
        {METAL, 0.14f, 0.085f, {0, 0, 0.06f}, AT(1450), OPEN, .timbre = 8},
        {METAL, 0.16f, 0.16f, {0, 0, 0.08f}, AT(980), OPEN, .timbre = 8}}},
    {SOUND_IMPACT_WALL, 0.2f, .drive = 3, .room = 0.15f, {
        {NOISE, 1, 0, {0, 0.001f, 0.035f}, NO_PITCH, AROUND(2800, 0.8f)},
        {SINE, 0.5f, 0, {0, 0, 0.07f}, {380, 140, 0.01f}, OPEN},
        {NOISE, 0.55f, 0, {0.002f, 0, 0.14f}, NO_PITCH, BAND(1500, 600, 0.04f, 1.2f)},
        {GRIT, 0.28f, 0.025f, {0.01f, 0.02f, 0.35f}, {500, 60, 0.08f}, AROUND(3600, 1)}}},
    {SOUND_IMPACT_METAL, 0.3f, .drive = 1.6f, .room = 0.14f, {
        {NOISE, 0.9f, 0, {0, 0, 0.02f}, NO_PITCH, ABOVE(2500)},
        {METAL, 1, 0, {0, 0, 0.5f}, AT(820), OPEN, .timbre = 2},
        {METAL, 0.5f, 0, {0, 0, 0.2f}, AT(270), OPEN, .timbre = 9},
        {GRIT, 0.18f, 0.01f, {0, 0, 0.25f}, AT(260), ABOVE(5000)}}},
    {SOUND_IMPACT_EARTH, 0.17f, .drive = 2.2f, .room = 0.04f, {
        {NOISE, 0.8f, 0, {0.001f, 0, 0.09f}, NO_PITCH, LOW(2500, 400, 0.02f, 0.7f)},
        {SINE, 0.6f, 0, {0, 0, 0.1f}, {220, 85, 0.015f}, OPEN},
        {GRIT, 0.5f, 0.005f, {0.008f, 0.02f, 0.3f}, {1800, 150, 0.06f}, AROUND(2200, 0.8f)}}},
    /* Lower and more electric than a wall, so that a hit is never mistaken for a miss. */
    {SOUND_IMPACT_BODY, 0.22f, .drive = 2.6f, .room = 0.1f, {
        {NOISE, 0.7f, 0, {0, 0.002f, 0.03f}, NO_PITCH, AROUND(3800, 1)},
        {SINE, 0.7f, 0, {0, 0.01f, 0.12f}, {300, 105, 0.015f}, OPEN},
        {METAL, 1, 0, {0, 0.005f, 0.22f}, AT(410), OPEN, .timbre = 4},
        {FM, 0.3f, 0.012f, {0.002f, 0.02f, 0.14f}, {2100, 1300, 0.06f}, OPEN, .timbre = 0.27f},
        {GRIT, 0.25f, 0.03f, {0, 0.03f, 0.2f}, AT(420), ABOVE(3500)}}},
    {SOUND_IMPACT_BOLT, 0.3f, .drive = 2, .room = 0.15f, {
        {NOISE, 0.8f, 0, {0, 0.004f, 0.08f}, NO_PITCH, BAND(4000, 900, 0.02f, 1.5f)},
        {FM, 0.8f, 0, {0, 0.01f, 0.2f}, {620, 110, 0.04f}, OPEN, .timbre = 1.41f},
        {GRIT, 0.4f, 0.01f, {0.01f, 0.05f, 0.45f}, {2500, 300, 0.1f}, AROUND(4800, 1.2f)}}},
    /* The whine falls as the tumbling slug flies off. */
    {SOUND_RICOCHET, 0.42f, .drive = 1.3f, .room = 0.2f, {
        {NOISE, 1, 0, {0, 0.001f, 0.03f}, NO_PITCH, AROUND(3000, 0.8f)},
        {METAL, 0.5f, 0, {0, 0, 0.12f}, AT(1150), OPEN, .timbre = 5},
        {SINE, 0.33f, 0.01f, {0.015f, 0.08f, 0.7f}, {3900, 1250, 0.22f}, OPEN, .tremolo = {85, 0.5f}},
        {NOISE, 0.3f, 0.01f, {0.015f, 0.06f, 0.6f}, NO_PITCH, BAND(3900, 1250, 0.22f, 14)}}},
    {SOUND_EXPLOSION, 1.4f, .drive = 4, .room = 0.25f, {
        {NOISE, 0.8f, 0, {0, 0.008f, 0.12f}, NO_PITCH, ABOVE(900)},
        {SINE, 0.55f, 0, {0.001f, 0.07f, 0.9f}, {160, 45, 0.06f}, OPEN, .drive = 1.5f},
        {NOISE, 1, 0, {0.003f, 0.1f, 2}, NO_PITCH, LOW(5000, 300, 0.22f, 0.9f), .drive = 2},
        {NOISE, 0.45f, 0.05f, {0.1f, 0.15f, 2}, NO_PITCH, BELOW(170), .tremolo = {9, 0.4f}},
        {METAL, 0.35f, 0.01f, {0, 0, 0.8f}, AT(165), OPEN, .timbre = 1},
        {GRIT, 0.2f, 0.12f, {0.08f, 0.2f, 1.8f}, {420, 25, 0.4f}, AROUND(2300, 0.8f)},
        {METAL, 0.07f, 0.62f, {0, 0, 0.3f}, AT(610), OPEN, .timbre = 3},
        {METAL, 0.045f, 0.87f, {0, 0, 0.3f}, AT(840), OPEN, .timbre = 3}}},
    {.sound = SOUND_NONE},
};
// clang-format on
