/* The real mix, as it leaves SDL2_mixer. The device stands still except while a test listens, so
 * what is heard does not depend on how busy the machine is. */
#define _POSIX_C_SOURCE 200809L
#include "app/speaker.h"
#include "platform/mixer.h"
#include "support/levels.h"
#include "support/testing.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_FRAMES = 2 * BUS_RATE, MAX_OWN_FILES = 8, TONE_PERIOD = 50, TONE_PEAK = 8000 };

static const char map[] = "####################\n"
                          "#..................#\n"
                          "#.@................#\n"
                          "#..................#\n"
                          "####################\n"
                          "#..................#\n"
                          "####################\n";

typedef struct {
    Arena arena;
    Level level;
    Game game;
    Speaker *speaker;
    char *folder, *messages;
    const char *own_files[MAX_OWN_FILES];
    int own_file_count;
    size_t message_length;
    FILE *message_stream;
    SDL_AudioDeviceID device;
    SDL_sem *heard_enough;
    int16_t frames[MAX_FRAMES + BUS_FRAMES][2];
    int frame_count, frames_wanted;
} Rig;

typedef struct {
    double left, right, both; /* root mean square, where full scale is 1 */
    double brightness;        /* how far it moves from sample to sample, for its level */
    int peak, steepest;
} Sound;

static void record(void *context, Uint8 *samples, int bytes) {
    Rig *rig = context;
    memcpy(rig->frames[rig->frame_count], samples, bytes);
    rig->frame_count += BUS_FRAMES;
    if (rig->frame_count < rig->frames_wanted) return;
    SDL_PauseAudioDevice(rig->device, 1);
    SDL_SemPost(rig->heard_enough);
}

static Sound measure(const Rig *rig) {
    double power[2] = {0}, movement = 0, scale = rig->frame_count * 32768.0 * 32768.0;
    Sound sound = {0};
    for (int frame = 1; frame < rig->frame_count; frame++)
        for (int ear = 0; ear < 2; ear++) {
            int sample = rig->frames[frame][ear], step = sample - rig->frames[frame - 1][ear];
            power[ear] += (double)sample * sample / scale;
            movement += (double)step * step / scale;
            sound.peak = max_int(sound.peak, abs(sample));
            sound.steepest = max_int(sound.steepest, abs(step));
        }
    sound.left = sqrt(power[0]);
    sound.right = sqrt(power[1]);
    sound.both = sqrt((power[0] + power[1]) / 2);
    sound.brightness = sound.both > 0 ? sqrt(movement / 2) / sound.both : 0;
    return sound;
}

static Sound listen_for(Rig *rig, float seconds) {
    speaker_update(rig->speaker);
    rig->frame_count = 0;
    rig->frames_wanted = (int)(seconds * BUS_RATE);
    SDL_PauseAudioDevice(rig->device, 0);
    assert_int_equal(SDL_SemWaitTimeout(rig->heard_enough, 60000), 0);
    return measure(rig);
}

static void tap_device(Rig *rig) {
    for (SDL_AudioDeviceID id = 1; id < 8; id++)
        if (SDL_GetAudioDeviceStatus(id) == SDL_AUDIO_PLAYING) rig->device = id;
    SDL_PauseAudioDevice(rig->device, 1);
    Mix_SetPostMix(record, rig);
}

static void open_speaker(Rig *rig) {
    rig->speaker = speaker_open((AssetFolders){rig->folder, "assets"}, rig->message_stream);
    tap_device(rig);
}

static void reopen_speaker(Rig *rig) {
    Mix_SetPostMix(NULL, NULL);
    speaker_close(rig->speaker);
    open_speaker(rig);
}

static FILE *create_own_file(Rig *rig, const char *folder, const char *name) {
    const char *parent = arena_print(&rig->arena, "%s/%s", rig->folder, folder);
    if (mkdir(parent, 0700) == 0) rig->own_files[rig->own_file_count++] = parent;
    const char *path = arena_print(&rig->arena, "%s/%s", parent, name);
    rig->own_files[rig->own_file_count++] = path;
    return fopen(path, "wb");
}

/* A steady tone, so that any gap or click in it shows. */
static void write_tone_at(FILE *file, float cycles, uint32_t rate) {
    uint32_t count = lroundf(cycles * TONE_PERIOD), bytes = 2 * count;
    uint32_t format[] = {16, 0x10001, rate, 2 * rate, 0x100002};
    fputs("RIFF", file);
    fwrite(&(uint32_t){36 + bytes}, 4, 1, file);
    fputs("WAVEfmt ", file);
    fwrite(format, sizeof format, 1, file);
    fputs("data", file);
    fwrite(&bytes, 4, 1, file);
    for (uint32_t index = 0; index < count; index++)
        fwrite(&(int16_t){TONE_PEAK * cos(2 * acos(-1) * index / TONE_PERIOD)}, 2, 1, file);
    fclose(file);
}

static void write_tone(FILE *file, float cycles) { write_tone_at(file, cycles, BUS_RATE); }

static void assert_tone(Sound sound) {
    assert_true(sound.both > 0.005);
    assert_near(sound.brightness, 2 * acos(-1) / TONE_PERIOD, 0.003);
}

static void write_rubbish(FILE *file) {
    fputs("This is not a sound, though it is long enough to be taken for one.", file);
    fclose(file);
}

static int count_messages(Rig *rig, const char *text) {
    int count = 0;
    fflush(rig->message_stream);
    for (const char *at = rig->messages; (at = strstr(at, text)); at++) count++;
    return count;
}

static void observe(Rig *rig, Event event) {
    Game game = rig->game;
    game.events = &event;
    game.event_count = 1;
    speaker_observe(rig->speaker, &game);
}

static Event at(EventType type, float x, float y) {
    return (Event){type, ID_NOBODY, THING_GUNNER, .position = {x, y, 0.5f}};
}

static Sound hear_shot(Rig *rig, float x, float y) {
    observe(rig, at(EVENT_FIRE, x, y));
    return listen_for(rig, 0.5f);
}

static void ignore_log(void *context, int category, SDL_LogPriority priority, const char *text) {
    (void)context, (void)category, (void)priority, (void)text;
}

static int set_up(void **state) {
    Rig *rig = *state = test_calloc(1, sizeof(Rig));
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", "/dev/null", 1);
    setenv("SDL_DISKAUDIODELAY", "1", 1);
    SDL_LogSetOutputFunction(ignore_log, NULL); /* the disk driver announces itself */
    rig->folder = mkdtemp(arena_print(&rig->arena, "/tmp/tangent-sound-XXXXXX"));
    rig->message_stream = open_memstream(&rig->messages, &rig->message_length);
    rig->heard_enough = SDL_CreateSemaphore(0);
    rig->level = level_from_text(map);
    game_start(&rig->game, &rig->level, GAME_DEFAULT_OPTIONS);
    open_speaker(rig);
    return 0;
}

static int tear_down(void **state) {
    Rig *rig = *state;
    Mix_SetPostMix(NULL, NULL);
    speaker_close(rig->speaker);
    while (rig->own_file_count > 0) remove(rig->own_files[--rig->own_file_count]);
    rmdir(rig->folder);
    fclose(rig->message_stream);
    free(rig->messages);
    SDL_DestroySemaphore(rig->heard_enough);
    SDL_Quit();
    game_free(&rig->game);
    level_free(&rig->level);
    arena_free(&rig->arena);
    test_free(rig);
    return 0;
}

TEST(the_stock_sounds_load_and_nothing_plays_unasked) {
    assert_int_equal(listen_for(*state, 0.1f).peak, 0);
    assert_int_equal(count_messages(*state, "\n"), 0);
}

TEST(a_shot_is_louder_on_its_own_side) {
    Sound right = hear_shot(*state, 2.5f, 3.5f), left = hear_shot(*state, 2.5f, 1.5f);
    assert_true(right.right > 3 * right.left && left.left > 3 * left.right);
}

TEST(a_far_shot_is_quieter) {
    Sound near = hear_shot(*state, 4.5f, 2.5f), far = hear_shot(*state, 18.5f, 2.5f);
    assert_between(far.both / near.both, 0.15, 0.45);
}

TEST(a_shot_behind_a_wall_is_duller) {
    Sound open = hear_shot(*state, 5.5f, 2.5f), walled = hear_shot(*state, 2.5f, 5.5f);
    assert_between(walled.brightness / open.brightness, 0.05, 0.3);
    assert_between(walled.both / open.both, 0.1, 0.5);
}

TEST(the_pistol_of_a_real_tick_stands_out_over_the_music) {
    Rig *rig = *state;
    speaker_start_level(rig->speaker, "foundry", "foundry");
    listen_for(rig, 0.6f);
    Sound background = listen_for(rig, 1);
    game_tick(&rig->game, (Command){.buttons = BUTTON_FIRE});
    speaker_observe(rig->speaker, &rig->game);
    assert_true(background.both > 0.02 && listen_for(rig, 0.1f).both > 4 * background.both);
}

TEST(a_playing_sound_moves_as_the_player_turns) {
    Rig *rig = *state;
    observe(rig, at(EVENT_EXPLOSION, 2.5f, 3.5f));
    Sound before = listen_for(rig, 0.1f);
    rig->game.player.facing = 180;
    speaker_observe(rig->speaker, &rig->game);
    listen_for(rig, 0.1f);
    Sound after = listen_for(rig, 0.1f);
    assert_true(before.right > 3 * before.left && after.left > 3 * after.right);
}

static void flood(Rig *rig) {
    static const EventType types[] = {EVENT_FIRE, EVENT_AIM,       EVENT_ALERT,     EVENT_IMPACT,
                                      EVENT_HURT, EVENT_DEATH,     EVENT_EXPLOSION, EVENT_STEP,
                                      EVENT_LAND, EVENT_DOOR_OPEN, EVENT_DOOR_CLOSE};
    for (int index = 0; index < 10 * COUNT_OF(types); index++)
        observe(rig, at(types[index % COUNT_OF(types)], 2.5f, 3.5f));
    assert_int_equal(Mix_Playing(-1), MIXER_VOICES);
}

TEST(a_busy_fight_is_loud_but_never_clips) {
    for (int round = 0; round < 8; round++) {
        flood(*state);
        Sound sound = listen_for(*state, 0.1f);
        assert_in_range(sound.peak, 20000, 31500);
    }
}

/* The hit is made a tone that outlasts the flood, to be heard when all else has ended. */
TEST(an_important_sound_survives_a_flood) {
    Rig *rig = *state;
    write_tone(create_own_file(rig, "sounds", "player_hurt.wav"), 2000);
    reopen_speaker(rig);
    flood(rig);
    observe(rig, (Event){EVENT_HURT, ID_PLAYER, THING_PLAYER, .direction = {0, -1, 0}});
    flood(rig);
    listen_for(rig, 1.6f);
    assert_tone(listen_for(rig, 0.2f));
}

/* The warning is on the left, so the right ear has little but the shot. */
TEST(other_effects_make_way_while_a_warning_sounds) {
    Rig *rig = *state;
    write_tone(create_own_file(rig, "sounds", "gunner_shot.wav"), 400);
    reopen_speaker(rig);
    Sound alone = hear_shot(rig, 2.5f, 3.5f);
    observe(rig, at(EVENT_AIM, 2.5f, 1.5f));
    Sound under = hear_shot(rig, 2.5f, 3.5f);
    listen_for(rig, 0.1f);
    assert_between(under.right / alone.right, 0.45, 0.65);
    assert_near(hear_shot(rig, 2.5f, 3.5f).right, alone.right, 0.001);
}

TEST(copies_of_one_sound_are_capped) {
    for (int shot = 0; shot < 20; shot++) observe(*state, at(EVENT_FIRE, 4.5f, 2.5f));
    assert_int_equal(Mix_Playing(-1), stock_sounds[SOUND_GUNNER_SHOT].copies);
}

TEST(a_pause_holds_effects_but_menus_still_sound) {
    Rig *rig = *state;
    observe(rig, at(EVENT_EXPLOSION, 4.5f, 2.5f));
    speaker_pause(rig->speaker, true);
    listen_for(rig, 0.3f);
    assert_int_equal(listen_for(rig, 0.1f).peak, 0);
    speaker_play(rig->speaker, SOUND_MENU_MOVE);
    assert_between(listen_for(rig, 0.1f).both, 0.01, 0.1);
    speaker_pause(rig->speaker, false);
    assert_true(listen_for(rig, 0.1f).both > 0.2);
}

/* A rover on the player's right, for half a second. */
static Sound hear_rover(Rig *rig, Actor *rover, float speed) {
    Game game = rig->game;
    game.actors = rover;
    game.actor_count = 1;
    for (int tick = 0; tick < TICKS_PER_SECOND / 2; tick++) {
        rover->pose.position = vec3(2.5f + (float)(tick % 2) * speed / TICKS_PER_SECOND, 3.5f, 0);
        speaker_observe(rig->speaker, &game);
    }
    listen_for(rig, 0.15f);
    return listen_for(rig, 0.2f);
}

static void assert_falls_silent(Rig *rig) {
    listen_for(rig, 0.3f);
    assert_int_equal(listen_for(rig, 0.05f).peak, 0);
}

TEST(a_motor_rises_with_speed_and_stops_on_pause_restart_and_death) {
    Rig *rig = *state;
    Actor rover = {.id = 1, .kind = THING_ROVER};
    write_tone(create_own_file(rig, "sounds", "rover_motor.wav"), 20);
    reopen_speaker(rig);
    Sound idle = hear_rover(rig, &rover, 0), fast = hear_rover(rig, &rover, 9);
    assert_true(idle.right > 3 * idle.left && fast.both > 2 * idle.both);
    assert_near(fast.brightness / idle.brightness, 2, 0.1);
    assert_true(fast.steepest < fast.peak / 4);
    speaker_pause(rig->speaker, true);
    assert_falls_silent(rig);
    speaker_pause(rig->speaker, false);
    assert_true(hear_rover(rig, &rover, 0).both > 0.005);
    speaker_start_level(rig->speaker, NULL, NULL);
    assert_falls_silent(rig);
    assert_true(hear_rover(rig, &rover, 0).both > 0.005);
    rover.state = STATE_DEAD;
    assert_int_equal(hear_rover(rig, &rover, 0).peak, 0);
}

TEST(the_riveter_held_down_stays_clear_of_the_limiter) {
    Rig *rig = *state;
    rig->game.player.weapon = WEAPON_RIVETER;
    for (int shot = 0; shot < 12; shot++) {
        observe(rig, (Event){EVENT_FIRE, ID_PLAYER, .kind = THING_PLAYER});
        assert_in_range(listen_for(rig, 0.09f).peak, 10000, 20000);
    }
}

TEST(volumes_turn_down_each_their_own) {
    Rig *rig = *state;
    speaker_start_level(rig->speaker, "title", NULL);
    speaker_set_volumes(rig->speaker, (Volumes){.effects = 0, .music = 0});
    assert_int_equal(hear_shot(rig, 4.5f, 2.5f).peak, 0);
    speaker_set_volumes(rig->speaker, (Volumes){.effects = 0, .music = 1});
    assert_true(listen_for(rig, 0.5f).both > 0.01);
}

TEST(one_own_file_replaces_every_variant) {
    Rig *rig = *state;
    write_tone(create_own_file(rig, "sounds", "gunner_shot.wav"), 400);
    reopen_speaker(rig);
    for (int shot = 0; shot < 3; shot++) assert_tone(hear_shot(rig, 4.5f, 2.5f));
}

TEST(own_loops_play_without_a_seam_and_fade_out) {
    Rig *rig = *state;
    write_tone(create_own_file(rig, "music", "yard.wav"), 101);
    write_tone(create_own_file(rig, "ambience", "core.wav"), 103.2f); /* its ends do not meet */
    const char *names[][2] = {{"yard", NULL}, {NULL, "core"}};
    for (int loop = 0; loop < LOOP_COUNT; loop++) {
        speaker_start_level(rig->speaker, names[loop][0], names[loop][1]);
        Sound sound = listen_for(rig, 1);
        assert_tone(sound);
        assert_true(sound.steepest < sound.peak / 6);
        speaker_start_level(rig->speaker, NULL, NULL);
        Sound fade = listen_for(rig, 0.6f);
        assert_true(fade.both > 0.005 && fade.steepest <= sound.steepest);
        assert_int_equal(listen_for(rig, 0.05f).peak, 0);
    }
}

TEST(a_new_ambience_is_decoded_with_the_level_and_not_during_play) {
    Rig *rig = *state;
    speaker_start_level(rig->speaker, "yard", "yard");
    assert_int_equal(Mix_Playing(-1), 1);
    assert_true(listen_for(rig, 0.6f).both > 0.01);
}

TEST(sounds_that_would_fill_the_memory_give_way_to_stock) {
    enum { RATE = 1000, CYCLES_A_SECOND = RATE / TONE_PERIOD };
    Rig *rig = *state;
    write_tone_at(create_own_file(rig, "sounds", "pistol.wav"), 2 * CYCLES_A_SECOND, RATE);
    write_tone_at(create_own_file(rig, "sounds", "gunner_shot.wav"), 599 * CYCLES_A_SECOND, RATE);
    write_tone_at(create_own_file(rig, "ambience", "yard.wav"), 601 * CYCLES_A_SECOND, RATE);
    write_tone_at(create_own_file(rig, "music", "yard.wav"), 1, 1);
    reopen_speaker(rig);
    assert_true(hear_shot(rig, 4.5f, 2.5f).both > 0.03);
    speaker_start_level(rig->speaker, "yard", "yard");
    assert_int_equal(count_messages(rig, "may last 10 minutes"), 2);
    assert_int_equal(count_messages(rig, "sample rate must be"), 1);
    assert_int_equal(count_messages(rig, "pistol.wav"), 0);
}

TEST(unreadable_own_files_warn_once_and_give_way_to_stock) {
    Rig *rig = *state;
    write_rubbish(create_own_file(rig, "sounds", "gunner_shot.wav"));
    write_tone(create_own_file(rig, "sounds", "key.wav"), 0);
    write_rubbish(create_own_file(rig, "music", "yard.ogg"));
    reopen_speaker(rig);
    assert_true(hear_shot(rig, 4.5f, 2.5f).both > 0.03);
    speaker_start_level(rig->speaker, "yard", NULL);
    assert_between(listen_for(rig, 1.5f).both, 0.015, 0.1);
    assert_int_equal(count_messages(rig, "gunner_shot.wav: warning"), 1);
    assert_int_equal(count_messages(rig, "key.wav: warning"), 1);
    assert_int_equal(count_messages(rig, "yard.ogg: warning"), 1);
    assert_int_equal(count_messages(rig, "warning"), 3);
}

TEST(with_no_device_it_says_so_once_and_carries_on) {
    Rig *rig = *state;
    setenv("SDL_AUDIODRIVER", "absent", 1);
    reopen_speaker(rig);
    speaker_start_level(rig->speaker, "yard", "yard");
    observe(rig, at(EVENT_FIRE, 4.5f, 2.5f));
    speaker_pause(rig->speaker, true);
    speaker_play(rig->speaker, SOUND_MENU_SELECT);
    speaker_update(rig->speaker);
    assert_int_equal(count_messages(rig, "no audio device"), 1);
    assert_int_equal(count_messages(rig, "\n"), 1);
}

TEST(a_lost_device_is_given_up_and_the_music_returns_on_the_next) {
    Rig *rig = *state;
    assert_int_equal(speaker_watch(rig->speaker, 60), SPEAKER_NO_NEWS);
    SDL_PushEvent(&(SDL_Event){.adevice = {SDL_AUDIODEVICEREMOVED, .which = rig->device}});
    Mix_SetPostMix(NULL, NULL);
    assert_int_equal(speaker_watch(rig->speaker, 0), SPEAKER_LOST);
    setenv("SDL_AUDIODRIVER", "absent", 1);
    assert_int_equal(speaker_watch(rig->speaker, 60), SPEAKER_NO_NEWS);
    speaker_start_level(rig->speaker, "yard", NULL);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    assert_int_equal(speaker_watch(rig->speaker, 0.1), SPEAKER_NO_NEWS);
    assert_int_equal(speaker_watch(rig->speaker, 60), SPEAKER_FOUND);
    tap_device(rig);
    assert_true(listen_for(rig, 0.3f).both > 0.001);
}

#define FRESH(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        FRESH(the_stock_sounds_load_and_nothing_plays_unasked),
        FRESH(a_shot_is_louder_on_its_own_side),
        FRESH(a_far_shot_is_quieter),
        FRESH(a_lost_device_is_given_up_and_the_music_returns_on_the_next),
        FRESH(a_shot_behind_a_wall_is_duller),
        FRESH(the_pistol_of_a_real_tick_stands_out_over_the_music),
        FRESH(a_playing_sound_moves_as_the_player_turns),
        FRESH(a_busy_fight_is_loud_but_never_clips),
        FRESH(an_important_sound_survives_a_flood),
        FRESH(other_effects_make_way_while_a_warning_sounds),
        FRESH(copies_of_one_sound_are_capped),
        FRESH(a_pause_holds_effects_but_menus_still_sound),
        FRESH(a_motor_rises_with_speed_and_stops_on_pause_restart_and_death),
        FRESH(the_riveter_held_down_stays_clear_of_the_limiter),
        FRESH(volumes_turn_down_each_their_own),
        FRESH(one_own_file_replaces_every_variant),
        FRESH(own_loops_play_without_a_seam_and_fade_out),
        FRESH(a_new_ambience_is_decoded_with_the_level_and_not_during_play),
        FRESH(sounds_that_would_fill_the_memory_give_way_to_stock),
        FRESH(unreadable_own_files_warn_once_and_give_way_to_stock),
        FRESH(with_no_device_it_says_so_once_and_carries_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
