/* What can be known of a spot only from those round it: whether it is a ridge or a groove, what
 * has run down onto it, and what glows nearby. Each map has a number for every spot. */
#pragma once

#include "bake/texture/finish.h"

typedef struct {
    float height[RELIEF_SPOTS];
    float near[RELIEF_SPOTS], far[RELIEF_SPOTS]; /* the mean height round about */
    float dirt[RELIEF_SPOTS], rust[RELIEF_SPOTS];
    float shelter[RELIEF_SPOTS]; /* beside a groove, where nothing rubs the tarnish off */
    float halo[3][RELIEF_SPOTS]; /* red, green and blue */
    float spare[RELIEF_SPOTS];
} Survey;

void survey_relief(Survey *survey, const Relief *relief, Finish finish);
