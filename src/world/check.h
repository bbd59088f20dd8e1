/* Whether a level can be won, judged by the game's own rules of movement. docs/checking.md tells
 * authors what it finds; check/expedition.h tells how.
 *
 * It reads the level and nothing else, so any thread may call it. */
#pragma once

#include "base/diagnostics.h"
#include "world/level.h"

typedef struct {
    Arena arena;   /* owns everything below */
    bool winnable; /* also true of a mere walk, which has no exit and no machines */
    /* The player's feet at each bend, from the start by way of the needed keys, switches and lifts
     * to the exit. It is empty if no exit can be reached. */
    const Vec3 *route;
    int route_count;
    const bool *reached; /* whether the player can get into each cell, by rows of level->width */
} CheckReport;

/* Adds what is wrong to `diagnostics`. A level that cannot be won gets at least one error. */
CheckReport check_level(const Level *level, Diagnostics *diagnostics);

static inline void check_report_free(CheckReport *report) { arena_free(&report->arena); }
