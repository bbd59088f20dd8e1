#include "sim/clearance.h"

#include "world/cast.h"
#include "world/ground.h"

#define SKIN 0.1f /* deeper than this into a step or a lintel, the way out is sideways */
#define BURIED 1.0f

static bool is_solid(const Cell *cell) {
    return cell->kind == CELL_WALL || cell->kind == CELL_DOOR;
}

static void add_post(Clearance *clearance, Circle area, Circle post) {
    if (clearance->post_count == CLEARANCE_MOST_POSTS ||
        vec2_distance(area.center, post.center) > area.radius + post.radius)
        return;
    for (int index = 0; index < clearance->post_count; index++) {
        Circle known = clearance->posts[index];
        if (vec2_distance(known.center, post.center) + post.radius <= known.radius) return;
    }
    clearance->posts[clearance->post_count++] = post;
}

/* The north-west corner of a cell juts if just one of the four cells round it is solid. */
static bool corner_juts(const Level *level, int column, int row) {
    int solid = 0;
    for (int cell = 0; cell < 4; cell++)
        solid += is_solid(level_cell(level, column - cell % 2, row - cell / 2));
    return solid == 1;
}

Clearance clearance_survey(const Level *level, Circle area) {
    Clearance clearance = {.level = level};
    int span = 1 + (int)area.radius;
    for (int south = -span; south <= span; south++)
        for (int east = -span; east <= span; east++) {
            int column = floor_to_int(area.center.x) + east;
            int row = floor_to_int(area.center.y) + south;
            const Cell *cell = level_cell(level, column, row);
            for (int index = 0; index < cell->pillar_count; index++)
                add_post(&clearance, area, level_cell_pillar(level, cell, index)->circle);
            if (corner_juts(level, column, row))
                add_post(&clearance, area, (Circle){{(float)column, (float)row}, 0});
        }
    return clearance;
}

static bool link_meets(Circle post, Vec3 from, Vec3 to, float girth) {
    return circle_meets_segment((Circle){post.center, post.radius + girth}, vec3_plan(from),
                                vec3_plan(to));
}

Clearance clearance_near(const Clearance *clearance, const ChainPose *pose, float range) {
    Clearance near;
    near.level = clearance->level;
    near.post_count = 0;
    for (int index = 0; index < clearance->post_count; index++) {
        bool meets = false;
        for (int link = CHAIN_SHOULDER; link < CHAIN_HINGES && !meets; link++)
            meets = link_meets(clearance->posts[index], pose->points[link], pose->points[link + 1],
                               range);
        if (meets) near.posts[near.post_count++] = clearance->posts[index];
    }
    return near;
}

static bool is_blocked(const Cell *cell, float z) {
    return is_solid(cell) || z < ground_lowest(cell) - SKIN ||
           (!cell->sky && z > cell->ceiling + SKIN);
}

static const Vec2 sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

/* From a point within a cell to one of its sides. */
static float gap_to_side(Vec2 within, Vec2 side) {
    return 0.5f - vec2_dot(vec2_subtract(within, vec2(0.5f, 0.5f)), side);
}

static bool is_blocked_beyond(const Level *level, Vec3 point, Vec2 side) {
    return is_blocked(level_cell_at(level, vec2_add(vec3_plan(point), side)), point.z);
}

static Vec3 way_out_of_wall(const Level *level, Vec3 center, float radius) {
    Vec2 within = ground_within_cell(vec3_plan(center));
    Vec3 shortest = vec3(0, 0, BURIED + radius);
    for (int index = 0; index < COUNT_OF(sides); index++) {
        float depth = gap_to_side(within, sides[index]) + radius;
        if (depth < vec3_length(shortest) && !is_blocked_beyond(level, center, sides[index]))
            shortest = vec3_at(vec2_scale(sides[index], depth), 0);
    }
    return shortest;
}

static Vec3 way_out(const void *room, Vec3 center, float radius) {
    const Level *level = room;
    const Cell *cell = level_cell_at(level, vec3_plan(center));
    if (is_blocked(cell, center.z)) return way_out_of_wall(level, center, radius);
    Vec2 within = ground_within_cell(vec3_plan(center)), aside = {0};
    for (int index = 0; index < COUNT_OF(sides); index++) {
        float depth = radius - gap_to_side(within, sides[index]);
        if (depth > 0 && is_blocked_beyond(level, center, sides[index]))
            aside = vec2_along(aside, sides[index], -depth);
    }
    float up = max_float(ground_height_in(cell, within) + radius - center.z, 0);
    float down = cell->sky ? 0 : max_float(center.z + radius - cell->ceiling, 0);
    return vec3_at(aside, up - down);
}

ChainObstacles clearance_obstacles(const Clearance *clearance) {
    return (ChainObstacles){clearance->posts, clearance->post_count, way_out, clearance->level};
}

static bool meets_a_post(const Clearance *clearance, Vec3 from, Vec3 to, float girth) {
    for (int index = 0; index < clearance->post_count; index++)
        if (link_meets(clearance->posts[index], from, to, girth)) return true;
    return false;
}

bool clearance_fits(const Clearance *clearance, Vec3 from, Vec3 to, float girth) {
    if (is_solid(level_cell_at(clearance->level, vec3_plan(to))) ||
        meets_a_post(clearance, from, to, girth))
        return false;
    HitKind hit = cast_line(clearance->level, NULL, from, to).kind;
    return hit == HIT_NOTHING || hit == HIT_SKY;
}

/* Tried at places so close together that the thinnest post could not lie between two. */
static bool link_jumps_a_post(const Clearance *clearance, const Vec3 *from, const Vec3 *to,
                              float girth) {
    float travel = max_float(vec3_distance(from[0], to[0]), vec3_distance(from[1], to[1]));
    int parts = 1 + (int)(travel / girth);
    for (int part = 1; part < parts; part++) {
        float share = (float)part / (float)parts;
        if (meets_a_post(clearance, vec3_lerp(from[0], to[0], share),
                         vec3_lerp(from[1], to[1], share), girth / 2))
            return true;
    }
    return false;
}

bool clearance_allows(const Clearance *clearance, const ChainPose *from, const ChainPose *to,
                      float girth) {
    for (int link = CHAIN_SHOULDER; link < CHAIN_HINGES; link++) {
        if (!clearance_fits(clearance, to->points[link], to->points[link + 1], girth)) return false;
        if (clearance->post_count > 0 &&
            link_jumps_a_post(clearance, &from->points[link], &to->points[link], girth))
            return false;
    }
    return true;
}
