/* The maps and campaigns that a menu offers, as they were on the disk when it opened. A zeroed
 * Shelf is empty. */
#pragma once

#include "app/store/progress.h"
#include "sim/game.h"
#include "ui/notice.h"

enum { SHELF_MOST_ENTRIES = 480 };

typedef struct {
    const char *heading; /* of the group that begins here, or NULL */
    const char *path, *name;
    LevelKey key;
    int map_count; /* 0 unless it is a campaign */
    int par_seconds, machines, secrets;
    bool is_broken, is_arena;
} ShelfEntry;

/* One entry, read in full. A campaign shows its first map. */
typedef struct {
    const ShelfEntry *entry;
    Level level;
    Game game; /* at its start */
    Notice errors;
} Preview;

typedef struct {
    Arena arena;
    ShelfEntry *entries;
    int count;
    Preview preview;
    const char *help;   /* for every entry, or NULL */
    const char *picked; /* the map or campaign for which a skill is being chosen ... */
    int picked_index;   /* ... and which of its maps */
} Shelf;

/* These add to it: a campaign's maps under their acts, or what a folder holds under one heading. */
void shelf_add_levels(Shelf *shelf, const char *home, const char *campaign_path);
void shelf_add_folder(Shelf *shelf, const char *home, const char *folder, const char *heading,
                      bool with_campaigns);

void shelf_preview(Shelf *shelf, int index);
void shelf_free(Shelf *shelf);
