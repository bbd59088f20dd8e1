/* All that the game loop needs for sound: it joins sound/, which decides what is heard, to the
 * mixer, which plays it. With no audio device it says so once, and is silent until one comes. */
#pragma once

#include "base/asset_folders.h"
#include "sim/game.h"
#include "stock/sounds.h"

typedef struct Speaker Speaker;

typedef struct {
    float effects, music; /* each from 0 to 1, which is how it opens; ambience is an effect */
} Volumes;

/* Never NULL. It keeps its own copy of the folders' names. Warnings go to `messages`. */
Speaker *speaker_open(AssetFolders folders, FILE *messages);
void speaker_close(Speaker *speaker);

typedef enum { SPEAKER_NO_NEWS, SPEAKER_LOST, SPEAKER_FOUND } SpeakerNews;

/* Once a frame, with the seconds since the last. It gives up a device that has gone, and now and
 * then looks for another. */
SpeakerNews speaker_watch(Speaker *speaker, double seconds);

/* Whether the author's sounds in these folders are no longer the ones that it opened with. */
bool speaker_is_stale(const Speaker *speaker, AssetFolders folders);

/* Ends a pause, stops all effects, and fades over to loops such as "yard"; NULL is silence. A loop
 * that is already playing plays on. */
void speaker_start_level(Speaker *speaker, const char *music, const char *ambience);

/* After every tick. */
void speaker_observe(Speaker *speaker, const Game *game);

/* After every frame has been shown, paused or not. This carries the loops through their fades. */
void speaker_update(Speaker *speaker);

/* Holds the effects, silences the motors, and lets the loops sink into the background. */
void speaker_pause(Speaker *speaker, bool paused);

/* A sound from no place, such as SOUND_MENU_MOVE or SOUND_MENU_SELECT. It plays during a pause. */
void speaker_play(Speaker *speaker, SoundId sound);

void speaker_set_volumes(Speaker *speaker, Volumes volumes);
