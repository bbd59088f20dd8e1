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

static const bool *list_reached(const Expedition *expedition, Arena *arena) {
    bool *reached = ARENA_NEW(arena, bool, expedition->venue->cell_count);
    for (int cell = 0; cell < expedition->venue->cell_count; cell++)
        reached[cell] = expedition_entered(expedition, cell);
    return reached;
}

static void check_plain(Inquiry *inquiry, CheckReport *report) {
    const Level *level = inquiry->venue->level;
    expedition_run(&inquiry->whole, level->start, 0, (Errand){0});
    inquiry->barriers = barriers_survey(&inquiry->whole);
    traps_mark_safe(&inquiry->whole, 0, inquiry->safe);
    report->winnable = level->has_exit ? check_exit(inquiry, report) : hunt_check(inquiry);
    inquiry->severity = SEVERITY_WARNING;
    strays_warn(inquiry);
    if (!report->winnable) return;
    traps_warn(inquiry);
    pockets_warn(inquiry);
}

static int first_secret(const Inquiry *inquiry) {
    const Venue *venue = inquiry->venue;
    for (int cell = 0; cell < venue->cell_count; cell++)
        if (cell_is_push_wall(venue->level, venue_cell(venue, cell)) &&
            expedition_entered(&inquiry->whole, cell))
            return cell;
    return NO_CELL;
}

/* The route keeps out of secrets if it can. False if its hazards are sure to kill. */
static bool check_way(Inquiry *inquiry, CheckReport *report) {
    const Venue *venue = inquiry->venue;
    const Milestone *ending = inquiry->story.ending;
    int secret = first_secret(inquiry);
    if (secret != NO_CELL) {
        venue->works->hides_secrets = true;
        const Milestone *open = story_win(venue, &inquiry->spare, inquiry->allowance).ending;
        venue->works->hides_secrets = open != NULL;
        if (open) ending = open, secret = NO_CELL;
    }
    RouteNotes notes = {{0, NO_CELL}, NO_CELL};
    if (venue->level->has_exit)
        notes = route_retell(ending, &inquiry->spare, inquiry->allowance, report);
    venue->works->hides_secrets = false;
    if (secret != NO_CELL)
        wiring_warn_of_secret(inquiry, notes.secret == NO_CELL ? secret : notes.secret);
    return hazard_check(inquiry, notes.toll);
}

static void tell_of_too_much(Inquiry *inquiry, Severity severity) {
    diagnostics_report(
        inquiry->diagnostics, severity, inquiry->venue->level->start_place,
        "this level has too many signals and drops, one after another, to follow to the end");
    diagnostics_mend(inquiry->diagnostics, "split it into the levels of a campaign");
}

static void tell_of_no_order(Inquiry *inquiry) {
    diagnostics_report(inquiry->diagnostics, SEVERITY_ERROR, inquiry->venue->level->start_place,
                       "all that the win needs can be done, but in no order within one game");
    diagnostics_mend(inquiry->diagnostics,
                     "add a way back from a drop, or from a lift that moves once");
}

/* Causes are looked for with every deed done that could be, in whatever game. */
static void check_story(Inquiry *inquiry, CheckReport *report) {
    const Venue *venue = inquiry->venue;
    const Story *story = &inquiry->story;
    inquiry->story = story_explore(&inquiry->whole, &inquiry->spare, inquiry->allowance);
    report->winnable = story->ending != NULL;
    if (story->is_cut_short) {
        tell_of_too_much(inquiry, report->winnable ? SEVERITY_WARNING : SEVERITY_ERROR);
        return;
    }
    inquiry->signals_explained = ARENA_NEW(inquiry->arena, bool, venue->level->signal_count + 1);
    works_set(venue, story->ever_done);
    inquiry->barriers = barriers_survey(&inquiry->whole);
    int errors = inquiry->diagnostics->errors;
    if (!venue->level->has_exit)
        hunt_check(inquiry);
    else if (!report->winnable)
        blame_exit(inquiry);
    if (!report->winnable && inquiry->diagnostics->errors == errors) tell_of_no_order(inquiry);
    inquiry->severity = SEVERITY_WARNING;
    wiring_warn_of_signals(inquiry);
    landings_warn(inquiry);
    strays_warn(inquiry);
    if (!report->winnable) return;
    wiring_warn_of_pitfalls(inquiry);
    works_set(venue, story->ever_done);
    pockets_warn(inquiry);
    report->winnable = check_way(inquiry, report);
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
                       expedition_create(&venue, spare_ticks, &scratch),
                       expedition_create(&venue, spare_ticks / SPARE_SHARE, &scratch),
                       .blamed = ARENA_NEW(&scratch, bool, venue.cell_count),
                       .safe = ARENA_NEW(&scratch, Keyrings, venue.cell_count),
                       .severity = SEVERITY_ERROR};
    burials_check(level, diagnostics);
    (venue.works ? check_story : check_plain)(&inquiry, &report);
    report.reached = list_reached(&inquiry.whole, &report.arena);
    arena_free(&scratch);
    return report;
}
