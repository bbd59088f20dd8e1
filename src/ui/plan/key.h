/* The key beside a poster's plan, which explains only what the level has. */
#pragma once

#include "ui/plan/poster.h"

#define KEY_ROW_HEIGHT 25.0f
#define KEY_COLUMN_WIDTH 168.0f

typedef enum {
    SIGN_ROUTE,
    SIGN_UNREACHED,
    SIGN_EXIT,
    SIGN_DOOR, /* and one after it for each Key */
    SIGN_WALL = SIGN_DOOR + KEY_COUNT,
    SIGN_GATE,
    SIGN_PUSH_WALL,
    SIGN_LIFT,
    SIGN_HAZARD,
    SIGN_AMBUSH,
    SIGN_ROOFED,
    SIGN_SKY,
    SIGN_HEIGHTS,
    SIGN_STEP,
    SIGN_LEDGE,
    SIGN_RAMP,
    SIGN_CONTOUR,
    SIGN_SENDS,
    SIGN_WAITS,
    SIGN_COUNT
} Sign;

typedef struct {
    int things[THING_KIND_COUNT]; /* how many of each */
    bool signs[SIGN_COUNT];
    float lowest, highest; /* of the ground */
    float start;           /* the height at which the player starts */
    int signal_count;      /* that are named */
    int row_count;
} PlanKey;

PlanKey plan_key_of(const Poster *poster);

/* Down the box, and on in further columns. */
void plan_key_draw(const PlanKey *key, const Poster *poster, const Canvas *canvas, Box box);
