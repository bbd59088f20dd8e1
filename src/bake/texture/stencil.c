#include "bake/texture/stencil.h"

#include <assert.h>
#include <string.h>

enum { GRID_WIDTH = 4, GRID_HEIGHT = 8, GRID_ADVANCE = 7, STROKES_MAX = 96 };
static const float PEN_RADIUS = 0.8f;

/* Pairs of digits are points (x, y) on the grid, joined in order; a space lifts the pen. */
static const char *const LETTERS[128] = {

    ['-'] = "1434",
    ['0'] = "103041473818070110",
    ['2'] = "01103041430608 0848",
    ['3'] = "01103041433424 344547381807",
    ['4'] = "200545 4248",
    ['7'] = "00404118",
    ['C'] = "4130100107183847",
    ['E'] = "40000848 0434",
    ['G'] = "41301001071838474424",
    ['I'] = "2028 1030 1838",
    ['N'] = "08004840",
    ['T'] = "0040 2028",
    ['X'] = "0048 4008",
};

static int lay_out(const char *text, Vec2 center, float height, Shape strokes[STROKES_MAX]) {
    float unit = height / GRID_HEIGHT;
    float width = (float)((strlen(text) - 1) * GRID_ADVANCE + GRID_WIDTH) * unit;
    Vec2 corner = vec2(center.x - width / 2, center.y - height / 2);
    int count = 0;
    for (; *text; text++, corner.x += GRID_ADVANCE * unit) {
        const char *path = LETTERS[(int)*text];
        assert(path);
        for (; path[0] && path[2]; path += path[2] == ' ' ? 3 : 2) {
            if (path[2] == ' ') continue;
            Vec2 from = vec2((float)(path[0] - '0'), (float)(path[1] - '0'));
            Vec2 to = vec2((float)(path[2] - '0'), (float)(path[3] - '0'));
            assert(count < STROKES_MAX);
            strokes[count++] = shape_line(vec2_along(corner, from, unit),
                                          vec2_along(corner, to, unit), PEN_RADIUS * unit);
        }
    }
    return count;
}

void stencil_paint(Relief *relief, const char *text, float x, float y, float height, Stuff paint) {
    Shape strokes[STROKES_MAX];
    int count = lay_out(text, vec2(x, y), height, strokes);
    for (int index = 0; index < count; index++) relief_coat(relief, strokes[index], paint);
}

void stencil_glow(Relief *relief, const char *text, float x, float y, float height,
                  uint32_t color) {
    Shape strokes[STROKES_MAX];
    int count = lay_out(text, vec2(x, y), height, strokes);
    for (int index = 0; index < count; index++) relief_glow(relief, strokes[index], color, 1);
    /* Again, thinner, so that the pale core runs unbroken through the joints. */
    for (int index = 0; index < count; index++) {
        Shape core = shape_grown(strokes[index], -strokes[index].rounding / 2);
        for (Brush brush = brush_start(relief, core); brush_next(&brush);)
            brush.spot->glow = color_lerp(color_from_hex(color), color_grey(1), 0.6f);
    }
}
