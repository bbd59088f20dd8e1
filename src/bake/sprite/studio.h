/* The studio in which models are photographed. Its lamps move with the camera, so every view of
 * every model is lit alike: a warm key from the upper left, a cool fill, and a rim from behind that
 * lifts the outline off a dark wall. */
#pragma once

#include "bake/sprite/march.h"
#include "bake/sprite/sample.h"

/* The camera's x points from the model to the eye, its y to the picture's right, and its z up it.
 */
Sample studio_sample(const Model *model, const Frame *camera, ModelRay ray);
