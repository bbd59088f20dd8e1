/* Events into cues: which sound a tick asks for, and where it comes from. sound/hearing.h then says
 * how it reaches the ears. Nothing here touches a device, or the game's own random numbers. */
#pragma once

#include "sim/game.h"
#include "stock/sounds.h"

typedef enum {
    ANCHOR_PLACE,   /* stays where it was made */
    ANCHOR_HEAD,    /* the player's own, or a signal: equal in both ears */
    ANCHOR_BEARING, /* always one step from the head, toward `position`, which is a direction */
    ANCHOR_MACHINE, /* goes with the machine `who` */
    ANCHOR_ATTACK   /* the same, and falls silent if the machine gives up its attack */
} Anchor;

typedef struct {
    SoundId sound;
    int variant;
    float gain;
    Anchor anchor;
    Vec3 position;
    int who;
    bool warns; /* of an attack, so that other sounds should make way */
} Cue;

/* Remembers enough never to play a variant twice running. A zeroed CuePicker is ready. */
typedef struct {
    Random random;
    int last_variant[SOUND_COUNT];
} CuePicker;

/* A sound inside the head, such as a menu's. */
Cue cue_of_sound(CuePicker *picker, SoundId sound);

/* Its sound is SOUND_NONE if the event makes none. */
Cue cue_of_event(CuePicker *picker, const Game *game, const Event *event);

/* Whether one of a tick's events is only another pellet of the same blast, and so needs no cue. */
bool cue_repeats_earlier(const Event *events, int index);

/* What the player feels, over what events sound like: the chime of a secret found, the heartbeat of
 * one who is close to death, or SOUND_NONE. Ask once a tick. */
Cue cue_of_player(CuePicker *picker, const Game *game);
