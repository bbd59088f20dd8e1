/* The document and its file: making, opening, saving, and noticing what others do to it. */
#include "editor/document_state.h"
#include "editor/text/image_paths.h"

#include <string.h>

static const char first_room[] = "name = New Level\n"
                                 "ambient = 0.35\n"
                                 "ceiling_height = 1.5\n"
                                 "\n"
                                 "[grid]\n"
                                 "##3##3##\n"
                                 "#......#\n"
                                 "#......#\n"
                                 "#@.....8\n"
                                 "#...O..8\n"
                                 "#......#\n"
                                 "#.....X#\n"
                                 "##3##3##\n"
                                 "\n"
                                 "[things]\n"
                                 "light 3 2.5 strength=0.6\n"
                                 "light 6 5.5 color=cool strength=0.6\n";

static Document *document_of(const char *path, const char *text) {
    Arena arena = {0};
    Document *document = ARENA_NEW(&arena, Document, 1);
    document->path = arena_print(&arena, "%s", path);
    document->outline = ARENA_NEW(&arena, Draft, 1);
    document->arena = arena;
    document_show(document, text, document->path, reading_of(path, text));
    source_set(&document->saved, text, document->path);
    return document;
}

Document *document_new(const char *path) { return document_of(path, first_room); }

static void note_saved(Document *document, FileStamp stamp) {
    source_set(&document->saved, document->source.text, document->path);
    document->stamp = stamp;
    document->file_differs = false;
    document->has_had_file = true;
}

/* The stamp is taken first, so that a change made during the reading is still noticed. */
Document *document_open(const char *path, Diagnostics *diagnostics) {
    Arena scratch = {0};
    FileStamp stamp = file_stamp(path);
    const char *text = text_read_exactly(path, MAP_MAX_BYTES, &scratch, diagnostics);
    Document *document = text ? document_of(path, text) : NULL;
    if (document) note_saved(document, stamp);
    arena_free(&scratch);
    return document;
}

void document_free(Document *document) {
    if (!document) return;
    reading_free(&document->reading);
    draft_free(document->outline);
    arena_free(&document->source.arena);
    arena_free(&document->saved.arena);
    arena_free(&document->step_start.arena);
    arena_free(&document->additions.arena);
    Arena arena = document->arena; /* which holds the document itself */
    arena_free(&arena);
}

/* Once its file is deleted, the document is the only copy. */
bool document_is_modified(const Document *document) {
    return strcmp(document->source.text, document->saved.text) != 0 ||
           (document->has_had_file && file_stamp(document->path) == 0);
}

bool document_changed_outside(Document *document) {
    FileStamp stamp = file_stamp(document->path);
    if (stamp == document->stamp) return document->file_differs;
    Diagnostics findings = {0};
    const char *text = text_read_exactly(document->path, MAP_MAX_BYTES, &findings.arena, &findings);
    document->stamp = stamp;
    document->file_differs = stamp != 0 && (!text || strcmp(text, document->saved.text) != 0);
    diagnostics_free(&findings);
    return document->file_differs;
}

bool document_load_copy(Document *document, const char *path) {
    Diagnostics findings = {0};
    const char *text = text_read_exactly(path, MAP_MAX_BYTES, &findings.arena, &findings);
    bool loaded = text || document_refuse_for_errors(document, &findings);
    if (text) {
        document_end_step(document);
        document_change(document, text, document->path, reading_of(document->path, text));
    }
    diagnostics_free(&findings);
    return loaded;
}

bool document_reload(Document *document) {
    FileStamp stamp = file_stamp(document->path);
    bool loaded = document_load_copy(document, document->path);
    if (loaded) note_saved(document, stamp);
    return loaded;
}

/* Steps whose images are found from the same folder take the new name too. */
static void move_home(Document *document, const char *text, const char *path) {
    document->path = arena_print(&document->arena, "%s", path);
    for (int index = 0; index < document->step_count; index++) {
        const char **homes = document->steps[index].homes;
        for (int version = 0; version < VERSION_COUNT; version++)
            if (image_paths_agree(homes[version], document->path)) homes[version] = document->path;
    }
    document_change(document, text, document->path, reading_of(document->path, text));
}

bool document_save(Document *document, const char *path, DocumentWriter *writer) {
    document_end_step(document);
    Draft draft;
    document_draft(document, &draft);
    image_paths_move(&draft, path);
    const char *text = draft_write(&draft);
    int failure = writer(path, text, strlen(text));
    if (failure == 0) {
        if (strcmp(path, document->source.home) != 0 || strcmp(path, document->path) != 0)
            move_home(document, text, path);
        note_saved(document, file_stamp(document->path));
    }
    draft_free(&draft);
    return failure == 0 || document_refuse(document, "cannot save %s: %s", path, strerror(failure));
}

int document_write_copy(const Document *document, const char *path, DocumentWriter *writer) {
    Draft draft;
    draft_open(&draft, document->source.home, document->source.text, NULL);
    image_paths_move(&draft, path);
    const char *text = draft_write(&draft);
    int failure = writer(path, text, strlen(text));
    draft_free(&draft);
    return failure;
}
