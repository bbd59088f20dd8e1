/* The panels in the corners of the HUD. */
#pragma once

#include "render/renderer.h"
#include "ui/font.h"

enum { LOW_HEALTH = 30 };

/* `alarm`, from 0 to 1, is how red the panel glows. `lost` is health that has only just gone. */
void gauge_health(const Canvas *canvas, const Font *font, int health, float lost, float alarm);
void gauge_keys(const Canvas *canvas, const Player *player);
void gauge_weapon(const Canvas *canvas, const Font *font, const char *name);

/* The minimap, over the count of machines destroyed. */
void gauge_map(const Canvas *canvas, const Font *font, const Game *game, View view);
