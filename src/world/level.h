/* A level: what a map file describes, ready to be walked and drawn. It never changes once read;
 * whatever moves belongs to the simulation, which moves lifts in a copy of its own.
 *
 * One cell is one unit. The cell in column c and row r covers c..c+1 by r..r+1. Its ground is four
 * corner heights, which make steps, ramps and hills alike, under a level ceiling. */
#pragma once

#include "base/arena.h"
#include "math/circle.h"
#include "stock/textures.h"
#include "world/thing.h"

#include <stdint.h>

enum { LEVEL_MAX_SIDE = 512, LEVEL_MAX_LIFTS = UINT8_MAX, LEVEL_MAX_SPAWNS = 64 };

/* A stock texture's own id, then TEXTURE_MISSING (the stand-in), then the level's own images. */
typedef uint16_t TextureId;
enum { TEXTURE_MISSING = STOCK_TEXTURE_COUNT, TEXTURE_FIRST_OWN, TEXTURE_NONE = UINT16_MAX };

typedef enum { CELL_WALL, CELL_FLOOR, CELL_DOOR, CELL_EXIT } CellKind;
typedef enum { NORTH_WEST, NORTH_EAST, SOUTH_WEST, SOUTH_EAST, CORNER_COUNT } Corner;
typedef enum { KEY_NONE, KEY_RED, KEY_YELLOW, KEY_BLUE, KEY_COUNT } Key;

typedef struct {
    float corner[4];       /* ground heights, by Corner */
    float ceiling;         /* under open sky, the level's sky_height */
    uint8_t kind;          /* a CellKind, in one byte so that more cells share a cache line */
    bool sky;              /* open above */
    bool flat;             /* all four corners agree */
    uint8_t pillar_count;  /* how many pillars overlap it ... */
    uint32_t first_pillar; /* ... and where level->cell_pillars lists them */
    int16_t door;          /* index in level->doors, for CELL_DOOR */
    uint8_t lift;          /* 1 + its index in level->lifts, or 0 where the ground is fixed */
    uint8_t harm;          /* health a second, to a player who stands on it */
    TextureId texture;     /* a wall's faces, or else the ground */
    TextureId ceiling_texture;
    TextureId side_texture;  /* the face of its step, and the face above its ceiling's edge */
    TextureId steep_texture; /* blends in on steep ground, or TEXTURE_NONE */
} Cell;

/* Stands from floor to ceiling. */
typedef struct {
    Circle circle;
    TextureId texture;
    Place place;
} Pillar;

/* A thin panel across the middle of its cell. It slides toward its low end: west or north. A push
 * wall is a door too, but one that fills its cell. */
typedef struct {
    int column, row;
    bool along_x; /* the panel runs east to west, so one walks through it north or south */
    Key key;
    TextureId texture;
    Place place;
    Signal waits; /* if it has one, nothing else opens it */
    bool is_push_wall;
} Door;

/* A level platform of floor cells, which travels between two heights. */
typedef struct {
    const uint32_t *cells; /* indexes in level->cells */
    int cell_count;
    float from, to; /* it starts at the first */
    Signal waits;
    bool once; /* it goes to `to`, and stays */
    Place place;
} Lift;

typedef struct {
    const char *path; /* ready to open: the map's folder is already in front */
    Place place;
} OwnTexture;

/* The sections that are pictures of the level. */
typedef enum { LAYER_GRID, LAYER_FLOOR, LAYER_TERRAIN, LAYER_CEILING, LAYER_COUNT } LayerKind;

/* Where each row of a layer begins in the file. There are none if the map leaves the layer out. */
typedef struct {
    Place *rows;
    int count;
} LayerPlaces;

typedef struct {
    Arena arena; /* owns everything below */
    const char *name;
    const char *folder;      /* the map's */
    const char *path, *text; /* the map as it was read, for a save to hold */
    const char *music;       /* a piece in assets/music, or NULL for none */
    const char *ambience;    /* a loop in assets/ambience, or NULL for none */
    Color ambient;           /* the light that reaches everywhere */
    Color haze_color;
    float haze;       /* 0 clear .. 1 thick */
    float sky_height; /* where walls and pillars end under open sky: no ceiling is higher */

    int width, height; /* in cells */
    Cell *cells;       /* by rows, inside a ring of wall cells that stops every ray */
    bool has_exit, has_sky;
    bool is_arena;   /* endless waves: it has a spawn, and no exit */
    int par_seconds; /* 0 if the map gives none */

    Vec3 start; /* the player's feet */
    float start_facing;
    Place start_place; /* with no start in the map, that of the cell which was chosen */
    float height_step; /* what one step in a layer of heights comes to */
    LayerPlaces layers[LAYER_COUNT];

    Pillar *pillars;
    uint32_t *cell_pillars;
    Door *doors;
    Lift *lifts;
    const char **signal_names; /* by Signal; the first, for SIGNAL_NONE, is not used */
    Thing
        *things; /* lamps, machines, pickups and props: the grid's first, then those of [things] */
    OwnTexture *own_textures;
    int pillar_count, door_count, lift_count, signal_count, thing_count, own_texture_count;
} Level;

/* KEY_NONE for a thing that is not a key. */
static inline Key thing_key(ThingKind kind) {
    switch (kind) {
    case THING_RED_KEY: return KEY_RED;
    case THING_YELLOW_KEY: return KEY_YELLOW;
    case THING_BLUE_KEY: return KEY_BLUE;
    default: return KEY_NONE;
    }
}

static inline Vec2 cell_center(int column, int row) {
    return vec2((float)column + 0.5f, (float)row + 0.5f);
}

static inline int level_stride(const Level *level) { return level->width + 2; }

/* Of level->cells, the ring of walls included. */
static inline int level_cell_count(const Level *level) {
    return level_stride(level) * (level->height + 2);
}

/* Where the cell with this index in level->cells lies. */
static inline int level_column_of(const Level *level, uint32_t index) {
    return (int)index % level_stride(level) - 1;
}

static inline int level_row_of(const Level *level, uint32_t index) {
    return (int)index / level_stride(level) - 1;
}

/* Any column and row may be asked for: all that lies outside is wall. */
static inline const Cell *level_cell(const Level *level, int column, int row) {
    column = clamp_int(column, -1, level->width);
    row = clamp_int(row, -1, level->height);
    return &level->cells[(row + 1) * level_stride(level) + column + 1];
}

static inline const Cell *level_cell_at(const Level *level, Vec2 point) {
    return level_cell(level, floor_to_int(point.x), floor_to_int(point.y));
}

/* One of the cell->pillar_count pillars that overlap a cell. */
static inline const Pillar *level_cell_pillar(const Level *level, const Cell *cell, int index) {
    return &level->pillars[level->cell_pillars[cell->first_pillar + (uint32_t)index]];
}

/* Whether a circle overlaps any of a cell's pillars. One of no radius must lie inside. */
static inline bool level_cell_pillars_overlap(const Level *level, const Cell *cell, Circle circle) {
    for (int index = 0; index < cell->pillar_count; index++) {
        Circle pillar = level_cell_pillar(level, cell, index)->circle;
        if (vec2_distance(pillar.center, circle.center) < pillar.radius + circle.radius)
            return true;
    }
    return false;
}

/* A cell's character in a layer (a corner's, in [terrain]), or in the grid if the map has no such
 * layer. For what lies outside, it is the nearest. */
static inline Place level_layer_place(const Level *level, LayerKind kind, int column, int row) {
    LayerPlaces layer = level->layers[level->layers[kind].count > 0 ? kind : LAYER_GRID];
    int corners = layer.count - level->height;
    Place place = layer.rows[clamp_int(row, 0, layer.count - 1)];
    place.column = clamp_int(column, 0, level->width + corners - 1) + 1;
    return place;
}

static inline Place level_cell_place(const Level *level, int column, int row) {
    return level_layer_place(level, LAYER_GRID, column, row);
}

static inline void level_free(Level *level) { arena_free(&level->arena); }
