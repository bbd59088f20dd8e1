#include "cli/check/slots.h"

#include "stock/sounds.h"
#include "stock/sprites.h"
#include "stock/textures.h"
#include "world/map_reader.h"

#include <string.h>

static void add(Slots *slots, Slot slot, Arena *arena) {
    slots->all = arena_grow(arena, slots->all, slots->count, &slots->capacity, sizeof slot);
    slots->all[slots->count++] = slot;
}

static void add_names(Slots *slots, Names names, const char *folder, SlotKind kind, Arena *arena) {
    for (int id = 0; id < names.count; id++)
        add(slots, (Slot){names_at(names, id), folder, kind, id}, arena);
}

static void add_effect(Slots *slots, int id, Arena *arena) {
    const StockSound *sound = &stock_sounds[id];
    add(slots, (Slot){sound->name, "sounds/", SLOT_EFFECT, id}, arena);
    for (int variant = 1; sound->variants > 1 && variant <= sound->variants; variant++) {
        const char *name = arena_print(arena, "%s_%d", sound->name, variant);
        add(slots, (Slot){name, "sounds/", SLOT_VARIANT, id}, arena);
    }
}

Slots slots_list(Arena *arena) {
    Slots slots = {0};
    add_names(&slots, NAMES_OF(stock_sprites), "sprites/", SLOT_SPRITE, arena);
    add_names(&slots, NAMES_OF(stock_textures), "textures/", SLOT_TEXTURE, arena);
    add(&slots, (Slot){"sky", "", SLOT_SKY, 0}, arena);
    add(&slots, (Slot){"font", "", SLOT_FONT, 0}, arena);
    for (int id = SOUND_NONE + 1; id < SOUND_COUNT; id++) add_effect(&slots, id, arena);
    add_names(&slots, map_music_names(), "music/", SLOT_MUSIC, arena);
    add_names(&slots, map_ambience_names(), "ambience/", SLOT_AMBIENCE, arena);
    return slots;
}

const char *const *slot_endings(const Slot *slot) {
    static const char *const picture[] = {".png", NULL}, *const variant[] = {".wav", NULL};
    static const char *const sound[] = {".wav", ".ogg", NULL};
    return !slot_is_sound(slot) ? picture : slot->kind == SLOT_VARIANT ? variant : sound;
}

const Slot *slots_nearest(const Slots *slots, bool is_sound, const char *folder, const char *name) {
    const Slot *nearest = NULL;
    for (const Slot *slot = slots->all; slot < slots->all + slots->count; slot++) {
        if (slot_is_sound(slot) != is_sound) continue;
        const Slot *other = nearest ? nearest : slot;
        bool wins_tie = strcmp(slot->folder, folder) == 0 && strcmp(other->folder, folder) != 0;
        const char *pair[] = {(wins_tie ? slot : other)->name, (wins_tie ? other : slot)->name};
        const char *nearer = names_nearest(NAMES_OF(pair), name);
        if (nearer) nearest = (nearer == pair[0]) == wins_tie ? slot : other;
    }
    return nearest;
}
