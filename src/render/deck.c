#include "render/deck.h"

enum { DIGIT_BITS = 6, DIGITS = 4, LAST_ORDER = (1 << DIGIT_BITS * DIGITS) - 1 };

Deck deck_create(Arena *arena, int capacity) {
    Deck deck = {.cards = ARENA_NEW(arena, Card, capacity), .capacity = capacity};
    deck.entries = ARENA_NEW(arena, DeckEntry, capacity);
    deck.spare = ARENA_NEW(arena, DeckEntry, capacity);
    return deck;
}

Card *deck_next(Deck *deck) {
    return deck->count < deck->capacity ? &deck->cards[deck->count] : NULL;
}

void deck_keep(Deck *deck, float distance) {
    Bounds bounds = deck->cards[deck->count].bounds;
    uint32_t order =
        LAST_ORDER - (uint32_t)(clamp_float(distance / (2 * CAMERA_FAR), 0, 1) * LAST_ORDER);
    deck->entries[deck->count] =
        (DeckEntry){order, (uint32_t)deck->count, (int16_t)bounds.left, (int16_t)bounds.right};
    deck->count++;
}

static void sort_by_digit(const DeckEntry *from, DeckEntry *to, int count, int shift) {
    enum { VALUES = 1 << DIGIT_BITS };
    int starts[VALUES + 1] = {0};
    for (int index = 0; index < count; index++) starts[(from[index].order >> shift) % VALUES + 1]++;
    for (int value = 0; value < VALUES; value++) starts[value + 1] += starts[value];
    for (int index = 0; index < count; index++)
        to[starts[(from[index].order >> shift) % VALUES]++] = from[index];
}

/* A radix sort, because qsort may allocate and need not keep equal cards in order. */
void deck_sort(Deck *deck) {
    for (int digit = 0; digit < DIGITS; digit += 2) {
        sort_by_digit(deck->entries, deck->spare, deck->count, digit * DIGIT_BITS);
        sort_by_digit(deck->spare, deck->entries, deck->count, (digit + 1) * DIGIT_BITS);
    }
}
