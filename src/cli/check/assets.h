/* Warnings about the `assets` folder beside a map: files that the game cannot use, and pictures and
 * sounds that it would never look for. */
#pragma once

#include "base/diagnostics.h"
#include "cli/check/asset_slots.h"
#include "world/level.h"

void assets_check(const Level *level, Diagnostics *diagnostics);

/* What the two halves of that share. */
typedef struct {
    const Level *level;
    const char *folder;
    AssetSlots slots;
    Diagnostics *diagnostics;
    Arena *arena;
} AssetSurvey;

/* assets_unusable.c opens each file that has a slot, and assets_stray.c finds those with none. */
void assets_warn_of_unusable(const AssetSurvey *survey);
void assets_warn_of_strays(const AssetSurvey *survey);
