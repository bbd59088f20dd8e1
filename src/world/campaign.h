/* A campaign: a folder of maps, and a list that names it and gives their order. docs/campaigns.md
 * describes the format.
 *
 *     name = Night Shift
 *     act = The Yard
 *     dock.map
 *     foundry.map
 *     ending = The sun comes up.
 *
 * Reading the list makes sure that each map is there, but reads none of them. */
#pragma once

#include "base/diagnostics.h"

#define CAMPAIGN_LIST "campaign.txt"
#define CAMPAIGN_UNNAMED "Campaign"
enum { CAMPAIGN_MOST_MAPS = 256, CAMPAIGN_MOST_ENDING_LINES = 64, CAMPAIGN_MAX_BYTES = 1 << 20 };

typedef struct {
    Arena arena; /* owns everything below */
    const char *name;
    const char **maps; /* ready to open: the folder is already in front */
    const char **acts; /* for each map, the act that begins with it, or NULL */
    const char **ending;
    int map_count, ending_count;
    const char *path; /* by which it was read */
} Campaign;

/* Whether the path is a folder or a list, and so not a map. */
bool campaign_is_meant(const char *path);

/* `path` is the folder or the list. With only warnings the result is true, and there is at least
 * one map; after an error there is nothing to free. */
bool campaign_read(const char *path, Campaign *campaign, Diagnostics *diagnostics);

void campaign_free(Campaign *campaign);
