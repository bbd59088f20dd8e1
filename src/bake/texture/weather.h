/* What years of use do to a surface: paint chips, edges are rubbed bright, tarnish creeps out of
 * the grooves, and dirt and rust lie where the survey found them. */
#pragma once

#include "bake/texture/survey.h"

/* A spot's surface before any light falls on it. */
typedef struct {
    Color color;
    float gloss;
} Coating;

Coating weather_spot(const Spot *spot, const Survey *survey, Finish finish, int column, int row);
