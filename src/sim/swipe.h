/* A robot arm's attack: it winds up, strikes, stays a moment, and draws back the way it came.
 *
 *                 _.--._            Pulled straight at a hidden player, the arm would only press on
 *         __..--'(      )\          the pillar: a local minimum. So its target is led along the
 *     base        `-..-'  player    tangent path, and the pillar's penalty bends the arm after it.
 */
#pragma once

#include "math/wrap.h"
#include "sim/manipulator.h"

typedef enum {
    SWIPE_READY,
    SWIPE_COILING, /* only a curled arm, which may have to pass a pillar and curl the other way */
    SWIPE_WINDING,
    SWIPE_STRIKING,
    SWIPE_SPENT,
    SWIPE_RETURNING
} SwipePhase;

enum { SWIPE_MOST_STRIKE_TICKS = 44 };

typedef struct {
    Manipulator arm;
    SwipePhase phase;
    int ticks;      /* in this phase */
    int rest_ticks; /* before it may strike again */
    Course route;   /* from the shoulder to where the player was */
    float led;      /* how far along it the target has come */
    Angles trail[SWIPE_MOST_STRIKE_TICKS];
    int trail_count;
} Swipe;

/* The tip's way to the player, straight or round one post. Its length is 0 if none is in reach. */
Course swipe_route(const Game *game, const Manipulator *arm);

static inline bool swipe_is_ready(const Swipe *swipe) {
    return swipe->phase == SWIPE_READY && swipe->rest_ticks == 0;
}

/* EVENT_AIM is reported when it begins to wind up. */
void swipe_begin(Game *game, const Actor *actor, Swipe *swipe, Course route);

/* Gives up any attack that is under way. */
void swipe_abandon(Swipe *swipe);

/* One tick of a living arm. Between attacks it folds, and faces along `bearing`. */
void swipe_tick(Game *game, const Actor *actor, Swipe *swipe, float bearing);

void swipe_hash(const Swipe *swipe, Hash *hash);
