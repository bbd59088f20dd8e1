/* Lines of `name = value` that hold for the whole level, and the defaults of those left out. */
#include "base/folder.h"
#include "world/map/reader.h"
#include "world/map_reader.h"

#include <string.h>

static const float HEIGHT_STEP = 0.125f, HAZE = 0.25f;
static const float AMBIENT_WITH_LAMPS = 0.35f, AMBIENT_WITHOUT_LAMPS = 0.85f;
enum { INDOOR_HAZE = 0x0c1a1e, OUTDOOR_HAZE = 0x54445a };

enum { NO_SOUND, YARD, FOUNDRY };
static const char *const pieces[] = {"none", "yard", "foundry", "core", "title"};
static const char *const loops[] = {"none", "yard", "foundry", "core"};
static const char *const modes[] = {[MAP_MODE_LEVEL] = "level", [MAP_MODE_ARENA] = "arena"};

Names map_music_names(void) {
    return (Names){pieces + YARD, sizeof *pieces, COUNT_OF(pieces) - YARD};
}
Names map_ambience_names(void) {
    return (Names){loops + YARD, sizeof *loops, COUNT_OF(loops) - YARD};
}

#define AT(member) .offset = offsetof(Settings, member)

static const Field fields[] = {
    {"name", field_text, AT(name)},
    {"ambient", field_number, AT(ambient), .high = 1},
    {"ambient_color", field_color, AT(ambient_color)},
    {"haze", field_number, AT(haze), .high = 1},
    {"haze_color", field_color, AT(haze_color)},
    {"ceiling_height", field_number, AT(ceiling_height), .low = 0.01f, .high = 256},
    {"height_step", field_number, AT(height_step), .low = 0.001f, .high = 4},
    {"music", field_choice, AT(music), FIELD_CHOICES(pieces)},
    {"ambience", field_choice, AT(ambience), FIELD_CHOICES(loops)},
    {"par", field_time, AT(par_seconds), .is_lenient = true},
    {"mode", field_choice, AT(mode), FIELD_CHOICES(modes), .is_lenient = true},
};
_Static_assert(COUNT_OF(fields) <= FIELDS_MAX, "FieldsGiven needs a slot for every setting");

void settings_begin(MapReader *reader) {
    reader->settings = (Settings){.ambient = NAN,
                                  .haze = HAZE,
                                  .ceiling_height = NAN,
                                  .height_step = HEIGHT_STEP,
                                  .ambient_color = color_grey(1),
                                  .haze_color = color_grey(NAN),
                                  .music = FOUNDRY,
                                  .ambience = -1};
}

bool settings_has_name(const char *name) { return names_find(NAMES_OF(fields), name) >= 0; }

const char *settings_name(int index) {
    return index < COUNT_OF(fields) ? fields[index].name : NULL;
}

Snippet settings_value(const MapReader *reader, const char *name) {
    return reader->settings.given.values[names_find(NAMES_OF(fields), name)];
}

void settings_read(MapReader *reader, Snippet name, Snippet value) {
    int index = names_find(NAMES_OF(fields), name.text);
    int errors = reader->diagnostics->errors;
    value = snippet_unquote(value);
    if (index < 0) {
        MAP_WARNING(reader, name.place, "unknown setting '%s'", name.text);
        names_suggest(NAMES_OF(fields), name.text, reader->diagnostics);
    } else if (*value.text == '\0' && !fields[index].is_lenient) {
        MAP_ERROR(reader, name.place, "'%s' has no value", name.text);
        MAP_MEND(reader, "put a value after the =, or remove the line");
    } else {
        fields_read(reader, fields, index, value, &reader->settings.given, &reader->settings);
    }
    if (reader->diagnostics->errors > errors && names_equal(name.text, "height_step"))
        reader->heights_are_sound = false;
}

static const char *name_of_file(const char *path, Arena *arena) {
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot > name ? arena_print(arena, "%.*s", (int)(dot - name), name) : name;
}

void settings_finish(MapReader *reader) {
    Level *level = reader->level;
    Settings settings = reader->settings;
    if (isnan(settings.ambient))
        settings.ambient = reader->lamp_count > 0 ? AMBIENT_WITH_LAMPS : AMBIENT_WITHOUT_LAMPS;
    if (isnan(settings.haze_color.red))
        settings.haze_color = color_from_hex(level->has_sky ? OUTDOOR_HAZE : INDOOR_HAZE);
    if (settings.ambience < 0) settings.ambience = level->has_sky ? YARD : FOUNDRY;

    level->name = settings.name ? settings.name : name_of_file(reader->file.path, &level->arena);
    level->ambient = color_scale(settings.ambient_color, settings.ambient);
    level->height_step = settings.height_step;
    level->par_seconds = settings.par_seconds;
    level->is_arena = settings.mode == MAP_MODE_ARENA;
    level->haze = settings.haze;
    level->haze_color = settings.haze_color;
    level->music = settings.music == NO_SOUND ? NULL : pieces[settings.music];
    level->ambience = settings.ambience == NO_SOUND ? NULL : loops[settings.ambience];
}
