#define _POSIX_C_SOURCE 200809L
#include "bake/output.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#ifndef __clang_analyzer__ /* the library's own code is not ours to lint */
/* zlib packs the pictures a quarter smaller than stb's own compressor. */
static unsigned char *deflate_png(const unsigned char *bytes, int length, int *packed_length) {
    uLongf size = compressBound((uLong)length);
    unsigned char *packed = malloc(size);
    if (packed) compress2(packed, &size, bytes, (uLong)length, Z_BEST_COMPRESSION);
    *packed_length = (int)size;
    return packed;
}
#define STBIW_ZLIB_COMPRESS(bytes, length, packed_length, quality)                                 \
    deflate_png(bytes, length, packed_length)
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb_image_write.h>

Output output_open(const char *folder, const char *filter) {
    /* Unfiltered rows decode twice as fast, which start-up feels, for 1% more bytes. */
    stbi_write_force_png_filter = 0;
    return (Output){folder, filter};
}

bool output_wants(const Output *output, const char *name) {
    return strstr(name, output->filter) != NULL;
}

static const char *prepare_path(const Output *output, const char *name, Arena *arena) {
    char *path = arena_print(arena, "%s/%s", output->folder, name);
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0777); /* if this matters, opening the file will fail and say why */
        *slash = '/';
    }
    return path;
}

static void require_written(bool written, const char *path) {
    if (written) return;
    perror(path);
    exit(EXIT_FAILURE);
}

void output_write_bytes(const Output *output, const char *name, const void *bytes, size_t length) {
    Arena arena = {0};
    const char *path = prepare_path(output, name, &arena);
    FILE *file = fopen(path, "wb");
    require_written(file && fwrite(bytes, 1, length, file) == length && fclose(file) == 0, path);
    arena_free(&arena);
}

void output_write_png(const Output *output, const char *name, Image image, PngChannels channels) {
    static const int shifts[] = {16, 8, 0, 24}; /* red, green, blue, alpha */
    Arena arena = {0};
    int count = (int)channels;
    uint8_t *bytes = ARENA_NEW(&arena, uint8_t, image.width * image.height * count), *next = bytes;
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            for (int channel = 0; channel < count; channel++)
                *next++ = (uint8_t)(*image_at(image, x, y) >> shifts[channel]);
    const char *path = prepare_path(output, name, &arena);
    require_written(stbi_write_png(path, image.width, image.height, count, bytes, 0), path);
    arena_free(&arena);
}

typedef struct {
    WorkerJob *job;
    void *context;
    int turns;
    atomic_int next_turn, next_worker;
} Loop;

static void *take_turns(void *data) {
    Loop *loop = data;
    int worker = loop->next_worker++;
    for (int turn = loop->next_turn++; turn < loop->turns; turn = loop->next_turn++)
        loop->job(loop->context, turn, worker);
    return NULL;
}

void output_in_parallel(WorkerJob *job, void *context, int turns) {
    Loop loop = {.job = job, .context = context, .turns = turns};
    pthread_t helpers[WORKERS_MAX];
    int count = 0;
    while (count + 1 < WORKERS_MAX && count + 1 < sysconf(_SC_NPROCESSORS_ONLN) &&
           pthread_create(&helpers[count], NULL, take_turns, &loop) == 0)
        count++;
    take_turns(&loop);
    while (count > 0) pthread_join(helpers[--count], NULL);
}
