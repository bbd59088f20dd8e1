#include "world/map_reader.h"

#include "base/folder.h"
#include "base/names.h"
#include "world/map/reader.h"

#include <string.h>

#define SHELL_CHARACTERS "\"$`!" /* live even inside quotes, in a command that is pasted */

/* Of the files that `tangent import` reads. */
static const char *const foreign_endings[] = {".cub", ".csv",  ".tsv", ".c",  ".h",   ".cpp",
                                              ".hpp", ".java", ".js",  ".py", ".json"};

bool map_has_room(MapReader *reader, int count, int limit, const char *plural, Place place) {
    if (count < limit) return true;
    if (reader->over_limit) return false;
    reader->over_limit = true;
    MAP_ERROR(reader, place, "a map may have at most %d %s", limit, plural);
    MAP_MEND(reader, "remove some, or split the level in two");
    return false;
}

/* C forbids adding even 0 to a null pointer, as a loop over an empty list would. */
static void begin_lists(Level *level) {
    level->pillars = ARENA_NEW(&level->arena, Pillar, 0);
    level->doors = ARENA_NEW(&level->arena, Door, 0);
    level->lifts = ARENA_NEW(&level->arena, Lift, 0);
    level->things = ARENA_NEW(&level->arena, Thing, 0);
    level->own_textures = ARENA_NEW(&level->arena, OwnTexture, 0);
}

void map_survey(MapReader *reader, Text *text, Level *level, Diagnostics *diagnostics) {
    *reader = (MapReader){.level = level,
                          .diagnostics = diagnostics,
                          .file = text->place,
                          .earlier_errors = diagnostics->errors,
                          .grid_is_sound = true,
                          .heights_are_sound = true};
    level->folder = path_folder(reader->file.path, &level->arena);
    begin_lists(level);
    settings_begin(reader);
    legend_begin(reader);
    signals_begin(reader);
    sections_read(reader, text);
    legend_finish(reader);
    grid_find_rows(reader);
}

static void build_level(MapReader *reader) {
    if (!grid_read(reader)) {
        things_place(reader);
        return;
    }
    legend_warn_of_unused(reader);
    floors_read(reader);
    platforms_place(reader);
    ceilings_read(reader);
    platforms_check_headroom(reader);
    doors_place(reader);
    things_place(reader);
    signals_match(reader);
    pillars_list_by_cell(reader);
    spawns_check(reader);
    start_settle(reader);
    sky_lift(reader);
    doors_roof_push_walls(reader);
    settings_finish(reader);
    places_keep(reader);
}

/* Read as a map, nearly every character of such a file would be an error of its own. */
static bool refuse_foreign_file(const char *path, Diagnostics *diagnostics) {
    const char *ending = strrchr(path, '.');
    if (!ending || names_find(NAMES_OF(foreign_endings), ending) < 0) return false;
    diagnostics_report(diagnostics, SEVERITY_ERROR, (Place){.path = path},
                       "a %s file is not a Tangent map, but can be made into one", ending);
    if (strpbrk(path, SHELL_CHARACTERS)) path = "FILE", ending = path + strlen(path);
    diagnostics_mend(diagnostics, "tangent import \"%s\" -o \"%.*s.map\"", path,
                     (int)(ending - path), path);
    return true;
}

static bool read_level(Text *text, Level *level, Diagnostics *diagnostics) {
    if (refuse_foreign_file(text->place.path, diagnostics)) return false;
    level->path = text->place.path;
    level->text = arena_print(&level->arena, "%s", text->original);
    MapReader reader;
    map_survey(&reader, text, level, diagnostics);
    build_level(&reader);
    arena_free(&reader.scratch);
    return diagnostics->errors == reader.earlier_errors;
}

static bool discard(Level *level) {
    level_free(level);
    *level = (Level){0};
    return false;
}

/* The text goes into the level's arena, since the level's Places quote it. */
bool map_read_file(const char *path, Level *level, Diagnostics *diagnostics) {
    *level = (Level){0};
    Text lines;
    bool read = text_read_file(path, MAP_MAX_BYTES, &level->arena, diagnostics, &lines) &&
                read_level(&lines, level, diagnostics);
    return read || discard(level);
}

bool map_attempt_text(const char *path, const char *text, size_t length, Level *level,
                      Diagnostics *diagnostics) {
    *level = (Level){0};
    Text lines;
    return text_from_bytes(path, text, length, MAP_MAX_BYTES, &level->arena, diagnostics, &lines) &&
           read_level(&lines, level, diagnostics);
}

bool map_read_text(const char *path, const char *text, size_t length, Level *level,
                   Diagnostics *diagnostics) {
    return map_attempt_text(path, text, length, level, diagnostics) || discard(level);
}
