/* The level as the checker runs it: every machine destroyed, every barrel shot away, every load
 * where its crane sets it down, and every door open that the keys in hand would open.
 *
 * Cells are numbered by rows of level->width. Everything lives in the arena given. */
#pragma once

#include "world/delivery.h"
#include "world/door.h"
#include "world/motion.h"
#include "world/pace.h"

#define VENUE_PLAYER (thing_types[THING_PLAYER])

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
    bool has_middle;              /* a player's centre could be at its own */
    bool plain;                   /* gentle, roomy, empty, not locked and no mechanism */
} Site;

typedef struct Works Works;

typedef struct {
    const Level *level;
    Works *works; /* NULL if it has no mechanisms */
    Site *sites;  /* by cell */
    Fixture *fixtures;
    int cell_count, fixture_count;
    float *door_openings[KEYRING_COUNT];
    Keyring locks; /* the keys that some door needs */
    float lowest;  /* of all the ground */
} Venue;

typedef struct {
    int column, row;
} Offset;
enum { SIDE_COUNT = 4, NEIGHBOUR_COUNT = 8, NO_CELL = -1 };

/* East, south, west and north, and then the diagonals. */
extern const Offset venue_neighbours[NEIGHBOUR_COUNT];

Venue venue_lay_out(const Level *level, Arena *arena);

/* An obstacle's outline for a player whose feet are at this height. Radius 0 is no obstacle. */
Circle venue_outline(const Venue *venue, const Fixture *obstacle, float feet);

/* Whether a player who waits here gets this pickup, or can throw this switch or spring this
 * trigger. */
bool venue_gives(const Venue *venue, const Fixture *pickup, Vec3 feet, Keyring keys);

/* The heights of two cells' ground at a point that they share. */
typedef struct {
    float near, far;
} Sill;
Sill venue_sill(const Venue *venue, int from, int to, Vec2 point);

/* Whether any part of a cell has a pillar or prop by it, is too steep, or has too little headroom.
 */
bool venue_is_cluttered(const Venue *venue, int cell);
bool venue_is_steep(const Venue *venue, int cell);
bool venue_is_cramped(const Venue *venue, int index);

Vec2 venue_steepest_slope(const Cell *cell);

static inline int venue_column(const Venue *venue, int cell) { return cell % venue->level->width; }

static inline int venue_row(const Venue *venue, int cell) { return cell / venue->level->width; }

static inline const Cell *venue_cell(const Venue *venue, int cell) {
    return level_cell(venue->level, venue_column(venue, cell), venue_row(venue, cell));
}

static inline int venue_cell_at(const Venue *venue, Vec3 point) {
    const Level *level = venue->level;
    return clamp_int(floor_to_int(point.y), 0, level->height - 1) * level->width +
           clamp_int(floor_to_int(point.x), 0, level->width - 1);
}

/* NO_CELL beyond the grid. */
static inline int venue_beside(const Venue *venue, int cell, Offset offset) {
    int column = venue_column(venue, cell) + offset.column;
    int row = venue_row(venue, cell) + offset.row;
    if (column < 0 || row < 0 || column >= venue->level->width || row >= venue->level->height)
        return NO_CELL;
    return row * venue->level->width + column;
}

static inline Vec2 venue_middle(const Venue *venue, int cell) {
    return vec2((float)venue_column(venue, cell) + 0.5f, (float)venue_row(venue, cell) + 0.5f);
}

/* The key that a cell's door needs; KEY_NONE for any other cell. */
static inline Key venue_lock(const Venue *venue, int cell) {
    const Cell *door = venue_cell(venue, cell);
    if (door->kind != CELL_DOOR || venue->level->doors[door->door].waits) return KEY_NONE;
    return venue->level->doors[door->door].key;
}

/* False of a door that stays shut to these keys. */
static inline bool venue_admits(const Venue *venue, int cell, Keyring keys) {
    const Cell *door = venue_cell(venue, cell);
    return door->kind != CELL_DOOR || venue->door_openings[keys][door->door] > 0;
}

/* Whether a cell is the same whatever the player holds, and has done. */
static inline bool venue_is_fixed(const Venue *venue, int index) {
    const Cell *cell = venue_cell(venue, index);
    return cell->kind == CELL_DOOR ? door_is_plain(&venue->level->doors[cell->door]) : !cell->lift;
}
