/* id, name, views, elevations, frames, width, height, origin_height */
SHEET(SPRITE_ROVER_HULL, "rover_hull", 20, 1, 1, 0.58f, 0.315f, 0.13f)
SHEET(SPRITE_ROVER_TURRET, "rover_turret", 16, 1, 1, 0.4f, 0.3f, 0.04f)
SHEET(SPRITE_ROVER_WHEEL, "rover_wheel", 16, 1, 3, 0.226f, 0.226f, 0.113f)
SHEET(SPRITE_ROVER_STRUT, "rover_strut", 1, 1, 2, 0.06f, 0.24f, 0.02f)
SHEET(SPRITE_ROVER_DEAD_HULL, "rover_dead_hull", 8, 1, 1, 0.62f, 0.43f, 0.2f)
SHEET(SPRITE_ROVER_DEAD_TURRET, "rover_dead_turret", 8, 1, 1, 0.54f, 0.42f, 0.14f)
