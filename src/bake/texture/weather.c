#include "bake/texture/weather.h"

/* The signals from which all wear is mixed: noise at three sizes, and how much of a ridge the spot
 * is. The same type holds the weights of a mix. */
typedef struct {
    float cloud, flake, speck, ridge;
} Signals;

static const Signals CHIPPING = {0.55f, 1, 0, 0.45f};
static const Signals MOTTLING = {1, 0.6f, 0, 0};
static const Signals TARNISHING = {0.7f, 0.5f, 0.25f, 0};
static const Signals SOILING = {0, 0.5f, 0, 0};
static const Signals RUSTING = {0, 0.85f, 0.5f, 0};

static const Color DIRT_TINT = {0.5f, 0.47f, 0.43f}, TARNISH_TINT = {0.74f, 0.68f, 0.61f};
static const Color RUST_COLOR = {0.46f, 0.26f, 0.14f};
static const Color COOLING = {-0.2f, 0, 0.24f}; /* pale patches are bluer than dark ones */
static const float BLUNT_RIDGE = 0.1f, SHARP_RIDGE = 0.45f, SOUND_PAINT = 1.3f;
static const float DULL_RUB = 0.12f, GLOSSY_RUB = 0.72f, RUST_STRENGTH = 1.4f, RUST_MOST = 0.85f;
static const float SHELTER_WEIGHT = 3, TIDEMARK_FROM = 0.3f, TIDEMARK_TO = 0.45f,
                   FULL_TARNISH = 1.3f;
enum { CLOUDS = 6, CLOUDS_DOWN_A_WALL = 4, FLAKES = 19, OCTAVES = 3 };

static float mix(Signals signals, Signals weights) {
    return signals.cloud * weights.cloud + signals.flake * weights.flake +
           signals.speck * weights.speck + signals.ridge * weights.ridge;
}

static Signals read_signals(const Survey *survey, Finish finish, int column, int row) {
    int index = relief_index(column, row);
    int clouds_down = finish.mount == MOUNT_FLAT ? CLOUDS : CLOUDS_DOWN_A_WALL;
    Vec2 point = relief_point(column, row);
    return (Signals){
        .cloud = grain_noise(point, CLOUDS, clouds_down, OCTAVES, finish.seed + 4),
        .flake = grain_noise(point, FLAKES, FLAKES, OCTAVES, finish.seed + 5),
        .speck = grain_hash(column / SPOTS_PER_TEXEL, row / SPOTS_PER_TEXEL, finish.seed) - 0.5f,
        .ridge = smoothstep(BLUNT_RIDGE, SHARP_RIDGE, survey->height[index] - survey->near[index]),
    };
}

static const StuffLook *exposed_stuff(const Spot *spot, Signals signals) {
    float wear = palette_stuffs[spot->stuff].wear;
    bool chipped = wear > 0 && mix(signals, CHIPPING) > SOUND_PAINT * (1 - wear);
    return &palette_stuffs[chipped ? spot->beneath : spot->stuff];
}

static Color clean_color(const StuffLook *look, Signals signals, float rubbed) {
    float tone = 1 + look->mottle * mix(signals, MOTTLING) + look->speckle * signals.speck +
                 rubbed * lerp(DULL_RUB, GLOSSY_RUB, look->gloss);
    Color tint = color_add(color_grey(tone), color_scale(COOLING, look->mottle * signals.cloud));
    return color_multiply(color_from_hex(look->color), tint);
}

/* Half of it comes on at once, like the mark that a puddle leaves, and half by degrees. */
static float tarnish(Signals signals, float shelter) {
    float patch = mix(signals, TARNISHING) + SHELTER_WEIGHT * shelter;
    return (smoothstep(TIDEMARK_FROM, TIDEMARK_TO, patch) + smoothstep(0, FULL_TARNISH, patch)) / 2;
}

static Color stained(Color color, Color tint, float share) {
    return color_lerp(color, color_multiply(color, tint), share);
}

Coating weather_spot(const Spot *spot, const Survey *survey, Finish finish, int column, int row) {
    int index = relief_index(column, row);
    Signals signals = read_signals(survey, finish, column, row);
    const StuffLook *look = exposed_stuff(spot, signals);
    float rubbed = signals.ridge * smoothstep(-0.5f, 0.5f, signals.flake);
    float neglect = finish.age * (1 - rubbed);
    float rust = RUST_STRENGTH * survey->rust[index] * (1 + mix(signals, RUSTING));
    rust = clamp_float(rust * finish.age * look->rusting, 0, RUST_MOST);

    Color color = color_multiply(clean_color(look, signals, rubbed), spot->tint);
    color = stained(color, TARNISH_TINT,
                    neglect * tarnish(signals, survey->shelter[index]) * (1 + look->rusting) / 2);
    color = stained(color, DIRT_TINT, neglect * survey->dirt[index] * (1 + mix(signals, SOILING)));
    return (Coating){color_lerp(color, RUST_COLOR, rust), look->gloss * (1 - rust)};
}
