/* Every file that a map's `assets` folder can replace, and which of them a stray file was meant
 * to be. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>

typedef enum {
    ASSET_SPRITE,
    ASSET_TEXTURE,
    ASSET_SKY,
    ASSET_FONT,
    ASSET_EFFECT,
    ASSET_VARIANT,
    ASSET_MUSIC,
    ASSET_AMBIENCE
} AssetSlotKind;

typedef struct {
    const char *name;   /* "barrel" */
    const char *folder; /* "sprites/", or "" */
    AssetSlotKind kind;
    int id; /* a SpriteId, TextureId or SoundId */
} AssetSlot;

typedef struct {
    AssetSlot *all;
    int count, capacity;
} AssetSlots;

AssetSlots asset_slots_list(Arena *arena);

static inline bool asset_is_sound(const AssetSlot *slot) { return slot->kind >= ASSET_EFFECT; }
static inline bool asset_can_glow(const AssetSlot *slot) { return slot->kind <= ASSET_TEXTURE; }

/* The endings under which the game looks for it, in order, and then NULL. */
const char *const *asset_endings(const AssetSlot *slot);

/* Of the sounds or of the pictures, the one whose name is nearest, or NULL. Between equals, one in
 * the same folder wins. */
const AssetSlot *asset_slots_nearest(const AssetSlots *slots, bool is_sound, const char *folder,
                                     const char *name, Arena *arena);
