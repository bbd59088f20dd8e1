/* Files that have the right name, but that the game would refuse or pass over. */
#include "base/folder.h"
#include "cli/check/assets.h"
#include "platform/image_file.h"
#include "render/art/picture_file.h"
#include "render/art/replacements.h"
#include "sound/sound_file.h"
#include "stock/sounds.h"
#include "ui/font.h"

#define SAY(survey, file, ...)                                                                     \
    diagnostics_report((survey)->diagnostics, SEVERITY_WARNING, (Place){.path = (file)},           \
                       __VA_ARGS__)
#define MEND(survey, ...) diagnostics_mend((survey)->diagnostics, __VA_ARGS__)

/* NULL if the author has no such file. */
static const char *find(const AssetSurvey *survey, const AssetSlot *slot, const char *ending) {
    const char *name = arena_print(survey->arena, "%s%s%s", slot->folder, slot->name, ending);
    return asset_own_path((AssetFolders){.own = survey->folder}, name, survey->arena);
}

static void check_picture(const AssetSurvey *survey, PictureRequest request) {
    Arena scratch = {0};
    Image image = {0};
    const char *problem = picture_file_decode(&request, image_file_read, &scratch, &image);
    if (problem) SAY(survey, request.path, "cannot use this picture: %s", problem);
    if (problem && image.pixels) {
        const SpriteSheet *sheet = &stock_sprites[request.id];
        int rows = sheet->frames * sheet->elevations;
        MEND(survey, "give it a size that divides evenly, such as %d by %d",
             max_int(image.width / sheet->views, 1) * sheet->views,
             max_int(image.height / rows, 1) * rows);
    } else if (problem) {
        MEND(survey, "save it again as a PNG, at most %d pixels on a side", IMAGE_MAX_SIDE);
    }
    arena_free(&scratch);
}

static void check_picture_and_glow(const AssetSurvey *survey, const AssetSlot *slot) {
    const char *path = find(survey, slot, ".png");
    const char *glow = asset_can_glow(slot) ? find(survey, slot, ".glow.png") : NULL;
    PictureUse use = slot->kind == ASSET_SPRITE ? USE_AS_SPRITE : USE_AS_TEXTURE;
    if (path) check_picture(survey, (PictureRequest){use, slot->id, .path = path});
    if (path && glow) check_picture(survey, (PictureRequest){USE_AS_TEXTURE, .path = glow});
    if (path || !glow) return;
    SAY(survey, glow, "this glow mask is not used, since its picture is not beside it");
    MEND(survey, "add %s.png; a copy of the stock one will do", slot->name);
}

static void check_font(const AssetSurvey *survey, const AssetSlot *slot) {
    const char *path = find(survey, slot, ".png");
    if (!path) return;
    Font font;
    const char *problem = font_load(&font, path, image_file_read);
    font_free(&font);
    if (!problem) return;
    SAY(survey, path, "cannot use this font: %s", problem);
    MEND(survey, "start from a copy of the stock " FONT_FILE ", and keep its size");
}

/* If it will play, its length is added to `seconds_held`, which is NULL for music. */
static bool check_sound(const AssetSurvey *survey, const char *path, double *seconds_held) {
    double seconds = 0;
    const char *problem = sound_file_measure(path, &seconds);
    if (problem || seconds == 0) {
        SAY(survey, path, "cannot play this sound: %s", problem ? problem : "it holds no samples");
        MEND(survey, "save it again as WAV or OGG Vorbis");
        return false;
    }
    problem = seconds_held ? sound_file_hold(seconds, seconds_held) : NULL;
    if (!problem) return true;
    SAY(survey, path, "cannot play this sound: %s", problem);
    MEND(survey, "shorten it");
    return false;
}

static void tell_of_rival(const AssetSurvey *survey, const char *path, const char *rival) {
    SAY(survey, path, "this sound is not used, since %s plays in its place", path_name(rival));
    MEND(survey, "remove one of the two");
}

typedef struct {
    double seconds;
    const char *whole[SOUND_COUNT]; /* the file that serves for every variant, or NULL */
} Effects;

static void check_sound_slot(const AssetSurvey *survey, const AssetSlot *slot, Effects *effects) {
    const char *wav = find(survey, slot, ".wav");
    const char *ogg = slot->kind == ASSET_VARIANT ? NULL : find(survey, slot, ".ogg");
    const char *path = wav ? wav : ogg;
    if (!path) return;
    if (slot->kind == ASSET_VARIANT && effects->whole[slot->id]) {
        tell_of_rival(survey, path, effects->whole[slot->id]);
        return;
    }
    double ambience = 0, *held = slot->kind == ASSET_AMBIENCE ? &ambience : &effects->seconds;
    if (!check_sound(survey, path, slot->kind == ASSET_MUSIC ? NULL : held)) return;
    if (slot->kind == ASSET_EFFECT) effects->whole[slot->id] = path;
    if (wav && ogg) tell_of_rival(survey, ogg, wav);
}

void assets_warn_of_unusable(const AssetSurvey *survey) {
    Effects effects = {0};
    bool pictures_fit = replacements_fit((AssetFolders){.own = survey->folder}, image_file_read,
                                         survey->diagnostics);
    for (int index = 0; index < survey->slots.count; index++) {
        const AssetSlot *slot = &survey->slots.all[index];
        if (asset_is_sound(slot))
            check_sound_slot(survey, slot, &effects);
        else if (slot->kind == ASSET_FONT)
            check_font(survey, slot);
        else if (pictures_fit)
            check_picture_and_glow(survey, slot);
    }
}
