/* What each glyph means: the stock glyphs, and the lines of [legend] that add to them. */
#include "base/utf8.h"
#include "world/map/reader.h"

#include <string.h>

static const struct {
    uint32_t glyph;
    CellKind kind;
    TextureId texture;
    Key key;
} stock_cells[] = {
    {'#', CELL_WALL, TEXTURE_PLATE, KEY_NONE},      {'1', CELL_WALL, TEXTURE_CONCRETE, KEY_NONE},
    {'2', CELL_WALL, TEXTURE_FIREBRICK, KEY_NONE},  {'3', CELL_WALL, TEXTURE_PIPES, KEY_NONE},
    {'4', CELL_WALL, TEXTURE_CORRUGATED, KEY_NONE}, {'5', CELL_WALL, TEXTURE_CONTAINER, KEY_NONE},
    {'6', CELL_WALL, TEXTURE_PANEL, KEY_NONE},      {'7', CELL_WALL, TEXTURE_CIRCUIT, KEY_NONE},
    {'8', CELL_WALL, TEXTURE_FURNACE, KEY_NONE},    {'9', CELL_WALL, TEXTURE_HAZARD, KEY_NONE},
    {'.', CELL_FLOOR, TEXTURE_NONE, KEY_NONE},      {'0', CELL_FLOOR, TEXTURE_NONE, KEY_NONE},
    {'X', CELL_EXIT, TEXTURE_NONE, KEY_NONE},       {'D', CELL_DOOR, TEXTURE_NONE, KEY_NONE},
    {'R', CELL_DOOR, TEXTURE_NONE, KEY_RED},        {'Y', CELL_DOOR, TEXTURE_NONE, KEY_YELLOW},
    {'B', CELL_DOOR, TEXTURE_NONE, KEY_BLUE},       {' ', CELL_WALL, TEXTURE_NONE, KEY_NONE},
};

static const struct {
    uint32_t glyph;
    ThingKind kind;
} stock_things[] = {
    {'@', THING_PLAYER},  {'O', THING_PILLAR},     {'g', THING_GUNNER},   {'h', THING_HOUND},
    {'v', THING_ROVER},   {'d', THING_DRONE},      {'a', THING_ARM},      {'+', THING_HEALTH},
    {'r', THING_RED_KEY}, {'y', THING_YELLOW_KEY}, {'b', THING_BLUE_KEY},
};

static const TextureId door_textures[KEY_COUNT] = {[KEY_NONE] = TEXTURE_DOOR,
                                                   [KEY_RED] = TEXTURE_DOOR_RED,
                                                   [KEY_YELLOW] = TEXTURE_DOOR_YELLOW,
                                                   [KEY_BLUE] = TEXTURE_DOOR_BLUE};

enum { STOCK_ENTRIES = LEGEND_STAND_IN + 1 + COUNT_OF(stock_cells) + COUNT_OF(stock_things) };

const Entry *legend_find(const Legend *legend, uint32_t glyph) {
    int index = legend->entry_of_glyph[glyph];
    return index != LEGEND_UNDEFINED ? &legend->entries[index] : NULL;
}

void legend_define(MapReader *reader, uint32_t glyph, Entry entry) {
    Legend *legend = &reader->legend;
    legend->entries = arena_grow(&reader->scratch, legend->entries, legend->count,
                                 &legend->capacity, sizeof entry);
    entry.glyph = glyph;
    legend->entry_of_glyph[glyph] = (uint16_t)legend->count;
    legend->entries[legend->count++] = entry;
}

void legend_begin(MapReader *reader) {
    reader->legend.entry_of_glyph = ARENA_NEW(&reader->scratch, uint16_t, UTF8_MALFORMED);
    for (int index = 0; index <= LEGEND_STAND_IN; index++)
        legend_define(reader, 0, entry_of_cell(CELL_FLOOR));
    for (int index = 0; index < COUNT_OF(stock_cells); index++) {
        Entry entry = entry_of_cell(stock_cells[index].kind);
        entry.texture = stock_cells[index].texture;
        entry.key = (int)stock_cells[index].key;
        legend_define(reader, stock_cells[index].glyph, entry);
    }
    for (int index = 0; index < COUNT_OF(stock_things); index++)
        legend_define(reader, stock_things[index].glyph, entry_of_thing(stock_things[index].kind));
}

static bool read_meaning(MapReader *reader, Snippet rest, Entry *entry) {
    Word kind;
    if (*rest.text == '\0') {
        MAP_ERROR(reader, rest.place, "a kind must follow the =");
        MAP_MEND(reader, "write wall, floor, door, exit or a thing, such as pillar");
    }
    if (!words_next(&rest, &kind, reader->diagnostics)) return false;
    if (!entry_read_kind(reader, kind, ENTRY_IN_LEGEND, entry)) return false;
    int errors = reader->diagnostics->errors;
    entry_read_keys(reader, rest, ENTRY_IN_LEGEND, entry);
    if (entry->is_lift && isnan(entry->to) && reader->diagnostics->errors == errors) {
        MAP_ERROR(reader, entry->place, "this lift has no height to go to");
        MAP_MEND(reader, "add one, in cells above z = 0, as in: lift to=1.5");
    }
    return true;
}

static bool check_shape(MapReader *reader, Snippet line, Snippet sign) {
    if (strchr("/[=", line.text[0])) {
        MAP_ERROR(reader, line.place, "a space, /, [ or = cannot be a glyph");
        MAP_MEND(reader, "choose another character");
        return false;
    }
    if (*sign.text == '=') return true;
    MAP_ERROR(reader, sign.place, "expected = after a glyph, which is one character");
    MAP_MEND(reader, "write GLYPH = KIND, as in: # = wall texture=plate; or // before a comment");
    return false;
}

static bool check_first_definition(MapReader *reader, uint32_t glyph, Snippet line) {
    const Entry *earlier = legend_find(&reader->legend, glyph);
    if (!earlier || earlier->place.line == 0) return true;
    if (strcmp(earlier->place.text, line.place.text) == 0) return false;
    MAP_ERROR(reader, line.place, "this glyph is already defined, on line %d", earlier->place.line);
    MAP_MEND(reader, "keep one of the two, or choose another glyph");
    return false;
}

void legend_read_line(MapReader *reader, Snippet line) {
    line = snippet_skip_blanks(line);
    const char *after = line.text;
    uint32_t glyph = utf8_next(&after);
    Snippet sign = snippet_skip_blanks(snippet_from(line, after));
    Entry entry = entry_of_cell(CELL_WALL); /* so that a broken line leaves no unknown glyph */
    bool read = check_shape(reader, line, sign) && check_first_definition(reader, glyph, line) &&
                read_meaning(reader, snippet_from(sign, sign.text + 1), &entry);
    if (!read && legend_find(&reader->legend, glyph)) return;
    if (!read) reader->grid_is_sound = false;
    if (read) entry.place = line.place;
    if (map_has_room(reader, reader->legend.count - STOCK_ENTRIES, MAP_MAX_LEGEND_ENTRIES,
                     "legend entries", line.place))
        legend_define(reader, glyph, entry);
}

static void fall_back(TextureId *texture, TextureId fallback) {
    if (*texture == TEXTURE_NONE) *texture = fallback;
}

static void finish_entry(const Legend *legend, Entry *entry) {
    const Entry *plain = &legend->plain;
    TextureId wall = legend->wall;
    bool is_bare_ground = !entry->has_thing && entry->cell != CELL_DOOR;
    if (entry->cell == CELL_WALL) fall_back(&entry->texture, wall);
    if (entry->cell == CELL_EXIT) fall_back(&entry->texture, TEXTURE_EXIT);
    if (entry->is_lift) fall_back(&entry->texture, TEXTURE_LIFT);
    if (entry->is_lift) fall_back(&entry->side, TEXTURE_LIFT_SIDE);
    if (entry->cell == CELL_DOOR && entry->thing.waits != SIGNAL_NONE)
        fall_back(&entry->texture, TEXTURE_GATE);
    if (entry->cell == CELL_DOOR && !entry->is_push_wall)
        fall_back(&entry->texture, door_textures[entry->key]);
    if (entry->harm < 0)
        entry->harm =
            entry->has_thing && entry->floor == TEXTURE_NONE ? max_int(plain->harm, 0) : 0;
    if (is_bare_ground) entry->floor = entry->texture;
    if (!is_bare_ground && entry->floor == TEXTURE_NONE) fall_back(&entry->steep, plain->steep);
    if (!is_bare_ground || entry->cell == CELL_EXIT) fall_back(&entry->side, plain->side);
    fall_back(&entry->floor, plain->texture);
    fall_back(&entry->ceiling, plain->ceiling);
    fall_back(&entry->side, wall);
}

void legend_finish(MapReader *reader) {
    Legend *legend = &reader->legend;
    const Entry *hash = legend_find(legend, '#'), *dot = legend_find(legend, '.');
    legend->wall = hash->cell == CELL_WALL ? hash->texture : TEXTURE_NONE;
    legend->plain = dot->cell == CELL_FLOOR && !dot->has_thing ? *dot : entry_of_cell(CELL_FLOOR);
    fall_back(&legend->wall, TEXTURE_PLATE);
    fall_back(&legend->plain.texture, TEXTURE_DECK);
    fall_back(&legend->plain.ceiling, TEXTURE_VENTS);
    for (int index = 0; index < legend->count; index++)
        finish_entry(legend, &legend->entries[index]);
}

Entry legend_interpret(MapReader *reader, Snippet meaning) {
    Entry entry = entry_of_cell(CELL_WALL);
    read_meaning(reader, meaning, &entry);
    finish_entry(&reader->legend, &entry);
    return entry;
}

/* The glyphs # and `.` serve without being drawn, since other entries take textures from them. */
void legend_warn_of_unused(MapReader *reader) {
    const Legend *legend = &reader->legend;
    const Layer *grid = &reader->grid;
    if (!reader->grid_is_sound || reader->diagnostics->errors > reader->earlier_errors) return;
    bool *used = ARENA_NEW(&reader->scratch, bool, legend->count);
    used[legend->entry_of_glyph['#']] = used[legend->entry_of_glyph['.']] = true;
    for (int index = 0; index < grid->width * grid->height; index++)
        used[legend->entry_of_glyph[grid->glyphs[index]]] = true;
    for (int index = STOCK_ENTRIES; index < legend->count; index++) {
        if (used[index]) continue;
        char glyph[UTF8_LONGEST + 1] = {0};
        utf8_put(glyph, legend->entries[index].glyph);
        MAP_WARNING(reader, legend->entries[index].place, "the grid never uses '%s'", glyph);
        MAP_MEND(reader, "draw it in the grid, or remove this line");
    }
}
