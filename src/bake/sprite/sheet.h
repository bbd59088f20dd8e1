/* Turns a recipe into the files of one sprite sheet, laid out as stock/sprites.h says. */
#pragma once

#include "bake/output.h"
#include "bake/sprite/model.h"
#include "bake/sprite/sample.h"
#include "stock/sprites.h"

/* Paints a flat sprite. `point` runs from -1 to 1 across the picture and up it. */
typedef Sample EffectPainter(Vec2 point, int frame);

typedef struct {
    ModelBuilder *build;
    int resolution;  /* pixels a cell */
    float elevation; /* degrees above the level, for a sheet that has only one */
    /* A weapon is seen in perspective from the model's origin, looking along x, through the window
     * that the sheet will fill on the screen. */
    bool held;
    EffectPainter *paint; /* in place of a model */
} Recipe;

void sheet_bake(const Output *output, const SpriteSheet *layout, const Recipe *recipe);
