/* id, name, views, elevations, frames, width, height, origin_height */
