#include "app/shelf.h"

#include "base/folder.h"
#include "ui/theme.h"
#include "world/map_reader.h"

static void examine_map(ShelfEntry *entry, Arena *arena, Diagnostics *findings) {
    Level level;
    entry->is_broken = !map_read_file(entry->path, &level, findings);
    if (entry->is_broken) return;
    Game game;
    game_start(&game, &level, GAME_DEFAULT_OPTIONS);
    entry->name = arena_print(arena, "%s", level.name);
    entry->par_seconds = level.par_seconds;
    entry->is_arena = level.is_arena;
    entry->machines = game.foe_count;
    entry->secrets = game.secret_count;
    game_free(&game);
    level_free(&level);
}

static void examine_campaign(ShelfEntry *entry, Arena *arena, Diagnostics *findings) {
    Campaign campaign;
    entry->is_broken = !campaign_read(entry->path, &campaign, findings);
    if (entry->is_broken) return;
    entry->name = arena_print(arena, "%s", campaign.name);
    entry->map_count = campaign.map_count;
    campaign_free(&campaign);
}

static void add(Shelf *shelf, const char *heading, const char *path, LevelKey key) {
    Arena *arena = &shelf->arena;
    if (!shelf->entries) shelf->entries = ARENA_NEW(arena, ShelfEntry, SHELF_MOST_ENTRIES);
    if (shelf->count == SHELF_MOST_ENTRIES) return;
    ShelfEntry *entry = &shelf->entries[shelf->count++];
    Diagnostics findings = {0};
    path = arena_print(arena, "%s", path);
    *entry = (ShelfEntry){heading ? arena_print(arena, "%s", heading) : NULL, path, path_name(path),
                          .key = key};
    (campaign_is_meant(path) ? examine_campaign : examine_map)(entry, arena, &findings);
    diagnostics_free(&findings);
}

void shelf_add_levels(Shelf *shelf, const char *home, const char *campaign_path) {
    Campaign campaign;
    Diagnostics findings = {0};
    campaign_read(campaign_path, &campaign, &findings);
    for (int index = 0; index < campaign.map_count; index++)
        add(shelf, campaign.acts[index], campaign.maps[index],
            level_key(&campaign, campaign.maps[index], home));
    diagnostics_free(&findings);
    campaign_free(&campaign);
}

static bool is_campaign(const char *path, Arena *arena) {
    return names_find(folder_list(path, arena), CAMPAIGN_LIST) >= 0;
}

void shelf_add_folder(Shelf *shelf, const char *home, const char *folder, const char *heading,
                      bool with_campaigns) {
    Arena scratch = {0};
    Names files = folder_list(folder, &scratch);
    for (int index = 0; index < files.count; index++) {
        const char *name = names_at(files, index);
        const char *path = arena_print(&scratch, "%s/%s", folder, name);
        bool is_map = names_equal(path_ending(name), ".map") && file_is_plain(path);
        if (!is_map && !(with_campaigns && is_campaign(path, &scratch))) continue;
        add(shelf, heading, path, level_key(NULL, path, home));
        heading = NULL;
    }
    arena_free(&scratch);
}

static void clear_preview(Preview *preview) {
    game_free(&preview->game);
    level_free(&preview->level);
    notice_clear(&preview->errors);
    *preview = (Preview){0};
}

void shelf_preview(Shelf *shelf, int index) {
    Preview *preview = &shelf->preview;
    Diagnostics *findings = &preview->errors.findings;
    const char *path = shelf->entries[index].path;
    Campaign campaign = {0};
    Level level;
    clear_preview(preview);
    preview->entry = &shelf->entries[index];
    bool listed = !campaign_is_meant(path) || campaign_read(path, &campaign, findings);
    if (listed && map_read_file(campaign.maps ? campaign.maps[0] : path, &level, findings)) {
        preview->level = level;
        game_start(&preview->game, &preview->level, GAME_DEFAULT_OPTIONS);
    } else {
        preview->errors = (Notice){"IT HAS ERRORS", NULL, INK_DANGER, INFINITY, *findings};
    }
    campaign_free(&campaign);
}

void shelf_free(Shelf *shelf) {
    clear_preview(&shelf->preview);
    arena_free(&shelf->arena);
    *shelf = (Shelf){0};
}
