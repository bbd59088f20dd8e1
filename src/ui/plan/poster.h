/* A plan to print or share: the whole level with its name, rulers, labels, a key, and the way to
 * the exit or the reason why there is none. */
#pragma once

#include "ui/plan.h"
#include "world/check.h"

typedef struct {
    const Level *level;
    const Thumbnails *thumbnails;
    const Font *font;
    const CheckReport *report;
    const Diagnostics *findings; /* the checker's */
} Poster;

/* Writes every pixel of the frame. */
void poster_draw(const Poster *poster, Image frame);
