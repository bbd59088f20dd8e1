#include "platform/mixer.h"

#include "platform/mixer_wheel.h"
#include "platform/system.h"

#include <SDL.h>
#include <SDL_mixer.h>

#define VOICE_GLIDE_SECONDS 0.05f
#define WHEEL_GLIDE_SECONDS 0.3f
#define HUSH_GLIDE_SECONDS 0.1f
#define LOOP_GLIDE_SECONDS 1.5f
enum { AMBIENCE_CHANNEL = MIXER_VOICES, FOR_EVER = -1, SEAM_FRAMES = 512 };
enum { LONGEST_HUSH_MILLISECONDS = 80 };

typedef struct {
    Strip strip;
    const Track *track;
    int place; /* in frames */
    int family, priority;
    Uint64 serial; /* greater is younger */
} Voice;

struct Mixer {
    Bus bus;
    Voice voices[MIXER_VOICES]; /* each on the channel of its own number */
    Uint64 voices_started;
    Arena clip_arena;
    Track clips[MIXER_MAX_CLIPS];
    int16_t silent_frames[BUS_FRAMES][2];
    Mix_Chunk silence; /* of those: see start_voice */
    Wheel wheels[MIXER_WHEELS];
    Strip loops[LOOP_COUNT];
    Mix_Music *music;    /* decoded as it plays, which SDL2_mixer can do for only one file ... */
    Mix_Chunk *ambience; /* ... so this is decoded whole */
    _Atomic bool is_lost;
};

/* SDL calls this for every event, on whichever thread made it. */
static int watch_device(void *context, SDL_Event *event) {
    Mixer *mixer = context;
    bool is_ours = event->type == SDL_AUDIODEVICEREMOVED && event->adevice.which != 0;
    if (is_ours) mixer->is_lost = true;
    return 0;
}

bool mixer_is_lost(const Mixer *mixer) { return mixer->is_lost; }

/* The channels have all gone to the bus by now, so `samples` holds the music alone. */
static void finish_buffer(int channel, void *samples, int bytes, void *context) {
    Mixer *mixer = context;
    strip_take(channel, samples, bytes, &mixer->loops[LOOP_MUSIC]);
    for (int wheel = 0; wheel < MIXER_WHEELS; wheel++) wheel_turn(&mixer->wheels[wheel]);
    bus_play(&mixer->bus, samples);
}

typedef void AlsaComplaint(const char *file, int line, const char *function, int error,
                           const char *format, ...);

static void ignore_complaint(const char *file, int line, const char *function, int error,
                             const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

/* Finding no sound card, Linux's sound library prints a screenful about its own insides. */
static void hush_alsa(void *library) {
    int (*set_handler)(AlsaComplaint *);
    *(void **)&set_handler = SDL_LoadFunction(library, "snd_lib_error_set_handler");
    if (set_handler) set_handler(ignore_complaint);
}

static const char *open_device(Mixer *mixer, Arena *arena) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return arena_print(arena, "%s", SDL_GetError());
    SDL_AddEventWatch(watch_device, mixer); /* first, since the very first buffer may fail */
    /* Allowing no changes pins the rate, the format and the size of every buffer. */
    if (Mix_OpenAudioDevice(BUS_RATE, AUDIO_S16SYS, 2, BUS_FRAMES, NULL, 0) != 0) {
        const char *reason = arena_print(arena, "%s", Mix_GetError());
        SDL_DelEventWatch(watch_device, mixer);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return reason;
    }
    return NULL;
}

const char *mixer_open(Arena *arena, Mixer **opened) {
    Mixer *mixer = ARENA_NEW(arena, Mixer, 1);
    void *alsa = SDL_LoadObject("libasound.so.2");
    if (alsa) hush_alsa(alsa);
    const char *problem = open_device(mixer, arena);
    SDL_UnloadObject(alsa);
    if (problem) return problem;
    *opened = mixer;
    mixer->silence =
        (Mix_Chunk){.abuf = (Uint8 *)mixer->silent_frames, .alen = sizeof mixer->silent_frames};
    for (int loop = 0; loop < LOOP_COUNT; loop++)
        strip_start(&mixer->loops[loop], &mixer->bus, (StripSetting){0}, LOOP_GLIDE_SECONDS);
    for (int wheel = 0; wheel < MIXER_WHEELS; wheel++)
        strip_start(&mixer->wheels[wheel].strip, &mixer->bus, (StripSetting){0},
                    WHEEL_GLIDE_SECONDS);
    Mix_AllocateChannels(AMBIENCE_CHANNEL + 1);
    Mix_RegisterEffect(MIX_CHANNEL_POST, finish_buffer, NULL, mixer);
    return NULL;
}

void mixer_close(Mixer *mixer) {
    Mix_UnregisterAllEffects(MIX_CHANNEL_POST); /* or a wheel might read a clip that is gone */
    mixer_stop_voices();
    for (Loop loop = 0; loop < LOOP_COUNT; loop++) mixer_start_loop(mixer, loop, NULL);
    arena_free(&mixer->clip_arena);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_DelEventWatch(watch_device, mixer);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

static const char *load_chunk(const char *path, Mix_Chunk **chunk) {
    *chunk = Mix_LoadWAV(path);
    if (!*chunk) return Mix_GetError();
    if ((*chunk)->alen > 0) return NULL;
    Mix_FreeChunk(*chunk);
    *chunk = NULL;
    return "it holds no samples";
}

const char *mixer_load_clip(Mixer *mixer, int clip, const char *path) {
    Mix_Chunk *chunk = NULL;
    const char *problem = load_chunk(path, &chunk);
    if (!chunk) return problem;
    mixer->clips[clip] = track_create(&mixer->clip_arena, (void *)chunk->abuf,
                                      (int)(chunk->alen / sizeof(int16_t[2])));
    Mix_FreeChunk(chunk);
    return NULL;
}

static void voice_take(int channel, void *samples, int bytes, void *context) {
    Voice *voice = context;
    int count = bytes / (int)sizeof(int16_t[2]);
    track_read(voice->track, voice->place, count, samples);
    voice->place += count;
    strip_take(channel, samples, bytes, &voice->strip);
}

/* SDL2_mixer cannot read a Track, so the channel only keeps time: it plays enough buffers of
 * silence, and its effect fills them. A channel loses its effect whenever it stops. */
static void start_voice(Mixer *mixer, int channel, const Track *track) {
    Voice *voice = &mixer->voices[channel];
    voice->track = track;
    voice->place = 0;
    Mix_RegisterEffect(channel, voice_take, NULL, voice);
    Mix_PlayChannel(channel, &mixer->silence, (track->frames - 1) / BUS_FRAMES);
}

static float loudness_of(const Voice *voice) {
    return voice->strip.wanted_left + voice->strip.wanted_right;
}

static bool matters_less(const Voice *a, const Voice *b) {
    if (a->priority != b->priority) return a->priority < b->priority;
    if (loudness_of(a) != loudness_of(b)) return loudness_of(a) < loudness_of(b);
    return a->serial < b->serial;
}

/* The voice that the family must give up because it is full, if it is. */
static int surplus_copy(const Mixer *mixer, VoiceRequest request) {
    int copies = 0, least = MIXER_NO_VOICE;
    for (int index = 0; index < MIXER_VOICES; index++) {
        const Voice *voice = &mixer->voices[index];
        if (!Mix_Playing(index) || voice->family != request.family) continue;
        if (copies++ == 0 || matters_less(voice, &mixer->voices[least])) least = index;
    }
    return copies >= request.copies ? least : MIXER_NO_VOICE;
}

static int choose_voice(const Mixer *mixer, VoiceRequest request) {
    int surplus = surplus_copy(mixer, request), least = 0;
    if (surplus != MIXER_NO_VOICE) return surplus;
    for (int index = 0; index < MIXER_VOICES; index++) {
        if (!Mix_Playing(index)) return index;
        if (matters_less(&mixer->voices[index], &mixer->voices[least])) least = index;
    }
    return mixer->voices[least].priority <= request.priority ? least : MIXER_NO_VOICE;
}

int mixer_play(Mixer *mixer, VoiceRequest request) {
    const Track *track = &mixer->clips[request.clip];
    int index = track->frames > 0 ? choose_voice(mixer, request) : MIXER_NO_VOICE;
    if (index == MIXER_NO_VOICE) return index;
    Voice *voice = &mixer->voices[index];
    Mix_HaltChannel(index);
    voice->family = request.family;
    voice->priority = request.priority;
    voice->serial = mixer->voices_started++;
    strip_start(&voice->strip, &mixer->bus, request.setting, VOICE_GLIDE_SECONDS);
    start_voice(mixer, index, track);
    return index;
}

bool mixer_is_playing(int voice) { return Mix_Playing(voice); }

void mixer_set_voice(Mixer *mixer, int voice, StripSetting setting) {
    strip_set(&mixer->voices[voice].strip, setting);
}

void mixer_hold_voices(bool held) {
    for (int voice = 0; voice < MIXER_VOICES; voice++) (held ? Mix_Pause : Mix_Resume)(voice);
}

void mixer_stop_voices(void) {
    for (int voice = 0; voice < MIXER_VOICES; voice++) Mix_HaltChannel(voice);
}

void mixer_turn_wheel(Mixer *mixer, int wheel, int clip, float pitch, StripSetting setting) {
    strip_set(&mixer->wheels[wheel].strip, setting);
    mixer->wheels[wheel].wanted_pitch = pitch;
    mixer->wheels[wheel].wanted_track = mixer->clips[clip].frames ? &mixer->clips[clip] : NULL;
}

void mixer_stop_wheels(Mixer *mixer) {
    for (int wheel = 0; wheel < MIXER_WHEELS; wheel++) mixer->wheels[wheel].wanted_track = NULL;
}

static const char *start_music(Mixer *mixer, const char *path) {
    Mix_FreeMusic(mixer->music);
    mixer->music = path ? Mix_LoadMUS(path) : NULL;
    if (!path) return NULL;
    return mixer->music && Mix_PlayMusic(mixer->music, FOR_EVER) == 0 ? NULL : Mix_GetError();
}

/* Lossy coding leaves a loop's two ends a little apart, which would tick in a quiet hum. This leans
 * the last few milliseconds toward where the first samples come from. */
static void mend_seam(Mix_Chunk *chunk) {
    int16_t(*frames)[2] = (void *)chunk->abuf;
    int count = (int)(chunk->alen / sizeof frames[0]);
    for (int ear = 0; ear < 2 && count > 2 * SEAM_FRAMES; ear++) {
        int gap = 2 * frames[0][ear] - frames[1][ear] - frames[count - 1][ear];
        for (int step = 1; step <= SEAM_FRAMES; step++) {
            int16_t *sample = &frames[count - 1 - SEAM_FRAMES + step][ear];
            *sample = (int16_t)SDL_clamp(*sample + gap * step / SEAM_FRAMES, INT16_MIN, INT16_MAX);
        }
    }
}

static const char *start_ambience(Mixer *mixer, const char *path) {
    Strip *strip = &mixer->loops[LOOP_AMBIENCE];
    Mix_HaltChannel(AMBIENCE_CHANNEL);
    Mix_FreeChunk(mixer->ambience);
    mixer->ambience = NULL;
    const char *problem = path ? load_chunk(path, &mixer->ambience) : NULL;
    strip_start(strip, &mixer->bus, (StripSetting){0}, LOOP_GLIDE_SECONDS);
    if (!mixer->ambience) return problem;
    system_return_memory(); /* it was decoded in pieces, and then copied */
    mend_seam(mixer->ambience);
    Mix_RegisterEffect(AMBIENCE_CHANNEL, strip_take, NULL, strip);
    Mix_PlayChannel(AMBIENCE_CHANNEL, mixer->ambience, FOR_EVER);
    return NULL;
}

const char *mixer_start_loop(Mixer *mixer, Loop loop, const char *path) {
    mixer_set_loop(mixer, loop, (StripSetting){0});
    return loop == LOOP_MUSIC ? start_music(mixer, path) : start_ambience(mixer, path);
}

void mixer_set_loop(Mixer *mixer, Loop loop, StripSetting setting) {
    strip_set(&mixer->loops[loop], setting);
}

void mixer_hush_loops(Mixer *mixer) {
    for (Loop loop = 0; loop < LOOP_COUNT; loop++) {
        strip_set_glide(&mixer->loops[loop], HUSH_GLIDE_SECONDS);
        mixer_set_loop(mixer, loop, (StripSetting){0});
    }
    int waited = 0;
    for (Loop loop = 0; loop < LOOP_COUNT; loop++) {
        while (mixer_loop_is_audible(mixer, loop) && waited++ < LONGEST_HUSH_MILLISECONDS)
            SDL_Delay(1);
        strip_set_glide(&mixer->loops[loop], LOOP_GLIDE_SECONDS);
    }
}

bool mixer_loop_is_audible(const Mixer *mixer, Loop loop) { return mixer->loops[loop].level > 0; }
