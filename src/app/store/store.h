/* The player's own files: records (base/record.h) in one folder, each called NAME.txt. None is
 * lost by mishap:
 *
 *   - A file is replaced all at once or not at all, so two running games cannot mix their bytes.
 *   - A damaged file is moved to NAME.damaged-1.txt (or -2, ...) before another takes its place.
 *   - A file from a newer game stays where it is, and this one keeps NAME.v1.txt beside it.
 *
 * Trouble is printed on stderr, and waits as news until there is a screen to show it on. To keep
 * the fields of a newer or another running game, read a record, change it, and write it back.
 * A zeroed Store has no folder: it finds nothing, keeps nothing and says nothing. */
#pragma once

#include "base/record.h"

enum { STORE_MOST_NEWS = 32, STORE_MOST_OLD = 20 };

typedef struct {
    const char *text;
    const char *file, *fate; /* if it is what may befall several files at once; or NULL */
    bool is_shown;
} StoreNews;

typedef struct {
    Arena arena;
    const char *folder; /* with a slash at its end */
    int failure;        /* the errno value of the latest write, or 0 */
    StoreNews news[STORE_MOST_NEWS];
    int news_count;
} Store;

/* Opens the folder that the system gives each program for such files. */
void store_open(Store *store);

/* Opens any folder, given with a slash at its end. */
void store_open_folder(Store *store, const char *folder);
void store_close(Store *store);

/* Fills a record that was just created, with whatever can be read. Damage is told once. */
RecordState store_read(Store *store, const char *name, Record *record);

/* The same for a store with a folder, but it tells nothing, so any thread may ask. */
RecordState store_peek(const Store *store, const char *name, Record *record);

/* A failure is told once, and not again until a write has worked or fails in another way. */
bool store_write(Store *store, const char *name, Record *record);

/* Renames a record. One that had the new name is moved to NAME.old-1.txt (or -2, ...), and
 * the one STORE_MOST_OLD before that is removed, unless it is damaged or from a newer game. */
bool store_move(Store *store, const RecordKind *kind, const char *from, const char *to);

/* The next thing that the player should be told, or NULL. Files that share a fate are told of
 * together. It lasts as long as the store. */
const char *store_next_news(Store *store);
