/* Flat sprites, painted by formula: light, smoke and fire. */
#pragma once

#include "bake/sprite/sample.h"
#include "math/vector.h"

/* `point` runs from -1 to 1 across the picture and up it. */
typedef Sample EffectPainter(Vec2 point, int frame);

EffectPainter effect_shadow, effect_halo, effect_beam, effect_spark, effect_smoke, effect_fireball,
    effect_flash, effect_scorch, effect_debris, effect_ring;
