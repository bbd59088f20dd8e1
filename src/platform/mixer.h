/* The sound device, through SDL2_mixer: short clips on a fixed number of voices, over two long
 * loops. It knows nothing of the game. Only one can be open at a time, and one thread calls it.
 * Functions that return text return NULL, or the reason why they failed. */
#pragma once

#include "base/arena.h"
#include "platform/mixer_bus.h"

#include <stdbool.h>

enum { MIXER_VOICES = 32, MIXER_WHEELS = 5, MIXER_MAX_CLIPS = 512, MIXER_NO_VOICE = -1 };

typedef struct Mixer Mixer;

const char *mixer_open(Arena *arena, Mixer **opened);
void mixer_close(Mixer *mixer);

/* Whether the device has been unplugged, or has failed. It is then silent for good. */
bool mixer_is_lost(const Mixer *mixer);

/* Fills a clip, once. The caller numbers them, from 0 up to MIXER_MAX_CLIPS. */
const char *mixer_load_clip(Mixer *mixer, int clip, const char *path);

typedef struct {
    int clip;
    int family, copies; /* at most this many of a family play at once */
    int priority;
    StripSetting setting;
} VoiceRequest;

/* With no voice free, it takes one from a sound of no higher priority: the lowest, and of those the
 * faintest. Returns the voice, or MIXER_NO_VOICE. */
int mixer_play(Mixer *mixer, VoiceRequest request);
bool mixer_is_playing(int voice);
void mixer_set_voice(Mixer *mixer, int voice, StripSetting setting);

/* Holds the voices that are playing now, or lets them go on. New ones still play. */
void mixer_hold_voices(bool held);
void mixer_stop_voices(void);

/* Keeps a clip repeating, at `pitch` times its own speed, until the wheel is given another. A clip
 * that was never filled is silence. */
void mixer_turn_wheel(Mixer *mixer, int wheel, int clip, float pitch, StripSetting setting);
void mixer_stop_wheels(Mixer *mixer);

typedef enum { LOOP_MUSIC, LOOP_AMBIENCE, LOOP_COUNT } Loop;

/* Cuts off what was playing, and starts a file (or nothing, for NULL) at a gain of 0. */
const char *mixer_start_loop(Mixer *mixer, Loop loop, const char *path);

/* Starts a slow fade. */
void mixer_set_loop(Mixer *mixer, Loop loop, StripSetting setting);

/* Fades both loops out in a few hundredths of a second, and waits for that. */
void mixer_hush_loops(Mixer *mixer);
bool mixer_loop_is_audible(const Mixer *mixer, Loop loop);
