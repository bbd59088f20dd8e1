#include "world/check.h"

#include "world/check/inquiry.h"
#include "world/check/route.h"

/* Effort is counted in the runner's ticks, not in time, so every machine gives the same answer. */
enum { LEAST_SPARE_TICKS = 45000, SPARE_TICKS_A_CELL = 6, SPARE_SHARE = 3 };

static bool check_exit(Inquiry *inquiry, CheckReport *report) {
    if (inquiry->whole.end == NO_SPOT) {
        blame_exit(inquiry);
        return false;
    }
    route_trace(&inquiry->whole, &inquiry->spare, report);
    traps_mark_safe(&inquiry->whole, inquiry->whole.end, inquiry->safe);
    return true;
}

static const bool *list_reached(const Tour *tour, Arena *arena) {
    bool *reached = ARENA_NEW(arena, bool, tour->venue->cell_count);
    for (int cell = 0; cell < tour->venue->cell_count; cell++)
        reached[cell] = tour_entered(tour, cell);
    return reached;
}

CheckReport check_level(const Level *level, Diagnostics *diagnostics) {
    CheckReport report = {0};
    Arena scratch = {0};
    Venue venue = venue_lay_out(level, &scratch);
    int spare_ticks = max_int(LEAST_SPARE_TICKS, SPARE_TICKS_A_CELL * venue.cell_count);
    Inquiry inquiry = {&venue,
                       diagnostics,
                       &scratch,
                       spare_ticks,
                       tour_create(&venue, spare_ticks, &scratch),
                       tour_create(&venue, spare_ticks / SPARE_SHARE, &scratch),
                       .blamed = ARENA_NEW(&scratch, bool, venue.cell_count),
                       .safe = ARENA_NEW(&scratch, Keyrings, venue.cell_count),
                       .severity = SEVERITY_ERROR};
    burials_check(level, diagnostics);
    tour_run(&inquiry.whole, level->start, 0, (Errand){0});
    inquiry.barriers = barriers_survey(&inquiry.whole);
    traps_mark_safe(&inquiry.whole, 0, inquiry.safe);
    report.winnable = level->has_exit ? check_exit(&inquiry, &report) : hunt_check(&inquiry);
    report.reached = list_reached(&inquiry.whole, &report.arena);
    inquiry.severity = SEVERITY_WARNING;
    strays_warn(&inquiry);
    if (report.winnable) traps_warn(&inquiry);
    arena_free(&scratch);
    return report;
}
