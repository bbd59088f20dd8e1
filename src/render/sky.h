/* The sky is a panorama on a cylinder round the eye: its columns go by a ray's angle, and its rows
 * by the climb for each cell of true distance.
 *
 * It is always seen enlarged, and would look blocky. Doubled smoothly beforehand it would be the
 * largest thing in memory, so each swath doubles just the few columns that it shows. */
#pragma once

#include "render/camera.h"
#include "render/kernel/kernels.h"

/* Room for one swath's doubled columns. */
uint32_t *sky_scratch_create(Arena *arena);

/* Fills the scratch with the texels that a swath needs, and says where each lane finds them.
 * `panorama` is from panorama_create, and `rays` has one for each lane. */
WallLanes sky_prepare(Image panorama, const Camera *camera, const Vec2 *rays, const Swath *swath,
                      uint32_t *scratch);
