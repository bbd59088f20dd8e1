#define _POSIX_C_SOURCE 200809L

#include "support/hostile.h"

#include "math/angle.h"
#include "sim/game.h"

#include <string.h>

enum { SIDE = 7, MOST_COMMANDS = 60000, LEG_TICKS = 900, WAIT_TICKS = 420 };

#define PICK(choices, random) (choices)[random_below(random, COUNT_OF(choices))]

static void put_layer(FILE *map, const char *name, int side, const char *glyphs, Random *random) {
    fprintf(map, "[%s]\n", name);
    for (int cell = 1; cell <= side * side; cell++)
        fprintf(map, "%c%s", glyphs[random_below(random, (int)strlen(glyphs))],
                cell % side ? "" : "\n");
}

static void put_thing(FILE *map, const char *kind, int side, Random *random) {
    fprintf(map, "%s %.2f", kind, (double)random_between(random, 1.5f, (float)side));
    fprintf(map, " %.2f", (double)random_between(random, 0, (float)side));
}

static void put_grid(FILE *map, int side, Random *random) {
    static const char *const mixes[] = {".", ".....#", "........###", "........##ODRY",
                                        "..........##RYB"};
    const char *glyphs = PICK(mixes, random);
    fputs("[grid]\n", map);
    for (int cell = 1; cell <= side * side; cell++) {
        char glyph = glyphs[random_below(random, (int)strlen(glyphs))];
        fprintf(map, "%c%s",
                cell == 1             ? '@'
                : cell == side * side ? 'X'
                                      : glyph,
                cell % side ? "" : "\n");
    }
}

static void put_level(FILE *map, int side, Random *random) {
    static const char *const floors[] = {"0", "0", "00023", "012345", "8880", "0248c"};
    static const char *const terrains[] = {"0", "0", "0", "0123", "00489", "0000c"};
    static const char *const ceilings[] = {"t", "t", "tttt68ae"};
    static const char *const things[] = {"red_key",   "yellow_key", "blue_key", "crate",
                                         "generator", "bollard",    "tank"};
    put_grid(map, side, random);
    put_layer(map, "floor", side, PICK(floors, random), random);
    put_layer(map, "terrain", side + 1, PICK(terrains, random), random);
    put_layer(map, "ceiling", side, PICK(ceilings, random), random);
    fputs("[things]\n", map);
    for (int count = random_below(random, 12); count > 0; count--) {
        put_thing(map, PICK(things, random), side, random);
        fputc('\n', map);
    }
    for (int count = random_below(random, 3) * 5; count > 0; count--) {
        put_thing(map, "pillar", side, random);
        fprintf(map, " radius=%.2f\n", (double)random_between(random, 0.1f, 0.6f));
    }
}

void hostile_map(int seed, char text[HOSTILE_MAP_SIZE]) {
    Random random = {random_scramble((uint64_t)seed)};
    FILE *map = fmemopen(text, HOSTILE_MAP_SIZE, "w");
    put_level(map, SIDE, &random);
    fclose(map);
}

/* Half of all numbers are at one end of what the format allows. */
static void put_number(FILE *map, const char *key, float low, float high, Random *random) {
    float choices[] = {low, high, random_between(random, low, min_float(high, low + 2)),
                       random_between(random, low, min_float(high, low + 4))};
    fprintf(map, " %s=%.2f", key, (double)PICK(choices, random));
}

static void put_keys(FILE *map, ThingKind kind, int side, Random *random) {
    static const char *const manners[] = {"",         "alert=yes",   "alert=yes", "patrol=yes",
                                          "hold=yes", "passive=yes", "waits=a",   "sends=b"};
    static const char *const wires[] = {"sends=a", "sends=b", "waits=a sends=b"};
    if (thing_types[kind].role == ROLE_MACHINE)
        fprintf(map, " facing=%d %s", 45 * random_below(random, 8), PICK(manners, random));
    if (kind == THING_SWITCH || kind == THING_TRIGGER) fprintf(map, " %s", PICK(wires, random));
    if (kind == THING_MESSAGE) fputs(" text=\"Press {use}\"", map);
    if (kind == THING_TRIGGER || kind == THING_MESSAGE)
        put_number(map, "width", 0.25f, 1024, random);
    if (kind == THING_ARM || kind == THING_CRANE) put_number(map, "reach", 1, 5, random);
    if (kind == THING_CRANE) put_number(map, "to_x", 0, (float)side, random);
    if (kind == THING_TANK) put_number(map, "radius", 0.01f, 2, random);
    if (kind == THING_LIGHT) put_number(map, "range", 0.1f, 32, random);
    if (kind == THING_LIGHT) put_number(map, "flicker", 0, 1, random);
    if (kind == THING_DRONE) put_number(map, "pitch", -90, 90, random);
    if ((kind == THING_DRONE || kind == THING_TANK || kind == THING_LIGHT) &&
        random_below(random, 2))
        put_number(map, "height", 0, 256, random);
}

static void put_mechanisms(FILE *map, Random *random) {
    static const char *const meanings[] = {"lift to=1",
                                           "lift to=2 waits=a",
                                           "lift to=0.5 once=yes",
                                           "lift to=0 once=yes waits=b",
                                           "door waits=a",
                                           "door waits=b",
                                           "pushwall",
                                           "floor harm=20",
                                           "door",
                                           "barrel"};
    fputs("[legend]\n", map);
    for (const char *glyph = "DRYB"; *glyph; glyph++)
        fprintf(map, "%c = %s\n", *glyph, PICK(meanings, random));
    if (random_below(random, 4) == 0) fputs("X = spawn\nmode = arena\n", map);
}

void hostile_busy_map(int seed, char text[HOSTILE_MAP_SIZE]) {
    Random random = {random_scramble((uint64_t)seed)};
    int side = SIDE + random_below(&random, 2 * SIDE);
    FILE *map = fmemopen(text, HOSTILE_MAP_SIZE, "w");
    put_level(map, side, &random);
    for (int index = random_below(&random, 2 * side) + THING_KIND_COUNT; index >= 0; index--) {
        ThingKind kind =
            (ThingKind)(index < THING_KIND_COUNT ? index : random_below(&random, THING_KIND_COUNT));
        if (kind == THING_PLAYER || kind == THING_SPAWN) continue;
        put_thing(map, thing_types[kind].name, side, &random);
        put_keys(map, kind, side, &random);
        fputc('\n', map);
    }
    put_mechanisms(map, &random);
    fclose(map);
}

/* The route does not say where to creep and where to run, so each leg is tried in several ways,
 * and the game is replayed from its start after one that fails. */
typedef struct {
    const Level *level;
    Game game;
    Command commands[MOST_COMMANDS];
    int count;
} Driver;

static void drive(Driver *driver, Vec2 heading, int buttons) {
    float turn = buttons ? angle_difference(driver->game.player.facing, angle_of(heading)) : 0;
    Command command = {.buttons = (uint8_t)buttons, .turn = turn};
    if (driver->count == MOST_COMMANDS) return;
    game_tick(&driver->game, driver->commands[driver->count++] = command);
}

/* It creeps where a player would run, so hazards must not hurt it. */
static void start(Driver *driver) {
    GameOptions options = GAME_DEFAULT_OPTIONS;
    options.god = true;
    game_start(&driver->game, driver->level, options);
}

static void rewind_to(Driver *driver, int count) {
    game_free(&driver->game);
    start(driver);
    for (driver->count = 0; driver->count < count; driver->count++)
        game_tick(&driver->game, driver->commands[driver->count]);
}

static Vec2 way_to(const Driver *driver, Vec3 point) {
    return vec3_plan(vec3_subtract(point, driver->game.player.position));
}

static bool is_at(const Driver *driver, Vec3 point, float slack) {
    const Player *player = &driver->game.player;
    return driver->game.outcome == OUTCOME_WON ||
           (player->on_ground && vec3_distance(player->position, point) < slack);
}

static void halt(Driver *driver) {
    for (int tick = 0; tick < LEG_TICKS && vec3_length(driver->game.player.velocity) > 0.01f;
         tick++)
        drive(driver, vec2(0, 0), 0);
}

static void creep(Driver *driver, Vec3 point, float speed, float veer) {
    for (int tick = 0; tick < LEG_TICKS && !is_at(driver, point, 0.012f); tick++) {
        Vec2 way = way_to(driver, point);
        bool slow = vec2_length(vec3_plan(driver->game.player.velocity)) <
                    min_float(speed, 0.1f + 5 * vec2_length(way));
        if (vec2_length(way) > 0.05f) way = vec2_rotate(way, angle_direction(veer));
        drive(driver, way,
              (slow ? BUTTON_FORWARD : 0) |
                  (driver->game.secret_count > 0 && tick % 2 ? BUTTON_USE : 0));
    }
    halt(driver);
}

static void leap(Driver *driver, Vec3 point, float veer) {
    const Game *game = &driver->game;
    Vec2 heading = vec2_rotate(way_to(driver, point), angle_direction(veer));
    for (int tick = 0; tick < LEG_TICKS && vec2_dot(way_to(driver, point), heading) > 0 &&
                       level_cell_at(game->level, vec3_plan(game->player.position)) !=
                           level_cell_at(game->level, vec3_plan(point));
         tick++)
        drive(driver, heading, BUTTON_FORWARD | BUTTON_RUN);
    halt(driver);
}

static bool drive_leg(Driver *driver, Vec3 point) {
    static const float veers[] = {0, 3, -3, 8, -8, 20, -20, 45, -45, 70, -70};
    static const float speeds[] = {0.8f, 3.5f};
    int before = driver->count;
    for (int attempt = 0; attempt < 3 * COUNT_OF(veers); attempt++) {
        int style = attempt % 3;
        if (style == 2) leap(driver, point, veers[attempt / 3]);
        creep(driver, point, speeds[style % 2], style == 2 ? 0 : veers[attempt / 3]);
        if (is_at(driver, point, 0.05f)) return true;
        rewind_to(driver, before);
    }
    return false;
}

static bool has_crane(const Level *level) {
    for (int index = 0; index < level->thing_count; index++)
        if (level->things[index].kind == THING_CRANE) return true;
    return false;
}

static void use(Driver *driver, Vec3 point) {
    drive(driver, way_to(driver, point), BUTTON_USE);
    drive(driver, vec2(0, 0), 0);
}

static bool is_any_lift_moving(const Game *game) {
    for (int index = 0; index < game->level->lift_count; index++)
        if (game->lifts[index].heading != 0) return true;
    return false;
}

/* Throws a switch that the route turns at, and lets the lifts arrive. */
static void work_mechanisms(Driver *driver, const Level *level) {
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (thing->kind == THING_SWITCH) use(driver, thing->position);
    for (int tick = 0; tick < LEG_TICKS && is_any_lift_moving(&driver->game); tick++)
        drive(driver, vec2(0, 0), 0);
}

bool route_wins(const Level *level, const CheckReport *report) {
    Arena arena = {0};
    Driver *driver = ARENA_NEW(&arena, Driver, 1);
    driver->level = level;
    start(driver);
    for (int index = 0; index < report->route_count && drive_leg(driver, report->route[index]);
         index++) {
        for (int tick = 0; tick < (has_crane(level) ? WAIT_TICKS : 1); tick++)
            drive(driver, vec2(0, 0), 0);
        work_mechanisms(driver, level);
    }
    bool won = driver->game.outcome == OUTCOME_WON;
    game_free(&driver->game);
    arena_free(&arena);
    return won;
}
