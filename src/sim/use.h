/* The Use button: it throws the switch, or tries the door, that is in front of the player. */
#pragma once

#include "sim/game.h"

typedef enum { SWITCH_DEAD, SWITCH_READY, SWITCH_THROWN } SwitchState;

static inline SwitchState switch_state(const Game *game, const Item *item) {
    if (game_is_done(game, item->thing)) return SWITCH_THROWN;
    return game_has_fired(game, item->thing->waits) ? SWITCH_READY : SWITCH_DEAD;
}

/* At most one of the two. */
typedef struct {
    const Item *item; /* a switch that is not yet thrown, or NULL */
    int door; /* an index in level->doors, or -1; it may be a push wall, which is a secret */
} UseTarget;

/* What Use would act on now. */
UseTarget use_find_target(const Game *game);

void use_press(Game *game);
