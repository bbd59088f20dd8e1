#include "app/speaker.h"

#include "base/folder.h"
#include "platform/clock.h"
#include "platform/mixer.h"
#include "sound/hearing.h"
#include "sound/motors.h"
#include "sound/sound_file.h"

#include <string.h>

#define EFFECTS_GAIN 0.75f
#define FAINTEST 0.002f      /* quieter than this is not worth a voice */
#define MAKING_WAY_GAIN 0.5f /* of other effects, while a warning sounds */
#define CLEAR_WARNING 0.2f   /* the loudness, in both ears together, that earns all of that */
#define BACKGROUND_GAIN 0.55f
#define BACKGROUND_DULLNESS 0.8f
/* Looking for a device holds up a frame, so it is kept to a small share of the time. */
#define LEAST_SECONDS_BETWEEN_LOOKS 2.0
#define MOST_SECONDS_BETWEEN_LOOKS 20.0
#define LOOKING_SHARE 0.005

_Static_assert(SOUND_COUNT <= MIXER_MAX_CLIPS / SOUND_MAX_VARIANTS, "every variant needs a clip");
_Static_assert((int)MOTORS_HEARD <= MIXER_WHEELS, "every motor needs a wheel");

static const struct {
    const char *folder;
    float gain;
} loop_kinds[LOOP_COUNT] = {[LOOP_MUSIC] = {"music", 0.27f}, [LOOP_AMBIENCE] = {"ambience", 0.16f}};

struct Speaker {
    Arena arena;
    Arena device_arena;     /* for the mixer, or for why there is none */
    Mixer *mixer;           /* NULL with no device */
    double seconds_to_look; /* until it may try to open one again */
    AssetFolders folders;
    FileStamp own_stamp;
    FILE *messages;
    Volumes volumes;
    CuePicker picker;
    Motors motors;
    bool replaced[SOUND_COUNT]; /* by one file of the author's, which serves for every variant */
    double own_effect_seconds;
    Cue playing[MIXER_VOICES];
    const char *wanted_loops[LOOP_COUNT], *loops[LOOP_COUNT]; /* names; "" for none */
    float warning;                                            /* the loudest that is sounding */
    bool paused, decided;
};

static int clip_of(SoundId sound, int variant) { return (int)sound * SOUND_MAX_VARIANTS + variant; }

static void warn(Speaker *speaker, const char *path, const char *problem, const char *mend) {
    Diagnostics diagnostics = {0};
    diagnostics_report(&diagnostics, SEVERITY_WARNING, (Place){.path = path},
                       "cannot play this sound: %s", problem);
    diagnostics_mend(&diagnostics, "%s", mend);
    diagnostics_print(&diagnostics, speaker->messages);
    diagnostics_free(&diagnostics);
}

/* Takes what a loading function returned. */
static bool check_loaded(Speaker *speaker, const char *path, const char *problem) {
    if (problem) warn(speaker, path, problem, "put a WAV or OGG Vorbis file there");
    return !problem;
}

/* Whether an author's file may be decoded. Its length is added to `seconds_held`, which is NULL for
 * one that is read as it plays. */
static bool admit(Speaker *speaker, const char *path, double *seconds_held) {
    double seconds = 0;
    if (!path || !check_loaded(speaker, path, sound_file_measure(path, &seconds))) return false;
    const char *problem = seconds_held ? sound_file_hold(seconds, seconds_held) : NULL;
    if (problem) warn(speaker, path, problem, "shorten it");
    return !problem;
}

/* The author's sounds/pistol.wav, say, or else pistol.ogg; NULL if there is neither. */
static const char *own_path(Speaker *speaker, const char *folder, const char *name) {
    Arena *arena = &speaker->arena;
    const char *wav = arena_print(arena, "%s/%s.wav", folder, name);
    const char *ogg = arena_print(arena, "%s/%s.ogg", folder, name);
    const char *path = asset_own_path(speaker->folders, wav, arena);
    return path ? path : asset_own_path(speaker->folders, ogg, arena);
}

static bool load_clip(Speaker *speaker, int clip, const char *path) {
    return check_loaded(speaker, path, mixer_load_clip(speaker->mixer, clip, path));
}

static void load_variant(Speaker *speaker, SoundId sound, int variant) {
    Arena *arena = &speaker->arena;
    const char *file = stock_sound_file(sound, variant, arena);
    bool numbered = stock_sounds[sound].variants > 1; /* or else load_sound has tried this name */
    const char *own = numbered ? asset_own_path(speaker->folders, file, arena) : NULL;
    int clip = clip_of(sound, variant);
    if (admit(speaker, own, &speaker->own_effect_seconds) && load_clip(speaker, clip, own)) return;
    load_clip(speaker, clip, arena_print(arena, "%s/%s", speaker->folders.stock, file));
}

static void load_sound(Speaker *speaker, SoundId sound) {
    const char *own = own_path(speaker, "sounds", stock_sounds[sound].name);
    speaker->replaced[sound] = admit(speaker, own, &speaker->own_effect_seconds) &&
                               load_clip(speaker, clip_of(sound, 0), own);
    if (speaker->replaced[sound]) return;
    for (int variant = 0; variant < stock_sounds[sound].variants; variant++)
        load_variant(speaker, sound, variant);
}

/* Of all the author's sounds together. */
static FileStamp stamp_own_files(AssetFolders folders) {
    static const char *const kinds[] = {"sounds", "music", "ambience"};
    Arena arena = {0};
    FileStamp stamp = 0;
    for (int kind = 0; folders.own && kind < COUNT_OF(kinds); kind++)
        stamp += folder_stamp(arena_print(&arena, "%s/%s", folders.own, kinds[kind]));
    arena_free(&arena);
    return stamp;
}

bool speaker_is_stale(const Speaker *speaker, AssetFolders folders) {
    return speaker->mixer && stamp_own_files(folders) != speaker->own_stamp;
}

/* Returns NULL, or why there is no device. */
static const char *connect_device(Speaker *speaker) {
    double start = clock_seconds();
    arena_free(&speaker->device_arena);
    for (Loop loop = 0; loop < LOOP_COUNT; loop++) speaker->loops[loop] = "";
    speaker->own_effect_seconds = 0;
    const char *problem = mixer_open(&speaker->device_arena, &speaker->mixer);
    for (SoundId sound = SOUND_NONE + 1; !problem && sound < SOUND_COUNT; sound++)
        load_sound(speaker, sound);
    double wait = fmin((clock_seconds() - start) / LOOKING_SHARE, MOST_SECONDS_BETWEEN_LOOKS);
    speaker->seconds_to_look = fmax(wait, LEAST_SECONDS_BETWEEN_LOOKS);
    return problem;
}

/* One that has served for a while is replaced on the next frame, if there is another. */
SpeakerNews speaker_watch(Speaker *speaker, double seconds) {
    speaker->seconds_to_look -= seconds;
    if (!speaker->mixer)
        return speaker->seconds_to_look > 0 || connect_device(speaker) ? SPEAKER_NO_NEWS
                                                                       : SPEAKER_FOUND;
    if (!mixer_is_lost(speaker->mixer)) return SPEAKER_NO_NEWS;
    mixer_close(speaker->mixer);
    speaker->mixer = NULL;
    return SPEAKER_LOST;
}

Speaker *speaker_open(AssetFolders folders, FILE *messages) {
    Arena arena = {0};
    Speaker *speaker = ARENA_NEW(&arena, Speaker, 1);
    if (folders.own) folders.own = arena_print(&arena, "%s", folders.own);
    folders.stock = arena_print(&arena, "%s", folders.stock);
    *speaker =
        (Speaker){.arena = arena, .folders = folders, .messages = messages, .volumes = {1, 1}};
    speaker->own_stamp = stamp_own_files(folders);
    for (Loop loop = 0; loop < LOOP_COUNT; loop++) speaker->wanted_loops[loop] = "";
    const char *problem = connect_device(speaker);
    if (problem)
        fprintf(messages, "tangent: no audio device, so playing without sound (%s)\n", problem);
    return speaker;
}

void speaker_close(Speaker *speaker) {
    if (speaker->mixer) mixer_close(speaker->mixer);
    arena_free(&speaker->device_arena);
    Arena arena = speaker->arena; /* which holds the speaker itself */
    arena_free(&arena);
}

void speaker_start_level(Speaker *speaker, const char *music, const char *ambience) {
    speaker->motors = (Motors){0};
    speaker->paused = speaker->decided = false;
    speaker->wanted_loops[LOOP_MUSIC] = arena_print(&speaker->arena, "%s", music ? music : "");
    speaker->wanted_loops[LOOP_AMBIENCE] =
        arena_print(&speaker->arena, "%s", ambience ? ambience : "");
    if (!speaker->mixer) return;
    mixer_stop_voices();
    mixer_stop_wheels(speaker->mixer);
    if (!ambience || strcmp(ambience, speaker->loops[LOOP_AMBIENCE]) == 0) return;
    /* Decoding an ambience takes some frames and holds up the device. Done now, in silence, it is
     * part of loading the level; after a slow fade it would be a stumble in play. */
    mixer_hush_loops(speaker->mixer);
    speaker_update(speaker);
}

/* Squared, because the ear hears a slider at half way as much more than half. */
static float gain_of_volume(float volume) { return square(clamp_float(volume, 0, 1)); }

static StripSetting setting_of(const Speaker *speaker, Heard heard) {
    float gain = EFFECTS_GAIN * gain_of_volume(speaker->volumes.effects);
    return (StripSetting){heard.left * gain, heard.right * gain, heard.dullness};
}

static void play_cue(Speaker *speaker, Cue cue, Heard heard) {
    if (cue.sound == SOUND_NONE || heard.left + heard.right < FAINTEST) return;
    const StockSound *stock = &stock_sounds[cue.sound];
    VoiceRequest request = {.clip =
                                clip_of(cue.sound, speaker->replaced[cue.sound] ? 0 : cue.variant),
                            .family = (int)cue.sound,
                            .copies = stock->copies,
                            .priority = (int)stock->priority,
                            .setting = setting_of(speaker, heard)};
    int voice = mixer_play(speaker->mixer, request);
    if (voice != MIXER_NO_VOICE) speaker->playing[voice] = cue;
}

static Heard heard_in_mix(const Speaker *speaker, const Game *game, const Cue *cue) {
    Heard heard = hearing_of_cue(game, cue);
    if (cue->warns) return heard;
    float gain = lerp(1, MAKING_WAY_GAIN, min_float(speaker->warning / CLEAR_WARNING, 1));
    return (Heard){heard.left * gain, heard.right * gain, heard.dullness};
}

static void play_in_game(Speaker *speaker, const Game *game, Cue cue) {
    if (cue.sound != SOUND_NONE) play_cue(speaker, cue, heard_in_mix(speaker, game, &cue));
}

static void move_voices(Speaker *speaker, const Game *game) {
    float warning = 0;
    for (int voice = 0; voice < MIXER_VOICES; voice++) {
        if (!mixer_is_playing(voice)) continue;
        const Cue *cue = &speaker->playing[voice];
        Heard heard = heard_in_mix(speaker, game, cue);
        mixer_set_voice(speaker->mixer, voice, setting_of(speaker, heard));
        if (cue->warns) warning = max_float(warning, heard.left + heard.right);
    }
    speaker->warning = warning;
}

static void play_motors(Speaker *speaker, const Game *game) {
    motors_follow(&speaker->motors, game);
    for (int index = 0; index < MOTORS_HEARD; index++) {
        const Motor *motor = &speaker->motors.heard[index];
        mixer_turn_wheel(speaker->mixer, index, clip_of(motor->cue.sound, 0), motor->pitch,
                         setting_of(speaker, heard_in_mix(speaker, game, &motor->cue)));
    }
}

void speaker_observe(Speaker *speaker, const Game *game) {
    if (!speaker->mixer) return;
    speaker->decided = game->outcome != OUTCOME_PLAYING;
    move_voices(speaker, game);
    for (int index = 0; index < game->event_count; index++)
        if (!cue_repeats_earlier(game->events, index))
            play_in_game(speaker, game, cue_of_event(&speaker->picker, game, &game->events[index]));
    play_motors(speaker, game);
    play_in_game(speaker, game, cue_of_player(&speaker->picker, game));
}

static bool start_loop_file(Speaker *speaker, Loop loop, const char *path) {
    return check_loaded(speaker, path, mixer_start_loop(speaker->mixer, loop, path));
}

static void start_wanted_loop(Speaker *speaker, Loop loop) {
    const char *folder = loop_kinds[loop].folder, *name = speaker->wanted_loops[loop];
    speaker->loops[loop] = name;
    if (name[0] == '\0') {
        mixer_start_loop(speaker->mixer, loop, NULL);
        return;
    }
    const char *own = own_path(speaker, folder, name);
    double *seconds_held = loop == LOOP_AMBIENCE ? &(double){0} : NULL;
    if (admit(speaker, own, seconds_held) && start_loop_file(speaker, loop, own)) return;
    start_loop_file(
        speaker, loop,
        arena_print(&speaker->arena, "%s/%s/%s.ogg", speaker->folders.stock, folder, name));
}

static StripSetting loop_setting(const Speaker *speaker, Loop loop) {
    if (speaker->loops[loop][0] == '\0') return (StripSetting){0};
    float volume = loop == LOOP_MUSIC ? speaker->volumes.music : speaker->volumes.effects;
    float gain = loop_kinds[loop].gain * gain_of_volume(volume);
    if (!speaker->paused && !speaker->decided) return (StripSetting){gain, gain, 0};
    return (StripSetting){gain * BACKGROUND_GAIN, gain * BACKGROUND_GAIN, BACKGROUND_DULLNESS};
}

/* A change waits until all that is changing is silent. */
void speaker_update(Speaker *speaker) {
    if (!speaker->mixer) return;
    bool changing[LOOP_COUNT], fading = false;
    for (Loop loop = 0; loop < LOOP_COUNT; loop++) {
        changing[loop] = strcmp(speaker->loops[loop], speaker->wanted_loops[loop]) != 0;
        fading |= changing[loop] && mixer_loop_is_audible(speaker->mixer, loop);
    }
    for (Loop loop = 0; loop < LOOP_COUNT; loop++)
        if (changing[loop] && !fading) start_wanted_loop(speaker, loop);
    for (Loop loop = 0; loop < LOOP_COUNT; loop++)
        mixer_set_loop(speaker->mixer, loop,
                       changing[loop] && fading ? (StripSetting){0} : loop_setting(speaker, loop));
}

void speaker_pause(Speaker *speaker, bool paused) {
    if (paused == speaker->paused) return;
    speaker->paused = paused;
    if (!speaker->mixer) return;
    mixer_hold_voices(paused);
    if (!paused) return;
    mixer_stop_wheels(speaker->mixer); /* the next tick starts them again */
    speaker_play(speaker, SOUND_PAUSE);
}

void speaker_play(Speaker *speaker, SoundId sound) {
    if (!speaker->mixer) return;
    Cue cue = cue_of_sound(&speaker->picker, sound);
    play_cue(speaker, cue, (Heard){cue.gain, cue.gain, 0});
}

void speaker_set_volumes(Speaker *speaker, Volumes volumes) { speaker->volumes = volumes; }
