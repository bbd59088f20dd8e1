/* A card is a picture on a parallelogram in space. Its corner P and edges A and D span a plane with
 * normal N = A x D, and the ray R of a pixel meets that plane at
 *
 *     1 / depth = (N . R) / (N . P)
 *
 * R is linear in the pixel's column and row, so the inverse depth is too, and the texel follows
 * from the point R * depth by two more dot products. One kernel can therefore draw a sprite that
 * faces the eye, a leg that points away from it, and the lid of a crate, all in true perspective.
 * Vectors here are in the camera's space. */
#pragma once

#include "render/kernel/kernels.h"
#include "render/scene.h"

typedef struct {
    Vec3 corner, across, down; /* the picture's top left corner, and its edges */
} Quad;

/* A rectangle of the frame; right and bottom are just outside it. */
typedef struct {
    int left, top, right, bottom;
} Bounds;

typedef struct {
    CardPaint paint;
    Vec2 texel_pixels; /* about how many columns and rows of the frame one texel covers */
    bool has_core;
    BlockSize core_block;
    Bounds bounds;
    float nearest; /* the greatest nearness that it has anywhere, pull included */
    /* Lines (row = value + per_column * column) that it lies below, and above. */
    Gradient upper[4], lower[4];
    int upper_count, lower_count;
} Card;

/* Each returns false if none of the card is in the frame. */

/* It is clipped as if it were `pull` cells nearer, because it stands for something with a front. */
bool card_place(Card *card, const Camera *camera, const Picture *picture, Quad quad, float pull);

/* It lands on whatever of the level lies within `reach` (a vector) of the quad, either way. */
bool card_place_decal(Card *card, const Camera *camera, const Picture *picture, Quad quad,
                      Vec3 reach);

/* `haze` is the share of the haze's colour that lies over it. */
void card_color(Card *card, Finish finish, Color haze_color, float haze);

/* The rows that it may touch in the columns from `left` up to `right`. */
Rows card_rows_within(const Card *card, int left, int right);

/* A ball close by can fill the frame. Its core, which is all of it but the rim, is opaque and
 * smooth, so it is drawn coarsely, and what lies behind it is not drawn at all. */
void card_give_core(Card *card, const Picture *picture);

/* Rows that show only the core, in every column from `left` up to `right`. */
typedef struct {
    Rows rows;
    float farthest; /* the least nearness in them */
} Core;

Core card_core_within(const Card *card, int left, int right);
