#include "bake/audio/instruments.h"

// clang-format off
const Instrument deep_kick = {.patch = {
    {SINE, 1, 0, {0.001f, 0.04f, 0.5f}, {170, 49, 0.028f}, OPEN, .drive = 1.6f},
    {NOISE, 0.25f, 0, {0, 0, 0.04f}, NO_PITCH, BAND(3000, 900, 0.01f, 1)}}};
const Instrument hard_kick = {.patch = {
    {SINE, 1, 0, {0, 0.025f, 0.26f}, {280, 54, 0.017f}, OPEN, .drive = 2.4f},
    {NOISE, 0.4f, 0, {0, 0.001f, 0.025f}, NO_PITCH, AROUND(3600, 1)}}};
const Instrument big_snare = {.doubling = 0.35f, .amplifier = {.drive = 0.9f}, .patch = {
    {SINE, 0.8f, 0, {0, 0.008f, 0.2f}, {290, 172, 0.012f}, OPEN},
    {NOISE, 1, 0, {0, 0.03f, 0.38f}, NO_PITCH, BAND(3400, 1700, 0.1f, 0.6f), .drive = 1.5f},
    {METAL, 0.35f, 0, {0, 0, 0.3f}, AT(425), OPEN, .timbre = 3}}};
const Instrument tight_snare = {.amplifier = {.drive = 1.2f}, .patch = {
    {SINE, 0.75f, 0, {0, 0.004f, 0.12f}, {340, 205, 0.01f}, OPEN},
    {NOISE, 0.7f, 0, {0, 0.004f, 0.05f}, NO_PITCH, AROUND(1300, 1.5f)},
    {NOISE, 0.9f, 0.008f, {0, 0.01f, 0.22f}, NO_PITCH, AROUND(3600, 0.6f)}}};
const Instrument closed_hat = {.patch = {
    {NOISE, 1, 0, {0, 0, 0.08f}, NO_PITCH, AROUND(9000, 1.4f)},
    {METAL, 0.6f, 0, {0, 0, 0.07f}, AT(2300), ABOVE(6500)}}};
const Instrument steam_hat = {.patch = {
    {NOISE, 1, 0, {0.002f, HELD, 0.06f}, NO_PITCH, BAND(9500, 6000, 0.08f, 1.5f), .tremolo = {3, 0.4f}},
    {NOISE, 1, 0, {0, 0, 0.04f}, NO_PITCH, ABOVE(7000)}}};
const Instrument anvil = {.patch = {
    {METAL, 1, 0, {0, 0, 0.7f}, AT(660), OPEN, .timbre = 1.2f},
    {NOISE, 0.5f, 0, {0, 0, 0.02f}, NO_PITCH, ABOVE(2500)}}};
const Instrument pipe_knock = {.patch = {
    {METAL, 1, 0, {0, 0, 0.22f}, AT(440), OPEN, .timbre = 6},
    {NOISE, 0.4f, 0, {0, 0, 0.02f}, NO_PITCH, AROUND(2400, 1)}}};
const Instrument floor_tom = {.doubling = 0.5f, .patch = {
    {SINE, 1, 0, {0.001f, 0.01f, 0.45f}, {190, 92, 0.05f}, OPEN, .drive = 1.5f},
    {NOISE, 0.45f, 0, {0, 0, 0.12f}, NO_PITCH, BAND(1800, 500, 0.03f, 1)},
    {METAL, 0.25f, 0, {0, 0, 0.3f}, AT(147), OPEN, .timbre = 4}}};
const Instrument crash_cymbal = {.doubling = 0.9f, .patch = {
    {NOISE, 1, 0, {0.002f, 0.02f, 2.8f}, NO_PITCH, BAND(7500, 4500, 1, 0.8f)},
    {METAL, 0.4f, 0, {0, 0, 2.4f}, AT(890), ABOVE(2500), .timbre = 0.1f}}};
const Instrument steam_riser = {.doubling = 0.9f, .patch = {
    {NOISE, 1, 0, {1.4f, HELD, 0.5f}, NO_PITCH, BAND(300, 9000, 1.2f, 2.5f)}}};

const Instrument round_bass = {.patch = {
    {SINE, 0.7f, 0, {0.004f, HELD, 0.1f}, AT(1), OPEN},
    {SAW, 0.9f, 0, {0.004f, HELD, 0.1f}, AT(1), LOW(1300, 380, 0.12f, 1.3f), .drive = 1.5f}}};
const Instrument rubber_bass = {.patch = {
    {SINE, 0.6f, 0, {0.003f, HELD, 0.06f}, AT(1), OPEN},
    {SQUARE, 1, 0, {0.002f, HELD, 0.06f}, AT(1), LOW(2600, 300, 0.07f, 3.5f), .timbre = 0.3f, .drive = 2}}};
const Instrument growl_bass = {.amplifier = {.highest = 3500}, .patch = {
    {SINE, 0.7f, 0, {0.003f, HELD, 0.05f}, AT(1), OPEN},
    {SAW, 0.8f, 0, {0.002f, HELD, 0.05f}, AT(1), LOW(2200, 520, 0.06f, 2), .drive = 4}}};

const Instrument warm_pad = {.doubling = 0.9f, .amplifier = {.lowest = 150}, .patch = {
    {SAW, 1, 0, {0.35f, HELD, 1.4f}, AT(1), LOW(700, 1900, 0.8f, 0.8f), .timbre = 0.005f}}};
const Instrument glass_pad = {.doubling = 0.9f, .amplifier = {.lowest = 200}, .patch = {
    {SQUARE, 1, 0, {0.2f, HELD, 1.2f}, AT(1), BELOW(1500), .vibrato = {4.3f, 0.002f}},
    {SAW, 0.45f, 0, {0.5f, HELD, 1.2f}, AT(2), AROUND(2800, 1.2f), .timbre = 0.004f}}};
const Instrument pluck = {.doubling = 0.6f, .patch = {
    {SAW, 1, 0, {0.002f, 0.01f, 0.4f}, AT(1), LOW(5200, 700, 0.07f, 2)},
    {SQUARE, 0.4f, 0, {0.002f, 0, 0.3f}, AT(1), LOW(3000, 600, 0.06f, 1)}}};
const Instrument organ_stab = {.doubling = 0.8f, .amplifier = {.lowest = 220}, .patch = {
    {FM, 1, 0, {0.003f, 0.02f, 0.45f}, AT(1), BELOW(3500), .timbre = 1},
    {SINE, 0.3f, 0, {0.002f, 0, 0.15f}, AT(4), OPEN}}};
/* A root and its fifth, distorted together: a power chord. */
const Instrument guitar = {.doubling = 0.95f, .amplifier = {7, 130, 3600}, .patch = {
    {SAW, 1, 0, {0.002f, HELD, 0.06f}, AT(1), LOW(3200, 900, 0.07f, 1), .timbre = 0.002f},
    {SAW, 0.8f, 0.004f, {0.002f, HELD, 0.06f}, AT(1.4983f), LOW(3200, 900, 0.07f, 1)},
    {NOISE, 0.2f, 0, {0, 0, 0.03f}, NO_PITCH, AROUND(2500, 1)}}};

const Instrument horn = {.doubling = 0.3f, .patch = {
    {SAW, 1, 0, {0.025f, HELD, 0.35f}, {0.985f, 1, 0.02f}, LOW(900, 3200, 0.06f, 1.1f), .timbre = 0.003f,
     .vibrato = {5.2f, 0.005f}},
    {SAW, 0.45f, 0, {0.04f, HELD, 0.3f}, AT(0.5f), BELOW(1300)}}};
const Instrument reed = {.patch = {
    {SQUARE, 1, 0, {0.005f, HELD, 0.16f}, {0.97f, 1, 0.012f}, LOW(5000, 1700, 0.14f, 1.6f), .timbre = 0.25f,
     .vibrato = {5.6f, 0.007f}},
    {FM, 0.5f, 0, {0.002f, 0, 0.4f}, AT(1), OPEN, .timbre = 2}}};
const Instrument siren = {.doubling = 0.35f, .amplifier = {1.2f, 220, 6000}, .patch = {
    {SAW, 1, 0, {0.008f, HELD, 0.16f}, {0.96f, 1, 0.015f}, LOW(6000, 3000, 0.2f, 1.8f), .timbre = 0.004f,
     .vibrato = {6, 0.008f}},
    {SQUARE, 0.4f, 0, {0.008f, HELD, 0.14f}, AT(0.5f), BELOW(2000)}}};
const Instrument bell = {.doubling = 0.5f, .patch = {
    {FM, 1, 0, {0.002f, 0, 2}, AT(1), BELOW(6000), .timbre = 3},
    {SINE, 0.5f, 0, {0.002f, 0, 2.6f}, AT(1), OPEN}}};
// clang-format on
