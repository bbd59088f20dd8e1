/* id, name, views, elevations, frames, width, height, origin_height */
SHEET(SPRITE_PISTOL, "pistol", 1, 1, 1, 0.54f, 0.4f, 0.05f)
SHEET(SPRITE_PISTOL_SLIDE, "pistol_slide", 1, 1, 1, 0.26f, 0.2f, -0.165f)
SHEET(SPRITE_SCATTERGUN, "scattergun", 1, 1, 1, 0.58f, 0.46f, 0.05f)
SHEET(SPRITE_SCATTERGUN_PUMP, "scattergun_pump", 1, 1, 1, 0.38f, 0.37f, 0.05f)
SHEET(SPRITE_RIVETER, "riveter", 1, 1, 1, 0.5f, 0.41f, 0.05f)
SHEET(SPRITE_RIVETER_HEAD, "riveter_head", 1, 1, 2 * RIVETER_TURNS, 0.24f, 0.2f, -0.17f)
SHEET(SPRITE_SLING, "sling", 1, 1, 1, 0.58f, 0.46f, 0.05f)
SHEET(SPRITE_SLING_RING, "sling_ring", 1, 1, 1, 0.136f, 0.136f, 0.068f)
