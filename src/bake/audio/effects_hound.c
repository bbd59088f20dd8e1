/* The hound is a throat: rasping saws through the peaks of a vowel, in short quick bursts, with
 * steel claws and jaws. layer.h names the columns. */
#include "bake/audio/effect.h"

// clang-format off
const Effect hound_effects[] = {
    /* Two barks. */
    {SOUND_HOUND_ALERT, 0.38f, .drive = 3, .room = 0.2f, {
        {NOISE, 0.4f, 0, {0.002f, 0.02f, 0.1f}, NO_PITCH, AROUND(1900, 2)},
        {SAW, 1, 0, {0.006f, 0.05f, 0.1f}, {400, 170, 0.07f}, BAND(1200, 480, 0.07f, 4), .timbre = 0.04f,
         .tremolo = {70, 0.6f}},
        {NOISE, 0.4f, 0.17f, {0.002f, 0.03f, 0.14f}, NO_PITCH, AROUND(2100, 2)},
        {SAW, 1, 0.17f, {0.006f, 0.07f, 0.16f}, {450, 160, 0.09f}, BAND(1350, 450, 0.09f, 4), .timbre = 0.04f,
         .tremolo = {70, 0.6f}},
        {SINE, 0.35f, 0.17f, {0.004f, 0.03f, 0.12f}, {190, 90, 0.05f}, OPEN}}},
    /* The warning: a rattle in a mouth that opens. */
    {SOUND_HOUND_SNARL, 0.4f, .drive = 2.6f, .room = 0.08f, {
        {METAL, 0.7f, 0, {0, 0, 0.05f}, AT(1300), OPEN, .timbre = 8},
        {SAW, 1, 0, {0.04f, 0.35f, 0.04f}, {80, 230, 0.3f}, BAND(420, 1300, 0.25f, 4), .timbre = 0.05f,
         .tremolo = {31, 0.9f}},
        {SAW, 0.7f, 0, {0.25f, 0.14f, 0.04f}, {120, 345, 0.3f}, BAND(1300, 3000, 0.25f, 6), .timbre = 0.05f,
         .tremolo = {31, 0.9f}},
        {NOISE, 0.3f, 0.05f, {0.3f, 0.04f, 0.04f}, NO_PITCH, AROUND(3000, 3), .tremolo = {31, 1}}},
     .cut_off = true},
    /* It kicks off with a roar, and the jaws snap. */
    {SOUND_HOUND_LUNGE, 0.28f, .drive = 2.6f, .room = 0.14f, {
        {GRIT, 0.5f, 0, {0, 0.02f, 0.08f}, AT(1500), AROUND(3200, 1)},
        {SAW, 0.9f, 0, {0.008f, 0.09f, 0.14f}, {480, 210, 0.12f}, BAND(1700, 650, 0.12f, 3.5f), .timbre = 0.05f,
         .tremolo = {62, 0.6f}},
        {NOISE, 0.4f, 0, {0.1f, 0, 0.12f}, NO_PITCH, BAND(600, 2400, 0.1f, 1.5f)},
        {METAL, 1, 0.17f, {0, 0, 0.1f}, AT(1050), OPEN, .timbre = 7}}},
    {SOUND_HOUND_STEP, 0.085f, .drive = 1.8f, .room = 0.08f, {
        {METAL, 1, 0, {0, 0, 0.05f}, AT(1500), OPEN, .timbre = 9},
        {SINE, 0.6f, 0, {0.001f, 0, 0.07f}, {280, 130, 0.012f}, OPEN},
        {GRIT, 0.3f, 0.012f, {0.004f, 0, 0.1f}, AT(1400), AROUND(4200, 1.2f)}}},
    /* A hit, a breath, and a yelp. */
    {SOUND_HOUND_HURT, 0.2f, .drive = 2, .room = 0.14f, {
        {GRIT, 0.5f, 0, {0, 0.01f, 0.08f}, AT(900), ABOVE(2500)},
        {SAW, 0.6f, 0.045f, {0.015f, 0.02f, 0.04f}, {700, 1500, 0.02f}, AROUND(1700, 3)},
        {SAW, 1, 0.08f, {0.006f, 0.05f, 0.16f}, {1450, 800, 0.12f}, BAND(1700, 1100, 0.1f, 3),
         .tremolo = {70, 0.3f}}}},
    /* A howl that sinks, and a clatter of legs. */
    {SOUND_HOUND_DEATH, 0.7f, .drive = 2, .room = 0.2f, {
        {NOISE, 0.9f, 0, {0, 0.008f, 0.16f}, NO_PITCH, BAND(3500, 700, 0.04f, 1)},
        {SAW, 0.9f, 0.01f, {0.02f, 0.25f, 0.5f}, {950, 190, 0.4f}, BAND(1500, 450, 0.35f, 4), .timbre = 0.01f,
         .vibrato = {9, 0.07f}},
        {METAL, 0.55f, 0.3f, {0, 0, 0.2f}, AT(520), OPEN, .timbre = 4},
        {SINE, 0.35f, 0.3f, {0.001f, 0, 0.14f}, {170, 75, 0.02f}, OPEN},
        {METAL, 0.3f, 0.41f, {0, 0, 0.35f}, AT(1300), OPEN, .timbre = 2, .tremolo = {17, 1}}}},
    {.sound = SOUND_NONE},
};
// clang-format on
