/* What is wrong with a file, told so that its author can mend it:
 *
 *     dock.map:7:4: error: unknown glyph 'Q'
 *         #..Q...#
 *            ^
 *         mend: give it a line in [legend], such as: Q = wall texture=plate
 *
 * Readers collect findings here and carry on, so that one run reports them all. Nothing is printed
 * until the caller asks. A zeroed Diagnostics is empty and ready. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdio.h>

enum { DIAGNOSTICS_MAX = 100 }; /* findings past this many are only counted; errors come first */

typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

/* A spot in a text file. With line 0 it is the file as a whole. */
typedef struct {
    const char *path;
    const char *text; /* the whole line, to quote; may be NULL */
    int line, column; /* from 1; columns count characters, not bytes */
} Place;

typedef struct {
    Severity severity;
    Place place;
    const char *message, *mend;
    bool is_located; /* whether it is about a point in the world ... */
    float x, y;      /* ... and which, in cells */
} Finding;

typedef struct {
    Arena arena; /* holds copies of all text, so findings outlive what was read */
    Finding findings[DIAGNOSTICS_MAX];
    int count;
    int errors, warnings; /* kept or not */
    bool kept_latest;     /* whether the latest report is the last of `findings` */
} Diagnostics;

/* Adds a finding. Follow it with diagnostics_mend. */
void diagnostics_report(Diagnostics *diagnostics, Severity severity, Place place,
                        const char *format, ...) __attribute__((format(printf, 4, 5)));

/* Says how to mend the finding that was just reported. */
void diagnostics_mend(Diagnostics *diagnostics, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Says where in the world the finding that was just reported lies, for a plan to mark. */
void diagnostics_locate(Diagnostics *diagnostics, float x, float y);

/* Prints the findings in the order of the file. Control characters are shown, never obeyed. */
void diagnostics_print(const Diagnostics *diagnostics, FILE *stream);

/* Prints any text in that safe way, such as a file's name. */
void diagnostics_print_text(const char *text, FILE *stream);

/* Leaves it empty and ready again. */
void diagnostics_free(Diagnostics *diagnostics);
