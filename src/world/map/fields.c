#include "world/map/fields.h"

#include "base/number.h"
#include "math/angle.h"
#include "world/map/reader.h"

#include <stdlib.h>
#include <string.h>

static const float LARGEST_ANGLE = 3600;
static const float QUARTER_TURN = 90;
enum { SECONDS_PER_MINUTE = 60, LONGEST_MINUTES = 600 };

static const char *const switch_names[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
static const char *const compass_points[] = {"east", "south", "west", "north"};

static const struct {
    const char *name;
    uint32_t hex;
} named_colors[] = {
    {"white", 0xffffff},  {"warm", 0xffe2b8},    {"cool", 0xcfe4ff},   {"red", 0xff3020},
    {"orange", 0xff8830}, {"amber", 0xffb060},   {"yellow", 0xffe040}, {"green", 0x40ff60},
    {"teal", 0x30c0b0},   {"cyan", 0x40e8ff},    {"blue", 0x4070ff},   {"purple", 0xa050ff},
    {"pink", 0xff80c0},   {"magenta", 0xff40ff}, {"black", 0x000000},
};

/* 1 for yes, 0 for no, and -1 for neither. */
static int parse_switch(const char *text) { return names_find(NAMES_OF(switch_names), text) % 2; }

void field_number(MapReader *reader, const Field *field, Snippet value, void *target) {
    number_read(value, field->name, field->low, field->high, target, reader->diagnostics);
}

void field_whole(MapReader *reader, const Field *field, Snippet value, void *target) {
    number_read_whole(value, field->name, (int)field->low, (int)field->high, target,
                      reader->diagnostics);
}

/* In seconds, or -1 if the text is neither 90 nor 1:30. */
static double parse_time(const char *text) {
    static const char digits[] = "0123456789";
    const char *colon = text + strspn(text, digits);
    if (*colon == '\0') return strtod(text, NULL);
    if (*colon != ':' || strspn(colon + 1, digits) != 2 || colon[3] != '\0') return -1;
    double seconds = strtod(colon + 1, NULL);
    return seconds < SECONDS_PER_MINUTE ? strtod(text, NULL) * SECONDS_PER_MINUTE + seconds : -1;
}

void field_time(MapReader *reader, const Field *field, Snippet value, void *target) {
    double seconds = parse_time(value.text);
    if (seconds >= 1 && seconds <= LONGEST_MINUTES * SECONDS_PER_MINUTE) {
        *(int *)target = (int)seconds;
        return;
    }
    MAP_ERROR(reader, value.place, "%s must be a time from 0:01 to %d:00, not '%s'", field->name,
              LONGEST_MINUTES, value.text);
    MAP_MEND(reader, "write minutes and seconds, as in 1:30, or whole seconds, as in 90");
}

void field_share(MapReader *reader, const Field *field, Snippet value, void *target) {
    int answer = parse_switch(value.text);
    if (answer >= 0)
        *(float *)target = (float)answer;
    else
        number_read(value, field->name, 0, 1, target, reader->diagnostics);
}

void field_facing(MapReader *reader, const Field *field, Snippet value, void *target) {
    int quarters = names_find(NAMES_OF(compass_points), value.text);
    float degrees = (float)quarters * QUARTER_TURN;
    if (quarters >= 0 || number_read(value, field->name, -LARGEST_ANGLE, LARGEST_ANGLE, &degrees,
                                     reader->diagnostics))
        *(float *)target = angle_wrap(degrees);
}

void field_switch(MapReader *reader, const Field *field, Snippet value, void *target) {
    int answer = parse_switch(value.text);
    if (answer >= 0) {
        *(bool *)target = answer == 1;
        return;
    }
    MAP_ERROR(reader, value.place, "%s must be yes or no, not '%s'", field->name, value.text);
    MAP_MEND(reader, "write %s=yes or %s=no", field->name, field->name);
}

void field_choice(MapReader *reader, const Field *field, Snippet value, void *target) {
    int index = names_find(field->choices, value.text);
    if (index >= 0) {
        *(int *)target = index;
        return;
    }
    MAP_ERROR(reader, value.place, "%s cannot be '%s'", field->name, value.text);
    names_suggest(field->choices, value.text, reader->diagnostics);
}

/* #rrggbb, or #rgb with each digit doubled. */
static bool parse_hex_color(const char *text, uint32_t *hex) {
    if (*text++ != '#') return false;
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] != '\0') return false;
    *hex = (uint32_t)strtoul(text, NULL, 16);
    if (digits == 3) *hex = ((*hex & 0xf00) << 8 | (*hex & 0xf0) << 4 | (*hex & 0xf)) * 0x11;
    return digits == 3 || digits == 6;
}

void field_color(MapReader *reader, const Field *field, Snippet value, void *target) {
    int named = names_find(NAMES_OF(named_colors), value.text);
    uint32_t hex = named >= 0 ? named_colors[named].hex : 0;
    if (named >= 0 || parse_hex_color(value.text, &hex)) {
        *(Color *)target = color_from_hex(hex);
        return;
    }
    MAP_ERROR(reader, value.place, "%s must be a colour, not '%s'", field->name, value.text);
    const char *nearest = names_nearest(NAMES_OF(named_colors), value.text);
    MAP_MEND(reader, "write # and 3 or 6 hexadecimal digits, as in #ffb060, or a name such as %s",
             nearest ? nearest : "amber");
}

void field_text(MapReader *reader, const Field *field, Snippet value, void *target) {
    (void)reader;
    (void)field;
    *(const char **)target = value.text;
}

static void read_once(MapReader *reader, const Field *field, Snippet value, Snippet *earlier,
                      void *record) {
    if (!earlier->text) {
        *earlier = value;
        field->read(reader, field, value, (char *)record + field->offset);
    } else if (strcmp(earlier->text, value.text) != 0) {
        MAP_ERROR(reader, value.place, "%s is already '%s', from line %d", field->name,
                  earlier->text, earlier->place.line);
        MAP_MEND(reader, "keep one of the two");
    }
}

static void read_leniently(MapReader *reader, const Field *field, Snippet value, Snippet *earlier,
                           void *record) {
    Diagnostics mistakes = {0}, *diagnostics = reader->diagnostics;
    bool was_over_limit = reader->over_limit;
    reader->diagnostics = &mistakes;
    read_once(reader, field, value, earlier, record);
    reader->diagnostics = diagnostics;
    reader->over_limit = was_over_limit;
    for (const Finding *found = mistakes.findings; found < mistakes.findings + mistakes.count;
         found++) {
        MAP_WARNING(reader, value.place, "%s", found->message);
        MAP_MEND(reader, "%s", found->mend);
    }
    diagnostics_free(&mistakes);
}

void fields_read(MapReader *reader, const Field *table, int index, Snippet value,
                 FieldsGiven *given, void *record) {
    if (table[index].is_lenient)
        read_leniently(reader, &table[index], value, &given->values[index], record);
    else
        read_once(reader, &table[index], value, &given->values[index], record);
}
