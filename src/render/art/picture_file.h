/* One picture file, made ready to draw. Loading never fails: a file that cannot be used leaves a
 * reason, and a chequered stand-in in its place. */
#pragma once

#include "base/diagnostics.h"
#include "base/file_stamp.h"
#include "render/art/mipmap.h"
#include "stock/sprites.h"

enum { TEXTURE_MOST_BITS = 9 };

typedef enum { USE_AS_TEXTURE, USE_AS_SPRITE, USE_AS_SKY } PictureUse;

typedef struct {
    PictureUse use;
    int id;            /* a TextureId or a SpriteId */
    bool is_strip;     /* a texture that is taller than it is wide holds frames of animation */
    bool is_own;       /* it is the author's, and so may be vast */
    int most_bits;     /* of a texture's side */
    const char *path;  /* NULL asks for the stand-in */
    const char *rival; /* where an author's replacement would be, or NULL */
    Place place;       /* what asked for it */
} PictureRequest;

/* It never changes once loaded, so renderers share it. The last user to let go frees it. */
typedef struct {
    Arena arena;
    _Atomic int users;
    const char *problem;
    Texture texture;
    Picture *sprite;
    Image sky;
} LoadedPicture;

typedef struct {
    PictureRequest request;
    FileStamp stamp;
    LoadedPicture *loaded; /* or NULL */
} PictureFile;

/* Covers the file, its glow mask and its rival. */
FileStamp picture_request_stamp(const PictureRequest *request);

/* One, unless it is a whole number of times as tall as it is wide. */
int picture_strip_frames(Image strip);

/* Of the file and its glow mask, without decoding either. What cannot be read counts nothing. */
int picture_file_pixels(const char *path, ImageLoader *load_image);

/* The first half of loading. Returns NULL, or why a stand-in would be drawn. */
const char *picture_file_decode(const PictureRequest *request, ImageLoader *load_image,
                                Arena *arena, Image *color);

/* Files can be loaded on several threads at once. */
void picture_file_load(PictureFile *file, ImageLoader *load_image);

void picture_file_release(PictureFile *file);
