/* Fills the lightmap: for every sample, the ambient light plus each lamp that it can see. Doors
 * count as shut. The result does not depend on how many threads share the work. */
#pragma once

#include "render/light/lightmap.h"

void lightmap_bake(Lightmap *lightmap, const Level *level, Workers *workers);
