/* What ticks and the loading of a level cost, beside their targets. The levels are made here from a
 * fixed seed. Each figure is the best of several runs, in this thread's processor time.
 *
 * Run it from the top folder. An argument picks the rows whose names have it in them. */
#define _POSIX_C_SOURCE 200809L

#include "render/light/bake.h"
#include "sim/game.h"
#include "sim/senses.h"
#include "world/check.h"
#include "world/map_reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { RUNS = 3, TICKS = 20 * TICKS_PER_SECOND, CROWD_MOST_TIMES = 12 };
static const double NO_TARGET = 0, TICK_MEDIAN_MS = 0.5, TICK_P99_MS = 2, LIGHTING_MS = 300;

typedef struct {
    const char *name;
    int side, pillars, machines;
    float walls, ledges, bumps; /* shares of the cells */
    bool maze;
    bool quest;      /* it has three keys, their doors and an exit */
    double build_ms; /* the target for its graph or its check */
} Recipe;

/* The first is the yardstick for the others. */
static const Recipe HALLS[] = {
    {"100 machines", 64, 100, .machines = 100},
    {"1,000 machines, same hall", 64, 100, .machines = 1000},
    {"1,000 machines, same density", 202, 1000, .machines = 1000},
};

static const Recipe GRAPHS[] = {
    {"graph, 64x64 open", 64, 100, .build_ms = 100},
    {"graph, 64x64 with walls", 64, 100, .walls = 0.03f, .build_ms = 100},
    {"graph, 64x64 with bumps", 64, 100, .bumps = 0.3f, .build_ms = 100},
    {"graph, 64x64 strewn", 64, 100, 0, 0.1f, 0.15f, 0.2f, .build_ms = 100},
    {"graph, 511x511 maze", 511, .maze = true, .build_ms = 3000},
    {"graph, 512x512 strewn", 512, 5000, 0, 0.1f, 0.15f, 0.2f, .build_ms = 5000},
};

static const Recipe CHECKS[] = {
    {"check, 64x64 open", 64, 100, 100, .quest = true, .build_ms = 50},
    {"check, 64x64 of pillars", 64, 2000, .quest = true, .build_ms = 50},
    {"check, 64x64 of ledges", 64, .ledges = 0.9f, .quest = true, .build_ms = 50},
    {"check, 64x64 of bumps", 64, .bumps = 0.8f, .quest = true, .build_ms = 50},
    {"check, 64x64 strewn", 64, 100, 0, 0.1f, 0.15f, 0.2f, .quest = true, .build_ms = 50},
    {"check, 64x64 strewn, no exit", 64, 100, 100, 0.1f, 0.15f, 0.2f, .build_ms = 50},
    {"check, 511x511 maze", 511, .maze = true, .quest = true, .build_ms = 3000},
    {"check, 512x512 strewn", 512, 5000, 0, 0.1f, 0.15f, 0.2f, .quest = true, .build_ms = 3000},
};

static double now_ms(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static void print_row(const char *name, const char *measure, double ms, double target) {
    printf("%-30s %-7s %10.3f", name, measure, ms);
    if (target != NO_TARGET) printf(" %10.3f%s", target, ms > target ? "  missed" : "");
    putchar('\n');
}

/* Levels */

static void scatter(char *cells, int side, float share, const char *glyphs, Random *random) {
    for (int cell = 0; cell < side * side; cell++) {
        const char *glyph = random_between(random, 0, 1) < share ? glyphs : ".";
        cells[cell] = glyph[random_below(random, (int)strlen(glyph))];
    }
}

/* Each room opens north or west, so there is just one way between any two. */
static void carve_maze(char *cells, int side, Random *random) {
    memset(cells, '#', (size_t)side * (size_t)side);
    for (int row = 0; row < side; row += 2)
        for (int column = 0; column < side; column += 2) {
            char *room = &cells[row * side + column];
            bool north = column == 0 || (row > 0 && random_below(random, 2));
            *room = '.';
            if (row + column > 0) room[north ? -side : -1] = '.';
        }
}

static void put_layer(FILE *map, const char *name, const char *cells, int side) {
    fprintf(map, "[%s]\n", name);
    for (int cell = 0; cell < side * side; cell += side) fprintf(map, "%.*s\n", side, &cells[cell]);
}

/* Takes a free cell, and puts the thing somewhere near its middle. */
static void put_thing(FILE *map, const char *kind, char *cells, int side, Random *random) {
    const float stray = 0.15f;
    int cell = random_below(random, side * side);
    while (cells[cell] != '.') cell = random_below(random, side * side);
    cells[cell] = '#';
    int column = cell % side, row = cell / side;
    float x = (float)column + 0.5f + random_between(random, -stray, stray);
    float y = (float)row + 0.5f + random_between(random, -stray, stray);
    fprintf(map, "%s %.3f %.3f", kind, x, y);
}

static void put_things(FILE *map, const Recipe *recipe, char *cells, Random *random) {
    static const char *const kinds[] = {"gunner", "hound", "rover", "drone"};
    fputs("[things]\n", map);
    for (int index = 0; index < recipe->pillars; index++) {
        put_thing(map, "pillar", cells, recipe->side, random);
        fprintf(map, " radius=%.3f\n", random_between(random, 0.15f, 0.35f));
    }
    for (int index = 0; index < recipe->machines; index++) {
        put_thing(map, kinds[index % COUNT_OF(kinds)], cells, recipe->side, random);
        fputs(" alert=yes\n", map);
    }
}

static void add_quest(char *cells, int side, Random *random) {
    for (const char *glyph = "rybRYBX"; *glyph;) {
        char *cell = &cells[random_below(random, side * side)];
        if (*cell == '.') *cell = *glyph++;
    }
}

static void put_map(FILE *map, const Recipe *recipe, Arena *arena) {
    Random random = {1};
    int side = recipe->side, middle = side / 2 & ~1;
    char *cells = ARENA_NEW(arena, char, (side + 1) * (side + 1));
    fputs("ceiling_height = 4\n", map);
    scatter(cells, side, recipe->ledges, "1248", &random);
    put_layer(map, "floor", cells, side);
    scatter(cells, side + 1, recipe->bumps, "2347", &random);
    put_layer(map, "terrain", cells, side + 1);
    scatter(cells, side, recipe->walls, "#", &random);
    if (recipe->maze) carve_maze(cells, side, &random);
    cells[middle * side + middle] = '@';
    if (recipe->quest) add_quest(cells, side, &random);
    put_layer(map, "grid", cells, side);
    put_things(map, recipe, cells, &random);
}

static void require_read(bool read, Diagnostics *diagnostics) {
    if (!read) {
        diagnostics_print(diagnostics, stderr);
        exit(EXIT_FAILURE);
    }
    diagnostics_free(diagnostics);
}

static Level level_of(const Recipe *recipe) {
    char *text = NULL;
    size_t length = 0;
    Arena scratch = {0};
    FILE *map = open_memstream(&text, &length);
    put_map(map, recipe, &scratch);
    fclose(map);
    Level level;
    Diagnostics diagnostics = {0};
    require_read(map_read_text(recipe->name, text, length, &level, &diagnostics), &diagnostics);
    free(text);
    arena_free(&scratch);
    return level;
}

/* Ticks */

typedef struct {
    double median, p99;
} TickCost;

static int compare_times(const void *first, const void *second) {
    const double *a = first, *b = second;
    return (*a > *b) - (*a < *b);
}

/* The player runs in a wide circle. Machines that have given up the hunt are told where to look,
 * so all stay awake. */
static void play(const Level *level, int run, double *best) {
    const Command circling = {.buttons = BUTTON_FORWARD | BUTTON_RUN, .turn = 0.5f};
    Game game;
    game_start(&game, level, (GameOptions){.seed = 1, .skill = SKILL_NORMAL, .god = true});
    for (int tick = 0; tick < TICKS; tick++) {
        for (int index = tick % TICKS_PER_SECOND; index < game.actor_count;
             index += TICKS_PER_SECOND)
            senses_alert(&game, &game.actors[index], game.player.position);
        double start = now_ms();
        game_tick(&game, circling);
        double ms = now_ms() - start;
        if (run == 0 || ms < best[tick]) best[tick] = ms;
    }
    game_free(&game);
}

/* Every run is the same game, so each tick can keep its own best time. */
static TickCost time_ticks(const Recipe *recipe) {
    Level level = level_of(recipe);
    double times[TICKS];
    for (int run = 0; run < RUNS; run++) play(&level, run, times);
    level_free(&level);
    qsort(times, TICKS, sizeof times[0], compare_times);
    return (TickCost){times[TICKS / 2], times[TICKS * 99 / 100]};
}

static void report_ticks(const char *filter) {
    TickCost few = {0};
    for (const Recipe *hall = HALLS; hall < HALLS + COUNT_OF(HALLS); hall++) {
        if (!strstr(hall->name, filter)) continue;
        TickCost cost = time_ticks(hall);
        if (hall == HALLS) few = cost;
        print_row(hall->name, "median", cost.median,
                  hall == HALLS ? TICK_MEDIAN_MS : CROWD_MOST_TIMES * few.median);
        print_row(hall->name, "p99", cost.p99, hall == HALLS ? TICK_P99_MS : NO_TARGET);
    }
}

/* Loading */

static void build_graph(const Level *level) {
    Arena arena = {0};
    paths_build(level, &arena);
    arena_free(&arena);
}

static void check(const Level *level) {
    Diagnostics diagnostics = {0};
    CheckReport report = check_level(level, &diagnostics);
    check_report_free(&report);
    diagnostics_free(&diagnostics);
}

static void bake_light(const Level *level) {
    Lightmap lightmap;
    lightmap_lay_out(&lightmap, level);
    lightmap_bake(&lightmap, level, NULL);
    lightmap_free(&lightmap);
}

static void report_load(const char *name, Level level, void (*load)(const Level *), double target) {
    double best = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        double start = now_ms();
        load(&level);
        best = fmin(best, now_ms() - start);
    }
    level_free(&level);
    print_row(name, "build", best, target);
}

static void report_loads(const char *filter) {
    for (const Recipe *recipe = GRAPHS; recipe < GRAPHS + COUNT_OF(GRAPHS); recipe++)
        if (strstr(recipe->name, filter))
            report_load(recipe->name, level_of(recipe), build_graph, recipe->build_ms);
    for (const Recipe *recipe = CHECKS; recipe < CHECKS + COUNT_OF(CHECKS); recipe++)
        if (strstr(recipe->name, filter))
            report_load(recipe->name, level_of(recipe), check, recipe->build_ms);
    const char *name = "lighting, hills.map";
    if (!strstr(name, filter)) return;
    Level level;
    Diagnostics diagnostics = {0};
    require_read(map_read_file("tests/bench/hills.map", &level, &diagnostics), &diagnostics);
    report_load(name, level, bake_light, LIGHTING_MS);
}

int main(int count, char **arguments) {
    const char *filter = count > 1 ? arguments[1] : "";
    printf("%-38s %10s %10s\n", "cost", "ms", "target");
    report_ticks(filter);
    report_loads(filter);
    return EXIT_SUCCESS;
}
