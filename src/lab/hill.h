/* The ground and the machines of the tilt lesson. A gunner, a hound and a rover cross one hill from
 * west to east, each in its own lane, moved by the game's own bodies with their minds left out.
 *
 * The game always uses every aid. What is shown is a copy of each machine, from which the aids
 * that are switched off have been taken back out. Lengths are in cells and angles in degrees. */
#pragma once

#include "lab/diorama.h"

enum { HILL_GUNNER, HILL_HOUND, HILL_ROVER, HILL_RUNNERS };
enum { HILL_MOST_TICKS = 512 };

/* The x at which a crossing begins and ends. */
#define HILL_START 3.0f
#define HILL_END 13.0f

typedef struct {
    bool smoothing, footprint, spine, foot_ik;
} HillAids;

typedef struct {
    Actor shown;
    Vec2 leans[HILL_MOST_TICKS]; /* its x and its pitch, at each tick of this crossing */
    int ticks;
    float worst_jolt; /* the most that it has turned in one of them */
} Runner;

/* It points into itself, so it must not be moved once it is open. */
typedef struct {
    Diorama diorama;
    HillAids aids;
    Runner runners[HILL_RUNNERS];
} Hill;

/* diorama_free closes it. */
void hill_open(Hill *hill, const RendererOptions *options);

/* Starts every crossing again, and runs each as far as `x`. */
void hill_run_to(Hill *hill, HillAids aids, float x);

/* Once all have reached the end, they start again. */
void hill_tick(Hill *hill);

/* Draws one machine as it is shown, alone on the hill. */
void hill_draw(Hill *hill, int runner, const Canvas *canvas, Box box, View view);

/* How far a foot that should be planted is above the ground; negative if it is buried. */
float hill_foot_gap(const Hill *hill, const Foot *foot);

/* Nose up is positive. */
float hill_pitch(Quaternion tilt);
