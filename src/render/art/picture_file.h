/* One picture file, made ready to draw. Loading never fails: a file that cannot be used leaves a
 * reason, and a chequered stand-in in its place. */
#pragma once

#include "base/diagnostics.h"
#include "base/file_stamp.h"
#include "render/art/mipmap.h"
#include "stock/sprites.h"

typedef enum { USE_AS_TEXTURE, USE_AS_SPRITE, USE_AS_SKY } PictureUse;

typedef struct {
    PictureUse use;
    int id;            /* a TextureId or a SpriteId */
    bool is_strip;     /* a texture that is taller than it is wide holds frames of animation */
    int most_bits;     /* of a texture's side */
    const char *path;  /* NULL asks for the stand-in */
    const char *rival; /* where an author's replacement would be, or NULL */
    Place place;       /* what asked for it */
} PictureRequest;

typedef struct {
    PictureRequest request;
    FileStamp stamp;
    bool is_loaded;
    Arena arena; /* holds all below */
    const char *problem;
    Texture texture;
    Picture *sprite;
    Image sky;
} PictureFile;

/* Covers the file, its glow mask and its rival. */
FileStamp picture_request_stamp(const PictureRequest *request);

/* Files can be loaded on several threads at once. */
void picture_file_load(PictureFile *file, ImageLoader *load_image);
