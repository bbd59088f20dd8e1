#include "world/check/route.h"

#define IN_LINE 1e-4f
enum { MOST_SPOTS_SKIPPED = 12 };

typedef struct {
    const Venue *venue;
    Spot *spots; /* from the start to the exit */
    int count;
} Trail;

static Trail trail_of(const Tour *tour) {
    Trail trail = {.venue = tour->venue};
    for (int spot = tour->end; spot != NO_SPOT; spot = tour->spots[spot].parent) trail.count++;
    trail.spots = ARENA_NEW(tour->arena, Spot, trail.count);
    for (int spot = tour->end, slot = trail.count; slot > 0; spot = tour->spots[spot].parent)
        trail.spots[--slot] = tour->spots[spot];
    return trail;
}

/* The first way found may stray to keys that open none of its doors. A second tour
 * leaves those lying, unless the first was so dear that there is no time for another. */
static Trail plainest_trail(const Tour *whole, Tour *spare) {
    Trail trail = trail_of(whole);
    Keyring used = 0;
    for (int index = 0; index < trail.count; index++)
        used |= keyring_of(venue_lock(trail.venue, trail.spots[index].cell));
    if (!(trail.spots[trail.count - 1].keys & ~used) || whole->spare_ticks <= 0) return trail;
    tour_run(spare, trail.spots[0].feet, 0,
             (Errand){true, .ignored = KEYRING_FULL & (Keyring)~used});
    return spare->end == NO_SPOT ? trail : trail_of(spare);
}

static bool is_clear(const Trail *trail, int from, int to) {
    Runner runner = runner_at(trail->venue, trail->spots[from].feet, trail->spots[from].keys);
    return runner_walk(&runner, vec3_plan(trail->spots[to].feet)) && !runner.hindered;
}

/* A spot where a key is taken is never skipped. */
static int next_bend(const Trail *trail, int from) {
    int to = from + 1, last = min_int(to + MOST_SPOTS_SKIPPED, trail->count - 1);
    while (to < last && trail->spots[to].keys == trail->spots[from].keys &&
           is_clear(trail, from, to + 1))
        to++;
    return to;
}

static bool is_on_the_way(Vec3 from, Vec3 point, Vec3 to) {
    Vec2 nearest = segment_nearest(vec3_plan(from), vec3_plan(to), vec3_plan(point));
    return vec2_distance(nearest, vec3_plan(point)) < IN_LINE;
}

void route_trace(const Tour *whole, Tour *spare, CheckReport *report) {
    Trail trail = plainest_trail(whole, spare);
    Vec3 *points = ARENA_NEW(&report->arena, Vec3, trail.count + 1);
    int count = 0, last = trail.count - 1;
    for (int index = 0; index < last; index = next_bend(&trail, index))
        points[count++] = trail.spots[index].feet;
    Vec3 doorstep = trail.spots[last].feet;
    Vec3 inside = vec3_at(venue_middle(trail.venue, trail.spots[last].cell), doorstep.z);
    if (count == 0 || !is_on_the_way(points[count - 1], doorstep, inside))
        points[count++] = doorstep;
    points[count++] = inside;
    report->route = points;
    report->route_count = count;
}
