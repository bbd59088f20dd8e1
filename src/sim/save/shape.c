#include "sim/save/shape.h"

#include "base/number.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* The most floats on a line, and the room that a number takes with its blank. */
enum { MOST_FLOATS = 8, NUMBER_ROOM = 24, DECIMAL = 10, HEXADECIMAL = 16 };
#define HEXADECIMAL_DIGITS "0123456789abcdefABCDEF"
#define ENDLESS "endless" /* the length of a course that is aimed at nothing */

/* The name of a member, or of one element if it is an array. */
static void name_part(char part[SHAPE_LONGEST_NAME], const char *whole, const ShapeField *field,
                      size_t offset) {
    if (field->size == field->shape->size)
        snprintf(part, SHAPE_LONGEST_NAME, "%s.%s", whole, field->name);
    else
        snprintf(part, SHAPE_LONGEST_NAME, "%s.%s.%zu", whole, field->name,
                 1 + offset / field->shape->size);
}

static bool is_zeroed(const char *bytes, size_t size) {
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0;
}

static void write_floats(Record *record, const char *name, const float *numbers, size_t count) {
    char text[MOST_FLOATS * NUMBER_ROOM], *end = text;
    for (size_t index = 0; index < count; index++)
        end += numbers[index] == INFINITY
                   ? snprintf(end, NUMBER_ROOM, " " ENDLESS)
                   : snprintf(end, NUMBER_ROOM, " %.9g", (double)numbers[index]);
    record_set_text(record, name, text + 1);
}

static void write_bits(Record *record, const char *name, uint64_t bits) {
    char text[NUMBER_ROOM];
    snprintf(text, sizeof text, "%016" PRIx64, bits);
    record_set_text(record, name, text);
}

static void write_group(Record *record, const char *name, const Shape *shape, const char *value) {
    char part[SHAPE_LONGEST_NAME];
    for (const ShapeField *field = shape->fields; field < shape->fields + shape->field_count;
         field++)
        for (size_t offset = 0; offset < field->size; offset += field->shape->size) {
            name_part(part, name, field, offset);
            shape_write(record, part, field->shape, value + field->offset + offset);
        }
}

void shape_write(Record *record, const char *name, const Shape *shape, const void *value) {
    if (shape->starts_zeroed && is_zeroed(value, shape->size)) return;
    switch (shape->kind) {
    case SHAPE_IS_GROUP: write_group(record, name, shape, value); break;
    case SHAPE_IS_FLAG: record_set_bool(record, name, *(const bool *)value); break;
    case SHAPE_IS_WHOLE: record_set_int(record, name, *(const int *)value); break;
    case SHAPE_IS_BITS: write_bits(record, name, *(const uint64_t *)value); break;
    case SHAPE_IS_FLOATS: write_floats(record, name, value, shape->size / sizeof(float)); break;
    case SHAPE_IS_CHOICE:
        record_set_text(record, name,
                        names_at(shape->names, *(const int *)value - (int)shape->low));
        break;
    }
}

/* Takes one number off the front of the text. */
static bool take_float(const char **text, const Shape *shape, float *value) {
    char word[NUMBER_ROOM];
    size_t length = strcspn(*text, " ");
    double number = INFINITY;
    snprintf(word, sizeof word, "%.*s", (int)length, *text);
    *text += length + strspn(*text + length, " ");
    if (length >= sizeof word || (!number_parse(word, &number) && !names_equal(word, ENDLESS)))
        return false;
    if ((float)number < (float)shape->low || (float)number > (float)shape->high) return false;
    *value = (float)number;
    return true;
}

static void read_floats(Record *record, const char *name, const Shape *shape, float *numbers) {
    const char *text = record_text(record, name, NULL);
    size_t count = shape->size / sizeof(float), taken = 0;
    if (!text) return;
    while (taken < count && take_float(&text, shape, &numbers[taken])) taken++;
    if (taken < count || *text != '\0')
        record_refuse(record, name,
                      arena_print(&record->arena, "%d number%s from %g to %g", (int)count,
                                  count > 1 ? "s" : "", shape->low, shape->high));
}

static void read_bits(Record *record, const char *name, uint64_t *bits) {
    const char *text = record_text(record, name, NULL);
    if (!text) return;
    if (strlen(text) == 2 * sizeof *bits && text[strspn(text, HEXADECIMAL_DIGITS)] == '\0')
        *bits = strtoull(text, NULL, HEXADECIMAL);
    else
        record_refuse(record, name, "16 hexadecimal digits");
}

static void read_group(Record *record, const char *name, const Shape *shape, char *value,
                       const Game *game) {
    char part[SHAPE_LONGEST_NAME];
    for (const ShapeField *field = shape->fields; field < shape->fields + shape->field_count;
         field++)
        for (size_t offset = 0; offset < field->size; offset += field->shape->size) {
            name_part(part, name, field, offset);
            shape_read(record, part, field->shape, value + field->offset + offset, game);
        }
}

void shape_read(Record *record, const char *name, const Shape *shape, void *value,
                const Game *game) {
    if (record->fault) return;
    int *whole = value, low = (int)(shape->kind == SHAPE_IS_FLOATS ? 0 : shape->low);
    switch (shape->kind) {
    case SHAPE_IS_GROUP: read_group(record, name, shape, value, game); break;
    case SHAPE_IS_FLAG: *(bool *)value = record_bool(record, name, *(bool *)value); break;
    case SHAPE_IS_WHOLE:
        *whole = (int)record_int(record, name, low, (int)shape->high, *whole);
        break;
    case SHAPE_IS_BITS: read_bits(record, name, value); break;
    case SHAPE_IS_FLOATS: read_floats(record, name, shape, value); break;
    case SHAPE_IS_CHOICE:
        *whole = low + record_choice(record, name, shape->names, *whole - low);
        break;
    }
    if (shape->settle && !record->fault && !shape->settle(value, game))
        record_refuse(record, name, "possible in this level");
}

void shape_write_list(Record *record, const char *name, const int *numbers, int count) {
    char *text = ARENA_NEW(&record->arena, char, (count + 1) * NUMBER_ROOM), *end = text;
    for (int first = 0, last = 0; first < count; first = ++last) {
        while (last + 1 < count && numbers[last + 1] == numbers[last] + 1) last++;
        end += snprintf(end, NUMBER_ROOM, " %d", numbers[first]);
        if (last > first) end += snprintf(end, NUMBER_ROOM, "-%d", numbers[last]);
    }
    record_set_text(record, name, text + 1);
}

int shape_read_list(Record *record, const char *name, int *numbers, int limit) {
    const char *text = record_text(record, name, NULL);
    if (!text) return -1;
    int count = 0;
    for (char *end; isdigit((unsigned char)*text); text = end + strspn(end, " ")) {
        long first = strtol(text, &end, DECIMAL);
        long last = *end == '-' ? strtol(end + 1, &end, DECIMAL) : first;
        if (last < first || last >= limit || last - first >= limit - count) break;
        while (first <= last) numbers[count++] = (int)first++;
    }
    if (*text != '\0')
        record_refuse(record, name,
                      arena_print(&record->arena, "a list of numbers below %d", limit));
    return count;
}

void shape_write_set(Record *record, const char *name, const bool *flags, int count) {
    int *numbers = ARENA_NEW(&record->arena, int, count), set = 0;
    for (int index = 0; index < count; index++)
        if (flags[index]) numbers[set++] = index;
    shape_write_list(record, name, numbers, set);
}

void shape_read_set(Record *record, const char *name, bool *flags, int count) {
    int *numbers = ARENA_NEW(&record->arena, int, count);
    int set = shape_read_list(record, name, numbers, count);
    if (set >= 0) memset(flags, 0, (size_t)count * sizeof *flags);
    for (int index = 0; index < set; index++) flags[numbers[index]] = true;
}
