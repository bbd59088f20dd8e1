#include "sim/actor.h"

const char *const actor_state_names[ACTOR_STATE_COUNT] = {
    [STATE_IDLE] = "idle",     [STATE_CHASE] = "chase",     [STATE_SEARCH] = "search",
    [STATE_COVER] = "cover",   [STATE_AIM] = "aim",         [STATE_FIRE] = "fire",
    [STATE_ATTACK] = "attack", [STATE_RECOVER] = "recover", [STATE_WORK] = "work",
    [STATE_FLINCH] = "flinch", [STATE_DEAD] = "dead"};
