#include "render/figures.h"

#include "render/figure/kinds.h"

static MachineFigure *const machine_figures[THING_KIND_COUNT] = {
    [THING_GUNNER] = figure_gunner,   [THING_HOUND] = figure_hound, [THING_ROVER] = figure_rover,
    [THING_DRONE] = figure_drone,     [THING_ARM] = figure_arm,     [THING_CRANE] = figure_crane,
    [THING_FOREMAN] = figure_foreman,
};

static const ItemLook item_looks[THING_KIND_COUNT] = {
    [THING_HEALTH] = {figure_pickup, SPRITE_HEALTH, .halo = 0x30f070},
    [THING_RED_KEY] = {figure_pickup, SPRITE_KEY, .frame = 0, .halo = 0xff3828},
    [THING_YELLOW_KEY] = {figure_pickup, SPRITE_KEY, .frame = 1, .halo = 0xffd028},
    [THING_BLUE_KEY] = {figure_pickup, SPRITE_KEY, .frame = 2, .halo = 0x3880ff},
    [THING_ARMOUR] = {figure_pickup, SPRITE_ARMOUR, .halo = 0x28c8f0},
    [THING_SCATTERGUN] = {figure_pickup, SPRITE_SCATTERGUN_PICKUP, .halo = 0x28c8f0},
    [THING_RIVETER] = {figure_pickup, SPRITE_RIVETER_PICKUP, .halo = 0x28c8f0},
    [THING_SLING] = {figure_pickup, SPRITE_SLING_PICKUP, .halo = 0x28c8f0},
    [THING_SHELLS] = {figure_pickup, SPRITE_SHELLS, .halo = 0x146878},
    [THING_RIVETS] = {figure_pickup, SPRITE_RIVETS, .halo = 0x146878},
    [THING_CHARGES] = {figure_pickup, SPRITE_CHARGES, .halo = 0x146878},
    [THING_TANK] = {.add = figure_tank},
    [THING_BARREL] = {figure_prop, .sprite = SPRITE_BARREL},
    [THING_CRATE] = {figure_crate, .sprite = SPRITE_CRATE},
    [THING_DRUM] = {figure_prop, .sprite = SPRITE_DRUM},
    [THING_CONE] = {figure_prop, .sprite = SPRITE_CONE},
    [THING_BOLLARD] = {figure_prop, .sprite = SPRITE_BOLLARD},
    [THING_BOTTLES] = {figure_prop, .sprite = SPRITE_BOTTLES},
    [THING_TERMINAL] = {figure_prop, .sprite = SPRITE_TERMINAL},
    [THING_GENERATOR] = {figure_prop, .sprite = SPRITE_GENERATOR},
    [THING_VALVE] = {figure_prop, .sprite = SPRITE_VALVE},
    [THING_SCRAP] = {figure_prop, .sprite = SPRITE_SCRAP},
    [THING_SWITCH] = {figure_switch, .sprite = SPRITE_SWITCH},
};

static WeaponFigure *const weapon_figures[WEAPON_COUNT] = {
    [WEAPON_PISTOL] = figure_pistol,
    [WEAPON_SCATTERGUN] = figure_scattergun,
    [WEAPON_RIVETER] = figure_riveter,
    [WEAPON_SLING] = figure_sling,
};

void figures_add(Scene *scene, const Game *game, float blend) {
    const Poser poser = {scene, game, .blend = blend};
    const Level *level = game->level;
    for (const Actor *actor = game->actors; actor < game->actors + game->actor_count; actor++)
        if (!actor->absent)
            machine_figures[actor->kind](&(Poser){scene, game, blend, .outage = actor->dormant},
                                         actor);
    for (const Item *item = game->items; item < game->items + game->item_count; item++)
        if (!item->gone) item_looks[item->kind].add(&poser, item, &item_looks[item->kind]);
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (thing->kind == THING_LIGHT && thing->lamp.fixture) figure_lamp(&poser, thing);
}

void figures_add_weapon(Scene *scene, const Game *game, float blend) {
    weapon_figures[game->player.weapon](&(Poser){scene, game, .blend = blend});
}
