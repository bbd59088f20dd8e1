/* Where each part of a hound is: its skeleton, worked out from the simulation's pose. This is for
 * the picture alone, and nothing here is fed back. Places are in the world, in cells. */
#pragma once

#include "render/figure/poser.h"
#include "sim/quadruped.h"

#define HOUND_BONE 0.17f /* the thigh and the shin alike */

typedef struct {
    Vec3 hip, knee, ankle;
    Vec3 front; /* where the knee points */
    Joint paw;
} HoundLeg;

typedef struct {
    Joint chest, haunch, head;
    Vec3 tail_tip;
    HoundLeg legs[QUADRUPED_FEET];
    bool fallen; /* dead, and lying on the ground */
} HoundBody;

/* Without `detail` the knees are not solved, and lie halfway along straight legs. */
HoundBody hound_body(const Poser *poser, const Actor *actor, bool detail);

#define HOUND_TAIL_ROOT ((Vec3){-0.055f, 0, 0.05f}) /* in the haunch's frame */
