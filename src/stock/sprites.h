/* The sprite sheets that come with the game: assets/sprites/NAME.png. The baker and the renderer
 * both read the tables in stock/sheets/, so they agree on every layout.
 *
 * A sheet is a grid of equal pictures. Column k shows the model from the facing 360 * k / views in
 * its own frame: column 0 from ahead, and the next ones from ever more to its right. Rows hold the
 * frames; with several elevations, each frame takes that many rows, evenly spaced from straight
 * below to straight above. Pictures are parallel projections, with the model's up axis upright. */
#pragma once

typedef enum {
#define SHEET(id, ...) id,
#include "stock/sheets/all.inc"
#undef SHEET
    SPRITE_COUNT
} SpriteId;

typedef struct {
    const char *name;
    int views, elevations, frames;
    float width, height; /* of one picture, in cells */
    float origin_height; /* of the model's origin above the picture's foot; it is centred across */
} SpriteSheet;

extern const SpriteSheet stock_sprites[SPRITE_COUNT];

/* A limb is one picture however it is seen, so a limb's sheet keeps its views as frames. */
enum { LIMB_VIEWS = 8 };

/* A sheet of a weapon in the hand is measured in heights of the frame. Its origin lies on the
 * frame's bottom edge, this far right of the middle. Other sheets have 0. */
extern const float held_origins[SPRITE_COUNT];

/* The riveter's head has this many frames from one barrel to the next: cold, and then hot. */
enum { RIVETER_TURNS = 3 };

/* The yaw, pitch and roll in which a wreck's parts are baked, and so in which they must land. */
#define GUNNER_FALLEN_TORSO ((EulerAngles){25, -20, 20})
#define GUNNER_FALLEN_HEAD ((EulerAngles){-40, 10, 55})
