/* id, name, views, elevations, frames, width, height, origin_height */
SHEET(SPRITE_PISTOL, "pistol", 1, 1, 3, 0.68f, 0.44f, 0.05f)
