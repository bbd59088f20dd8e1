/* Signals, and the things that exist only for their sake: switches, triggers and messages. Names
 * become numbers as they are read. Once all is placed, senders are matched with those who wait. */
#include "base/hash.h"
#include "base/utf8.h"
#include "stock/actions.h"
#include "world/map/reader.h"

#include <string.h>

enum { LONGEST_NAME = 40, LONGEST_TEXT = 90 };

/* The same for either letter case, which differ in one bit. */
static uint64_t hash_of_name(const char *name) {
    Hash hash = {0};
    for (; *name; name++) hash_int(&hash, *name | ('a' ^ 'A'));
    return hash.value;
}

/* Or -1. A thousand names may begin alike, so their hashes are compared first. */
static int find_signal(const MapReader *reader, const char *name) {
    uint64_t hash = hash_of_name(name);
    for (int signal = 0; signal < reader->level->signal_count; signal++)
        if (reader->signal_hashes[signal] == hash &&
            names_equal(reader->level->signal_names[signal], name))
            return signal;
    return -1;
}

static void add_signal(MapReader *reader, const char *name) {
    Level *level = reader->level;
    level->signal_names =
        (const char **)arena_grow(&level->arena, (void *)level->signal_names, level->signal_count,
                                  &reader->signal_capacity, sizeof name);
    reader->signal_hashes[level->signal_count] = hash_of_name(name);
    level->signal_names[level->signal_count++] = name;
}

void signals_begin(MapReader *reader) { add_signal(reader, ""); }

static bool check_name(MapReader *reader, const Field *field, Snippet value) {
    int length = utf8_count(value.text, value.text + strlen(value.text));
    if (strchr(value.text, ',')) {
        MAP_ERROR(reader, value.place, "%s takes one signal, not a list", field->name);
        MAP_MEND(reader, "join signals with a trigger that waits for one and sends the other");
    } else if (length == 0 || length > LONGEST_NAME) {
        MAP_ERROR(reader, value.place, "a signal's name has 1 to %d characters", LONGEST_NAME);
        MAP_MEND(reader, "write a short word, as in: %s=power", field->name);
    } else {
        return true;
    }
    return false;
}

void field_signal(MapReader *reader, const Field *field, Snippet value, void *target) {
    if (!check_name(reader, field, value)) return;
    int signal = find_signal(reader, value.text);
    if (signal < 0) {
        signal = reader->level->signal_count;
        if (!map_has_room(reader, signal - 1, MAP_MAX_SIGNALS, "signals", value.place)) return;
        add_signal(reader, value.text);
    }
    *(Signal *)target = (Signal)signal;
}

static void warn_of_bindings(MapReader *reader, Snippet text) {
    for (const char *brace = text.text; (brace = strchr(brace, '{')); brace++) {
        int length = (int)strcspn(brace + 1, "{}");
        if (brace[1 + length] != '}') continue;
        char name[UTF8_LONGEST * LONGEST_TEXT];
        snprintf(name, sizeof name, "%.*s", length, brace + 1);
        if (names_find(NAMES_OF(action_names), name) >= 0) continue;
        MAP_WARNING(reader, snippet_from(text, brace).place, "unknown binding '{%s}'", name);
        names_suggest(NAMES_OF(action_names), name, reader->diagnostics);
        if (!reader->diagnostics->kept_latest) return; /* nor would the rest be shown */
    }
}

void field_line(MapReader *reader, const Field *field, Snippet value, void *target) {
    (void)field;
    int length = utf8_count(value.text, value.text + strlen(value.text));
    if (length > LONGEST_TEXT) {
        MAP_WARNING(reader, value.place, "this text has %d characters, but a line holds %d", length,
                    LONGEST_TEXT);
        MAP_MEND(reader, "shorten it, or split it over two messages");
    }
    warn_of_bindings(reader, value);
    if (length > 0) *(const char **)target = value.text;
}

/* Where each signal is first sent and first waited for: line 0 if it is not. */
typedef struct {
    Place *senders, *waiters;
} Uses;

static void note_use(Place *places, Signal signal, Place place) {
    if (places[signal].line == 0) places[signal] = place;
}

static Uses list_uses(MapReader *reader) {
    const Level *level = reader->level;
    Uses uses = {ARENA_NEW(&reader->scratch, Place, level->signal_count),
                 ARENA_NEW(&reader->scratch, Place, level->signal_count)};
    for (int index = 0; index < level->thing_count; index++) {
        const Thing *thing = &level->things[index];
        note_use(uses.senders, thing->sends, thing->place);
        note_use(uses.waiters, thing->waits, thing->place);
    }
    for (int index = 0; index < level->door_count; index++)
        note_use(uses.waiters, level->doors[index].waits, level->doors[index].place);
    for (int index = 0; index < level->lift_count; index++)
        note_use(uses.waiters, level->lifts[index].waits, level->lifts[index].place);
    return uses;
}

/* The name most like a signal's among those that have one of these places, or NULL. */
static const char *nearest_in_use(MapReader *reader, const Place *places, int signal) {
    const Level *level = reader->level;
    const char *names[MAP_MAX_SIGNALS];
    Names used = {(const void *)names, sizeof names[0], 0};
    for (int other = SIGNAL_NONE + 1; other < level->signal_count; other++)
        if (places[other].line > 0) names[used.count++] = level->signal_names[other];
    return names_nearest(used, level->signal_names[signal]);
}

static void warn_if_unmatched(MapReader *reader, Uses uses, int signal) {
    const char *name = reader->level->signal_names[signal];
    bool is_sent = uses.senders[signal].line > 0, is_awaited = uses.waiters[signal].line > 0;
    if (is_sent == is_awaited) return;
    if (is_sent)
        MAP_WARNING(reader, uses.senders[signal], "nothing waits for the signal '%s'", name);
    else
        MAP_WARNING(reader, uses.waiters[signal],
                    "nothing sends the signal '%s', so waiting for it is ignored", name);
    if (!reader->diagnostics->kept_latest) return;
    const char *nearest = nearest_in_use(reader, is_sent ? uses.waiters : uses.senders, signal);
    if (nearest)
        MAP_MEND(reader, "did you mean '%s'?", nearest);
    else if (is_sent)
        MAP_MEND(reader, "put waits=%s on a door, a lift, a machine or a message", name);
    else
        MAP_MEND(reader, "put sends=%s on a switch, a trigger, a machine or a pickup", name);
}

static void forget_if_unsent(Uses uses, Signal *waits) {
    if (uses.senders[*waits].line == 0) *waits = SIGNAL_NONE;
}

static void size_zone(Thing *zone) {
    bool is_given = !isnan(zone->size.x) || !isnan(zone->size.y);
    float usual = zone->kind == THING_MESSAGE && zone->waits != SIGNAL_NONE && !is_given ? 0 : 1;
    if (isnan(zone->size.x)) zone->size.x = usual;
    if (isnan(zone->size.y)) zone->size.y = usual;
}

static void warn_if_idle(MapReader *reader, const Thing *thing) {
    bool is_mechanism = thing->kind == THING_SWITCH || thing_types[thing->kind].role == ROLE_ZONE;
    if (!is_mechanism || thing->sends != SIGNAL_NONE || thing->text) return;
    MAP_WARNING(reader, thing->place, "this %s does nothing", thing_types[thing->kind].name);
    MAP_MEND(reader, "give it %stext=\"...\"",
             thing->kind == THING_MESSAGE ? "" : "sends=NAME or ");
}

void signals_match(MapReader *reader) {
    Level *level = reader->level;
    Uses uses = list_uses(reader);
    bool is_whole = reader->diagnostics->errors == reader->earlier_errors; /* no line was lost */
    for (int signal = SIGNAL_NONE + 1; is_whole && signal < level->signal_count; signal++)
        warn_if_unmatched(reader, uses, signal);
    for (int index = 0; index < level->thing_count; index++) {
        Thing *thing = &level->things[index];
        if (is_whole) warn_if_idle(reader, thing);
        forget_if_unsent(uses, &thing->waits);
        if (uses.waiters[thing->sends].line == 0) thing->sends = SIGNAL_NONE;
        if (thing_types[thing->kind].role == ROLE_ZONE) size_zone(thing);
    }
    for (int index = 0; index < level->door_count; index++)
        forget_if_unsent(uses, &level->doors[index].waits);
    for (int index = 0; index < level->lift_count; index++)
        forget_if_unsent(uses, &level->lifts[index].waits);
}
