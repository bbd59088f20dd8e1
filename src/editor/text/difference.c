#include "editor/text/difference.h"

#include "base/text.h"
#include "math/vector.h"

#include <string.h>

enum { MOST_LINES_SKIPPED = 600 }; /* in looking for where two texts agree again: a whole layer */

typedef struct {
    const char *at[VERSION_COUNT];
    int surplus; /* how many more lines are left after than before */
    int same;    /* bytes since the last change */
    int kept[VERSION_COUNT];
    Difference found;
} Comparison;

static int line_length(const char *text) {
    size_t body = strcspn(text, "\r\n");
    return (int)(body + text_line_ending_length(text + body));
}

static int count_lines(const char *text) {
    int count = 0;
    for (; *text; text += line_length(text)) count++;
    return count;
}

/* Steps over so many bytes of each version, and keeps the part in which they differ. */
static void pair_off(Comparison *comparison, int before_length, int after_length) {
    const char *before = comparison->at[VERSION_BEFORE], *after = comparison->at[VERSION_AFTER];
    int shorter = min_int(before_length, after_length), head = 0, tail = 0;
    while (head < shorter && before[head] == after[head]) head++;
    while (head + tail < shorter &&
           before[before_length - 1 - tail] == after[after_length - 1 - tail])
        tail++;
    Change change = {comparison->same + head,
                     {before_length - head - tail, after_length - head - tail}};
    for (int version = 0; version < VERSION_COUNT; version++) {
        memcpy(comparison->found.bytes[version] + comparison->kept[version],
               comparison->at[version] + head, (size_t)change.lengths[version]);
        comparison->kept[version] += change.lengths[version];
        comparison->at[version] += head + change.lengths[version] + tail;
    }
    bool differs = change.lengths[VERSION_BEFORE] + change.lengths[VERSION_AFTER] > 0;
    if (differs) comparison->found.changes[comparison->found.count++] = change;
    comparison->same = differs ? tail : change.same;
}

/* If the version with lines to spare has the other's next line a little further on, those between
 * were added or removed. False if it does not, or has it right here. */
static bool skip_surplus(Comparison *comparison) {
    bool grew = comparison->surplus > 0;
    const char *longer = comparison->at[grew], *other = comparison->at[!grew];
    int most = min_int(grew ? comparison->surplus : -comparison->surplus, MOST_LINES_SKIPPED);
    int lines = 0, bytes = 0;
    for (; strncmp(longer + bytes, other, (size_t)line_length(other)) != 0; lines++) {
        if (lines == most) return false;
        bytes += line_length(longer + bytes);
    }
    if (lines == 0) return false;
    pair_off(comparison, grew ? 0 : bytes, grew ? bytes : 0);
    comparison->surplus += grew ? -lines : lines;
    return true;
}

static void *copy_of(const void *bytes, size_t size, Arena *arena) {
    return memcpy(arena_allocate(arena, size, 1), bytes, size);
}

Difference difference_between(const char *before, const char *after, Arena *arena) {
    Arena scratch = {0};
    int lines_before = count_lines(before), lines_after = count_lines(after);
    Comparison comparison = {{before, after},
                             lines_after - lines_before,
                             .found = {ARENA_NEW(&scratch, Change, lines_before + lines_after + 1),
                                       0,
                                       {ARENA_NEW(&scratch, char, strlen(before)),
                                        ARENA_NEW(&scratch, char, strlen(after))}}};
    const char *const *at = comparison.at;
    while (*at[VERSION_BEFORE] && *at[VERSION_AFTER])
        if (!skip_surplus(&comparison))
            pair_off(&comparison, line_length(at[VERSION_BEFORE]), line_length(at[VERSION_AFTER]));
    pair_off(&comparison, (int)strlen(at[VERSION_BEFORE]), (int)strlen(at[VERSION_AFTER]));

    Difference kept = comparison.found;
    kept.changes = copy_of(kept.changes, (size_t)kept.count * sizeof(Change), arena);
    for (int version = 0; version < VERSION_COUNT; version++)
        kept.bytes[version] = copy_of(kept.bytes[version], (size_t)comparison.kept[version], arena);
    arena_free(&scratch);
    return kept;
}

const char *difference_apply(const Difference *difference, const char *text, Version wanted,
                             Arena *arena) {
    size_t size = strlen(text) + 1;
    for (int index = 0; index < difference->count; index++)
        size += (size_t)difference->changes[index].lengths[wanted];
    char *result = ARENA_NEW(arena, char, size), *end = result;
    const char *bytes = difference->bytes[wanted];
    for (int index = 0; index < difference->count; index++) {
        Change change = difference->changes[index];
        memcpy(end, text, (size_t)change.same);
        memcpy(end + change.same, bytes, (size_t)change.lengths[wanted]);
        end += change.same + change.lengths[wanted];
        bytes += change.lengths[wanted];
        text += change.same + change.lengths[!wanted];
    }
    memcpy(end, text, strlen(text) + 1);
    return result;
}
