/* The player's body. A step is a heel and then a toe. layer.h names the columns. */
#include "bake/audio/effect.h"

// clang-format off
const Effect player_effects[] = {
    {SOUND_STEP_CONCRETE, 0.15f, .drive = 1.2f, .room = 0.08f, {
        {SINE, 0.4f, 0, {0.002f, 0, 0.08f}, {170, 85, 0.015f}, OPEN},
        {NOISE, 1, 0, {0.001f, 0, 0.06f}, NO_PITCH, BAND(1300, 480, 0.015f, 1.1f)},
        {NOISE, 0.35f, 0.04f, {0.006f, 0, 0.09f}, NO_PITCH, AROUND(1700, 0.9f)},
        {GRIT, 0.16f, 0.02f, {0.01f, 0, 0.14f}, AT(900), AROUND(4200, 1)}}},
    {SOUND_STEP_METAL, 0.18f, .drive = 1.2f, .room = 0.08f, {
        {SINE, 0.6f, 0, {0.002f, 0, 0.09f}, {160, 90, 0.015f}, OPEN},
        {METAL, 0.9f, 0, {0.001f, 0, 0.3f}, AT(215), OPEN, .timbre = 5},
        {NOISE, 0.5f, 0, {0, 0, 0.03f}, NO_PITCH, AROUND(2100, 1)},
        {METAL, 0.3f, 0.045f, {0.001f, 0, 0.16f}, AT(470), OPEN, .timbre = 6}}},
    {SOUND_STEP_GRATE, 0.18f, .drive = 1.2f, .room = 0.08f, {
        {SINE, 0.5f, 0, {0.002f, 0, 0.07f}, {170, 100, 0.015f}, OPEN},
        {METAL, 0.9f, 0, {0, 0, 0.2f}, AT(560), OPEN, .timbre = 2, .tremolo = {47, 0.7f}},
        {GRIT, 0.45f, 0, {0.003f, 0.02f, 0.2f}, AT(300), AROUND(3100, 4)},
        {METAL, 0.4f, 0.055f, {0, 0, 0.18f}, AT(930), OPEN, .timbre = 2, .tremolo = {61, 0.7f}}}},
    {SOUND_STEP_GRAVEL, 0.19f, .drive = 1.2f, .room = 0.02f, {
        {SINE, 0.28f, 0, {0.004f, 0, 0.08f}, {140, 80, 0.02f}, OPEN},
        {GRIT, 1, 0, {0.008f, 0.015f, 0.16f}, AT(1500), AROUND(1500, 0.8f)},
        {GRIT, 0.55f, 0.055f, {0.015f, 0.01f, 0.2f}, AT(900), AROUND(3000, 0.8f)}}},
    {SOUND_LAND, 0.24f, .drive = 2, .room = 0.1f, {
        {SINE, 0.55f, 0, {0.002f, 0.01f, 0.22f}, {150, 55, 0.025f}, OPEN},
        {NOISE, 0.9f, 0, {0.001f, 0.005f, 0.14f}, NO_PITCH, LOW(2200, 380, 0.03f, 1)},
        {NOISE, 0.45f, 0.035f, {0.002f, 0, 0.1f}, NO_PITCH, AROUND(800, 1)},
        {METAL, 0.12f, 0.06f, {0, 0, 0.14f}, AT(1350), OPEN, .timbre = 4, .tremolo = {38, 0.8f}}}},
    {SOUND_BUMP, 0.16f, .drive = 1.5f, .room = 0.04f, {
        {SINE, 0.6f, 0, {0.005f, 0, 0.16f}, {190, 90, 0.03f}, OPEN},
        {NOISE, 0.8f, 0, {0.004f, 0, 0.12f}, NO_PITCH, AROUND(340, 1.2f)},
        {NOISE, 0.1f, 0.01f, {0.015f, 0, 0.12f}, NO_PITCH, AROUND(1800, 0.7f)}}},
    /* A blow, and a grunt: one buzz through the three resonances of a throat saying "uh". */
    {SOUND_PLAYER_HURT, 0.3f, .drive = 2.4f, .room = 0.06f, {
        {NOISE, 0.8f, 0, {0, 0.005f, 0.09f}, NO_PITCH, BAND(3200, 700, 0.025f, 1)},
        {SINE, 0.55f, 0, {0.001f, 0.015f, 0.2f}, {190, 55, 0.025f}, OPEN},
        {SAW, 0.6f, 0.025f, {0.015f, 0.07f, 0.25f}, {175, 98, 0.12f}, BAND(700, 520, 0.15f, 5), .timbre = 0.02f},
        {SAW, 0.35f, 0.025f, {0.015f, 0.06f, 0.2f}, {175, 98, 0.12f}, AROUND(1150, 7), .timbre = 0.02f},
        {NOISE, 0.12f, 0.025f, {0.02f, 0.05f, 0.25f}, NO_PITCH, AROUND(2500, 4)}}},
    /* A blow, a long groan, the fall, and the ears ringing. */
    {SOUND_PLAYER_DEATH, 1.4f, .drive = 2.2f, .room = 0.25f, {
        {NOISE, 0.9f, 0, {0, 0.01f, 0.3f}, NO_PITCH, LOW(5000, 400, 0.06f, 1)},
        {SINE, 0.55f, 0, {0.001f, 0.04f, 0.7f}, {170, 40, 0.06f}, OPEN},
        {SAW, 0.55f, 0.03f, {0.03f, 0.25f, 0.7f}, {165, 60, 0.45f}, BAND(760, 380, 0.5f, 5), .timbre = 0.025f},
        {SAW, 0.28f, 0.03f, {0.03f, 0.2f, 0.6f}, {165, 60, 0.45f}, BAND(1200, 800, 0.5f, 7), .timbre = 0.025f},
        {SINE, 0.45f, 0.6f, {0.003f, 0.01f, 0.4f}, {120, 45, 0.03f}, OPEN},
        {NOISE, 0.55f, 0.6f, {0.002f, 0, 0.3f}, NO_PITCH, LOW(1500, 300, 0.05f, 1)},
        {METAL, 0.15f, 0.7f, {0, 0, 0.3f}, AT(720), OPEN, .timbre = 4, .tremolo = {17, 0.8f}},
        {SINE, 0.035f, 0.1f, {0.4f, 0.6f, 1}, AT(2960), OPEN}}},
    {SOUND_HEARTBEAT, 0.42f, .drive = 2.2f, .room = 0, {
        {SINE, 1, 0, {0.008f, 0.01f, 0.16f}, {105, 55, 0.03f}, OPEN},
        {NOISE, 0.7f, 0, {0.008f, 0, 0.1f}, NO_PITCH, LOW(260, 180, 0.05f, 2)},
        {SINE, 0.6f, 0.21f, {0.006f, 0.005f, 0.14f}, {125, 66, 0.025f}, OPEN},
        {NOISE, 0.5f, 0.21f, {0.006f, 0, 0.08f}, NO_PITCH, LOW(320, 220, 0.05f, 2)}}},
    {.sound = SOUND_NONE},
};
// clang-format on
