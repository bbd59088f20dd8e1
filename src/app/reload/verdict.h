/* Asks the checker whether a map can be won, while the game goes on. It reads the map for itself,
 * so the level in play may be replaced meanwhile. A zeroed Verdict has been asked nothing. */
#pragma once

#include "base/diagnostics.h"
#include "base/task.h"

typedef struct {
    const char *asked; /* the map whose turn is next, or NULL */
    const char *judged;
    bool wanted; /* whether the answer that is on its way still matters */
    bool winnable;
    Diagnostics findings;
    Task task;
} Verdict;

/* Withdraws any earlier question; NULL does only that. The path must last until verdict_stop. */
void verdict_ask(Verdict *verdict, const char *map);

/* Call every frame. True, once, if the map cannot be won: `reasons` is then filled with warnings.
 */
bool verdict_update(Verdict *verdict, Diagnostics *reasons);

/* Waits for the task. */
void verdict_stop(Verdict *verdict);
