#include "stock/sounds.h"

const StockSound stock_sounds[SOUND_COUNT] = {
    [SOUND_PISTOL] = {"pistol", 3, 1, 40, PRIORITY_VITAL, 3},
    [SOUND_IMPACT_WALL] = {"impact_wall", 3, 0.6f, 24, PRIORITY_DETAIL, 4},
    [SOUND_IMPACT_METAL] = {"impact_metal", 3, 0.45f, 24, PRIORITY_DETAIL, 4},
    [SOUND_IMPACT_EARTH] = {"impact_earth", 2, 0.45f, 20, PRIORITY_DETAIL, 4},
    [SOUND_IMPACT_BODY] = {"impact_body", 3, 0.75f, 40, PRIORITY_ACTION, 4},
    [SOUND_IMPACT_BOLT] = {"impact_bolt", 2, 0.5f, 20, PRIORITY_ACTION, 4},
    [SOUND_RICOCHET] = {"ricochet", 2, 0.35f, 24, PRIORITY_DETAIL, 2},
    [SOUND_EXPLOSION] = {"explosion", 1, 1.4f, 60, PRIORITY_WARNING, 3},
    [SOUND_STEP_CONCRETE] = {"step_concrete", 4, 0.32f, 10, PRIORITY_DETAIL, 2},
    [SOUND_STEP_METAL] = {"step_metal", 4, 0.24f, 10, PRIORITY_DETAIL, 2},
    [SOUND_STEP_GRATE] = {"step_grate", 3, 0.28f, 10, PRIORITY_DETAIL, 2},
    [SOUND_STEP_GRAVEL] = {"step_gravel", 4, 0.24f, 10, PRIORITY_DETAIL, 2},
    [SOUND_LAND] = {"land", 1, 0.55f, 14, PRIORITY_ACTION, 2},
    [SOUND_BUMP] = {"bump", 2, 0.36f, 10, PRIORITY_DETAIL, 1},
    [SOUND_PLAYER_HURT] = {"player_hurt", 3, 1, 10, PRIORITY_VITAL, 2},
    [SOUND_PLAYER_DEATH] = {"player_death", 1, 0.9f, 0, PRIORITY_VITAL, 1},
    [SOUND_HEARTBEAT] = {"heartbeat", 1, 0.45f, 0, PRIORITY_WARNING, 1},
    [SOUND_GUNNER_ALERT] = {"gunner_alert", 2, 0.6f, 30, PRIORITY_WARNING, 3},
    [SOUND_GUNNER_CHARGE] = {"gunner_charge", 1, 0.55f, 45, PRIORITY_WARNING, 6},
    [SOUND_GUNNER_SHOT] = {"gunner_shot", 2, 0.8f, 45, PRIORITY_ACTION, 5},
    [SOUND_GUNNER_STEP] = {"gunner_step", 3, 0.5f, 13, PRIORITY_DETAIL, 5},
    [SOUND_GUNNER_HURT] = {"gunner_hurt", 2, 0.5f, 30, PRIORITY_ACTION, 3},
    [SOUND_GUNNER_DEATH] = {"gunner_death", 1, 1, 45, PRIORITY_WARNING, 3},
    [SOUND_DOOR_OPEN] = {"door_open", 1, 0.55f, 20, PRIORITY_ACTION, 3},
    [SOUND_DOOR_CLOSE] = {"door_close", 1, 0.55f, 20, PRIORITY_ACTION, 3},
    [SOUND_DOOR_LOCKED] = {"door_locked", 1, 0.45f, 12, PRIORITY_VITAL, 1},
    [SOUND_HEALTH] = {"health", 1, 0.45f, 0, PRIORITY_VITAL, 2},
    [SOUND_KEY] = {"key", 1, 0.55f, 0, PRIORITY_VITAL, 1},
    [SOUND_WIN] = {"win", 1, 0.8f, 0, PRIORITY_VITAL, 1},
    [SOUND_MENU_MOVE] = {"menu_move", 1, 0.35f, 0, PRIORITY_VITAL, 2},
    [SOUND_MENU_SELECT] = {"menu_select", 1, 0.35f, 0, PRIORITY_VITAL, 2},
    [SOUND_PAUSE] = {"pause", 1, 0.3f, 0, PRIORITY_VITAL, 1},
};

const char *stock_sound_file(SoundId sound, int variant, Arena *arena) {
    const StockSound *stock = &stock_sounds[sound];
    if (stock->variants == 1) return arena_print(arena, "sounds/%s.wav", stock->name);
    return arena_print(arena, "sounds/%s_%d.wav", stock->name, variant + 1);
}
