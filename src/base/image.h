/* A picture in memory: rows from the top, each pixel 0xAARRGGBB with straight (not premultiplied)
 * alpha. An Image does not own its pixels. The frame that is drawn into is an Image too. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

typedef struct {
    uint32_t *pixels;
    int width, height;
    int stride; /* pixels from one row to the next */
} Image;

static inline Image image_create(Arena *arena, int width, int height) {
    return (Image){ARENA_NEW(arena, uint32_t, width * height), width, height, width};
}

static inline uint32_t *image_at(Image image, int x, int y) {
    return image.pixels + (ptrdiff_t)y * image.stride + x;
}

enum { IMAGE_MAX_SIDE = 4096 }; /* of one that is read from a file */

/* Decodes a file into the arena. Returns NULL, or the reason why it could not. The platform layer
 * supplies this, so that the code that uses pictures needs no library. Safe on any thread. With no
 * arena it gives only the size, from the file's header. */
typedef const char *ImageLoader(const char *path, Arena *arena, Image *image);
