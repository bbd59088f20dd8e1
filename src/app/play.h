/* One attempt at a level, in real time: frames of any length in, ticks of one length out.
 *
 *     ticks    |-------|-------|-------|      Time that is too short for a tick is owed to the next
 *     frames   |----|-----|---------|         frame. The picture is that far between the last two
 *                              <----> owed    states, so it moves evenly at any frame rate.
 */
#pragma once

#include "app/intent.h"
#include "app/recording.h"
#include "app/speaker.h"
#include "app/stage.h"
#include "sim/placement.h"
#include "sim/script/script.h"

/* How it stood when it was decided. */
typedef struct {
    int ticks;
    Player player;
} Tally;

typedef struct {
    Stage *stage;         /* borrowed */
    const Script *script; /* borrowed; NULL when a person plays */
    Recording recording;
    Intent intent;
    double owed_ticks;
    Tally tally;
    int saved_tick; /* at which it was last saved or loaded */
    bool is_edited; /* the map changed on the way, so its time proves nothing */
} Play;

/* Starts the level, and its recording, afresh. */
void play_restart(Play *play);

/* What is kept of an attempt while its level is replaced by an edited one. */
typedef struct {
    Player player;
    bool won;
} PlayMark;

/* Before that. It ends the recording, since no script could replay what comes next. */
PlayMark play_interrupt(Play *play);

/* After it: the player is back in place, with their belongings and full health. One who had won is
 * at the start, and a script begins again. */
void play_carry_on(Play *play, PlayMark mark);

void play_advance(Play *play, const Settings *settings, const Input *input, double seconds,
                  Speaker *speaker);

/* Whether nobody may be at the controls, in a frame that took this long to come. */
bool play_is_unattended(const Play *play, const Input *input, double seconds);

/* Whether it is decided, and the player has had a moment to see how. */
bool play_is_over(const Play *play);

View play_view(const Play *play, const Settings *settings);

/* Turned by a share of a command whose tick has yet to come. */
View play_view_ahead(View view, Command next, float share);
