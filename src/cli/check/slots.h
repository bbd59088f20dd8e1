/* Every file that a map's `assets` folder can replace, and which of them a stray file was meant
 * to be. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>

typedef enum {
    SLOT_SPRITE,
    SLOT_TEXTURE,
    SLOT_SKY,
    SLOT_FONT,
    SLOT_EFFECT,
    SLOT_VARIANT,
    SLOT_MUSIC,
    SLOT_AMBIENCE
} SlotKind;

typedef struct {
    const char *name;   /* "barrel" */
    const char *folder; /* "sprites/", or "" */
    SlotKind kind;
    int id; /* a SpriteId, TextureId or SoundId */
} Slot;

typedef struct {
    Slot *all;
    int count, capacity;
} Slots;

Slots slots_list(Arena *arena);

static inline bool slot_is_sound(const Slot *slot) { return slot->kind >= SLOT_EFFECT; }
static inline bool slot_can_glow(const Slot *slot) { return slot->kind <= SLOT_TEXTURE; }

/* The endings under which the game looks for it, in order, and then NULL. */
const char *const *slot_endings(const Slot *slot);

/* Of the sounds or of the pictures, the one whose name is nearest, or NULL. Between equals, one in
 * the same folder wins. */
const Slot *slots_nearest(const Slots *slots, bool is_sound, const char *folder, const char *name);
