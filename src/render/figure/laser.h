/* The red line with which a machine shows where it is about to shoot. */
#pragma once

#include "render/figure/poser.h"

/* From the muzzle, as the figure has posed it, to where the simulation says that the line ends. */
void laser_add(const Poser *poser, const Actor *actor, Vec3 muzzle);
