/* Named fields as text: the one form in which settings, scores and saves are stored.
 *
 *     tangent settings 1          what kind of record it is, and in which version
 *     brightness = 1.25
 *     title = "Two lines,\n"      any text at all, with \n, \r, \t, \\ and \xNN for other bytes
 *     += "and a \x22quote\x22"    ... carried on
 *     end                         without which the file was cut short
 *
 * It is read through base/text.h, so it may be edited by hand. Fields keep their order, and one
 * that nobody asks for is written back as it came. A name is made of letters, digits, `_`, `-` and
 * `.`, in any letter case, and does not begin with `end`. A Record owns copies of all its text. */
#pragma once

#include "base/names.h"

#include <stdint.h>

typedef struct Record Record;

typedef struct {
    const char *name;
    int version; /* raised only when an older game would misread it; new fields need no new one */
    size_t max_bytes;
    void (*inspect)(Record *record); /* gets every field, so that bad values are found; or NULL */
} RecordKind;

typedef struct {
    const char *name, *value;
    int line;        /* 0 unless it was read from a file */
    bool is_refused; /* and so not to be written back */
} RecordField;

struct Record {
    Arena arena;
    const RecordKind *kind;
    int version;       /* that it was written in */
    const char *fault; /* the first thing found wrong with it, or NULL */
    RecordField *fields;
    int count, capacity;
    int *slots; /* a hash table of indices in `fields`, plus one */
    int slot_count;
};

typedef enum { RECORD_SOUND, RECORD_MISSING, RECORD_DAMAGED, RECORD_NEWER } RecordState;

Record record_create(const RecordKind *kind);
void record_free(Record *record);

/* These fill a record that was just created. A damaged one has whichever fields could be read; a
 * newer one has none. */
RecordState record_parse(Record *record, const char *bytes, size_t length);
RecordState record_read_file(Record *record, const char *path);

/* The text of its file, in the record's arena. */
const char *record_print(Record *record);

/* These add a field, or replace its value. A float comes back exactly. */
void record_set_text(Record *record, const char *name, const char *text);
void record_set_int(Record *record, const char *name, int64_t number);
void record_set_float(Record *record, const char *name, float number);
void record_set_bool(Record *record, const char *name, bool yes);

/* These give `otherwise` if there is no such field. They also do if its value is out of range or of
 * the wrong sort, and that is a fault. A choice is one of `names`, and gives its index. */
const char *record_text(const Record *record, const char *name, const char *otherwise);
int64_t record_int(Record *record, const char *name, int64_t low, int64_t high, int64_t otherwise);
float record_float(Record *record, const char *name, float low, float high, float otherwise);
bool record_bool(Record *record, const char *name, bool otherwise);
int record_choice(Record *record, const char *name, Names names, int otherwise);

/* Notes that a field's value is not what is `wanted`, such as "the name of a key". */
void record_refuse(Record *record, const char *name, const char *wanted);
