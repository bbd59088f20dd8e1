/* id, name, views, elevations, frames, width, height, origin_height */
SHEET(SPRITE_HEALTH, "health", 1, 1, 1, 0.23f, 0.22f, 0.1f)
SHEET(SPRITE_KEY, "key", 1, 1, 3, 0.17f, 0.24f, 0.115f)
