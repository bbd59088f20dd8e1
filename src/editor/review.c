#include "editor/review.h"

#include <string.h>

enum { COVER_POINTS_PER_UPDATE = 1500 };

void review_free(Review *review) {
    chore_free(&review->checking);
    check_report_free(&review->coming);
    check_report_free(&review->report);
    diagnostics_free(&review->findings);
    cover_free(review->cover);
}

static void check(void *context, Level level, Diagnostics *diagnostics) {
    Review *review = context;
    review->coming = check_level(&level, diagnostics);
    level_free(&level);
}

/* Each kind keeps its order. */
static void put_errors_first(Diagnostics *diagnostics) {
    Finding *findings = diagnostics->findings;
    for (int index = 0, errors = 0; index < diagnostics->count; index++) {
        Finding finding = findings[index];
        if (finding.severity != SEVERITY_ERROR) continue;
        memmove(findings + errors + 1, findings + errors,
                (size_t)(index - errors) * sizeof finding);
        findings[errors++] = finding;
    }
}

static void take_results(Review *review) {
    check_report_free(&review->report);
    diagnostics_free(&review->findings);
    review->report = review->coming;
    review->findings = review->checking.diagnostics;
    put_errors_first(&review->findings);
    review->coming = (CheckReport){0};
    review->checking.diagnostics = (Diagnostics){0};
}

bool review_update(Review *review, const Document *document, Errands errands, bool may) {
    Chore *chore = &review->checking;
    if (may && !chore_is_running(chore) && chore_is_behind(chore, document))
        chore_begin(chore, document, errands, check, review);
    bool checked = chore_collect(chore), grew = review->cover_is_growing;
    if (checked) take_results(review);
    if (grew) review->cover_is_growing = cover_advance(review->cover, COVER_POINTS_PER_UPDATE);
    return checked || grew;
}

static int nearest_gunner(const Level *level, Vec2 place) {
    int nearest = -1;
    float least = INFINITY;
    for (int index = 0; index < level->thing_count; index++) {
        float distance = vec2_distance(vec3_plan(level->things[index].position), place);
        if (level->things[index].kind != THING_GUNNER || distance >= least) continue;
        least = distance;
        nearest = index;
    }
    return nearest;
}

void review_restart_cover(Review *review, const Level *level) {
    int gunner = review->shows_cover && level ? nearest_gunner(level, review->gunner) : -1;
    cover_free(review->cover);
    review->cover = gunner >= 0 ? cover_new(level, gunner) : NULL;
    review->cover_is_growing = review->cover != NULL;
    if (review->cover) review->gunner = vec3_plan(level->things[gunner].position);
}
