/* One line of a table, cut into fields. Each line shows its own separator, so a title or a
 * spreadsheet's `sep=;` needs no rule of its own. */
#pragma once

#include "base/text.h"

typedef enum { FIELD_EMPTY, FIELD_NUMBER, FIELD_WORD } FieldKind;

typedef struct {
    const char *text; /* in the line, without blanks or quotes round it */
    int length;
    FieldKind kind;
    double number; /* NaN unless it is one */
} Field;

typedef struct {
    Snippet source;
    Field *fields;
    int count;          /* up to the last that is not empty */
    int indent;         /* empty fields, or blanks before `characters` */
    int numbers, words; /* how many fields are of each kind */
    Snippet characters; /* for a row with one character to a cell; else its text is NULL */
} TableLine;

TableLine table_line_read(Snippet source, Arena *arena);
Place table_line_place(const TableLine *line, int field);
