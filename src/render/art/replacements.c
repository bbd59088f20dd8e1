#include "render/art/replacements.h"

#include "render/art/picture_file.h"
#include "stock/textures.h"

enum { MEGAPIXEL = 1024 * 1024, MOST_MEGAPIXELS = 128 };

/* It has no pixels, and no size either if the author has no such picture. */
static Image own_header(AssetFolders folders, const char *folder, const char *name,
                        ImageLoader *load_image) {
    Arena arena = {0};
    Image header = {0};
    const char *path =
        asset_own_path(folders, arena_print(&arena, "%s/%s.png", folder, name), &arena);
    bool is_known = path && !load_image(path, NULL, &header);
    arena_free(&arena);
    return is_known ? header : (Image){0};
}

static int64_t pixels_kept(AssetFolders folders, ImageLoader *load_image) {
    int64_t pixels = 0;
    for (int id = 0; id < SPRITE_COUNT; id++) {
        Image sheet = own_header(folders, "sprites", stock_sprites[id].name, load_image);
        pixels += (int64_t)sheet.width * sheet.height;
    }
    for (int id = 0; id < STOCK_TEXTURE_COUNT; id++) {
        Image strip = own_header(folders, "textures", stock_textures[id].name, load_image);
        if (strip.width == 0) continue;
        int frames = picture_strip_frames(strip);
        pixels += (int64_t)frames << 2 * texture_bits(strip, frames, TEXTURE_MOST_BITS);
    }
    return pixels;
}

bool replacements_fit(AssetFolders folders, ImageLoader *load_image, Diagnostics *diagnostics) {
    int megapixels = (int)((pixels_kept(folders, load_image) + MEGAPIXEL - 1) / MEGAPIXEL);
    if (megapixels <= MOST_MEGAPIXELS) return true;
    if (!diagnostics) return false;
    diagnostics_report(diagnostics, SEVERITY_WARNING, (Place){.path = folders.own},
                       "these sprites and textures come to %d megapixels, and may have at most %d",
                       megapixels, MOST_MEGAPIXELS);
    diagnostics_mend(diagnostics, "save them smaller; the stock pictures are drawn until then");
    return false;
}
