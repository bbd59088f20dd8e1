/* What the baker and the renderer must agree on about a robot arm's parts. */
#pragma once

/* The parts are modelled for an arm of this reach, in cells, and drawn to scale for any other. */
#define ROBOT_MODEL_REACH 2.5f

/* The length of each limb's model. */
#define ROBOT_UPPER_LENGTH 0.65f
#define ROBOT_BOOM_LENGTH 0.6f
#define ROBOT_RAM_LENGTH 0.425f

#define ROBOT_TURRET_FOOT 0.2f /* the top of the plinth */
#define FOREMAN_NECK 0.8f      /* the top of the tower */

enum { CLAW_SHUT, CLAW_OPEN };
