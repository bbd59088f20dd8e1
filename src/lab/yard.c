#include "lab/yard.h"

#include "math/angle.h"
#include "world/map_reader.h"
#include "world/path/route.h"

#include <string.h>

#define ROOM_SPARE (2 * OBSTACLE_SLACK)
#define SPIRAL_DEGREES 15.0f /* between the places that are tried for room ... */
#define SPIRAL_GROWTH 0.002f /* ... and how much further out each is */

static const float pillar_radii[YARD_PILLARS] = {1.8f, 0.8f, 0.6f, 0.5f, 0.7f};

static const char grid[] = "##################\n"
                           "#................#\n"
                           "#................#\n"
                           "#................#\n"
                           "#................#\n"
                           "#...........#....#\n"
                           "#...........#....#\n"
                           "#...........#....#\n"
                           "#...........#....#\n"
                           "##################\n"
                           "[things]\n";

static void read_level(Level *level, const Vec2 pillars[YARD_PILLARS]) {
    Diagnostics diagnostics = {0};
    const char *text = grid;
    for (int index = 0; index < YARD_PILLARS; index++)
        text = arena_print(&diagnostics.arena, "%spillar %.3f %.3f radius=%.3f\n", text,
                           (double)pillars[index].x, (double)pillars[index].y,
                           (double)pillar_radii[index]);
    map_attempt_text("yard.map", text, strlen(text), level, &diagnostics);
    diagnostics_free(&diagnostics);
}

static Obstacles widened(Obstacles obstacles, Arena *arena) {
    const Obstacle *narrow = obstacles.items;
    obstacles.items = ARENA_NEW(arena, Obstacle, obstacles.count);
    for (int index = 0; index < obstacles.count; index++) {
        obstacles.items[index] = narrow[index];
        obstacles.items[index].radius += OBSTACLE_SLACK;
    }
    return obstacles;
}

void yard_build(Yard *yard, const Vec2 pillars[YARD_PILLARS]) {
    yard_free(yard);
    read_level(&yard->level, pillars);
    Arena *arena = &yard->level.arena;
    yard->graph = graph_build(&yard->level, arena);
    graph_forget(&yard->graph); /* to count the work of joining it */
    for (int circle = 0; circle < yard->graph.bends.count; circle++)
        yard->graph_work += graph_join(&yard->graph, circle);
    yard->obstacles = widened(yard->graph.obstacles, arena);
    yard->search = search_create(&yard->graph, arena);
}

void yard_free(Yard *yard) {
    level_free(&yard->level);
    *yard = (Yard){0};
}

/* The pillars are too few to fill the yard, so the spiral always comes to room. */
static Vec2 nearest_room(const Yard *yard, Vec2 point) {
    Probe probe = {.obstacles = &yard->obstacles};
    for (int turn = 0;; turn++) {
        Vec2 spot = vec2_along(point, angle_direction((float)turn * SPIRAL_DEGREES),
                               (float)turn * SPIRAL_GROWTH);
        if (passage_has_room(&probe, spot, ROOM_SPARE, false)) return spot;
    }
}

/* Adds as many legs as one Path holds. True if the way goes on beyond them. */
static bool add_legs(Yard *yard) {
    Vec2 from = yard->leg_count > 0 ? yard->legs[yard->leg_count - 1].to : yard->start;
    search_begin(yard->search, from, yard->goal, NULL);
    while (search_step(yard->search)) continue;
    yard->found = search_has_found(yard->search);
    if (!yard->found) return false;
    Path path = {0};
    route_add_search(&path, yard->search);
    for (int leg = 0; leg < path.leg_count; leg++) yard->legs[yard->leg_count++] = path.legs[leg];
    yard->length += path.length;
    return path.whole_length > path.length;
}

void yard_cross(Yard *yard, Vec2 start, Vec2 goal) {
    yard->start = nearest_room(yard, start);
    yard->goal = nearest_room(yard, goal);
    yard->leg_count = 0;
    yard->length = 0;
    while (add_legs(yard) && yard->leg_count + PATH_MAX_LEGS <= YARD_MOST_LEGS) continue;
    search_begin(yard->search, yard->start, yard->goal, NULL);
}

Chords yard_chords(const Yard *yard) {
    Chords chords = {0};
    for (const PathLeg *leg = yard->legs; leg < yard->legs + yard->leg_count; leg++) {
        chords.length += vec2_distance(leg->from, leg->to);
        float from_center = vec2_distance(vec2_lerp(leg->from, leg->to, 0.5f), leg->circle.center);
        chords.depth = max_float(chords.depth, leg->circle.radius - from_center);
    }
    return chords;
}
