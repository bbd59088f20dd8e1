/* A map's text, opened up for one edit: a list of its lines, and what the reader's first pass makes
 * of them. Lines keep the numbers that they had when the draft was opened, however many are added
 * or removed, so the reader's Places stay good. Whatever is not touched is written back as it came.
 */
#pragma once

#include "world/map/reader.h"

typedef struct Line Line;
struct Line {
    const char *body;   /* NULL once it is removed */
    const char *ending; /* "" to take the file's own */
    Line *previous, *next;
    int number; /* in the text that draft_write made */
};

/* The headers and legend entries that the editor wrote, which it may take away again. */
typedef struct {
    Arena arena;
    const char **lines;
    int count, capacity;
} Additions;

typedef struct Sheet Sheet;

typedef struct {
    Arena arena;
    MapReader survey;
    Level survey_level; /* it has only a folder and the map's own images */
    Diagnostics survey_findings;

    Line *lines; /* by number. The list is a ring through lines[0], whose body is any byte-order
                    mark */
    int line_count;
    const char *ending;
    bool ends_bare;                    /* with no newline after the last line */
    Line *section_ends[SECTION_COUNT]; /* the latest line added to each */
    Sheet *sheets[LAYER_COUNT];        /* those that have been asked for: see sheet.h */
    Additions *additions;
} Draft;

/* Filled in where it lies. The text must be sound UTF-8. */
void draft_open(Draft *draft, const char *path, const char *text, Additions *additions);
void draft_free(Draft *draft);

/* The text lasts as long as the draft. */
const char *draft_write(Draft *draft);

Line *draft_insert_after(Draft *draft, Line *line, const char *body);

/* At the end of a section, which is added if the map has none. */
Line *draft_append(Draft *draft, SectionKind section, const char *body);

/* Its comment stays, on a line of its own. */
void draft_remove(Draft *draft, Line *line);

/* Takes away a header that the editor added, if nothing is left under it. */
void draft_drop_empty_section(Draft *draft, SectionKind section);

void draft_note_addition(Draft *draft, const char *body);
bool draft_is_addition(const Draft *draft, const char *body);

/* Changes, adds or (for "") removes a setting. The name must be one. */
void draft_set_setting(Draft *draft, const char *name, const char *value);
