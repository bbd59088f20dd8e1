/* libFuzzer's way in. FUZZ_TARGET names the target, and FUZZ_FOLDER a folder that it may write in.
 * .make/fuzz.sh sets both. */
#include "base/names.h"
#include "base/random.h"
#include "fuzz/targets.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t length, size_t capacity);

static Range range;
static const Target *target;
static const char *save_to;

int LLVMFuzzerInitialize(const int *count, char ***arguments) {
    (void)count, (void)arguments;
    const char *name = getenv("FUZZ_TARGET"), *folder = getenv("FUZZ_FOLDER");
    int index = name ? names_find(NAMES_OF(targets), name) : -1;
    if (index < 0 || !folder) {
        fputs("Run this with 'make fuzz', or set FUZZ_TARGET and FUZZ_FOLDER.\n", stderr);
        exit(EXIT_FAILURE);
    }
    target = &targets[index];
    save_to = getenv("FUZZ_SAVE_TO");
    range_open(&range, folder);
    return 0;
}

/* This is how maps become seeds for the saves. */
static void save_game(void) {
    Arena arena = {0};
    FILE *file = fopen(
        arena_print(&arena, "%s/%llx", save_to, (unsigned long long)game_hash(&range.stage->game)),
        "wb");
    if (!file) abort();
    fputs(range_save(&range, &arena), file);
    fclose(file);
    arena_free(&arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    if (range_try(&range, target, (const char *)bytes, length) && save_to) save_game();
    return 0;
}

static bool is_in_number(uint8_t byte) { return byte && strchr("-.0123456789", byte); }

static bool begins_number(const uint8_t *bytes, size_t at) {
    return at > 0 && isdigit(bytes[at]) && strchr(" =,-", bytes[at - 1]);
}

/* Few changes to bytes leave a file that still reads, so half of all changes swap one number for
 * another at the edge of some range. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t capacity, unsigned seed) {
    static const char *const edges[] = {
        "0",          "1",          "-1",          "2",    "3",    "7",     "0.5",
        "0.001",      "1e-30",      "0.999",       "-0.5", "16",   "32",    "64",
        "-64",        "90",         "-90",         "180",  "255",  "360",   "1000",
        "-1000",      "4096",       "1e4",         "-1e4", "1e6",  "65535", "1000000",
        "1000000000", "2147483647", "-2147483648", "1e9",  "3e38", "-3e38"};
    uint64_t choice = random_scramble(seed);
    size_t start = length ? (choice >> 32) % length : 0;
    while (start < length && !begins_number(bytes, start)) start++;
    size_t end = start;
    while (end < length && is_in_number(bytes[end])) end++;
    const char *edge = edges[(choice >> 8 & 0xffff) % COUNT_OF(edges)];
    size_t size = strlen(edge), changed = length - (end - start) + size;
    if (choice % 2 || start == end || changed > capacity)
        return LLVMFuzzerMutate(bytes, length, capacity);
    memmove(bytes + start + size, bytes + end, length - end);
    for (size_t at = 0; at < size; at++) bytes[start + at] = (uint8_t)edge[at];
    return changed;
}
