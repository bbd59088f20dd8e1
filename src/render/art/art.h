/* The pictures of one level: the textures it uses, the sprite sheets of what is in it, and the sky.
 * Loading never fails. A picture that cannot be read gets a warning and a chequered stand-in. */
#pragma once

#include "base/asset_folders.h"
#include "base/workers.h"
#include "render/art/picture_file.h"
#include "world/level.h"

/* The panorama goes once round from the east. Its rows are even in the tangent of elevation. */
#define SKY_TOP_SLOPE 1.5f
#define SKY_BOTTOM_SLOPE (-0.1f)

typedef struct {
    Arena arena;
    PictureFile *files;
    int file_count;
    Texture *textures; /* by TextureId */
    Picture
        *sprites[SPRITE_COUNT]; /* each by rows of its sheet; NULL if the level has no use for it */
    Image sky;                  /* as panorama_create makes it */
} Art;

/* `art` is zeroed, or holds another level's pictures: those that still serve are kept. */
void art_load(Art *art, const Level *level, AssetFolders folders, ImageLoader *load_image,
              Workers *workers, Diagnostics *diagnostics);

/* Takes a share in another's pictures, in place of its own. Only art_load may follow. */
void art_borrow(Art *art, const Art *lender);

/* Whether any of the files is no longer as it was loaded. */
bool art_has_changed(const Art *art);

void art_free(Art *art);
