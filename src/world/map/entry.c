#include "world/map/entry.h"

#include "base/number.h"
#include "world/map/reader.h"
#include "world/map/synonyms.h"

#include <string.h>

#define ORDINARY_REACH 2.5f
#define NARROWEST_ZONE 0.25f /* so that a runner cannot cross one between two ticks */

static const LampSettings ordinary_lamp = {
    .color = {1, 0.886f, 0.722f}, .range = 6, .strength = 1, .fixture = true};

/* The legend has two kinds more than there are kinds of cell. */
enum { KIND_PUSH_WALL = CELL_EXIT + 1, KIND_LIFT };
static const char *const cell_names[] = {
    [CELL_WALL] = "wall", [CELL_FLOOR] = "floor",        [CELL_DOOR] = "door",
    [CELL_EXIT] = "exit", [KIND_PUSH_WALL] = "pushwall", [KIND_LIFT] = "lift"};

static const char *const key_names[KEY_COUNT] = {
    [KEY_NONE] = "none", [KEY_RED] = "red", [KEY_YELLOW] = "yellow", [KEY_BLUE] = "blue"};

/* Who takes a key: one bit for each kind of cell, for each role, and for each kind of thing. */
enum { FIRST_ROLE_BIT = COUNT_OF(cell_names) + 1, FIRST_THING_BIT = 16 };
#define FOR_CELL(kind) (UINT64_C(1) << (kind))
#define FOR_THING_IN_LEGEND (UINT64_C(1) << (FIRST_ROLE_BIT - 1))
#define FOR_ROLE(role) (UINT64_C(1) << (FIRST_ROLE_BIT + (role)))
#define FOR_THING(kind) (UINT64_C(1) << (FIRST_THING_BIT + (kind)))
#define FOR_DOORS (FOR_CELL(CELL_DOOR) | FOR_CELL(KIND_PUSH_WALL))
#define FOR_OPEN_CELLS                                                                             \
    (FOR_CELL(CELL_FLOOR) | FOR_DOORS | FOR_CELL(CELL_EXIT) | FOR_CELL(KIND_LIFT))
#define FOR_MACHINES FOR_ROLE(ROLE_MACHINE)
#define FOR_ZONES FOR_ROLE(ROLE_ZONE)
#define FOR_SWITCHES FOR_THING(THING_SWITCH)
#define FOR_LAMPS FOR_THING(THING_LIGHT)
_Static_assert(FIRST_THING_BIT + THING_KIND_COUNT <= 64, "every kind of thing needs a bit");

#define AT(member) .offset = offsetof(Entry, member)

static const Field keys[] = {
    {"texture", field_texture, AT(texture),
     .takers = FOR_CELL(CELL_WALL) | FOR_OPEN_CELLS | FOR_THING(THING_PILLAR)},
    {"facing", field_facing, AT(thing.facing),
     .takers = FOR_ROLE(ROLE_PLAYER) | FOR_MACHINES | FOR_ROLE(ROLE_PICKUP) | FOR_ROLE(ROLE_PROP)},
    {"key", field_choice, AT(key), .takers = FOR_CELL(CELL_DOOR), FIELD_CHOICES(key_names)},
    {"radius", field_number, AT(thing.radius),
     .takers = FOR_THING(THING_PILLAR) | FOR_THING(THING_TANK), .low = 0.01f, .high = 2},
    {"hold", field_switch, AT(thing.hold), .takers = FOR_MACHINES},
    {"alert", field_switch, AT(thing.alert), .takers = FOR_MACHINES},
    {"passive", field_switch, AT(thing.passive), .takers = FOR_MACHINES},
    {"patrol", field_switch, AT(thing.patrol), .takers = FOR_MACHINES},
    {"pitch", field_number, AT(thing.pitch), .takers = FOR_THING(THING_DRONE), .low = -90,
     .high = 90},
    {"roll", field_number, AT(thing.roll), .takers = FOR_THING(THING_DRONE), .low = -180,
     .high = 180},
    {"reach", field_number, AT(thing.reach),
     .takers = FOR_THING(THING_ARM) | FOR_THING(THING_CRANE), .low = 1, .high = 5},
    {"to_x", field_number, AT(thing.delivery.x), .takers = FOR_THING(THING_CRANE),
     .high = LEVEL_MAX_SIDE},
    {"to_y", field_number, AT(thing.delivery.y), .takers = FOR_THING(THING_CRANE),
     .high = LEVEL_MAX_SIDE},
    {"color", field_color, AT(thing.lamp.color), .takers = FOR_LAMPS},
    {"range", field_number, AT(thing.lamp.range), .takers = FOR_LAMPS, .low = 0.1f, .high = 32},
    {"strength", field_number, AT(thing.lamp.strength), .takers = FOR_LAMPS, .high = 16},
    {"flicker", field_share, AT(thing.lamp.flicker), .takers = FOR_LAMPS},
    {"height", field_number, AT(thing.height),
     .takers = FOR_LAMPS | FOR_THING(THING_DRONE) | FOR_THING(THING_TANK), .high = 256},
    {"fixture", field_switch, AT(thing.lamp.fixture), .takers = FOR_LAMPS},
    {"sends", field_signal, AT(thing.sends), .is_lenient = true,
     .takers = FOR_SWITCHES | FOR_THING(THING_TRIGGER) | FOR_MACHINES | FOR_ROLE(ROLE_PICKUP)},
    {"waits", field_signal, AT(thing.waits), .is_lenient = true,
     .takers = FOR_SWITCHES | FOR_ZONES | FOR_MACHINES | FOR_CELL(CELL_DOOR) | FOR_CELL(KIND_LIFT)},
    {"text", field_line, AT(thing.text), .takers = FOR_SWITCHES | FOR_ZONES},
    {"width", field_number, AT(thing.size.x), .takers = FOR_ZONES, .low = NARROWEST_ZONE,
     .high = 2 * LEVEL_MAX_SIDE},
    {"depth", field_number, AT(thing.size.y), .takers = FOR_ZONES, .low = NARROWEST_ZONE,
     .high = 2 * LEVEL_MAX_SIDE},
    {"to", field_number, AT(to), .takers = FOR_CELL(KIND_LIFT), .high = 256},
    {"once", field_switch, AT(once), .takers = FOR_CELL(KIND_LIFT)},
    {"harm", field_whole, AT(harm), .is_lenient = true,
     .takers = FOR_CELL(CELL_FLOOR) | FOR_THING_IN_LEGEND, .high = UINT8_MAX},
    {"floor", field_texture, AT(floor), .takers = FOR_DOORS | FOR_THING_IN_LEGEND},
    {"ceiling", field_texture, AT(ceiling), .takers = FOR_OPEN_CELLS | FOR_THING_IN_LEGEND},
    {"side", field_texture, AT(side), .takers = FOR_OPEN_CELLS | FOR_THING_IN_LEGEND},
    {"steep", field_texture, AT(steep), .takers = FOR_OPEN_CELLS | FOR_THING_IN_LEGEND},
};
_Static_assert(COUNT_OF(keys) <= FIELDS_MAX, "FieldsGiven needs a slot for every key");

Entry entry_of_cell(CellKind kind) {
    return (Entry){.cell = kind,
                   .to = NAN,
                   .harm = -1,
                   .texture = TEXTURE_NONE,
                   .floor = TEXTURE_NONE,
                   .ceiling = TEXTURE_NONE,
                   .side = TEXTURE_NONE,
                   .steep = TEXTURE_NONE};
}

Entry entry_of_thing(ThingKind kind) {
    Entry entry = entry_of_cell(CELL_FLOOR);
    entry.has_thing = true;
    entry.thing.kind = kind;
    entry.thing.radius = thing_types[kind].radius;
    entry.thing.height = NAN;
    entry.thing.reach = ORDINARY_REACH;
    entry.thing.delivery = vec2(NAN, NAN);
    if (thing_types[kind].role == ROLE_ZONE) entry.thing.size = vec2(NAN, NAN);
    if (kind == THING_LIGHT) entry.thing.lamp = ordinary_lamp;
    if (kind == THING_PILLAR) entry.texture = TEXTURE_COLUMN;
    return entry;
}

static Entry entry_of_cell_name(int kind) {
    bool is_push_wall = kind == KIND_PUSH_WALL, is_lift = kind == KIND_LIFT;
    Entry entry = entry_of_cell(is_push_wall ? CELL_DOOR : is_lift ? CELL_FLOOR : (CellKind)kind);
    entry.is_push_wall = is_push_wall;
    entry.is_lift = is_lift;
    return entry;
}

/* Its index in cell_names. */
static int cell_kind_of(const Entry *entry) {
    return entry->is_push_wall ? KIND_PUSH_WALL : entry->is_lift ? KIND_LIFT : (int)entry->cell;
}

bool entry_names_kind(const char *word) {
    return names_find(NAMES_OF(cell_names), word) >= 0 ||
           names_find(NAMES_OF(thing_types), word) >= 0;
}

static void suggest_kind(MapReader *reader, const char *typed, EntryHome home) {
    const char *names[COUNT_OF(cell_names) + THING_KIND_COUNT];
    Names kinds = {(const void *)names, sizeof names[0], 0};
    for (int kind = 0; home == ENTRY_IN_LEGEND && kind < COUNT_OF(cell_names); kind++)
        names[kinds.count++] = cell_names[kind];
    for (int kind = 0; kind < THING_KIND_COUNT; kind++)
        names[kinds.count++] = thing_types[kind].name;
    if (!synonyms_suggest(typed, kinds, home, reader->diagnostics))
        names_suggest(kinds, typed, reader->diagnostics);
}

static void refuse_kind(MapReader *reader, Word kind, EntryHome home) {
    const char *typed = kind.name.text;
    if (kind.value.text) {
        MAP_ERROR(reader, kind.name.place, "a kind must come before '%s='", typed);
        MAP_MEND(reader, home == ENTRY_IN_LEGEND
                             ? "write GLYPH = KIND key=value, as in: # = wall texture=plate"
                             : "write KIND X Y key=value; a glyph is defined under [legend]");
    } else if (names_find(NAMES_OF(cell_names), typed) >= 0) {
        MAP_ERROR(reader, kind.name.place, "'%s' fills a cell, so it cannot be in [things]", typed);
        MAP_MEND(reader, "put its glyph in the grid");
    } else {
        MAP_ERROR(reader, kind.name.place, "unknown kind '%s'", typed);
        suggest_kind(reader, typed, home);
        if (strchr("#;", typed[0])) MAP_MEND(reader, "begin a comment with //");
    }
}

bool entry_read_kind(MapReader *reader, Word kind, EntryHome home, Entry *entry) {
    int cell = home == ENTRY_IN_LEGEND ? names_find(NAMES_OF(cell_names), kind.name.text) : -1;
    int thing = names_find(NAMES_OF(thing_types), kind.name.text);
    if (kind.value.text || (cell < 0 && thing < 0)) {
        refuse_kind(reader, kind, home);
        return false;
    }
    *entry = cell >= 0 ? entry_of_cell_name(cell) : entry_of_thing((ThingKind)thing);
    entry->place = kind.name.place;
    return true;
}

static uint64_t taker_bits(const Entry *entry, EntryHome home) {
    if (!entry->has_thing) return FOR_CELL(cell_kind_of(entry));
    return FOR_THING(entry->thing.kind) | FOR_ROLE(thing_types[entry->thing.kind].role) |
           (home == ENTRY_IN_LEGEND ? FOR_THING_IN_LEGEND : 0);
}

const char *entry_cell_name(CellKind kind) { return cell_names[kind]; }
const char *entry_door_key_name(Key key) { return key_names[key]; }

const char *entry_key_name(ThingKind kind, int index) {
    Entry entry = entry_of_thing(kind);
    for (const Field *key = keys; key < keys + COUNT_OF(keys); key++)
        if (key->takers & taker_bits(&entry, ENTRY_IN_THINGS) && index-- == 0) return key->name;
    return NULL;
}

bool entry_key_is_texture(const char *key) {
    int index = names_find(NAMES_OF(keys), key);
    return index >= 0 && keys[index].read == field_texture;
}

static void warn_of_key(MapReader *reader, Snippet key, const Entry *entry, uint64_t taker) {
    const char *names[COUNT_OF(keys)];
    Names taken = {(const void *)names, sizeof names[0], 0};
    for (int index = 0; index < COUNT_OF(keys); index++)
        if (keys[index].takers & taker) names[taken.count++] = keys[index].name;
    MAP_WARNING(reader, key.place, "unknown key '%s' for %s", key.text,
                entry->has_thing ? thing_types[entry->thing.kind].name
                                 : cell_names[cell_kind_of(entry)]);
    names_suggest(taken, key.text, reader->diagnostics);
}

static void refuse_bare_word(MapReader *reader, Snippet word) {
    int index = names_find(NAMES_OF(keys), word.text);
    double number = 0;
    MAP_ERROR(reader, word.place, "expected key=value, not '%s'", word.text);
    if (index >= 0)
        MAP_MEND(reader, "write %s=%s", word.text,
                 keys[index].read == field_switch ? "yes" : "VALUE");
    else if (strchr("#;", word.text[0]))
        MAP_MEND(reader, "begin a comment with //");
    else if (names_find(NAMES_OF(stock_textures), word.text) >= 0)
        MAP_MEND(reader, "write texture=%s", word.text);
    else if (number_parse(word.text, &number))
        MAP_MEND(reader, "put its key in front, as in facing=%s", word.text);
    else
        MAP_MEND(reader, "a value with spaces goes in double quotes, and a comment after //");
}

void entry_read_keys(MapReader *reader, Snippet rest, EntryHome home, Entry *entry) {
    uint64_t taker = taker_bits(entry, home);
    FieldsGiven given = {0};
    for (Word word; words_next(&rest, &word, reader->diagnostics);) {
        if (!word.value.text) {
            refuse_bare_word(reader, word.name);
            return; /* what follows is likely more of the same phrase */
        }
        int index = names_find(NAMES_OF(keys), word.name.text);
        if (index >= 0 && keys[index].takers & taker)
            fields_read(reader, keys, index, word.value, &given, entry);
        else
            warn_of_key(reader, word.name, entry, taker);
    }
}
