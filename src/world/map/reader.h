/* What the stages of reading a map share. Each stage is one file in this folder, and map_reader.c
 * runs them in the order below. A stage reports what is wrong and leaves something harmless in its
 * place, so that later stages find their own problems and not its echoes. */
#pragma once

#include "world/map/entry.h"
#include "world/map/layer.h"

enum {
    MAP_MAX_BYTES = 8 * 1024 * 1024,
    MAP_MAX_LEGEND_ENTRIES = 1000,
    MAP_MAX_OWN_TEXTURES = 256,
    MAP_MAX_THINGS = 20000, /* all but pillars */
    MAP_MAX_LAMPS = 4000,
    MAP_MAX_DOORS = 10000,
    MAP_MAX_SIGNALS = 1000,
    MAP_MAX_PILLARS = 100000,
    MAP_MAX_PILLARS_IN_CELL = UINT8_MAX
};

#define MAP_HEADROOM 1.0f /* over the highest floor, in a doorway, and under the sky */

typedef enum {
    SECTION_GRID = LAYER_GRID,
    SECTION_FLOOR = LAYER_FLOOR,
    SECTION_TERRAIN = LAYER_TERRAIN,
    SECTION_CEILING = LAYER_CEILING,
    SECTION_SETTINGS,
    SECTION_LEGEND,
    SECTION_THINGS,
    SECTION_COUNT
} SectionKind;

enum { MAP_MODE_LEVEL, MAP_MODE_ARENA };

/* A number that the map leaves out is NAN until its default is known. */
typedef struct {
    const char *name;
    float ambient, haze, ceiling_height, height_step;
    Color ambient_color, haze_color;
    int music, ambience; /* choices, or -1 */
    int par_seconds;
    int mode;
    FieldsGiven given;
} Settings;

enum { LEGEND_UNDEFINED, LEGEND_STAND_IN }; /* the first two entries, which no glyph names */

typedef struct {
    Entry *entries;
    int count, capacity;
    uint16_t *entry_of_glyph; /* by code point */
    TextureId wall;           /* what entries leave out comes from the glyph # ... */
    Entry plain;              /* ... and from the full stop */
} Legend;

struct MapReader {
    Level *level;
    Diagnostics *diagnostics;
    Arena scratch; /* for what the level does not keep */
    Place file;
    int earlier_errors; /* those that the diagnostics held before this map */

    Section sections[SECTION_COUNT];
    Section doubtful; /* lines that may be unknown settings, or rows with an = in them */
    Settings settings;
    Legend legend;
    Layer grid;
    bool has_lost_lines;    /* under a header that made no sense */
    bool grid_is_sound;     /* its size and its walls can be trusted */
    bool heights_are_sound; /* and so can the ground */
    Place start;            /* line 0 until a player is placed */

    uint64_t signal_hashes[MAP_MAX_SIGNALS + 1]; /* of their names, by Signal */
    int lamp_count;
    int thing_capacity, pillar_capacity, door_capacity, own_texture_capacity;
    int lift_capacity, signal_capacity;
    bool over_limit;
};

#define MAP_ERROR(reader, place, ...)                                                              \
    diagnostics_report((reader)->diagnostics, SEVERITY_ERROR, place, __VA_ARGS__)
#define MAP_WARNING(reader, place, ...)                                                            \
    diagnostics_report((reader)->diagnostics, SEVERITY_WARNING, place, __VA_ARGS__)
#define MAP_MEND(reader, ...) diagnostics_mend((reader)->diagnostics, __VA_ARGS__)

#define MAP_MEND_POSITION "move it; columns and rows count from 0, and 2.5 is the middle of one"

/* Whether one more fits. The first limit that a map passes is reported. */
bool map_has_room(MapReader *reader, int count, int limit, const char *plural, Place place);

/* With as many errors as can be shown, reading on would only take time. */
static inline bool map_is_hopeless(const MapReader *reader) {
    return reader->diagnostics->errors - reader->earlier_errors > DIAGNOSTICS_MAX;
}

/* Columns and rows run from -1, which is the ring of walls. */
static inline Cell *map_cell(const MapReader *reader, int column, int row) {
    return &reader->level->cells[(row + 1) * level_stride(reader->level) + column + 1];
}

/* The stages that need only the text: they find each line's meaning, and build no cells. An editor
 * stops here. Free reader->scratch afterwards. */
void map_survey(MapReader *reader, Text *text, Level *level, Diagnostics *diagnostics);

void settings_begin(MapReader *reader);
void legend_begin(MapReader *reader);
void signals_begin(MapReader *reader);

/* Sorts the lines into sections. Settings and legend entries are read as they come. */
void sections_read(MapReader *reader, Text *text);
bool settings_has_name(const char *name);
const char *settings_name(int index); /* NULL past the last */
void settings_read(MapReader *reader, Snippet name, Snippet value);
Snippet settings_value(const MapReader *reader, const char *name); /* zeroed if it is not given */
void legend_read_line(MapReader *reader, Snippet line);
void legend_finish(MapReader *reader);
void grid_find_rows(MapReader *reader);

/* What `KIND key=value ...` would mean in the finished legend, and making a glyph mean that. */
Entry legend_interpret(MapReader *reader, Snippet meaning);
void legend_define(MapReader *reader, uint32_t glyph, Entry entry);

/* NULL if the glyph means nothing. */
const Entry *legend_find(const Legend *legend, uint32_t glyph);

/* False if there is no grid to speak of. */
bool grid_read(MapReader *reader);
void legend_warn_of_unused(MapReader *reader);
void floors_read(MapReader *reader);
void platforms_place(MapReader *reader);
void ceilings_read(MapReader *reader);
void platforms_check_headroom(MapReader *reader);
void doors_place(MapReader *reader);
void things_place(MapReader *reader);
void pillars_add(MapReader *reader, const Entry *entry, Vec2 center, Place place);
void signals_match(MapReader *reader);
void pillars_list_by_cell(MapReader *reader);
void spawns_check(MapReader *reader);
void start_settle(MapReader *reader);
void sky_lift(MapReader *reader);
void doors_roof_push_walls(MapReader *reader);
void settings_finish(MapReader *reader);
void places_keep(MapReader *reader);
