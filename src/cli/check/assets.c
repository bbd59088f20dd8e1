#include "cli/check/assets.h"

#include "base/folder.h"
#include "platform/files.h"
#include "stock/font.h"

/* A map saved beside the game has the stock files for its own, and they are slow to decode. */
static bool is_stock(const char *folder, Arena *arena) {
    const char *home = files_find_near_program("assets/" FONT_FILE, arena);
    return home && files_are_same(folder, arena_print(arena, "%s/assets", home));
}

void assets_check(const Level *level, Diagnostics *diagnostics) {
    Arena arena = {0};
    const char *folder = arena_print(&arena, "%s/assets", level->folder);
    if (folder_exists(folder)) {
        AssetSurvey survey = {level, folder, asset_slots_list(&arena), diagnostics, &arena};
        if (!is_stock(folder, &arena)) assets_warn_of_unusable(&survey);
        assets_warn_of_strays(&survey);
    }
    arena_free(&arena);
}
