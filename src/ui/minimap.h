/* The level from above, with north at the top, as far as it has been seen. In the corner of the HUD
 * a small level is shown whole and a large one scrolls with the player; ui/automap.h draws the same
 * chart large. Only the cells within the chart are visited. */
#pragma once

#include "render/renderer.h"
#include "sim/explored.h"
#include "ui/canvas.h"

/* Where the level lies on the canvas. */
typedef struct {
    Canvas canvas; /* clipped to the box */
    const Level *level;
    Box box;
    Vec2 origin;              /* of the level's north-west corner */
    float cell;               /* points in a cell */
    const Explored *explored; /* NULL shows every cell */
} Chart;

static inline Vec2 chart_point(const Chart *chart, Vec2 place) {
    return vec2_along(chart->origin, place, chart->cell);
}

/* With the place `middle` in the middle of the box. */
Chart chart_around(const Canvas *canvas, Box box, const Level *level, Vec2 middle, float cell);

/* `box` is square. */
Chart minimap_chart(const Canvas *canvas, Box box, const Level *level, Vec2 player);
void minimap_draw(const Chart *chart, const Game *game, View view);
