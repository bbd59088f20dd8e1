/* The level from above, with north at the top. A small level is shown whole; a large one scrolls
 * with the player, and only the cells in sight are visited. */
#pragma once

#include "render/renderer.h"
#include "ui/canvas.h"

/* Where the level lies on the canvas. */
typedef struct {
    Canvas canvas; /* clipped to the box */
    const Level *level;
    Box box;
    Vec2 origin; /* of the level's north-west corner */
    float cell;  /* points in a cell */
} Chart;

static inline Vec2 chart_point(const Chart *chart, Vec2 place) {
    return vec2_along(chart->origin, place, chart->cell);
}

/* `box` is square. */
Chart minimap_chart(const Canvas *canvas, Box box, const Level *level, Vec2 player);
void minimap_draw(const Canvas *canvas, Box box, const Game *game, View view);
