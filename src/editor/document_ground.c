/* Shaping the ground: floors, ramps and terrain. Each edit works from the heights as they were
 * before it, so a spot that is listed twice is changed once. */
#include "base/utf8.h"
#include "editor/document_state.h"
#include "editor/text/phrase.h"
#include "editor/text/steps.h"

#include <stdlib.h>
#include <string.h>

int document_steps_at(const Document *document, LayerKind layer, Spot spot) {
    LayerPlaces places = document->reading.level.layers[layer];
    if (spot.column < 0 || spot.row < 0 || spot.row >= places.count) return STEPS_DEFAULT;
    const char *row = places.rows[spot.row].text, *at = phrase_skip(row, spot.column);
    const char *comment = strstr(row, "//");
    return comment && comment <= at ? STEPS_DEFAULT : steps_of_glyph(utf8_next(&at));
}

typedef int Shaper(const Sheet *sheet, Spot spot, int steps);

static int levelled(const Sheet *sheet, Spot spot, int steps) {
    (void)sheet;
    (void)spot;
    return steps;
}

static int raised(const Sheet *sheet, Spot spot, int steps) {
    return steps_floor_was(sheet, spot) + clamp_int(steps, -STEPS_MAX, STEPS_MAX);
}

/* The mean of a corner and those within `reach` of it. */
static int smoothed(const Sheet *sheet, Spot spot, int reach) {
    int sum = 0, count = 0;
    for (int row = spot.row - reach; row <= spot.row + reach; row++) {
        for (int column = spot.column - reach; column <= spot.column + reach; column++) {
            sum += steps_floor_was(sheet, (Spot){column, row});
            count += sheet_holds(sheet, column, row);
        }
    }
    return (sum + count / 2) / max_int(count, 1);
}

static bool shape(Document *document, LayerKind layer, Spots spots, Shaper *shaper, int amount) {
    if (!document_check_grid(document)) return false;
    Draft draft;
    document_draft(document, &draft);
    Sheet *sheet = document_sheet(document, &draft, layer);
    for (int index = 0; index < spots.count; index++)
        steps_set_ground(sheet, spots.spots[index], shaper(sheet, spots.spots[index], amount));
    if (layer == LAYER_FLOOR) steps_mend_ramps(sheet);
    return document_finish_with_headroom(document, &draft);
}

bool document_set_floor(Document *document, Spots cells, int steps) {
    return shape(document, LAYER_FLOOR, cells, levelled, steps);
}

bool document_raise_floor(Document *document, Spots cells, int steps) {
    return shape(document, LAYER_FLOOR, cells, raised, steps);
}

bool document_raise_terrain(Document *document, Spots corners, int steps) {
    return shape(document, LAYER_TERRAIN, corners, raised, steps);
}

bool document_smooth_terrain(Document *document, Spots corners) {
    return shape(document, LAYER_TERRAIN, corners, smoothed, 1);
}

/* One lane of a ramp. Its ends are written out, since a row of the layer may stop short of them. */
static void lay_lane(Sheet *floor, Spot from, Spot step, int length, const int heights[2]) {
    int sign = heights[1] > heights[0] ? 1 : -1;
    for (int index = 0; index <= length; index++) {
        Spot cell = {from.column + step.column * index, from.row + step.row * index};
        bool is_end = index == 0 || index == length;
        if (!is_end)
            sheet_set(floor, cell.column, cell.row,
                      steps_arrow((Spot){step.column * sign, step.row * sign}));
        else if (sheet_get(floor, cell.column, cell.row) <= ' ')
            sheet_set(floor, cell.column, cell.row, '.');
        if (is_end) steps_set_ground(floor, cell, heights[index > 0]);
    }
}

/* NULL, or why it cannot be laid. */
static const char *lay_ramp(Sheet *floor, Spot from, Spot to) {
    if (!sheet_holds(floor, from.column, from.row) || !sheet_holds(floor, to.column, to.row))
        return "both ends of a ramp must be in the grid";
    int east = to.column - from.column, south = to.row - from.row;
    int length = max_int(abs(east), abs(south)), lanes = 1 + min_int(abs(east), abs(south));
    const int heights[] = {steps_floor_was(floor, from), steps_floor_was(floor, to)};
    if (length < 2) return "a ramp needs at least one cell between its ends";
    if (heights[0] == heights[1]) return "both ends are at one height: raise one of them first";
    Spot across = {east < 0 ? -1 : 1, 0}, step = {0, south < 0 ? -1 : 1};
    if (abs(east) >= abs(south)) {
        Spot swapped = across;
        across = step;
        step = swapped;
    }
    for (int lane = 0; lane < lanes; lane++)
        lay_lane(floor, (Spot){from.column + across.column * lane, from.row + across.row * lane},
                 step, length, heights);
    steps_mend_ramps(floor);
    return NULL;
}

bool document_ramp(Document *document, Spot from, Spot to) {
    if (!document_check_grid(document)) return false;
    Draft draft;
    document_draft(document, &draft);
    const char *objection = lay_ramp(document_sheet(document, &draft, LAYER_FLOOR), from, to);
    if (!objection) return document_finish_with_headroom(document, &draft);
    draft_free(&draft);
    return document_refuse(document, "%s", objection);
}
