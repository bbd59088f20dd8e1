/* The panels round the edge of the HUD. */
#pragma once

#include "render/renderer.h"
#include "sim/explored.h"
#include "ui/font.h"

enum { LOW_HEALTH = 30 };

/* `alarm`, from 0 to 1, is how red the panel glows. `lost` is health that has only just gone. */
void gauge_health(const Canvas *canvas, const Font *font, int health, float lost, float alarm);
void gauge_keys(const Canvas *canvas, const Player *player);
void gauge_armour(const Canvas *canvas, const Font *font, int armour);

/* The weapon that is chosen, its ammunition and heat, and which others are held. */
void gauge_weapon(const Canvas *canvas, const Font *font, const Player *player);

/* The foreman's health, across the top. */
void gauge_boss(const Canvas *canvas, const Font *font, const Actor *boss);

/* The minimap, over the count of machines destroyed. */
void gauge_map(const Canvas *canvas, const Font *font, const Game *game, const Explored *explored,
               View view);
