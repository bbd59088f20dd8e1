/* A player's way through a campaign. A zeroed Tour is one level played alone. */
#pragma once

#include "app/play.h"
#include "world/campaign.h"

typedef struct {
    const Campaign *campaign; /* borrowed */
    int index;                /* of the map on the stage */
    int next;                 /* of the map to go on to, which is further if some were skipped */
    /* Of the levels that have been won and left behind. */
    int levels, ticks, kills, machines, shots, hits, secrets, all_secrets;
} Tour;

static inline bool tour_has_next(const Tour *tour) {
    return tour->campaign && tour->next < tour->campaign->map_count;
}

/* For when the level on the stage is to be played again. */
static inline void tour_stay(Tour *tour) { tour->next = tour->index + 1; }

/* With the level that has just been won counted in. */
Tour tour_with(Tour tour, const Play *play);

typedef struct Session Session;

/* Starts a map, or a campaign at one of its maps, with nothing carried. If it cannot be read, its
 * errors are shown over the screen, and all else stays as it was. */
void tour_begin(Session *session, const char *path, int index);

/* Takes over the level of a saved game, and starts it; its file is not followed. The tour lacks its
 * campaign, which is read from the path unless that is NULL. */
void tour_resume(Session *session, Level level, const char *campaign_path, Tour tour,
                 GameOptions options);

/* Before a game is left. If its level is won and another follows, that one takes the stage and is
 * autosaved, so that the player will continue from there. */
void tour_keep_win(Session *session);

/* What menus do. A map that cannot be read leaves the stage as it is, and shows its errors. */
void tour_go_on(Session *session);
void tour_skip(Session *session);
