/* One stretch of the level on a poster, with its rulers, route and labels. A long thin level is
 * cut into several, like the lines of a page. */
#pragma once

#include "ui/plan/poster.h"

#define PANEL_RULER_WIDTH 30.0f /* outside the view's box: to its left, and above it */
#define PANEL_RULER_HEIGHT 20.0f

enum { PANEL_MOST_ERRORS = 3 }; /* that a poster tells of and marks */

void panel_draw(const Poster *poster, const Canvas *canvas, PlanView view);

/* Whether the level cannot be won, and this is open ground to which the player cannot get. */
bool panel_is_cut_off(const Poster *poster, int column, int row);

void panel_draw_cut_off(const Canvas *canvas, Box cell);
void panel_draw_route(const Canvas *canvas, const Vec3 *route, int count, PlanView view);

/* The checker's first error is number 1. NULL if there are not so many. */
const Finding *panel_error(const Poster *poster, int number);

/* The least of 1, 2, 5, 10, 20, ... cells that spans this many points. */
int panel_round_cells(float cell, float points);
