/* A small picture of every texture and every kind of thing, for plans and palettes. Loading never
 * fails: a file that cannot be read gets the chequered stand-in, and the renderer reports it. */
#pragma once

#include "base/asset_folders.h"
#include "render/art/picture_file.h"
#include "ui/canvas.h"
#include "world/level.h"

typedef struct {
    Arena arena;
    PictureFile *textures; /* by TextureId */
    int texture_count;
    Arena icon_arena;
    Picture icons[THING_KIND_COUNT];
    bool has_icons;
} Thumbnails;

/* `thumbnails` is zeroed, or was loaded before: then only textures whose files are new or changed
 * are read, so call it after every edit. It holds all the stock textures and the level's own. */
void thumbnails_load(Thumbnails *thumbnails, const Level *level, AssetFolders folders,
                     ImageLoader *load_image);
void thumbnails_free(Thumbnails *thumbnails);

/* In its true colours, filling the box. */
void thumbnails_draw_texture(const Thumbnails *thumbnails, const Canvas *canvas, TextureId texture,
                             Box box);

/* As large as fits the box, over what is there. */
void thumbnails_draw_thing(const Thumbnails *thumbnails, const Canvas *canvas, ThingKind kind,
                           Box box);
