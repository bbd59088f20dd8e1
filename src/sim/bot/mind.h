/* All that the bot keeps in its head, and the parts that share it. In each tick:
 *
 *     wits      what can be seen and heard becomes Contacts, after a reaction time
 *     errands   which key, switch, pickup, machine or exit to make for
 *     access    where to stand for that
 *     travel    the way there, over the chart
 *     fight     whom to shoot, and with what
 *     footwork  where to step meanwhile
 *
 * The last three fill in a Wish, which bot.c presses keys for. Times are the game's ticks. */
#pragma once

#include "sim/bot.h"
#include "sim/bot/chart.h"

enum { BOT_REACTION_TICKS = 15 };

/* What it knows of one machine. */
typedef struct {
    const Thing *post;      /* where the map puts it; NULL once it has been found not to be there */
    const Thing *thing;     /* as the map gives it; NULL for one that joins later */
    bool known;             /* whether `place` is worth anything */
    bool visible, exposed;  /* some part of it can be seen; and shot */
    Vec3 place;             /* its middle, when last seen or heard */
    Vec3 part;              /* from there to the part that shows */
    Vec3 velocity, assumed; /* the second follows the first late, as a person's hand does */
    int seen_from, seen_until; /* the latest stretch for which it was in view */
    int ignored_until;
} Contact;

/* Something to answer between two ticks. */
typedef struct {
    Vec3 place; /* that it comes from */
    int from, until;
    bool hurt;
} Alarm;

typedef enum {
    ERRAND_NONE,
    ERRAND_TAKE,
    ERRAND_THROW,
    ERRAND_ENTER, /* a trigger, or the exit */
    ERRAND_HUNT,
    ERRAND_BLAST, /* a barrel that is in the way */
    ERRAND_HIDE,  /* behind a pillar, from the foreman */
    ERRAND_ROAM,
} ErrandKind;

typedef struct {
    ErrandKind kind;
    const Thing *thing; /* that it concerns, or NULL */
    int machine;        /* that is hunted */
    Vec3 place;         /* to reach, or to look at */
    int node;           /* where the route ends */
    float cost;
    bool urgent; /* it goes on during a fight */
} Errand;

#define NO_ERRAND ((Errand){.cost = INFINITY})

typedef struct {
    int *nodes;
    int count;
    int next;          /* the node that it is walking at */
    float nearest;     /* that it has come to that node ... */
    int stalled_ticks; /* ... and for how long it has come no nearer */
    int arrived_ticks; /* for which it has been at the end */
    Vec2 stall;        /* where it was last held up */
    bool running;
    bool left; /* it has stepped off the route, which must be found again */
} Route;

typedef struct {
    int target;             /* or ID_NOBODY */
    int hit_tick;           /* when it took that target on, or last hurt anything */
    int open_tick;          /* when there was last no pillar between them */
    int calm_tick;          /* when it last had a target */
    int trigger_tick;       /* before which it does not fire */
    int armed_tick;         /* when it last changed weapon */
    Vec2 error, error_goal; /* of its aim, in degrees */
} Fight;

typedef struct {
    Vec2 heading; /* unit, or zero to stand */
    int until;
    float side; /* that it likes to strafe to: 1 or -1 */
    bool dodging;
} Footwork;

struct Bot {
    Arena arena;
    Random random;
    Chart chart;
    Contact *contacts; /* in the order of game->actors */
    Alarm noise, attack;
    Errand errand;
    int review_tick;    /* when errands are next weighed */
    int *shunned_until; /* for each of the level's things, after an errand to it has failed */
    Route route;
    Fight fight;
    Footwork footwork;
    Vec2 turning; /* degrees a tick, to the right and upward */
    BotTrouble trouble;
};

typedef struct {
    Vec3 gaze;             /* the direction to look in, of any length; zero for no change */
    bool startled;         /* it turns as fast as it can */
    Vec2 step;             /* from the player to where it wants to be */
    bool exact;            /* it means to stop there */
    const Cell *bound_for; /* which it enters even if that is a drop, a lift or a hazard */
    Command command;       /* all but the walking and turning */
} Wish;

static inline bool alarm_is_ringing(const Alarm *alarm, const Game *game) {
    return game->tick >= alarm->from && game->tick < alarm->until;
}

static inline Contact *bot_contact(const Bot *bot, int id) { return &bot->contacts[id - 1]; }

static inline float bot_range(const Game *game, Vec3 place) {
    return vec2_distance(vec3_plan(game->player.position), vec3_plan(place));
}

static inline bool bot_chance(Bot *bot, int percent) {
    return random_below(&bot->random, 100) < percent;
}

void wits_start(Bot *bot, const Game *game);
void wits_tick(Bot *bot, const Game *game);

void errands_tick(Bot *bot, const Game *game);

/* Each gives an errand with its node and cost, which is INFINITY if it cannot be done now. */
Errand access_item(const Bot *bot, const Game *game, const Item *item);
Errand access_mechanism(const Bot *bot, const Game *game, const Thing *thing);
Errand access_exit(const Bot *bot);
Errand access_hiding_place(Bot *bot, const Game *game, Circle pillar, Vec3 foreman);

/* For a shot at the errand's place. Nodes that cost `limit` or more are not tried. */
Errand access_vantage(const Bot *bot, const Game *game, Errand errand, float limit);

/* Whether a prop would stop a shot. */
bool access_is_screened(const Bot *bot, Vec3 eye, Vec3 place);

/* Nothing has come of shooting from where it stands, so the next vantage is to be elsewhere. */
void access_give_up_vantage(Bot *bot, const Game *game);

/* Follows the latest flood back from the errand's node. */
void travel_set_out(Bot *bot, const Game *game);
void travel_tick(Bot *bot, const Game *game, Wish *wish);

/* Sets fight.target. */
void fight_choose(Bot *bot, const Game *game);
void fight_tick(Bot *bot, const Game *game, Wish *wish);

/* The sling's way round a pillar that hides one point from another; its length is 0 for none. */
Course fight_wrap(const Game *game, Vec3 eye, Vec3 place);

/* Takes the step over while it dodges, or holds its ground. False if it leaves that to travel. */
bool footwork_tick(Bot *bot, const Game *game, Wish *wish);
