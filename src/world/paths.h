/* How machines find their way. The shortest way among round obstacles is a string pulled tight:
 *
 *              .--.____
 *          _.-(    )   `--.__          straight tangents between the circles, and arcs round them.
 *     A .-'    `--'  (    )  `-. B     Grow every obstacle by the walker's radius and the walker
 *                     `--'             becomes a point; a wall's corner becomes a circle too.
 *
 * The tangents are found once and kept, and A* searches them for each query.
 * docs/paths.md tells the whole story, and world/path/ holds it, one step to a file.
 *
 * A query allocates nothing. In a vast level the first to go somewhere finds the tangents there and
 * costs more; nothing else depends on earlier queries. Each changes Paths, so one runs at a time.
 */
#pragma once

#include "world/level.h"
#include "world/path/path.h"

typedef struct Paths Paths;

/* Cost is counted in steps of the search, each roughly a quarter of a microsecond. */
enum { PATH_COST_UNLIMITED = 0 };

typedef struct {
    Vec2 from, to;              /* either may be closer to an obstacle than a path would go */
    const float *door_openings; /* plain doors always let a path through, as machines open them;
                                   others only while open, and with NULL none is */
    int cost_limit;             /* past this the search gives up, with the best that it has */
} PathQuery;

/* One graph serves every walker. It lives in the arena and must not outlive the level. */
Paths *paths_build(const Level *level, Arena *arena);

Path paths_find(Paths *paths, PathQuery query);

/* Whether a walker can go straight there, passing no obstacle more closely than its body allows,
 * or than either end already is. */
bool paths_can_go_straight(const Paths *paths, const float *door_openings, Vec2 from, Vec2 to);

/* Which circles have their tangents so far. That changes what queries cost, so a save keeps it. */
int paths_circle_count(const Paths *paths);
bool paths_is_joined(const Paths *paths, int circle);
void paths_recall(Paths *paths, const bool *joined);
