/* What the game's rules make of the map as it is edited: the checker's findings and route, and the
 * cover from one gunner. Both lag a moment behind the document. A zeroed Review is ready. */
#pragma once

#include "editor/chore.h"
#include "editor/cover.h"
#include "world/check.h"

typedef struct {
    Chore checking;
    CheckReport coming;   /* the chore's, until it is collected */
    CheckReport report;   /* the latest that is whole */
    Diagnostics findings; /* likewise: the reader's and the checker's */

    bool shows_cover;
    Vec2 gunner;  /* where the chosen one stands: edits renumber things, but seldom move them */
    Cover *cover; /* NULL if it is not shown, or there is no gunner */
    bool cover_is_growing;
} Review;

void review_free(Review *review);

/* Begins a check if it `may` and must. True if there is something new to draw. */
bool review_update(Review *review, const Document *document, Errands errands, bool may);

/* Starts the cover afresh, for the gunner nearest to review->gunner. Call whenever the level or
 * that choice has changed. */
void review_restart_cover(Review *review, const Level *level);
