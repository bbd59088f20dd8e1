/* The level as the checker runs it: every machine destroyed, every barrel shot away, every load
 * where its crane sets it down, and every door open that the keys in hand would open.
 *
 * Cells are numbered by rows of level->width. Everything lives in the arena given. */
#pragma once

#include "world/delivery.h"
#include "world/motion.h"

/* The player's side of sim/rules.h, which lies above this folder. A test holds the two equal. */
#define COURSE_TICK (1 / 60.0f)
#define COURSE_RUN_SPEED 6.0f
#define COURSE_ACCELERATION 50.0f
#define COURSE_AIR_ACCELERATION 20.0f
#define COURSE_PICKUP_REACH 0.5f
#define COURSE_PICKUP_HEIGHT 0.55f
#define COURSE_EYE_HEIGHT 0.5f
#define COURSE_MAX_PITCH 35.0f

#define COURSE_PLAYER (thing_types[THING_PLAYER])

/* The keys in hand, a bit for each colour. */
typedef uint8_t Keyring;
enum { KEYRING_COUNT = 1 << (KEY_COUNT - 1), KEYRING_FULL = KEYRING_COUNT - 1 };

static inline Keyring keyring_of(Key key) { return (Keyring)((1 << key) >> 1); }
static inline bool keyring_opens(Keyring keys, Key key) { return !(keyring_of(key) & ~keys); }

/* A pickup, or a body that stays in the way. */
typedef struct {
    const Thing *thing;
    Vec3 position;     /* once any crane has done with it */
    Delivery delivery; /* DELIVERY_NONE unless a crane has it */
    Key key;           /* KEY_NONE unless it is one */
} Fixture;

typedef struct FixtureLink {
    const Fixture *fixture;
    const struct FixtureLink *next;
} FixtureLink;

typedef struct {
    const FixtureLink *obstacles; /* those that a player in this cell might touch in one tick */
    const FixtureLink *pickups;   /* those that are worth walking toward from here */
    bool solid;                   /* no player's centre can ever be in it */
} Site;

typedef struct {
    const Level *level;
    Site *sites; /* by cell */
    Fixture *fixtures;
    int cell_count, fixture_count;
    float *door_openings[KEYRING_COUNT];
    Keyring locks; /* the keys that some door needs */
    float lowest;  /* of all the ground */
} Course;

typedef struct {
    int column, row;
} Offset;
enum { SIDE_COUNT = 4, NEIGHBOUR_COUNT = 8, NO_CELL = -1 };

/* East, south, west and north, and then the diagonals. */
extern const Offset course_neighbours[NEIGHBOUR_COUNT];

Course course_lay_out(const Level *level, Arena *arena);

/* An obstacle's outline for a player whose feet are at this height. Radius 0 is no obstacle. */
Circle course_outline(const Course *course, const Fixture *obstacle, float feet);

/* Whether a player who waits here gets this pickup. */
bool course_gives(const Course *course, const Fixture *pickup, Vec3 feet, Keyring keys);

static inline int course_column(const Course *course, int cell) {
    return cell % course->level->width;
}

static inline int course_row(const Course *course, int cell) { return cell / course->level->width; }

static inline const Cell *course_cell(const Course *course, int cell) {
    return level_cell(course->level, course_column(course, cell), course_row(course, cell));
}

static inline int course_cell_at(const Course *course, Vec3 point) {
    const Level *level = course->level;
    return clamp_int(floor_to_int(point.y), 0, level->height - 1) * level->width +
           clamp_int(floor_to_int(point.x), 0, level->width - 1);
}

/* NO_CELL beyond the grid. */
static inline int course_beside(const Course *course, int cell, Offset offset) {
    int column = course_column(course, cell) + offset.column;
    int row = course_row(course, cell) + offset.row;
    if (column < 0 || row < 0 || column >= course->level->width || row >= course->level->height)
        return NO_CELL;
    return row * course->level->width + column;
}

static inline Vec2 course_middle(const Course *course, int cell) {
    return vec2((float)course_column(course, cell) + 0.5f, (float)course_row(course, cell) + 0.5f);
}

/* The key that a cell's door needs; KEY_NONE for any other cell. */
static inline Key course_lock(const Course *course, int cell) {
    const Cell *door = course_cell(course, cell);
    return door->kind == CELL_DOOR ? course->level->doors[door->door].key : KEY_NONE;
}
