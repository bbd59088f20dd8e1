/* Words that authors bring from other games, and what a map calls the same thing. They are only
 * ever advice: a map has one word for each kind. */
#pragma once

#include "base/diagnostics.h"
#include "world/map/entry.h"

/* Gives the finding that was just reported its mend, for a word that names no kind. The rivals are
 * the kinds that could stand there. False if one of those is as near, or no synonym is near. */
bool synonyms_suggest(const char *typed, Names rivals, EntryHome home, Diagnostics *diagnostics);
