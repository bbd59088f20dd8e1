/* How each stock texture is made. A recipe's function is a drawing: its numbers are places and
 * sizes in texels, with (0, 0) at the top left of the tile. Each family's file has a table of
 * recipes, ended by an empty one. */
#pragma once

#include "bake/texture/finish.h"
#include "bake/texture/fittings.h"
#include "bake/texture/stencil.h"

typedef struct {
    void (*build)(Relief *relief);
    StockTextureId texture;
    Mount mount;
    float age;
    int frames;
} Recipe;

extern const Recipe recipes_yard_walls[], recipes_yard_ground[];
extern const Recipe recipes_foundry_walls[], recipes_foundry_floors[];
extern const Recipe recipes_core_walls[], recipes_core_floors[], recipes_signs[];
