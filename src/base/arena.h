/* Memory by lifetime. Everything that lives as long as a level comes from the level's arena and
 * goes in one call, so there is no per-object freeing to get wrong. A zeroed Arena is empty and
 * ready. An arena belongs to one thread at a time. */
#pragma once

#include <stddef.h>

typedef struct ArenaBlock ArenaBlock;
typedef struct {
    ArenaBlock *newest;
} Arena;

/* Zeroed memory, aligned to a cache line. Never NULL: running out ends the program with a message.
 */
void *arena_allocate(Arena *arena, size_t count, size_t size);
#define ARENA_NEW(arena, Type, count) ((Type *)arena_allocate(arena, (size_t)(count), sizeof(Type)))

/* Room for one more element in a growing array: returns `items`, or a copy twice the size. */
void *arena_grow(Arena *arena, void *items, int count, int *capacity, size_t size);

/* Like sprintf, into the arena. */
char *arena_print(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));

void arena_free(Arena *arena);

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
