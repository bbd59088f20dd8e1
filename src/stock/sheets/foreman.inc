/* id, name, views, elevations, frames, width, height, origin_height */
SHEET(SPRITE_FOREMAN_UPPER, "foreman_upper", 1, 1, LIMB_VIEWS, 0.3f, 0.7f, 0.025f)
SHEET(SPRITE_FOREMAN_BOOM, "foreman_boom", 1, 1, LIMB_VIEWS, 0.22f, 0.65f, 0.025f)
SHEET(SPRITE_FOREMAN_HUB, "foreman_hub", 1, 9, 1, 0.23f, 0.31f, 0.155f)
SHEET(SPRITE_FOREMAN_CLAW, "foreman_claw", 1, 9, 2, 0.42f, 0.5f, 0.25f)
SHEET(SPRITE_FOREMAN_TOWER, "foreman_tower", 1, 1, 2, 1.26f, 0.96f, 0.08f)
SHEET(SPRITE_FOREMAN_HEAD, "foreman_head", 16, 1, 1, 0.9f, 0.62f, 0.04f)
SHEET(SPRITE_FOREMAN_DEAD_HEAD, "foreman_dead_head", 4, 1, 1, 1, 0.86f, 0.2f)
SHEET(SPRITE_FOREMAN_PLATE, "foreman_plate", 1, 1, 1, 0.48f, 0.66f, 0.33f)
