/* What each kind of machine sounds like. No fighter borrows from another, so that a player can tell
 * them apart without looking. */
#pragma once

#include "sim/event.h"
#include "stock/sounds.h"

/* SOUND_NONE for what this kind never does. */
SoundId repertoire_sound(ThingKind kind, EventType type);
