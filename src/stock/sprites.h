/* The sprite sheets that come with the game: assets/sprites/NAME.png. The baker and the renderer
 * both read this table, so they agree on every layout.
 *
 * A sheet is a grid of equal pictures. Column k shows the model from the facing 360 * k / views in
 * its own frame: column 0 from ahead, and the next ones from ever more to its right. Rows hold the
 * frames; with several elevations, each frame takes that many rows, evenly spaced from straight
 * below to straight above. Pictures are parallel projections, with the model's up axis upright. */
#pragma once

typedef enum {
    SPRITE_SHADOW,
    SPRITE_HALO,
    SPRITE_BEAM,
    SPRITE_SPARK,
    SPRITE_SMOKE,
    SPRITE_FIREBALL,
    SPRITE_FLASH,
    SPRITE_SCORCH,
    SPRITE_DEBRIS,
    SPRITE_RING,
    SPRITE_COUNT
} SpriteId;

typedef struct {
    const char *name;
    int views, elevations, frames;
    float width, height; /* of one picture, in cells */
    float origin_height; /* of the model's origin above the picture's foot; it is centred across */
} SpriteSheet;

extern const SpriteSheet stock_sprites[SPRITE_COUNT];
