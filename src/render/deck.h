/* The cards of a frame, to be drawn from the farthest to the nearest: each is laid over what is
 * behind it, so soft edges and smoke come out right. */
#pragma once

#include "render/card.h"

/* All that a strip needs to pass over a card that is not its own, kept small for the cache. */
typedef struct {
    uint32_t order; /* cards are drawn in rising order */
    uint32_t card;
    int16_t left, right;
} DeckEntry;

typedef struct {
    Card *cards;
    DeckEntry *entries, *spare;
    int count, capacity;
} Deck;

Deck deck_create(Arena *arena, int capacity);

/* The place for the next card, or NULL if the deck is full. It counts once deck_keep is called. */
Card *deck_next(Deck *deck);

/* Cards at equal distances keep the order they came in. */
void deck_keep(Deck *deck, float distance);

void deck_sort(Deck *deck);
