#include "world/check.h"

#include "world/check/inquiry.h"
#include "world/check/route.h"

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
    bool *reached = ARENA_NEW(arena, bool, tour->course->cell_count);
    for (int cell = 0; cell < tour->course->cell_count; cell++)
        reached[cell] = tour_entered(tour, cell);
    return reached;
}

CheckReport check_level(const Level *level, Diagnostics *diagnostics) {
    CheckReport report = {0};
    Arena scratch = {0};
    Course course = course_lay_out(level, &scratch);
    Inquiry inquiry = {&course,
                       diagnostics,
                       &scratch,
                       tour_create(&course, &scratch),
                       tour_create(&course, &scratch),
                       .blamed = ARENA_NEW(&scratch, bool, course.cell_count),
                       .safe = ARENA_NEW(&scratch, Keyrings, course.cell_count)};
    burials_check(level, diagnostics);
    tour_run(&inquiry.whole, level->start, 0, (Errand){0});
    inquiry.barriers = barriers_survey(&inquiry.whole);
    traps_mark_safe(&inquiry.whole, 0, inquiry.safe);
    report.winnable = level->has_exit ? check_exit(&inquiry, &report) : hunt_check(&inquiry);
    report.reached = list_reached(&inquiry.whole, &report.arena);
    strays_warn(&inquiry);
    if (report.winnable) traps_warn(&inquiry);
    arena_free(&scratch);
    return report;
}
