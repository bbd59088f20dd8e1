#include "base/record.h"

#include "base/hash.h"
#include "base/number.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { FIRST_SLOT_COUNT = 64, NUMBER_ROOM = 32, FEWEST_DIGITS = 6, EXACT_DIGITS = 9 };

Record record_create(const RecordKind *kind) {
    return (Record){.kind = kind, .version = kind->version};
}

void record_free(Record *record) {
    arena_free(&record->arena);
    *record = record_create(record->kind);
}

/* The slot that holds the name, or the empty one where it belongs. The hash starts from the table's
 * address, which a forger cannot know, so no file can have names that all crowd into one spot. */
static int *find_slot(const Record *record, const char *name) {
    Hash hash = {(uintptr_t)record->slots};
    for (const char *at = name; *at; at++) hash_int(&hash, tolower((unsigned char)*at));
    for (uint64_t probe = hash.value;; probe++) {
        int *slot = &record->slots[probe % (uint64_t)record->slot_count];
        if (*slot == 0 || names_equal(record->fields[*slot - 1].name, name)) return slot;
    }
}

static RecordField *find(const Record *record, const char *name) {
    int slot = record->count > 0 ? *find_slot(record, name) : 0;
    return slot > 0 ? &record->fields[slot - 1] : NULL;
}

/* The table is never more than half full, so a search soon ends. */
static void make_room(Record *record) {
    record->fields = arena_grow(&record->arena, record->fields, record->count, &record->capacity,
                                sizeof(RecordField));
    if (2 * record->count < record->slot_count) return;
    record->slot_count = record->slot_count > 0 ? 4 * record->slot_count : FIRST_SLOT_COUNT;
    record->slots = ARENA_NEW(&record->arena, int, record->slot_count);
    for (int index = 0; index < record->count; index++)
        *find_slot(record, record->fields[index].name) = index + 1;
}

static const char *copy_text(Record *record, const char *text) {
    size_t size = strlen(text) + 1;
    return memcpy(ARENA_NEW(&record->arena, char, size), text, size);
}

void record_set_text(Record *record, const char *name, const char *text) {
    make_room(record);
    int *slot = find_slot(record, name);
    if (*slot == 0) *slot = ++record->count;
    record->fields[*slot - 1] =
        (RecordField){copy_text(record, name), .value = copy_text(record, text)};
}

void record_set_int(Record *record, const char *name, int64_t number) {
    char text[NUMBER_ROOM];
    snprintf(text, sizeof text, "%" PRId64, number);
    record_set_text(record, name, text);
}

/* Short where that is exact, so that 0.1 is not written as 0.100000001. */
void record_set_float(Record *record, const char *name, float number) {
    char text[NUMBER_ROOM];
    double read = 0;
    snprintf(text, sizeof text, "%.*g", FEWEST_DIGITS, (double)number);
    if (!number_parse(text, &read) || (float)read != number)
        snprintf(text, sizeof text, "%.*g", EXACT_DIGITS, (double)number);
    record_set_text(record, name, text);
}

void record_set_bool(Record *record, const char *name, bool yes) {
    record_set_text(record, name, yes ? "yes" : "no");
}

void record_refuse(Record *record, const char *name, const char *wanted) {
    RecordField *field = find(record, name);
    if (field) field->is_refused = true;
    if (record->fault) return;
    record->fault =
        field && field->line > 0
            ? arena_print(&record->arena, "line %d: %s must be %s", field->line, name, wanted)
            : arena_print(&record->arena, "%s must be %s", name, wanted);
}

const char *record_text(const Record *record, const char *name, const char *otherwise) {
    const RecordField *field = find(record, name);
    return field ? field->value : otherwise;
}

int64_t record_int(Record *record, const char *name, int64_t low, int64_t high, int64_t otherwise) {
    const char *text = record_text(record, name, NULL);
    double number = 0;
    if (!text) return otherwise;
    if (number_parse(text, &number) && number == floor(number) && number >= (double)low &&
        number < (double)high + 1)
        return (int64_t)number;
    record_refuse(
        record, name,
        arena_print(&record->arena, "a whole number from %" PRId64 " to %" PRId64, low, high));
    return otherwise;
}

float record_float(Record *record, const char *name, float low, float high, float otherwise) {
    const char *text = record_text(record, name, NULL);
    double number = 0;
    if (!text) return otherwise;
    if (number_parse(text, &number) && (float)number >= low && (float)number <= high)
        return (float)number;
    record_refuse(record, name,
                  arena_print(&record->arena, "a number from %g to %g%s", (double)low, (double)high,
                              strchr(text, ',') ? ", with a point and no comma" : ""));
    return otherwise;
}

bool record_bool(Record *record, const char *name, bool otherwise) {
    static const char *const ANSWERS[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};
    const char *text = record_text(record, name, NULL);
    int answer = text ? names_find(NAMES_OF(ANSWERS), text) : -1;
    if (text && answer < 0) record_refuse(record, name, "yes or no");
    return answer < 0 ? otherwise : answer % 2 == 1;
}

int record_choice(Record *record, const char *name, Names names, int otherwise) {
    const char *text = record_text(record, name, NULL);
    int index = text ? names_find(names, text) : otherwise;
    if (!text || index >= 0) return index;
    record_refuse(record, name, names_list(names, "one of", &record->arena));
    return otherwise;
}
