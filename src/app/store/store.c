#include "app/store/store.h"

#include "base/folder.h"
#include "math/scalar.h"
#include "platform/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { HIGHEST_NUMBER = 1 << 30 };

static const char damaged_fate[] = "are damaged, and are kept";
static const char newer_fate[] = "are from a newer Tangent, and are kept for it";
static const char set_aside_fate[] = "were damaged, and are kept under other names";

/* Says each thing once, unless it is to be said `again`. Returns it, if it was said. */
static StoreNews *tell(Store *store, const char *news, bool again) {
    for (int index = 0; index < store->news_count && index < STORE_MOST_NEWS && !again; index++)
        if (strcmp(store->news[index].text, news) == 0) return NULL;
    StoreNews *told = &store->news[store->news_count++ % STORE_MOST_NEWS];
    *told = (StoreNews){.text = arena_print(&store->arena, "%s", news)};
    fputs("tangent: ", stderr);
    diagnostics_print_text(store->folder ? store->folder : "", stderr);
    fputs(store->folder ? ": " : "", stderr);
    diagnostics_print_text(news, stderr);
    fputc('\n', stderr);
    return told;
}

static void tell_of_file(Store *store, const char *stem, const char *fate, const char *news) {
    StoreNews *told = tell(store, news, false);
    if (told)
        *told = (StoreNews){told->text, arena_print(&store->arena, "%s.txt", stem), fate, false};
}

const char *store_next_news(Store *store) {
    const StoreNews *first = NULL;
    int count = 0;
    for (int at = max_int(store->news_count - STORE_MOST_NEWS, 0); at < store->news_count; at++) {
        StoreNews *news = &store->news[at % STORE_MOST_NEWS];
        if (news->is_shown || (first && (!news->fate || news->fate != first->fate))) continue;
        if (count++ == 0) first = news;
        news->is_shown = true;
    }
    if (count <= 1) return first ? first->text : NULL;
    return arena_print(&store->arena, "%d files, such as %s, %s.", count, first->file, first->fate);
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
        tell_of_file(
            store, name, newer_fate,
            arena_print(&scratch, "%s.txt is from a newer Tangent, and is kept for it.", name));
    if (shelf.state == RECORD_DAMAGED)
        tell_of_file(store, shelf.stem, damaged_fate,
                     arena_print(&scratch, "%s.txt is damaged, and is kept (%s).", shelf.stem,
                                 record->fault));
    arena_free(&scratch);
    return shelf.state;
}

static int set_damaged_aside(Store *store, Shelf shelf, Arena *arena) {
    for (int number = 1;; number++) {
        const char *name = arena_print(arena, "%s.damaged-%d.txt", shelf.stem, number);
        int failure = file_move_to_new(shelf.path, arena_print(arena, "%s%s", store->folder, name));
        if (failure == 0)
            tell_of_file(store, shelf.stem, set_aside_fate,
                         arena_print(arena, "The damaged %s.txt is kept as %s.", shelf.stem, name));
        if (failure != EEXIST) return failure;
    }
}

/* Among the files whose names begin so; 0 if there is none. */
static int last_number(const Store *store, const char *start, Arena *arena) {
    Names files = folder_list(store->folder, arena);
    int last = 0;
    for (int index = 0; index < files.count; index++) {
        const char *name = names_at(files, index);
        if (strncmp(name, start, strlen(start)) != 0) continue;
        long number = strtol(name + strlen(start), NULL, 10);
        if (number > last && number < HIGHEST_NUMBER) last = (int)number;
    }
    return last;
}

static void remove_if_sound(const Store *store, const char *stem, const RecordKind *kind,
                            Arena *arena) {
    Record record = record_create(kind);
    Shelf shelf = look_at(store, stem, &record, arena);
    if (shelf.state == RECORD_SOUND) remove(shelf.path);
    record_free(&record);
}

/* Numbers only rise, so they give the order. Each file that comes pushes out at most one. */
static int set_old_aside(Store *store, Shelf shelf, const RecordKind *kind, Arena *arena) {
    const char *start = arena_print(arena, "%s.old-", shelf.stem);
    for (int number = last_number(store, start, arena) + 1;; number++) {
        int failure = file_move_to_new(
            shelf.path, arena_print(arena, "%s%s%d.txt", store->folder, start, number));
        if (failure == 0 && number > STORE_MOST_OLD)
            remove_if_sound(store, arena_print(arena, "%s%d", start, number - STORE_MOST_OLD), kind,
                            arena);
        if (failure != EEXIST) return failure;
    }
}

static Shelf shelf_of(const Store *store, const char *name, const RecordKind *kind, Arena *arena) {
    Record record = record_create(kind);
    Shelf shelf = find_shelf(store, name, &record, arena);
    record_free(&record);
    return shelf;
}

RecordState store_peek(const Store *store, const char *name, Record *record) {
    Arena scratch = {0};
    Shelf shelf = find_shelf(store, name, record, &scratch);
    arena_free(&scratch);
    return shelf.state;
}

static int replace(Store *store, Shelf shelf, Record *record, Arena *arena) {
    const char *text = record_print(record);
    size_t length = strlen(text);
    if (length > record->kind->max_bytes) return EFBIG;
    if (shelf.state == RECORD_NEWER) return EEXIST;
    int failure = shelf.state == RECORD_DAMAGED ? set_damaged_aside(store, shelf, arena) : 0;
    return failure != 0 ? failure : file_replace(shelf.path, text, length);
}

static bool note_write(Store *store, Shelf shelf, int failure, Arena *arena) {
    if (failure != 0 && failure != store->failure)
        tell(store,
             arena_print(arena, "Cannot write %s.txt: %s. What was saved before is whole.",
                         shelf.stem, strerror(failure)),
             true);
    store->failure = failure;
    return failure == 0;
}

bool store_write(Store *store, const char *name, Record *record) {
    if (!store->folder) return false;
    Arena scratch = {0};
    Shelf shelf = shelf_of(store, name, record->kind, &scratch);
    bool is_written = note_write(store, shelf, replace(store, shelf, record, &scratch), &scratch);
    arena_free(&scratch);
    return is_written;
}

bool store_move(Store *store, const RecordKind *kind, const char *from, const char *to) {
    Arena scratch = {0};
    Shelf source = shelf_of(store, from, kind, &scratch),
          goal = shelf_of(store, to, kind, &scratch);
    bool is_there = source.state != RECORD_MISSING; /* another running game may have moved it */
    int failure = 0;
    if (is_there && goal.state == RECORD_DAMAGED)
        failure = set_damaged_aside(store, goal, &scratch);
    else if (is_there && goal.state != RECORD_MISSING)
        failure = set_old_aside(store, goal, kind, &scratch);
    if (is_there && failure == 0) failure = file_move_to_new(source.path, goal.path);
    bool is_moved = note_write(store, goal, failure, &scratch);
    arena_free(&scratch);
    return is_moved;
}
