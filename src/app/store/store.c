#include "app/store/store.h"

#include "platform/files.h"

#include <errno.h>
#include <string.h>

/* Says each thing once, unless it is to be said `again`. */
static void tell(Store *store, const char *news, bool again) {
    for (int index = 0; index < store->news_count && index < STORE_MOST_NEWS && !again; index++)
        if (strcmp(store->news[index], news) == 0) return;
    store->news[store->news_count++ % STORE_MOST_NEWS] = arena_print(&store->arena, "%s", news);
    fputs("tangent: ", stderr);
    diagnostics_print_text(store->folder ? store->folder : "", stderr);
    fputs(store->folder ? ": " : "", stderr);
    diagnostics_print_text(news, stderr);
    fputc('\n', stderr);
}

const char *store_next_news(Store *store) {
    if (store->news_shown == store->news_count) return NULL;
    return store->news[store->news_shown++ % STORE_MOST_NEWS];
}

void store_open_folder(Store *store, const char *folder) {
    *store = (Store){0};
    store->folder = arena_print(&store->arena, "%s", folder);
    if (files_clear_unfinished(folder))
        tell(store, "The game was stopped while it was saving. What was saved before is whole.",
             false);
}

void store_open(Store *store) {
    Arena scratch = {0};
    const char *why = NULL, *folder = files_preference_folder(&scratch, &why);
    if (folder) {
        store_open_folder(store, folder);
    } else {
        *store = (Store){0};
        tell(store, arena_print(&scratch, "Nothing can be saved: %s.", why), false);
    }
    arena_free(&scratch);
}

void store_close(Store *store) {
    arena_free(&store->arena);
    *store = (Store){0};
}

/* Where a record is kept, and what was found there. */
typedef struct {
    const char *stem, *path; /* the stem is the file's name without .txt */
    RecordState state;
    bool is_displaced; /* by a newer game's file */
} Shelf;

static Shelf look_at(const Store *store, const char *stem, Record *record, Arena *arena) {
    const char *path = arena_print(arena, "%s%s.txt", store->folder, stem);
    return (Shelf){stem, path, record_read_file(record, path), false};
}

static Shelf find_shelf(const Store *store, const char *name, Record *record, Arena *arena) {
    Shelf shelf = look_at(store, name, record, arena);
    if (shelf.state != RECORD_NEWER) return shelf;
    record_free(record);
    shelf =
        look_at(store, arena_print(arena, "%s.v%d", name, record->kind->version), record, arena);
    shelf.is_displaced = true;
    return shelf;
}

RecordState store_read(Store *store, const char *name, Record *record) {
    if (!store->folder) return RECORD_MISSING;
    Arena scratch = {0};
    Shelf shelf = find_shelf(store, name, record, &scratch);
    if (shelf.is_displaced && shelf.state == RECORD_MISSING) shelf.state = RECORD_NEWER;
    if (shelf.state == RECORD_NEWER)
        tell(store,
             arena_print(&scratch, "%s.txt is from a newer Tangent, and is kept for it.", name),
             false);
    if (shelf.state == RECORD_DAMAGED)
        tell(store,
             arena_print(&scratch, "%s.txt is damaged, and is kept (%s).", shelf.stem,
                         record->fault),
             false);
    arena_free(&scratch);
    return shelf.state;
}

static int set_aside(Store *store, Shelf shelf, Arena *arena) {
    for (int number = 1;; number++) {
        const char *name = arena_print(arena, "%s.damaged-%d.txt", shelf.stem, number);
        int failure = file_move_to_new(shelf.path, arena_print(arena, "%s%s", store->folder, name));
        if (failure == 0)
            tell(store, arena_print(arena, "The damaged %s.txt is kept as %s.", shelf.stem, name),
                 false);
        if (failure != EEXIST) return failure;
    }
}

static int replace(Store *store, const char *name, Record *record, Arena *arena) {
    const char *text = record_print(record);
    size_t length = strlen(text);
    if (length > record->kind->max_bytes) return EFBIG;
    Record old = record_create(record->kind);
    Shelf shelf = find_shelf(store, name, &old, arena);
    record_free(&old);
    if (shelf.state == RECORD_NEWER) return EEXIST;
    int failure = shelf.state == RECORD_DAMAGED ? set_aside(store, shelf, arena) : 0;
    return failure != 0 ? failure : file_replace(shelf.path, text, length);
}

bool store_write(Store *store, const char *name, Record *record) {
    if (!store->folder) return false;
    Arena scratch = {0};
    int failure = replace(store, name, record, &scratch);
    if (failure != 0 && failure != store->failure)
        tell(store,
             arena_print(&scratch, "Cannot write %s.txt: %s. What was saved before is whole.", name,
                         strerror(failure)),
             true);
    store->failure = failure;
    arena_free(&scratch);
    return failure == 0;
}
