/* Pictures and sounds that the game never looks for. Any other file, such as a note or a painting
 * program's own, is the author's business. */
#include "base/folder.h"
#include "cli/check/assets.h"
#include "world/map_reader.h"

#include <string.h>

static const char *const picture_endings[] = {".png", ".jpg", ".jpeg", ".bmp",
                                              ".gif", ".tga", ".webp"};
static const char *const sound_endings[] = {".wav",  ".ogg",  ".mp3", ".flac",
                                            ".opus", ".aiff", ".m4a"};

typedef struct {
    const AssetSurvey *survey;
    const char **named; /* the real paths of the images that maps name in their legends */
    int named_count, named_capacity;
    bool knows_named;
} Search;

static bool has_ending(const char *file, Names endings) {
    return names_find(endings, path_ending(file)) >= 0;
}

static void note_images(Search *search, const Level *level) {
    Arena *arena = search->survey->arena;
    for (int index = 0; index < level->own_texture_count; index++) {
        const char *path = path_real(level->own_textures[index].path, arena);
        if (!path) continue;
        search->named = (const char **)arena_grow(arena, (void *)search->named, search->named_count,
                                                  &search->named_capacity, sizeof path);
        search->named[search->named_count++] = path;
    }
}

/* All the maps of a folder share its `assets`. */
static void note_all_images(Search *search) {
    const AssetSurvey *survey = search->survey;
    Names files = folder_list(survey->level->folder, survey->arena);
    search->knows_named = true;
    note_images(search, survey->level);
    for (int index = 0; index < files.count; index++) {
        const char *path =
            arena_print(survey->arena, "%s/%s", survey->level->folder, names_at(files, index));
        if (!names_equal(path_ending(path), ".map") || !file_is_plain(path)) continue;
        Diagnostics unwanted = {0};
        Level level;
        if (map_read_file(path, &level, &unwanted)) {
            note_images(search, &level);
            level_free(&level);
        }
        diagnostics_free(&unwanted);
    }
}

/* Whether a map names this image, or the one whose glow mask it is. */
static bool is_named(Search *search, const char *path) {
    if (!search->knows_named) note_all_images(search);
    const char *real = path_real(path, search->survey->arena);
    for (int index = 0; real && index < search->named_count; index++) {
        const char *image = search->named[index];
        size_t stem = (size_t)(path_ending(image) - image);
        if (strncmp(real, image, stem) != 0) continue;
        if (strcmp(real, image) == 0 || strcmp(real + stem, ".glow.png") == 0) return true;
    }
    return false;
}

static bool fills(const AssetSlot *slot, const char *folder, const char *file) {
    size_t length = strlen(slot->name);
    if (strcmp(folder, slot->folder) != 0 || strncmp(file, slot->name, length) != 0) return false;
    for (const char *const *ending = asset_endings(slot); *ending; ending++)
        if (strcmp(file + length, *ending) == 0) return true;
    return asset_can_glow(slot) && strcmp(file + length, ".glow.png") == 0;
}

static void suggest(const AssetSurvey *survey, bool is_sound, const char *folder,
                    const char *file) {
    const char *name = arena_print(survey->arena, "%.*s", (int)strcspn(file, "."), file);
    const AssetSlot *slot =
        asset_slots_nearest(&survey->slots, is_sound, folder, name, survey->arena);
    if (!slot) {
        diagnostics_mend(survey->diagnostics,
                         "give it the name and folder of a file in the game's own assets%s",
                         is_sound ? "" : ", or name it in [legend] with texture=");
        return;
    }
    const char *const *ending = asset_endings(slot);
    while (*ending && !names_equal(*ending, path_ending(file))) ending++;
    const char *glow = asset_can_glow(slot) && strstr(file, "glow") ? ".glow" : "";
    const char *meant = arena_print(survey->arena, "assets/%s%s%s%s", slot->folder, slot->name,
                                    glow, *ending ? *ending : *asset_endings(slot));
    diagnostics_mend(survey->diagnostics,
                     *ending ? "did you mean '%s'?" : "convert it, and save it as '%s'", meant);
}

static void check_file(Search *search, const char *folder, const char *file) {
    const AssetSurvey *survey = search->survey;
    bool is_sound = has_ending(file, NAMES_OF(sound_endings));
    if (!is_sound && !has_ending(file, NAMES_OF(picture_endings))) return;
    for (int index = 0; index < survey->slots.count; index++)
        if (fills(&survey->slots.all[index], folder, file)) return;
    const char *path = arena_print(survey->arena, "%s/%s%s", survey->folder, folder, file);
    if (!is_sound && is_named(search, path)) return;
    diagnostics_report(survey->diagnostics, SEVERITY_WARNING, (Place){.path = path},
                       "this %s replaces nothing", is_sound ? "sound" : "picture");
    if (survey->diagnostics->kept_latest) suggest(survey, is_sound, folder, file);
}

/* The game looks one folder deep, so anything deeper is the author's business too. */
void assets_warn_of_strays(const AssetSurvey *survey) {
    Search search = {.survey = survey};
    Names top = folder_list(survey->folder, survey->arena);
    for (int index = 0; index < top.count; index++) {
        Arena scratch = {0};
        const char *folder = arena_print(&scratch, "%s/", names_at(top, index));
        Names files = folder_list(arena_print(&scratch, "%s/%s", survey->folder, folder), &scratch);
        check_file(&search, "", names_at(top, index));
        for (int file = 0; file < files.count; file++)
            check_file(&search, folder, names_at(files, file));
        arena_free(&scratch);
    }
}
