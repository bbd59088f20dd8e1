#include "base/arena.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 64 };

#ifndef __has_feature /* clang's way to ask */
#define __has_feature(feature) 0
#endif

/* Under AddressSanitizer every allocation gets its own block, and the rest of that is marked out of
 * bounds, so that an overrun by one byte is caught. */
#if defined __SANITIZE_ADDRESS__ || __has_feature(address_sanitizer)
#include <sanitizer/asan_interface.h>
enum { SMALLEST_BLOCK = 0, LARGE_BLOCK = 0 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size)
enum { SMALLEST_BLOCK = 64 * 1024, LARGE_BLOCK = 1024 * 1024 };
#endif

struct ArenaBlock {
    ArenaBlock *older;
    size_t used, capacity;
    unsigned char bytes[];
};

static _Noreturn void out_of_memory(void) {
    fputs("tangent: error: out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

/* Most arenas never fill their first block. The others go on in large ones: the system lends a page
 * only when it is touched, so all that a block wastes is the rest of its last page. */
static void add_block(Arena *arena, size_t bytes) {
    size_t least = arena->newest ? LARGE_BLOCK : SMALLEST_BLOCK;
    size_t capacity = (bytes > least ? bytes : least) + ALIGNMENT;
    ArenaBlock *block = calloc(1, sizeof *block + capacity);
    if (!block) out_of_memory();
    block->older = arena->newest;
    block->capacity = capacity;
    arena->newest = block;
}

void *arena_allocate(Arena *arena, size_t count, size_t size) {
    if (size != 0 && count > SIZE_MAX / 2 / size) out_of_memory();
    size_t bytes = count * size;
    if (!arena->newest || arena->newest->capacity - arena->newest->used < bytes + ALIGNMENT)
        add_block(arena, bytes);
    ArenaBlock *block = arena->newest;
    size_t padding = -(uintptr_t)(block->bytes + block->used) % ALIGNMENT;
    void *memory = block->bytes + block->used + padding;
    block->used += padding + bytes;
    ASAN_POISON_MEMORY_REGION(block->bytes + block->used, block->capacity - block->used);
    return memory;
}

void *arena_grow(Arena *arena, void *items, int count, int *capacity, size_t size) {
    if (count < *capacity) return items;
    *capacity = count < 8 ? 16 : count * 2;
    void *larger = arena_allocate(arena, (size_t)*capacity, size);
    if (count > 0) memcpy(larger, items, (size_t)count * size);
    return larger;
}

char *arena_print(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = arena_allocate(arena, size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void arena_free(Arena *arena) {
    while (arena->newest) {
        ArenaBlock *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}
