#include "base/random.h"
#include "math/angle.h"
#include "support/levels.h"
#include "support/testing.h"
#include "world/ground.h"
#include "world/motion.h"
#include "world/path/regions.h"
#include "world/path/search.h"
#include "world/paths.h"

#include <stdio.h>

#define GROWTH (OBSTACLE_CLEARANCE + OBSTACLE_SLACK)

typedef struct {
    Level level;
    Arena arena;
    Paths *paths;
} World;

static void world_open(World *world, const char *text) {
    *world = (World){.level = level_from_text(text)};
    world->paths = paths_build(&world->level, &world->arena);
}

static void world_close(World *world) {
    arena_free(&world->arena);
    level_free(&world->level);
}

static Path find(World *world, Vec2 from, Vec2 to) {
    return paths_find(world->paths, (PathQuery){.from = from, .to = to});
}

/* Maps made to order */

typedef struct {
    int side, pillars;
    float walls, platforms, hills; /* shares of the cells */
    float widest_pillar;
} Recipe;

static char map_text[1 << 20];
static size_t map_length;

#define PUT(...)                                                                                   \
    (map_length += snprintf(map_text + map_length, sizeof map_text - map_length, __VA_ARGS__))

/* Scatters glyphs over a square, keeping its north-west cell plain for the player. */
static void put_layer(Random *random, int side, float share, const char *glyphs, char first) {
    for (int cell = 0; cell < side * side; cell++) {
        char glyph = random_between(random, 0, 1) < share ? glyphs[random_below(random, 4)] : '.';
        map_text[map_length++] = cell ? glyph : first;
        if (cell % side == side - 1) PUT("\n");
    }
}

static void world_scatter(World *world, Recipe recipe, Random *random) {
    map_length = 0;
    PUT("ceiling_height = 4\n[grid]\n");
    put_layer(random, recipe.side, recipe.walls, "####", '@');
    PUT("[floor]\n");
    put_layer(random, recipe.side, recipe.platforms, "1248", '.');
    PUT("[terrain]\n");
    put_layer(random, recipe.side + 1, recipe.hills, "2347", '.');
    PUT("[things]\n");
    Level plain = level_from_text(map_text);
    for (int placed = 0; placed < recipe.pillars;) {
        float x = random_between(random, 0, (float)recipe.side);
        float y = random_between(random, 0, (float)recipe.side);
        if (x + y < 5 || level_cell_at(&plain, vec2(x, y))->kind == CELL_WALL) continue;
        PUT("pillar %.3f %.3f radius=%.3f\n", x, y,
            random_between(random, 0.15f, recipe.widest_pillar));
        placed++;
    }
    level_free(&plain);
    world_open(world, map_text);
}

/* Each room opens north or west, so there is just one way between any two. */
static void world_maze(World *world, int side, Random *random) {
    map_length = 0;
    for (int row = 0; row < side; row++) PUT("%0*d\n", side, 0);
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++) {
            char *cell = &map_text[row * (side + 1) + column];
            *cell = row % 2 || column % 2 ? '#' : row + column ? '.' : '@';
            if (*cell != '.') continue;
            bool north = column == 0 || (row > 0 && random_below(random, 2));
            cell[north ? -(side + 1) : -1] = '.';
        }
    world_open(world, map_text);
}

/* Where a body of this radius fits, by the movement rule's own account. */
static Vec2 random_place(const World *world, float radius, Random *random) {
    const Level *level = &world->level;
    for (;;) {
        float x = random_between(random, 0, (float)level->width);
        Vec2 place = {x, random_between(random, 0, (float)level->height)};
        if (level_cell_at(level, place)->kind == CELL_WALL) continue;
        Mover mover = {vec3_at(place, ground_height(level, place)), radius, 0.7f, 0, true};
        motion_move(&mover, vec2(0, 0), 1 / 60.0f, &(Surroundings){.level = level});
        if (vec2_distance(vec3_plan(mover.position), place) == 0) return place;
    }
}

/* Two independent judges: a brute-force search, and the movement rule */

enum { POLYGON_SIDES = 24, MOST_POINTS = 1024 };

static bool misses_pillars(const Level *level, Vec2 from, Vec2 to) {
    for (int index = 0; index < level->pillar_count; index++) {
        Circle grown = level->pillars[index].circle;
        grown.radius += GROWTH - 1e-3f;
        if (circle_meets_segment(grown, from, to)) return false;
    }
    return true;
}

static int add_polygons(const Level *level, Vec2 *points, int count) {
    for (int index = 0; index < level->pillar_count * POLYGON_SIDES; index++) {
        Circle circle = level->pillars[index / POLYGON_SIDES].circle;
        float reach = (circle.radius + GROWTH) / angle_cosine(180.0f / POLYGON_SIDES);
        Vec2 point =
            vec2_along(circle.center, angle_direction(360.0f * index / POLYGON_SIDES), reach);
        if (min_float(point.x, point.y) >= GROWTH &&
            max_float(point.x, point.y) <= (float)level->width - GROWTH)
            points[count++] = point;
    }
    return count;
}

/* Dijkstra's search over every pair of corners of polygons drawn round the pillars. */
static float brute_force_length(const Level *level, Vec2 from, Vec2 to) {
    Vec2 points[MOST_POINTS] = {to, from};
    int count = add_polygons(level, points, 2);
    float walked[MOST_POINTS] = {0};
    bool done[MOST_POINTS] = {false};
    for (int index = 0; index < count; index++) walked[index] = index == 1 ? 0 : INFINITY;
    for (int here = 1; here != 0;) {
        done[here] = true;
        int nearest = 0;
        for (int next = 0; next < count; next++) {
            if (done[next]) continue;
            float length = walked[here] + vec2_distance(points[here], points[next]);
            if (length < walked[next] && misses_pillars(level, points[here], points[next]))
                walked[next] = length;
            if (walked[next] < walked[nearest]) nearest = next;
        }
        here = nearest;
    }
    return walked[0];
}

/* Walks the widest and tallest body there, asking for a new path every so many ticks. */
static bool walker_arrives(World *world, Vec2 from, Vec2 to, int ticks_between_paths) {
    const float pace = 0.05f, near_enough = 0.3f;
    Mover mover = {vec3_at(from, ground_height(&world->level, from)), 0.3f, 0.76f, 0, true};
    Path path = find(world, from, to);
    int ticks = 60 + (int)(3 * path.whole_length / pace);
    for (int tick = 1; tick < ticks; tick++) {
        Vec2 here = vec3_plan(mover.position);
        if (vec2_distance(here, to) < near_enough) return true;
        if (tick % ticks_between_paths == 0 || vec2_distance(here, path_end(&path)) < pace)
            path = find(world, here, to);
        Vec2 heading = vec2_normalize(vec2_subtract(path_steer(&path, here), here));
        motion_move(&mover, vec2_scale(heading, pace), 1 / 60.0f,
                    &(Surroundings){.level = &world->level});
    }
    print_error("from %f,%f to %f,%f it stopped at %f,%f\n", from.x, from.y, to.x, to.y,
                mover.position.x, mover.position.y);
    return false;
}

static void assert_unbroken(const Path *path, Vec2 from) {
    float length = 0;
    for (const PathLeg *leg = path->legs; leg < path->legs + path->leg_count; leg++) {
        assert_vec2_near(leg->from, from, 3e-3);
        assert_vec2_near(path_leg_point(leg, leg->length - 1e-4f), leg->to, 1e-3);
        from = leg->to;
        length += leg->length;
    }
    assert_near(path->length, length, 1e-3);
}

/* Shortest ways */

#define ROOM                                                                                       \
    "@.......\n........\n........\n........\n........\n........\n........\n........\n[things]\n"

TEST(round_the_unit_circle_is_tangent_arc_tangent) {
    World world;
    world_open(&world, ROOM "pillar 4 4 radius=0.65\n");
    Path path = find(&world, vec2(2, 4), vec2(6, 4));
    assert_int_equal(path.outcome, PATH_FOUND);
    assert_int_equal(path.leg_count, 3);
    assert_near(path.length, 4.511299, 1e-5);
    assert_near(path.legs[1].length, PI / 3, 1e-5);

    Vec2 middle = path_point(&path, path.length / 2);
    assert_near(middle.x, 4, 1e-5);
    assert_near(fabsf(middle.y - 4), 1, 1e-5);
    assert_near(path_progress(&path, vec2_lerp(vec2(4, 4), middle, 1.2f)), path.length / 2, 1e-4);
    assert_vec2_near(path_point(&path, -1), vec2(2, 4), 0);
    assert_vec2_near(path_steer(&path, vec2(7, 4)), vec2(6, 4), 0);
    world_close(&world);
}

TEST(a_clear_line_is_one_leg) {
    World world;
    world_open(&world, ROOM);
    Path path = find(&world, vec2(1, 1), vec2(4, 5));
    assert_int_equal(path.leg_count, 1);
    assert_near(path.length, 5, 1e-6);
    Path still = find(&world, vec2(1, 1), vec2(1, 1));
    assert_int_equal(still.outcome, PATH_FOUND);
    assert_vec2_near(path_steer(&still, vec2(2, 2)), vec2(1, 1), 0);
    world_close(&world);
}

TEST(among_pillars_it_is_as_short_as_brute_force_finds) {
    Random random = {1};
    int bent = 0;
    for (int map = 0; map < 25; map++) {
        World world;
        world_scatter(&world, (Recipe){16, 22, .widest_pillar = map % 2 ? 0.5f : 1.5f}, &random);
        for (int trip = 0; trip < 4; trip++) {
            Vec2 from = random_place(&world, GROWTH, &random);
            Vec2 to = random_place(&world, GROWTH, &random);
            float shortest = brute_force_length(&world.level, from, to);
            if (isinf(shortest)) continue;
            Path path = find(&world, from, to);
            assert_int_equal(path.outcome, PATH_FOUND);
            assert_unbroken(&path, from);
            assert_between(path.whole_length / shortest, 0.9, 1.001);
            bent += path.leg_count > 3;
        }
        world_close(&world);
    }
    assert_in_range(bent, 20, 100);
}

TEST(an_arc_does_not_run_through_an_overlapping_pillar_or_a_wall) {
    World world;
    world_open(&world, ROOM "pillar 4 1.9 radius=1.5\npillar 4 3.6 radius=0.2\n");
    Path path = find(&world, vec2(1.9f, 1), vec2(6.1f, 1));
    assert_int_equal(path.outcome, PATH_FOUND);
    assert_near(path_point(&path, path.length / 2).y, 3.6 + 0.2 + GROWTH, 1e-3);
    world_close(&world);
}

TEST(a_gap_is_used_just_when_the_body_fits_with_its_margin) {
    const char *maps[] = {ROOM "pillar 4 1.64 radius=2\npillar 4 6.36 radius=2\n",
                          ROOM "pillar 4 1.68 radius=2\npillar 4 6.32 radius=2\n"};
    for (int index = 0; index < 2; index++) {
        World world;
        world_open(&world, maps[index]);
        assert_int_equal(find(&world, vec2(1, 1), vec2(7, 7)).outcome,
                         index ? PATH_UNREACHABLE : PATH_FOUND);
        world_close(&world);
    }
}

TEST(props_block_by_their_radius) {
    World world;
    world_open(&world, ROOM "crate 4 2\ncone 4 6\n");
    assert_false(paths_can_go_straight(world.paths, NULL, vec2(1, 2.5f), vec2(7, 2.5f)));
    assert_true(paths_can_go_straight(world.paths, NULL, vec2(1, 2.6f), vec2(7, 2.6f)));
    assert_true(paths_can_go_straight(world.paths, NULL, vec2(1, 6), vec2(7, 6)));
    world_close(&world);
}

TEST(tanks_and_fixed_machines_block_by_their_own_radius_unless_overhead) {
    const struct {
        const char *thing;
        float radius;
    } cases[] = {{"tank 4 4 radius=0.9", 0.9f},
                 {"tank 4 4 radius=1 height=1.61", 0.8f},
                 {"tank 4 4 radius=1 height=2.1", 0},
                 {"arm 4 4", thing_types[THING_ARM].radius},
                 {"foreman 4 4", thing_types[THING_FOREMAN].radius},
                 {"gunner 4 4", 0}};
    for (int index = 0; index < COUNT_OF(cases); index++) {
        World world;
        map_length = 0;
        PUT("ceiling_height = 4\n[grid]\n" ROOM "%s\n", cases[index].thing);
        world_open(&world, map_text);
        Path path = find(&world, vec2(1, 4), vec2(7, 4));
        float radius = cases[index].radius;
        assert_near(fabsf(path_point(&path, path.length / 2).y - 4),
                    radius > 0 ? radius + GROWTH : 0, 1e-3);
        world_close(&world);
    }
}

TEST(both_ends_may_hug_a_pillar_or_a_wall) {
    World world;
    world_open(&world, ROOM "pillar 4 4 radius=0.5\n");
    const Vec2 ends[] = {{3.25f, 4}, {4.75f, 4}, {7.75f, 7.75f}, {0.25f, 0.25f}};
    for (int index = 0; index < COUNT_OF(ends); index++) {
        Path path = find(&world, ends[index], ends[index ^ 1]);
        assert_int_equal(path.outcome, PATH_FOUND);
        assert_unbroken(&path, ends[index]);
        assert_vec2_near(path_end(&path), ends[index ^ 1], 0);
    }
    assert_true(paths_can_go_straight(world.paths, NULL, ends[3], vec2(7.75f, 0.25f)));
    assert_false(paths_can_go_straight(world.paths, NULL, ends[0], ends[1]));
    world_close(&world);
}

/* Doors and ground */

TEST(plain_doors_are_passed_and_key_doors_only_while_open) {
    World world;
    world_open(&world, "@..#...#...\n"
                       "r..D...R...\n"
                       "...#...#...\n");
    Vec2 from = {0.5f, 0.5f}, to = {10.5f, 0.5f};
    assert_int_equal(find(&world, from, vec2(6.5f, 0.5f)).outcome, PATH_FOUND);
    Path shut = paths_find(world.paths, (PathQuery){from, to, (float[]){1, 0}, 0});
    assert_int_equal(shut.outcome, PATH_UNREACHABLE);
    assert_between(path_end(&shut).x, 6, 7.5 - 0.3);
    assert_int_equal(paths_find(world.paths, (PathQuery){from, to, (float[]){0, 1}, 0}).outcome,
                     PATH_FOUND);
    assert_int_equal(find(&world, from, to).outcome, PATH_UNREACHABLE);
    world_close(&world);
}

typedef struct {
    const char *layers;
    bool east, west; /* whether a corridor of five cells can be walked that way */
} Corridor;

TEST(steps_slopes_and_ceilings_decide_each_way) {
    const Corridor corridors[] = {
        {"[floor]\n02468\n", true, true},
        {"[floor]\n00333\n", false, true},
        {"[floor]\n88800\n", true, false},
        {"[floor]\n00800\n", false, false},
        {"[floor]\n00>88\n", true, true},
        {"[floor]\n00>99\n", false, true},
        {"[ceiling]\n99799\n", true, true},
        {"[ceiling]\n99699\n", false, false},
        {"[floor]\n00222\n[ceiling]\n88aaa\n", false, false},
    };
    for (const Corridor *corridor = corridors; corridor < corridors + COUNT_OF(corridors);
         corridor++) {
        World world;
        map_length = 0;
        PUT("@....\n%s", corridor->layers);
        world_open(&world, map_text);
        Vec2 west = {0.5f, 0.5f}, east = {4.5f, 0.5f};
        assert_int_equal(find(&world, west, east).outcome == PATH_FOUND, corridor->east);
        assert_int_equal(find(&world, east, west).outcome == PATH_FOUND, corridor->west);
        world_close(&world);
    }
}

TEST(it_drops_off_a_ledge_and_goes_round_by_the_ramp_to_get_back) {
    World world;
    world_open(&world, "@......\n.......\n.......\n.......\n.......\n"
                       "[floor]\n0000888\n0000888\n0000888\n0000888\n00>>888\n");
    Vec2 low = {2.5f, 0.5f}, high = {4.1f, 0.5f};
    assert_near(find(&world, high, low).length, 1.6, 1e-5);
    assert_between(find(&world, low, high).length, 8, 11);
    assert_true(walker_arrives(&world, high, low, 1));
    assert_true(walker_arrives(&world, low, high, 1));
    world_close(&world);
}

static const Recipe ROUGH_MAPS[] = {
    {16, 12, 0.2f, 0, 0, 0.8f},
    {16, 6, 0.08f, 0.3f, 0, 0.5f},
    {16, 6, 0.08f, 0, 0.3f, 0.5f},
    {16, 8, 0.1f, 0.15f, 0.2f, 1.2f},
};

TEST(a_body_that_follows_a_path_arrives) {
    Random random = {2};
    int walked = 0;
    for (int map = 0; map < 40; map++) {
        World world;
        world_scatter(&world, ROUGH_MAPS[map % COUNT_OF(ROUGH_MAPS)], &random);
        for (int trip = 0; trip < 12; trip++) {
            Vec2 from = random_place(&world, 0.3f, &random);
            Vec2 to = random_place(&world, 0.25f, &random);
            Path path = find(&world, from, to);
            assert_unbroken(&path, from);
            if (path.outcome != PATH_FOUND) continue;
            assert_true(walker_arrives(&world, from, to, trip % 2 ? 10 : 1000));
            walked++;
        }
        world_close(&world);
    }
    assert_in_range(walked, 300, 480);
}

/* Size and cost */

TEST(a_big_maze_is_crossed_and_a_cost_limit_is_kept) {
    Random random = {3};
    World world;
    world_maze(&world, 151, &random);
    Vec2 from = {150.5f, 150.5f}, to = {0.5f, 150.5f};
    Path path = find(&world, from, to);
    assert_int_equal(path.outcome, PATH_FOUND);
    assert_int_equal(path.leg_count, PATH_MAX_LEGS);
    assert_true(path.whole_length > 150 + path.length);
    assert_near(find(&world, path_end(&path), to).whole_length, path.whole_length - path.length,
                0.2);

    Path hasty = paths_find(world.paths, (PathQuery){from, to, .cost_limit = 200});
    assert_int_equal(hasty.outcome, PATH_GAVE_UP);
    assert_in_range(hasty.cost, 200, 250);
    assert_true(walker_arrives(&world, from, to, 100000));
    world_close(&world);
}

/* Among walls alone, a walker can get wherever a flood of the cells can. */
TEST(thinning_the_graph_cuts_nothing_off) {
    Random random = {8};
    for (int map = 0; map < 4; map++) {
        World world;
        if (map == 0)
            world_maze(&world, 101, &random);
        else
            world_scatter(&world, (Recipe){80, .walls = 0.12f * (float)map}, &random);
        Regions regions = regions_find(&world.level, &world.arena);
        for (int trip = 0; trip < 25; trip++) {
            Vec2 from = random_place(&world, 0.3f, &random);
            Vec2 to = random_place(&world, 0.25f, &random);
            assert_int_equal(find(&world, from, to).outcome == PATH_FOUND,
                             regions_may_connect(&regions, NULL, from, to));
        }
        world_close(&world);
    }
}

/* Past corners in a row, all the tangents that reach a ring may arrive at one point. */
TEST(the_arcs_of_a_ring_make_a_whole_circle) {
    World world;
    world_open(&world, "@......\n"
                       "#.####.\n"
                       "######.\n");
    PathGraph graph = graph_build(&world.level, &world.arena);
    for (int ring = 0; ring < 2 * graph.bends.count; ring++) {
        float length = 0;
        for (int node = graph.rings[ring].first; node < graph.rings[ring].end; node++)
            length += graph_arc_after(&graph, node).length;
        if (graph.rings[ring].first < graph.rings[ring].end)
            assert_near(length, 2 * PI * GROWTH, 1e-4);
    }
    assert_int_equal(find(&world, vec2(0.5f, 0.5f), vec2(6.5f, 2.5f)).outcome, PATH_FOUND);
    world_close(&world);
}

TEST(a_forest_is_crossed_nearly_straight) {
    Random random = {4};
    World world;
    world_scatter(&world, (Recipe){160, 800, .widest_pillar = 0.5f}, &random);
    for (int trip = 0; trip < 10; trip++) {
        Vec2 from = random_place(&world, GROWTH, &random);
        Vec2 to = random_place(&world, GROWTH, &random);
        Path path = find(&world, from, to);
        assert_int_equal(path.outcome, PATH_FOUND);
        assert_between(path.whole_length / vec2_distance(from, to), 0.999, 1.01);
    }
    world_close(&world);
}

TEST(a_goal_out_of_reach_is_approached_cheaply) {
    Random random = {5};
    World world;
    world_maze(&world, 101, &random);
    Path path = find(&world, vec2(50.5f, 50.5f), vec2(51.5f, 51.5f));
    assert_int_equal(path.outcome, PATH_UNREACHABLE);
    assert_in_range(path.cost, 1, 1100);
    assert_int_equal(find(&world, vec2(-3, 900), vec2(0.5f, 0.5f)).outcome, PATH_UNREACHABLE);
    world_close(&world);

    world_open(&world, "@.....#..\n......#..\n");
    path = find(&world, vec2(1, 1), vec2(8, 1));
    assert_int_equal(path.outcome, PATH_UNREACHABLE);
    assert_vec2_near(path_end(&path), vec2(6 - GROWTH, 1), 0.05);
    world_close(&world);
}

TEST(an_answer_does_not_depend_on_earlier_queries) {
    Random random = {6};
    World world;
    world_scatter(&world, ROUGH_MAPS[0], &random);
    Vec2 from = {0.5f, 0.5f}, to = {15.5f, 14.5f};
    Path first = find(&world, from, to);
    for (int trip = 0; trip < 20; trip++) {
        find(&world, random_place(&world, 0.3f, &random), from);
        Path again = find(&world, from, to);
        assert_int_equal(again.cost, first.cost);
        assert_near(again.whole_length, first.whole_length, 0);
    }
    world_close(&world);
}

static void search_to_the_end(PathSearch *search, Vec2 from, Vec2 to) {
    search_begin(search, from, to, NULL);
    while (search_step(search))
        assert_true(search->graph->node_count <= search->graph->node_capacity);
}

TEST(a_search_that_joins_circles_itself_finds_the_same_way_and_pays_once) {
    Random random = {9};
    World world;
    world_scatter(&world, (Recipe){40, 60, 0.08f, .widest_pillar = 0.5f}, &random);
    PathGraph graph = graph_build(&world.level, &world.arena);
    PathSearch *search = search_create(&graph, &world.arena);
    Vec2 from = {0.5f, 0.5f}, to = random_place(&world, GROWTH, &random);
    search_to_the_end(search, from, to);
    float shortest = search->shortest;
    int cost = search_cost(search), all_nodes = graph.node_count;
    assert_true(search_has_found(search));

    graph_forget(&graph);
    search_to_the_end(search, from, to);
    assert_near(search->shortest, shortest, 0);
    assert_true(search_cost(search) > 2 * cost);
    assert_in_range(graph.node_count, 1, all_nodes / 2);
    search_to_the_end(search, from, to);
    assert_int_equal(search_cost(search), cost);
    world_close(&world);
}

TEST(a_full_graph_ends_the_search_and_starts_afresh_for_the_next) {
    Random random = {10};
    World world;
    world_maze(&world, 61, &random);
    PathGraph graph = graph_build(&world.level, &world.arena);
    graph.node_capacity = graph.node_count / 12;
    PathSearch *search = search_create(&graph, &world.arena);
    search_to_the_end(search, vec2(60.5f, 60.5f), vec2(0.5f, 60.5f));
    assert_true(graph_is_full(&graph));
    assert_false(search_has_found(search));
    search_to_the_end(search, vec2(2.5f, 0.5f), vec2(0.5f, 2.5f));
    assert_true(search_has_found(search));
    assert_false(graph_is_full(&graph));
    world_close(&world);
}

TEST(stepped_by_hand_the_search_settles_nodes_in_order_of_estimate) {
    Random random = {7};
    World world;
    world_scatter(&world, (Recipe){16, 30, .widest_pillar = 0.6f}, &random);
    PathGraph graph = graph_build(&world.level, &world.arena);
    PathSearch *search = search_create(&graph, &world.arena);
    Vec2 from = {0.5f, 0.5f}, to = {15.5f, 13.5f};
    search_begin(search, from, to, NULL);
    for (float before = 0; search_step(search);) {
        int node = search->latest_settled;
        if (node == NODE_NONE) continue;
        float estimate =
            search->visits[node].walked + vec2_distance(search_node(search, node)->point, to);
        assert_between(estimate, before - 0.01, search->shortest + 0.01);
        before = estimate;
    }
    assert_near(search->shortest, find(&world, from, to).whole_length, 0.02);
    assert_in_range(search->steps, 5, graph.node_count);
    world_close(&world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(round_the_unit_circle_is_tangent_arc_tangent),
        cmocka_unit_test(a_clear_line_is_one_leg),
        cmocka_unit_test(among_pillars_it_is_as_short_as_brute_force_finds),
        cmocka_unit_test(an_arc_does_not_run_through_an_overlapping_pillar_or_a_wall),
        cmocka_unit_test(a_gap_is_used_just_when_the_body_fits_with_its_margin),
        cmocka_unit_test(props_block_by_their_radius),
        cmocka_unit_test(tanks_and_fixed_machines_block_by_their_own_radius_unless_overhead),
        cmocka_unit_test(both_ends_may_hug_a_pillar_or_a_wall),
        cmocka_unit_test(plain_doors_are_passed_and_key_doors_only_while_open),
        cmocka_unit_test(steps_slopes_and_ceilings_decide_each_way),
        cmocka_unit_test(it_drops_off_a_ledge_and_goes_round_by_the_ramp_to_get_back),
        cmocka_unit_test(a_body_that_follows_a_path_arrives),
        cmocka_unit_test(a_big_maze_is_crossed_and_a_cost_limit_is_kept),
        cmocka_unit_test(thinning_the_graph_cuts_nothing_off),
        cmocka_unit_test(the_arcs_of_a_ring_make_a_whole_circle),
        cmocka_unit_test(a_forest_is_crossed_nearly_straight),
        cmocka_unit_test(a_goal_out_of_reach_is_approached_cheaply),
        cmocka_unit_test(an_answer_does_not_depend_on_earlier_queries),
        cmocka_unit_test(a_search_that_joins_circles_itself_finds_the_same_way_and_pays_once),
        cmocka_unit_test(a_full_graph_ends_the_search_and_starts_afresh_for_the_next),
        cmocka_unit_test(stepped_by_hand_the_search_settles_nodes_in_order_of_estimate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
