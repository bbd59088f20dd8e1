/* What the files of the document share. Every edit has the same shape: open a draft of the text,
 * change that, and commit it, which reads the result and keeps or refuses it. */
#pragma once

#include "base/file_stamp.h"
#include "editor/document.h"
#include "editor/text/difference.h"
#include "editor/text/glyphs.h"

enum { LONGEST_REFUSAL = 400 };

/* A text, with the path from which its images are found. That differs from the document's own only
 * after undoing back past a save into another folder. */
typedef struct {
    Arena arena;
    const char *text;
    const char *home;
} Source;

/* What the reader makes of a text. */
typedef struct {
    Level level;
    Diagnostics findings;
    bool is_readable;
} Reading;

typedef struct {
    Difference difference;
    const char *homes[VERSION_COUNT];
} Step;

struct Document {
    Arena arena; /* paths and steps */
    const char *path;
    Source source;
    Reading reading;
    bool level_is_stale; /* the text has no grid, so the level is an earlier one */
    Draft *outline;      /* see document_outline; zeroed until it is asked for */
    int revision;
    char refusal[LONGEST_REFUSAL];
    Additions additions;

    Source saved;      /* as it was made, loaded or saved */
    FileStamp stamp;   /* of the file, when it was last compared with that ... */
    bool file_differs; /* ... and what came of it */
    bool has_had_file;

    Step *steps;
    int step_count, step_capacity, steps_done;
    Source step_start; /* its text is NULL unless a step is open */
};

void source_set(Source *source, const char *text, const char *home);

Reading reading_of(const char *home, const char *text);
void reading_free(Reading *reading);

/* Takes over the reading, and makes its text the document's. */
void document_show(Document *document, const char *text, const char *home, Reading reading);

/* The same, as a step that can be undone. */
void document_change(Document *document, const char *text, const char *home, Reading reading);

/* Always false. */
bool document_refuse(Document *document, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
bool document_refuse_for_errors(Document *document, const Diagnostics *findings);

/* These refuse the edit if the text has no grid, or no line could hold the value. */
bool document_check_grid(Document *document);
bool document_check_value(Document *document, const char *value);

/* What the lines of the present text mean. It is kept until that changes, since a panel asks in
 * every frame. */
const MapReader *document_outline(const Document *document);

void document_draft(Document *document, Draft *draft);
Sheet *document_sheet(const Document *document, Draft *draft, LayerKind kind);

/* The draft must still be freed, so that the caller can look up where its lines went. */
bool document_commit(Document *document, Draft *draft);

/* Commits and frees it. */
bool document_finish(Document *document, Draft *draft);

/* The same for an edit that may bring the ground up against a ceiling, which then gives way. */
bool document_finish_with_headroom(Document *document, Draft *draft);

/* The draft's text, with its layers stored and what the editor no longer needs taken out. */
const char *document_write_draft(const Document *document, Draft *draft);

/* Keeps a reading of an edited text, or refuses and frees it. */
bool document_propose(Document *document, const char *text, Reading reading);

/* Moves the thing that a cell's glyph places onto a line of [things]. */
void document_list_glyph(Draft *draft, uint32_t glyph, Spot cell);
