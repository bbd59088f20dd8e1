/* A small picture of every texture and every kind of thing, for plans and palettes. Loading never
 * fails: a file that cannot be read is chequered or left out, and the renderer reports it. */
#pragma once

#include "base/asset_folders.h"
#include "render/art/picture_file.h"
#include "ui/canvas.h"
#include "world/level.h"

enum { ICON_MAX_PARTS = 6 };

/* A thing's picture is a collage of its own sprites. */
typedef struct {
    Arena arena;
    Picture parts[THING_KIND_COUNT][ICON_MAX_PARTS];
} Icons;

typedef struct {
    Arena arena;
    PictureFile *textures; /* by TextureId */
    int texture_count;
    Icons icons;
} Thumbnails;

/* `thumbnails` is zeroed, or was loaded before: then only textures whose files are new or changed
 * are read, so call it after every edit. It holds all the stock textures and the level's own. */
void thumbnails_load(Thumbnails *thumbnails, const Level *level, AssetFolders folders,
                     ImageLoader *load_image);
void thumbnails_free(Thumbnails *thumbnails);

/* A texture as a square of 2^bits texels a side, stored by column. */
typedef struct {
    const uint32_t *texels;
    int bits;
} Swatch;

/* The mip-map that suits a square this many pixels wide. At 1 pixel it is the mean colour. */
static inline Swatch thumbnails_swatch(const Thumbnails *thumbnails, TextureId id, float pixels) {
    const Texture *texture = &thumbnails->textures[id].loaded->texture;
    int bits = 0;
    while (bits < texture->bits && (float)(3 << bits) < 2 * pixels) bits++;
    return (Swatch){texture->texels + texture_level_start(bits), bits};
}

/* In its true colours, filling the box. */
void thumbnails_draw_texture(const Thumbnails *thumbnails, const Canvas *canvas, TextureId texture,
                             Box box);

/* The part of thumbnails_load that reads the things' pictures. */
void icons_load(Icons *icons, AssetFolders folders, ImageLoader *load_image);

/* As large as fits the box, over what is there. */
void thumbnails_draw_thing(const Thumbnails *thumbnails, const Canvas *canvas, ThingKind kind,
                           Box box);
