#include "cli/check/asset_slots.h"

#include "stock/sounds.h"
#include "stock/sprites.h"
#include "stock/textures.h"
#include "world/map_reader.h"

#include <string.h>

static void add(AssetSlots *slots, AssetSlot slot, Arena *arena) {
    slots->all = arena_grow(arena, slots->all, slots->count, &slots->capacity, sizeof slot);
    slots->all[slots->count++] = slot;
}

static void add_names(AssetSlots *slots, Names names, const char *folder, AssetSlotKind kind,
                      Arena *arena) {
    for (int id = 0; id < names.count; id++)
        add(slots, (AssetSlot){names_at(names, id), folder, kind, id}, arena);
}

static void add_effect(AssetSlots *slots, int id, Arena *arena) {
    const StockSound *sound = &stock_sounds[id];
    add(slots, (AssetSlot){sound->name, "sounds/", ASSET_EFFECT, id}, arena);
    for (int variant = 1; sound->variants > 1 && variant <= sound->variants; variant++) {
        const char *name = arena_print(arena, "%s_%d", sound->name, variant);
        add(slots, (AssetSlot){name, "sounds/", ASSET_VARIANT, id}, arena);
    }
}

AssetSlots asset_slots_list(Arena *arena) {
    AssetSlots slots = {0};
    add_names(&slots, NAMES_OF(stock_sprites), "sprites/", ASSET_SPRITE, arena);
    add_names(&slots, NAMES_OF(stock_textures), "textures/", ASSET_TEXTURE, arena);
    add(&slots, (AssetSlot){"sky", "", ASSET_SKY, 0}, arena);
    add(&slots, (AssetSlot){"font", "", ASSET_FONT, 0}, arena);
    for (int id = SOUND_NONE + 1; id < SOUND_COUNT; id++) add_effect(&slots, id, arena);
    add_names(&slots, map_music_names(), "music/", ASSET_MUSIC, arena);
    add_names(&slots, map_ambience_names(), "ambience/", ASSET_AMBIENCE, arena);
    return slots;
}

const char *const *asset_endings(const AssetSlot *slot) {
    static const char *const picture[] = {".png", NULL}, *const variant[] = {".wav", NULL};
    static const char *const sound[] = {".wav", ".ogg", NULL};
    return !asset_is_sound(slot) ? picture : slot->kind == ASSET_VARIANT ? variant : sound;
}

/* The first of equals wins, so those in the same folder are listed first. */
static AssetSlots list_candidates(const AssetSlots *slots, bool is_sound, const char *folder,
                                  Arena *arena) {
    AssetSlots candidates = {0};
    for (int is_elsewhere = 0; is_elsewhere <= 1; is_elsewhere++)
        for (const AssetSlot *slot = slots->all; slot < slots->all + slots->count; slot++)
            if (asset_is_sound(slot) == is_sound &&
                (strcmp(slot->folder, folder) != 0) == is_elsewhere)
                add(&candidates, *slot, arena);
    return candidates;
}

const AssetSlot *asset_slots_nearest(const AssetSlots *slots, bool is_sound, const char *folder,
                                     const char *name, Arena *arena) {
    AssetSlots candidates = list_candidates(slots, is_sound, folder, arena);
    Names names = {candidates.all, sizeof *candidates.all, candidates.count};
    const char *nearest = names_nearest(names, name);
    return nearest ? &candidates.all[names_find(names, nearest)] : NULL;
}
