/* The arm has no voice, only air and gears: hisses, ratchets and a ringing steel tube. The crane
 * is the same machine at peace. layer.h names the columns. */
#include "bake/audio/effect.h"

// clang-format off
const Effect arm_effects[] = {
    /* A brake lets go with a blast of air, and three joints lock. */
    {SOUND_ARM_ALERT, 0.45f, .drive = 1.8f, .room = 0.2f, {
        {METAL, 0.8f, 0, {0, 0, 0.1f}, AT(440), OPEN, .timbre = 6},
        {NOISE, 0.8f, 0.005f, {0.006f, 0.1f, 0.35f}, NO_PITCH, BAND(8500, 5000, 0.15f, 1.3f)},
        {METAL, 0.6f, 0.19f, {0, 0, 0.07f}, AT(560), OPEN, .timbre = 8},
        {METAL, 0.75f, 0.25f, {0, 0, 0.07f}, AT(660), OPEN, .timbre = 8},
        {METAL, 1, 0.31f, {0, 0, 0.2f}, AT(790), OPEN, .timbre = 4}}},
    /* The warning: a pawl clicks faster and faster while the pressure builds. A saw too slow to be
     * a note is a row of clicks, and each rings the filter. */
    {SOUND_ARM_RATCHET, 0.55f, .drive = 2.6f, .room = 0.12f, {
        {METAL, 0.8f, 0, {0, 0, 0.1f}, AT(790), OPEN, .timbre = 5},
        {SAW, 1, 0, {0.002f, 0.54f, 0.04f}, {11, 60, 0.5f}, BAND(3200, 4400, 0.4f, 40)},
        {SAW, 0.45f, 0, {0.002f, 0.54f, 0.04f}, {11, 60, 0.5f}, BAND(1100, 1600, 0.4f, 14)},
        {NOISE, 0.45f, 0.03f, {0.48f, 0.03f, 0.04f}, NO_PITCH, BAND(5500, 9000, 0.35f, 2.5f)}},
     .cut_off = true},
    /* A piston fires, and slams against its stop. */
    {SOUND_ARM_STRIKE, 0.3f, .drive = 2.4f, .room = 0.2f, {
        {NOISE, 0.8f, 0, {0.002f, 0.04f, 0.25f}, NO_PITCH, BAND(9000, 3500, 0.06f, 1.2f)},
        {NOISE, 0.5f, 0, {0.08f, 0, 0.06f}, NO_PITCH, BAND(350, 1800, 0.07f, 2)},
        {METAL, 1, 0.09f, {0, 0, 0.35f}, AT(395), OPEN, .timbre = 2.5f},
        {SINE, 0.6f, 0.09f, {0.001f, 0.01f, 0.16f}, {190, 65, 0.02f}, OPEN}}},
    {SOUND_ARM_HURT, 0.2f, .drive = 1.6f, .room = 0.12f, {
        {METAL, 1, 0, {0, 0, 0.35f}, AT(790), OPEN, .timbre = 2},
        {NOISE, 0.55f, 0.02f, {0.008f, 0.05f, 0.22f}, NO_PITCH, AROUND(7500, 1.5f)},
        {SAW, 0.4f, 0.02f, {0.002f, 0.08f, 0.1f}, AT(38), AROUND(1700, 20)}}},
    /* A hose bursts, the gears run back, and it falls joint by joint. */
    {SOUND_ARM_DEATH, 0.85f, .drive = 2.2f, .room = 0.2f, {
        {METAL, 0.9f, 0, {0, 0, 0.25f}, AT(790), OPEN, .timbre = 2},
        {NOISE, 0.75f, 0, {0.002f, 0.2f, 1}, NO_PITCH, BAND(9000, 3000, 0.5f, 1.2f)},
        {SAW, 0.6f, 0.03f, {0.002f, 0.4f, 0.2f}, {70, 9, 0.35f}, BAND(2400, 1200, 0.3f, 24)},
        {METAL, 0.6f, 0.3f, {0, 0, 0.25f}, AT(560), OPEN, .timbre = 3},
        {METAL, 1, 0.5f, {0, 0, 0.45f}, AT(265), OPEN, .timbre = 2},
        {SINE, 0.55f, 0.5f, {0.001f, 0.01f, 0.25f}, {150, 55, 0.02f}, OPEN}}},
    {SOUND_ARM_SERVO, 0.5f, .drive = 1.2f, .patch = {
        {SINE, 0.6f, 0, {0, HELD, 0.05f}, AT(744), OPEN, .tremolo = {8, 0.15f}},
        {SAW, 0.7f, 0, {0, HELD, 0.05f}, AT(124), AROUND(800, 2)},
        {SAW, 0.35f, 0, {0, HELD, 0.05f}, AT(42), AROUND(1800, 12)},
        {NOISE, 0.15f, 0, {0, HELD, 0.05f}, NO_PITCH, AROUND(7000, 1.5f)}}},
    /* The jaws close and a note goes up; they open and it comes down. */
    {SOUND_CRANE_GRAB, 0.25f, .drive = 1.5f, .room = 0.15f, {
        {NOISE, 0.4f, 0, {0.003f, 0.03f, 0.08f}, NO_PITCH, AROUND(6000, 1.5f)},
        {METAL, 1, 0.05f, {0, 0, 0.16f}, AT(370), OPEN, .timbre = 6},
        {SINE, 0.5f, 0.05f, {0.001f, 0, 0.1f}, {200, 95, 0.015f}, OPEN},
        {FM, 0.3f, 0.1f, {0.004f, 0.04f, 0.2f}, {587.3f, 880, 0.02f}, OPEN, .timbre = 1}}},
    {SOUND_CRANE_RELEASE, 0.25f, .drive = 1.5f, .room = 0.15f, {
        {SINE, 0.8f, 0, {0.001f, 0.01f, 0.14f}, {160, 70, 0.02f}, OPEN},
        {METAL, 0.8f, 0, {0, 0, 0.12f}, AT(280), OPEN, .timbre = 7},
        {NOISE, 0.35f, 0.04f, {0.01f, 0.04f, 0.3f}, NO_PITCH, BAND(7000, 3500, 0.1f, 1.5f)},
        {FM, 0.3f, 0.1f, {0.004f, 0.04f, 0.2f}, {880, 587.3f, 0.02f}, OPEN, .timbre = 1}}},
    {.sound = SOUND_NONE},
};
// clang-format on
