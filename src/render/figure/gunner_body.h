/* Where each part of a gunner is: its skeleton, worked out from the simulation's pose. This is for
 * the picture alone, and nothing here is fed back. Places are in the world, in cells. */
#pragma once

#include "render/figure/poser.h"

#define GUNNER_BONE 0.18f /* the thigh and the shin alike */

typedef struct {
    Vec3 hip, knee, ankle;
    Vec3 front; /* where the knee points */
    Joint foot;
} GunnerLeg;

typedef struct {
    Joint pelvis, waist, torso, head;
    GunnerLeg legs[2];
    bool torso_fallen, head_fallen; /* lying on the ground: these joints are then the ground's */
} GunnerBody;

GunnerBody gunner_body(const Poser *poser, const Actor *actor);
