/* The figures, one a file. render/figures.c says which kind of thing each one draws. */
#pragma once

#include "render/figure/poser.h"

typedef void MachineFigure(const Poser *poser, const Actor *actor);
MachineFigure figure_gunner, figure_hound, figure_rover, figure_drone, figure_arm, figure_crane,
    figure_foreman;

/* How an item is drawn, and from what. */
typedef struct ItemLook ItemLook;
typedef void ItemFigure(const Poser *poser, const Item *item, const ItemLook *look);
struct ItemLook {
    ItemFigure *add;
    SpriteId sprite;
    int frame;
    uint32_t halo; /* a pickup's colour */
};
ItemFigure figure_pickup, figure_prop, figure_crate, figure_switch, figure_tank;

void figure_lamp(const Poser *poser, const Thing *lamp);

typedef void WeaponFigure(const Poser *poser);
WeaponFigure figure_pistol, figure_scattergun, figure_riveter, figure_sling;
