/* Typed values. A table of Fields says which keys there are, how each is read, and where in a
 * struct it goes, so a new key or setting is one new row. */
#pragma once

#include "base/names.h"
#include "base/text.h"

#include <stddef.h>
#include <stdint.h>

typedef struct MapReader MapReader;
typedef struct Field Field;

/* Reads the value into `target`, or reports why not and leaves it alone. */
typedef void FieldReader(MapReader *reader, const Field *field, Snippet value, void *target);

struct Field {
    const char *name;
    FieldReader *read;
    size_t offset;
    uint64_t takers; /* which kinds of entry take it: see entry.c */
    float low, high; /* for a number */
    Names choices;   /* for a choice */
    bool is_lenient; /* a mistake in it is only a warning: a map from before it existed may use its
                        name for anything, and must still load */
};

/* Initialises a Field's choices from an array of names. */
#define FIELD_CHOICES(array) .choices = {array, sizeof((array)[0]), COUNT_OF(array)}

FieldReader field_number;  /* float */
FieldReader field_whole;   /* int */
FieldReader field_time;    /* int: seconds, or minutes:seconds */
FieldReader field_share;   /* float: 0 to 1, no or yes */
FieldReader field_facing;  /* float: degrees or a point of the compass */
FieldReader field_switch;  /* bool */
FieldReader field_choice;  /* int: an index in the choices */
FieldReader field_color;   /* Color */
FieldReader field_text;    /* const char * */
FieldReader field_line;    /* const char *: a text for the player to read */
FieldReader field_signal;  /* Signal */
FieldReader field_texture; /* TextureId */

enum { FIELDS_MAX = 40 };

/* The values given so far, by their field's index, to catch one that is given twice. */
typedef struct {
    Snippet values[FIELDS_MAX];
} FieldsGiven;

/* Reads the value of table[index] into its place in `record`. */
void fields_read(MapReader *reader, const Field *table, int index, Snippet value,
                 FieldsGiven *given, void *record);
