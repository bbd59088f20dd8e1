/* Four legs on one clock. Each foot comes down at its own moment in the cycle, and stays exactly
 * where it was put until the body has passed over it. The faster the body, the sooner that is, and
 * the moments slide from a trot's to a gallop's:
 *
 *                      trot                    gallop
 *     front left   #########.........    .......####.......      # planted
 *     front right  .........#########    .........####.....      . swinging
 *     hind left    .........#########    ..####............
 *     hind right   #########.........    ####..............
 *
 * The body lies in the plane of the feet: its up is (front - hind) x (right - left).
 * Lengths are in cells. */
#pragma once

#include "sim/walker.h"

enum { FRONT_LEFT, FRONT_RIGHT, HIND_LEFT, HIND_RIGHT, QUADRUPED_FEET };

typedef struct {
    int ticks, ticks_left; /* 0 left while the foot is planted */
    Vec2 offset;           /* of the foot from its home */
} Swing;

typedef struct {
    int clock; /* ticks into the cycle */
    Swing swings[QUADRUPED_FEET];
    Vec3 bearings[QUADRUPED_FEET]; /* each planted foot, or the ground under a lifted one's hip */
    Quaternion plane;              /* the tilt of the bearings, smoothed */
} Quadruped;

/* The unit normal of the plane that best fits four feet. */
Vec3 quadruped_normal(const Vec3 feet[QUADRUPED_FEET]);

/* After walker_start: lays the body in the plane of its feet. */
void quadruped_start(Quadruped *legs, Pose *pose);

/* After walker_move: steps, and tilts the body. `airborne` lifts all four feet. */
void quadruped_tick(Game *game, Actor *actor, Quadruped *legs, const WalkerShape *shape,
                    Vec2 velocity, bool airborne);

void quadruped_hash(const Quadruped *legs, Hash *hash);
