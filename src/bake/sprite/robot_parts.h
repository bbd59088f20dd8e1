/* The limbs, hub and claw of a robot arm, which the arm, the crane and the foreman wear in their
 * own colours. Each is modelled along z. */
#pragma once

#include "bake/sprite/model.h"

typedef struct {
    MaterialId paint, trim, light;
} Livery;

/* For the limbs, a frame is a view. For the claw it is CLAW_SHUT or CLAW_OPEN. */
void robot_add_upper(Model *model, int frame, Livery livery);
void robot_add_boom(Model *model, int frame, Livery livery);
void robot_add_hub(Model *model, int frame, Livery livery);
void robot_add_claw(Model *model, int frame, Livery livery);

/* Defines the ModelBuilder `name`, which builds a part in a livery. */
#define ROBOT_BUILDER(name, add, livery)                                                           \
    static void name(Model *model, int frame) { add(model, frame, livery); }
