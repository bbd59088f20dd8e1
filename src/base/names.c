#include "base/names.h"

#include <limits.h>
#include <string.h>

enum { LONGEST_NAME = 32, LETTERS_PER_SLIP = 3, SHORTEST_PART = 3, SLIP_COST = 2 * LONGEST_NAME };

const char *names_at(Names names, int index) {
    const void *row = (const char *)names.rows + (size_t)index * names.row_size;
    return *(const char *const *)row;
}

/* tolower would follow the locale, and in Turkish the small I is not i. */
static int small(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static int smaller(int a, int b) { return a < b ? a : b; }

static bool begins_with(const char *text, const char *part) {
    for (; *part; text++, part++)
        if (small(*text) != small(*part)) return false;
    return true;
}

bool names_equal(const char *a, const char *b) {
    while (*a && small(*a) == small(*b)) a++, b++;
    return *a == *b;
}

int names_find(Names names, const char *typed) {
    for (int index = 0; index < names.count; index++)
        if (names_equal(names_at(names, index), typed)) return index;
    return -1;
}

/* The fewest letters added, dropped, changed or swapped that turn a into b. slips[i][j] is the
 * answer for the first i letters of a and the first j of b. */
static int count_slips(const char *a, const char *b) {
    int a_length = smaller((int)strlen(a), LONGEST_NAME);
    int b_length = smaller((int)strlen(b), LONGEST_NAME);
    int slips[LONGEST_NAME + 1][LONGEST_NAME + 1] = {{0}};
    for (int i = 0; i <= LONGEST_NAME; i++) slips[i][0] = slips[0][i] = i;
    for (int i = 1; i <= a_length; i++) {
        for (int j = 1; j <= b_length; j++) {
            int best = smaller(smaller(slips[i - 1][j], slips[i][j - 1]) + 1,
                               slips[i - 1][j - 1] + (small(a[i - 1]) != small(b[j - 1])));
            bool swapped = i > 1 && j > 1 && small(a[i - 1]) == small(b[j - 2]) &&
                           small(a[i - 2]) == small(b[j - 1]);
            slips[i][j] = swapped ? smaller(best, slips[i - 2][j - 2] + 1) : best;
        }
    }
    return slips[a_length][b_length];
}

/* "brick" is far from "firebrick" in slips, but surely meant. */
static bool is_part_of(const char *part, const char *whole) {
    if (strlen(part) < SHORTEST_PART) return false;
    for (; *whole; whole++)
        if (begins_with(whole, part)) return true;
    return false;
}

/* Smaller is nearer, and INT_MAX is too far. Being a part ranks between one slip and two. */
static int remoteness(const char *typed, const char *name) {
    int slips = count_slips(typed, name);
    if (slips > 1 && (is_part_of(typed, name) || is_part_of(name, typed))) return SLIP_COST + slips;
    int allowed = smaller(((int)strlen(typed) + 1) / LETTERS_PER_SLIP, (int)strlen(name) / 2);
    return slips <= allowed ? slips * SLIP_COST : INT_MAX;
}

const char *names_nearest(Names names, const char *typed) {
    const char *nearest = NULL;
    int least = INT_MAX;
    for (int index = 0; index < names.count; index++) {
        int candidate = remoteness(typed, names_at(names, index));
        if (candidate >= least) continue;
        nearest = names_at(names, index);
        least = candidate;
    }
    return nearest;
}

const char *names_list(Names names, const char *lead, Arena *arena) {
    const char *list = lead;
    for (int index = 0; index < names.count; index++)
        list = arena_print(arena, "%s%s %s", list, index > 0 ? "," : "", names_at(names, index));
    return list;
}

void names_suggest(Names names, const char *typed, Diagnostics *diagnostics) {
    if (!diagnostics->kept_latest) return;
    const char *nearest = names_nearest(names, typed);
    if (nearest) {
        diagnostics_mend(diagnostics, "did you mean '%s'?", nearest);
        return;
    }
    Arena scratch = {0};
    diagnostics_mend(diagnostics, "%s", names_list(names, "use one of:", &scratch));
    arena_free(&scratch);
}
