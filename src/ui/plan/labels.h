/* Names beside the things on a plan. First come, first served: each takes the nearest free place
 * round its thing, and one that finds none is left out. All is in points. */
#pragma once

#include "math/circle.h"
#include "ui/font.h"

typedef struct {
    const Canvas *canvas;
    const Font *font;
    Box bounds;
    uint8_t *claims; /* a Claim for each small square of the bounds, by rows */
    int columns, rows;
} Labels;

typedef enum { CLAIM_NONE, CLAIM_WEAK /* covered only for want of room */, CLAIM_FIRM } Claim;

Labels labels_begin(Arena *arena, const Canvas *canvas, const Font *font, Box bounds);

/* Keeps labels off a box. */
void labels_claim(Labels *labels, Box box, Claim claim);

/* Returns the box in which the text was drawn, which has no width if there was no room. */
Box labels_add(Labels *labels, Circle beside, const char *text, Ink ink);
