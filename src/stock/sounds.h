/* The sounds that come with the game. The baker makes each effect into assets/sounds/NAME.wav or,
 * where it is heard often enough to need variants, into NAME_1.wav, NAME_2.wav and so on. Every
 * file fills its range, and the table says how loud it is played. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>

enum { SOUND_SAMPLE_RATE = 44100, SOUND_MAX_VARIANTS = 4 };

/* A sound's number seeds its noise, so one added anywhere but at the end rebakes all after it. */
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
    /* The gunner, and doors. */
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
    /* The other weapons, and what is picked up for them. */
    SOUND_SCATTERGUN,
    SOUND_RIVETER,
    SOUND_SLING,
    SOUND_WRAP,
    SOUND_SWITCH,
    SOUND_EMPTY,
    SOUND_WEAPON,
    SOUND_AMMUNITION,
    SOUND_ARMOUR,
    /* The other machines. */
    SOUND_HOUND_ALERT,
    SOUND_HOUND_SNARL,
    SOUND_HOUND_LUNGE,
    SOUND_HOUND_STEP,
    SOUND_HOUND_HURT,
    SOUND_HOUND_DEATH,
    SOUND_ROVER_ALERT,
    SOUND_ROVER_BEEPER,
    SOUND_ROVER_SHOT,
    SOUND_ROVER_HURT,
    SOUND_ROVER_DEATH,
    SOUND_ROVER_MOTOR,
    SOUND_DRONE_ALERT,
    SOUND_DRONE_LOCK,
    SOUND_DRONE_DIVE,
    SOUND_DRONE_SHOT,
    SOUND_DRONE_HURT,
    SOUND_DRONE_DEATH,
    SOUND_DRONE_ROTORS,
    SOUND_ARM_ALERT,
    SOUND_ARM_RATCHET,
    SOUND_ARM_STRIKE,
    SOUND_ARM_HURT,
    SOUND_ARM_DEATH,
    SOUND_ARM_SERVO,
    SOUND_CRANE_GRAB,
    SOUND_CRANE_RELEASE,
    SOUND_FOREMAN_ALERT,
    SOUND_FOREMAN_SIREN,
    SOUND_FOREMAN_STRIKE,
    SOUND_FOREMAN_SHOT,
    SOUND_FOREMAN_HURT,
    SOUND_FOREMAN_PHASE,
    SOUND_FOREMAN_DEATH,
    /* Mechanisms. */
    SOUND_THROW,
    SOUND_REFUSE,
    SOUND_LIFT_START,
    SOUND_LIFT_MOTOR,
    SOUND_LIFT_STOP,
    SOUND_PUSH_WALL,
    SOUND_SECRET,
    SOUND_SIZZLE,
    SOUND_POWER_UP,
    /* More signals. */
    SOUND_MESSAGE,
    SOUND_TALLY_TICK,
    SOUND_TALLY_TOTAL,
    SOUND_SAVE,
    SOUND_WAVE,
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
    bool loops; /* a motor's, which runs round and round and takes no voice */
} StockSound;

extern const StockSound stock_sounds[SOUND_COUNT];

/* Such as "sounds/pistol_1.wav". Variants count from 0. */
const char *stock_sound_file(SoundId sound, int variant, Arena *arena);
