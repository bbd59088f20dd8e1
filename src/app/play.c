#include "app/play.h"

#include <string.h>

/* After a longer stall the game falls behind the clock, so that the player is not killed unseen. */
#define LONGEST_FRAME_SECONDS 0.2
#define ABSENCE_SECONDS 5.0 /* after this long, hands have left the controls */

static const int ticks_to_linger[] = {[OUTCOME_WON] = 20, [OUTCOME_DEAD] = 75};

void play_restart(Play *play) {
    recording_end(&play->recording, &play->stage->game);
    stage_restart(play->stage);
    *play = (Play){.stage = play->stage, .script = play->script, .recording = play->recording};
    recording_begin(&play->recording, play->stage->game.options);
}

PlayMark play_interrupt(Play *play) {
    const Game *game = &play->stage->game;
    recording_remark(&play->recording,
                     "the map was changed here: replay this on the map as it was");
    recording_end(&play->recording, game);
    return (PlayMark){game->player, game->outcome == OUTCOME_WON};
}

void play_carry_on(Play *play, PlayMark mark) {
    Game *game = &play->stage->game;
    if (play->script) play_restart(play);
    if (play->script || mark.won) return;
    play->is_edited = true;
    placement_put_player(game, stance_of(&mark.player));
    kit_give(kit_of(&mark.player), &game->player);
    memcpy(game->player.keys, mark.player.keys, sizeof mark.player.keys);
}

static void tick(Play *play, Speaker *speaker) {
    const Game *game = &play->stage->game;
    bool undecided = game->outcome == OUTCOME_PLAYING;
    Command command =
        play->script ? script_command(play->script, game->tick) : intent_take(&play->intent);
    stage_tick(play->stage, command);
    speaker_observe(speaker, game);
    if (!undecided) return;
    recording_add(&play->recording, command);
    play->tally = (Tally){game->tick, game->player};
    if (game->outcome != OUTCOME_PLAYING) recording_end(&play->recording, game);
}

/* A level that opens with a hint waits while it is read, until the player first does something. */
static bool awaits_player(const Play *play) {
    const Game *game = &play->stage->game;
    if (play->script || game->tick != 1 || intent_is_to_act(&play->intent)) return false;
    for (int index = 0; index < game->event_count; index++)
        if (game->events[index].type == EVENT_MESSAGE) return true;
    return false;
}

void play_advance(Play *play, const Settings *settings, const Input *input, double seconds,
                  Speaker *speaker) {
    if (seconds > LONGEST_FRAME_SECONDS) seconds = LONGEST_FRAME_SECONDS;
    if (!play->script)
        intent_gather(&play->intent, settings, input, &play->stage->game.player, (float)seconds);
    play->owed_ticks += seconds * TICKS_PER_SECOND;
    while (play->owed_ticks >= 1) {
        if (!awaits_player(play)) tick(play, speaker);
        play->owed_ticks -= 1;
    }
}

bool play_is_unattended(const Play *play, const Input *input, double seconds) {
    return input->events.focus_lost || input->events.pad_lost ||
           (seconds > ABSENCE_SECONDS && !play->script);
}

bool play_is_over(const Play *play) {
    const Game *game = &play->stage->game;
    return game->outcome != OUTCOME_PLAYING &&
           game->tick - play->tally.ticks >= ticks_to_linger[game->outcome];
}

View play_view_ahead(View view, Command next, float share) {
    view.facing += share * next.turn;
    view.pitch = clamp_float(view.pitch + share * next.look, -PLAYER_MAX_PITCH, PLAYER_MAX_PITCH);
    return view;
}

View play_view(const Play *play, const Settings *settings) {
    const Game *game = &play->stage->game;
    View view = stage_view(play->stage, settings, (float)play->owed_ticks);
    if (game->outcome != OUTCOME_PLAYING) return view;
    /* The view runs ahead by the part of the next command that is already known. */
    Command next = play->script ? script_command(play->script, game->tick) : play->intent.waiting;
    return play_view_ahead(view, next, play->script ? view.blend : 1);
}
