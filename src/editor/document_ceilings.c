/* Ceilings: setting them, and lifting them out of the way of ground that rises. Only the reader
 * knows how ramps, terrain, doors and defaults add up, so an edit is read once to see what it has
 * squeezed, and if there is anything, amended and read again. */
#include "editor/document_state.h"
#include "editor/text/steps.h"
#include "world/ground.h"

#include <string.h>

static const float ROUNDING = 0.01f; /* of a step */
static const float SKY_ROOM = 1;     /* walls under open sky end this far over rising ground */

static float headroom(const Cell *cell) { return cell->ceiling - ground_highest(cell); }

/* The fewest steps that reach a height. */
static int steps_up_to(const Level *level, float height) {
    return (int)ceilf(height / level->height_step - ROUNDING);
}

/* Its ceiling is in the ground, or rising ground has taken away the room to stand. */
static bool is_squeezed(const Cell *before, const Cell *after) {
    float standing = thing_types[THING_PLAYER].height;
    if (after->kind == CELL_WALL || headroom(after) >= standing) return false;
    bool has_risen = ground_highest(after) > ground_highest(before) && headroom(before) >= standing;
    return headroom(after) <= 0 || (has_risen && !after->sky);
}

/* No glyph can lift the sky or pass STEPS_MAX, so there the default has to. */
static void lift_ceilings(Draft *draft, const Level *before, const Level *after) {
    Sheet *ceiling = sheet_of(draft, after, LAYER_CEILING);
    float usual = 0;
    for (int index = 0; index < after->width * after->height; index++) {
        Spot spot = {index % after->width, index / after->width};
        const Cell *cell = level_cell(after, spot.column, spot.row);
        if (!is_squeezed(level_cell(before, spot.column, spot.row), cell)) continue;
        int steps = steps_up_to(after, ground_highest(cell) + thing_types[THING_PLAYER].height);
        if (!cell->sky)
            steps_set_ceiling(ceiling, spot, steps <= STEPS_MAX ? steps : STEPS_DEFAULT);
        if (cell->sky || steps > STEPS_MAX)
            usual = max_float(usual, ground_highest(cell) + SKY_ROOM);
    }
    if (usual > draft->survey.settings.ceiling_height)
        draft_set_setting(draft, "ceiling_height", arena_print(&draft->arena, "%g", (double)usual));
}

static bool squeezes_any(const Level *before, const Level *after) {
    if (!after->cells || after->width != before->width || after->height != before->height)
        return false;
    for (int index = 0; index < level_cell_count(after); index++)
        if (is_squeezed(&before->cells[index], &after->cells[index])) return true;
    return false;
}

static bool propose_with_headroom(Document *document, const char *text) {
    const char *home = document->source.home;
    Reading reading = reading_of(home, text);
    if (!squeezes_any(&document->reading.level, &reading.level))
        return document_propose(document, text, reading);
    Draft amended;
    draft_open(&amended, home, text, &document->additions);
    lift_ceilings(&amended, &document->reading.level, &reading.level);
    reading_free(&reading);
    return document_finish(document, &amended);
}

bool document_finish_with_headroom(Document *document, Draft *draft) {
    const char *text = document_write_draft(document, draft);
    bool kept = strcmp(text, document->source.text) == 0 || propose_with_headroom(document, text);
    draft_free(draft);
    return kept;
}

/* A ceiling comes down no further than one step over its ground. Raising leaves open sky open. */
static bool change_ceilings(Document *document, Spots cells, int steps, bool is_relative) {
    if (!document_check_grid(document)) return false;
    const Level *level = &document->reading.level;
    Draft draft;
    document_draft(document, &draft);
    Sheet *ceiling = document_sheet(document, &draft, LAYER_CEILING);
    for (const Spot *spot = cells.spots; spot < cells.spots + cells.count; spot++) {
        const Cell *cell = level_cell(level, spot->column, spot->row);
        int now = steps_up_to(level, cell->ceiling), wanted = is_relative ? now + steps : steps;
        int lowest = floor_to_int(ground_highest(cell) / level->height_step + ROUNDING) + 1;
        if (is_relative &&
            (cell->sky || cell->kind == CELL_WALL || (steps >= 0 && now >= STEPS_MAX)))
            continue;
        steps_set_ceiling(ceiling, *spot,
                          is_relative || steps >= 0 ? max_int(wanted, lowest) : steps);
    }
    return document_finish_with_headroom(document, &draft);
}

bool document_set_ceiling(Document *document, Spots cells, int steps) {
    return change_ceilings(document, cells, steps, false);
}

bool document_raise_ceiling(Document *document, Spots cells, int steps) {
    return change_ceilings(document, cells, steps, true);
}
