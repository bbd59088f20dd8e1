/* Bodies inside walls and pillars. The reader only warns of them, so that the level still plays;
 * here each such warning gives way to an error. */
#include "world/check/inquiry.h"

#include <string.h>

#define READERS_WORDS " is inside "

/* What the thing is inside, or NULL. */
static const char *grave_of(const Level *level, const Thing *thing) {
    Vec2 point = vec3_plan(thing->position);
    const Cell *cell = level_cell_at(level, point);
    if (thing->kind == THING_LIGHT) return NULL;
    if (cell->kind == CELL_WALL) return "wall";
    return level_cell_pillars_overlap(level, cell, (Circle){point, 0}) ? "pillar" : NULL;
}

bool burials_include(const Level *level, const Thing *thing) { return grave_of(level, thing); }

static bool promote_warning(Diagnostics *diagnostics, Place place) {
    for (Finding *finding = diagnostics->findings;
         finding < diagnostics->findings + diagnostics->count; finding++) {
        if (finding->severity != SEVERITY_WARNING || finding->place.line != place.line ||
            finding->place.column != place.column || !strstr(finding->message, READERS_WORDS))
            continue;
        finding->severity = SEVERITY_ERROR;
        diagnostics->warnings--;
        diagnostics->errors++;
        return true;
    }
    return false;
}

void burials_check(const Level *level, Diagnostics *diagnostics) {
    promote_warning(diagnostics, level->start_place); /* the reader has moved the player out */
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        const char *grave = grave_of(level, thing);
        if (!grave || promote_warning(diagnostics, thing->place)) continue;
        diagnostics_report(diagnostics, SEVERITY_ERROR, thing->place,
                           "this %s" READERS_WORDS "a %s", thing_types[thing->kind].name, grave);
        diagnostics_mend(diagnostics, "move it out of the %s, onto open floor", grave);
        diagnostics_locate(diagnostics, thing->position.x, thing->position.y);
    }
}
