/* Which levels the player has reached, and their best at each, kept in the store as "progress".
 * A zeroed Progress knows nothing and keeps nothing. */
#pragma once

#include "app/store/store.h"
#include "sim/rules.h"
#include "world/campaign.h"

typedef struct {
    Store *store; /* borrowed */
    Record record;
} Progress;

/* A level is known by its campaign's name and its file's, so that moving the game loses nothing.
 * A player's own map, with no campaign's name to tell it from others, is known by its folder too.
 */
typedef struct {
    uint64_t hash;
} LevelKey;

/* The campaign may be NULL. For `home`, see home.h. */
LevelKey level_key(const Campaign *campaign, const char *map, const char *home);

/* Each may be from a different win. With none, `ticks` is 0. */
typedef struct {
    int ticks, kills, secrets;
} Best;

/* The earlier bests that a win has beaten. */
typedef struct {
    bool time, kills, secrets;
    bool score, wave; /* or a run in an arena */
} Feats;

/* In an arena. Each may be from a different run. With none, `wave` is 0. */
typedef struct {
    int score, wave;
} BestRun;

void progress_open(Progress *progress, Store *store);
void progress_close(Progress *progress);

bool progress_has_reached(const Progress *progress, LevelKey key);
Best progress_best(const Progress *progress, LevelKey key, Skill skill);
BestRun progress_best_run(const Progress *progress, LevelKey key, Skill skill);

/* These write at once. */
void progress_reach(Progress *progress, LevelKey key);
Feats progress_win(Progress *progress, LevelKey key, Skill skill, Best win);
Feats progress_end_run(Progress *progress, LevelKey key, Skill skill, BestRun run);
