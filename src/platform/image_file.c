#include "platform/image_file.h"

#include "base/folder.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* stb unpacks a PNG's data to whatever size it comes to, so that is held to what the header calls
 * for. A true image has up to 8 bytes a pixel, and stb may double that as it grows the buffer. */
enum { MOST_BYTES_A_PIXEL = 17, SPARE_BYTES = 1024 * 1024 };
static _Thread_local size_t most_bytes;

enum { MOST_SCANS = 100 };

#ifndef __clang_analyzer__ /* the libraries' own code is not ours to lint */
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
/* Authors' images are untrusted, so only the documented formats are compiled in. */
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_MAX_DIMENSIONS IMAGE_MAX_SIDE
#define STBI_REALLOC(old, size) ((size_t)(size) > most_bytes ? NULL : realloc(old, size))
#define STBI_MALLOC malloc
#define STBI_FREE free
#define STBI_FAILURE_USERMSG
#include <stb_image.h>
#include <stb_image_write.h>

/* stb's own words for these two would send an author the wrong way. */
static const char *failure(void) {
    _Static_assert(IMAGE_MAX_SIDE == 4096, "the message says so");
    const char *reason = stbi_failure_reason() ? stbi_failure_reason() : "damaged image";
    if (strstr(reason, "Very large")) return "it is more than 4096 pixels on a side";
    if (strstr(reason, "Out of memory"))
        return "it unpacks to more than its size calls for, or than there is memory for";
    return reason;
}

/* Each scan of a progressive JPEG goes over the whole picture, and may take only ten bytes of the
 * file. Cameras and editors write about ten scans. Each begins with a mark and a small length. */
static bool has_too_many_scans(FILE *file) {
    enum { JPEG_FIRST_BYTE = 0xff, SCAN_START = 0xffda00, LONGEST_SCAN_HEADER = 14 };
    uint8_t bytes[BUFSIZ];
    uint32_t latest = 0;
    int scans = 0;
    bool is_jpeg = fgetc(file) == JPEG_FIRST_BYTE;
    while (is_jpeg && scans <= MOST_SCANS && !feof(file) && !ferror(file)) {
        size_t count = fread(bytes, 1, sizeof bytes, file);
        for (size_t index = 0; index < count; index++) {
            scans += latest == SCAN_START && bytes[index] <= LONGEST_SCAN_HEADER;
            latest = (latest & 0xffff) << 8 | bytes[index];
        }
    }
    return scans > MOST_SCANS;
}

/* `image` comes with the size that the header gave, or none. */
static const char *decode(FILE *file, Arena *arena, Image *image) {
    _Static_assert(MOST_SCANS == 100, "the message says so");
    if (has_too_many_scans(file)) return "it is a JPEG of more than 100 scans";
    if (fseek(file, 0, SEEK_SET) != 0) return strerror(errno);
    int width = image->width, height = image->height;
    most_bytes = (size_t)MOST_BYTES_A_PIXEL * (size_t)width * (size_t)height + SPARE_BYTES;
    uint8_t *bytes = stbi_load_from_file(file, &width, &height, NULL, STBI_rgb_alpha);
    if (!bytes) return failure();
    *image = image_create(arena, width, height);
    for (int index = 0; index < width * height; index++) {
        const uint8_t *rgba = &bytes[4 * index];
        image->pixels[index] =
            (uint32_t)rgba[3] << 24 | (uint32_t)rgba[0] << 16 | (uint32_t)rgba[1] << 8 | rgba[2];
    }
    stbi_image_free(bytes);
    return NULL;
}

const char *image_file_read(const char *path, Arena *arena, Image *image) {
    if (file_stamp(path) != 0 && !file_is_plain(path)) return "it is not a file";
    FILE *file = fopen(path, "rb");
    if (!file) return strerror(errno);
    Image found = {0};
    bool has_header = stbi_info_from_file(file, &found.width, &found.height, NULL);
    /* stb tells what is wrong with a header only when it is asked to decode. */
    const char *problem = arena ? decode(file, arena, &found) : has_header ? NULL : failure();
    fclose(file);
    if (!problem) *image = found;
    return problem;
}

static void append(void *file, void *bytes, int count) { fwrite(bytes, 1, (size_t)count, file); }

/* stb's own file writer does not notice a full disk, so the file is handled here. */
bool image_file_write(const char *path, Image image) {
    FILE *file = fopen(path, "wb");
    if (!file) return false;
    Arena arena = {0};
    uint8_t *bytes = ARENA_NEW(&arena, uint8_t, 3 * image.width * image.height), *next = bytes;
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            for (int shift = 16; shift >= 0; shift -= 8)
                *next++ = (uint8_t)(*image_at(image, x, y) >> shift);
    bool encoded = stbi_write_png_to_func(append, file, image.width, image.height, 3, bytes, 0);
    bool written = encoded && !ferror(file);
    arena_free(&arena);
    return fclose(file) == 0 && written;
}
