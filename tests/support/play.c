#include "support/play.h"

#include "sim/script/script.h"
#include "support/levels.h"
#include "support/testing.h"

#include <string.h>

static void begin(Play *play, Level level, GameOptions options) {
    *play = (Play){.level = level};
    game_start(&play->game, &play->level, options);
}

void play_start(Play *play, const char *format, ...) {
    char text[16384];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert_between(length, 1, sizeof text - 1);
    begin(play, level_from_text(text), GAME_DEFAULT_OPTIONS);
}

void play_start_file(Play *play, const char *path) {
    begin(play, level_from_file(path), GAME_DEFAULT_OPTIONS);
}

void play_restart(Play *play, GameOptions options) {
    game_free(&play->game);
    begin(play, play->level, options);
}

void play_free(Play *play) {
    game_free(&play->game);
    level_free(&play->level);
}

void play_tick(Play *play, Command command) {
    game_tick(&play->game, command);
    for (int index = 0; index < play->game.event_count; index++) {
        Event event = play->game.events[index];
        play->counts[event.type]++;
        play->latest[event.type] = event;
        play->latest_tick[event.type] = play->game.tick;
    }
}

void play_script(Play *play, const char *text) {
    Script script;
    Diagnostics diagnostics = {0};
    assert_true(script_read_text("test.script", text, strlen(text), &script, &diagnostics));
    for (int tick = 0; tick < script.ticks; tick++) play_tick(play, script_command(&script, tick));
    script_free(&script);
    diagnostics_free(&diagnostics);
}

bool play_until(Play *play, EventType type, int ticks) {
    int before = play->counts[type];
    for (; ticks > 0 && play->counts[type] == before; ticks--) play_tick(play, (Command){0});
    return play->counts[type] > before;
}
