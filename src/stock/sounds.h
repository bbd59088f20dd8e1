/* The sounds that come with the game. The baker makes each effect into assets/sounds/NAME.wav or,
 * where it is heard often enough to need variants, into NAME_1.wav, NAME_2.wav and so on. Every
 * file fills its range, and the table says how loud it is played. */
#pragma once

#include "base/arena.h"

enum { SOUND_SAMPLE_RATE = 44100, SOUND_MAX_VARIANTS = 4 };

typedef enum {
    SOUND_NONE,
    /* Shots, and where they end. */
    SOUND_PISTOL,
    SOUND_IMPACT_WALL,
    SOUND_IMPACT_METAL,
    SOUND_IMPACT_EARTH,
    SOUND_IMPACT_BODY,
    SOUND_IMPACT_BOLT,
    SOUND_RICOCHET,
    SOUND_EXPLOSION,
    /* The player's body. */
    SOUND_STEP_CONCRETE,
    SOUND_STEP_METAL,
    SOUND_STEP_GRATE,
    SOUND_STEP_GRAVEL,
    SOUND_LAND,
    SOUND_BUMP,
    SOUND_PLAYER_HURT,
    SOUND_PLAYER_DEATH,
    SOUND_HEARTBEAT,
    /* Machines. */
    SOUND_GUNNER_ALERT,
    SOUND_GUNNER_CHARGE,
    SOUND_GUNNER_SHOT,
    SOUND_GUNNER_STEP,
    SOUND_GUNNER_HURT,
    SOUND_GUNNER_DEATH,
    SOUND_DOOR_OPEN,
    SOUND_DOOR_CLOSE,
    SOUND_DOOR_LOCKED,
    /* Signals. */
    SOUND_HEALTH,
    SOUND_KEY,
    SOUND_WIN,
    SOUND_MENU_MOVE,
    SOUND_MENU_SELECT,
    SOUND_PAUSE,
    SOUND_COUNT
} SoundId;

/* When there is no room for all, the lower gives way. */
typedef enum { PRIORITY_DETAIL, PRIORITY_ACTION, PRIORITY_WARNING, PRIORITY_VITAL } SoundPriority;

typedef struct {
    const char *name;
    int variants;
    float gain;  /* from close by */
    float range; /* in cells: where it has faded to nothing; 0 is heard inside the head */
    SoundPriority priority;
    int copies; /* how many may play at once */
} StockSound;

extern const StockSound stock_sounds[SOUND_COUNT];

/* Such as "sounds/pistol_1.wav". Variants count from 0. */
const char *stock_sound_file(SoundId sound, int variant, Arena *arena);
