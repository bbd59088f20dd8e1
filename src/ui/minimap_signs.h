/* The signs on the maps. Each has a shape of its own as well as a colour. */
#pragma once

#include "ui/canvas.h"
#include "world/level.h"

typedef enum {
    SIGN_EXIT,
    SIGN_DOOR,
    SIGN_LOCK,
    SIGN_KEY,
    SIGN_GATE,
    SIGN_SWITCH,
    SIGN_THROWN,
    SIGN_DEAD,
    SIGN_LIFT,
    SIGN_HAZARD,
    SIGN_SECRET,
    SIGN_COUNT
} Sign;

/* Each fills a square box. A sign that stands for several, such as SIGN_KEY, shows one of them. */
void minimap_draw_sign(const Canvas *canvas, Sign sign, Box box);
void minimap_draw_key(const Canvas *canvas, Key key, Box box);
void minimap_draw_door(const Canvas *canvas, const Door *door, float opening, Box box);
