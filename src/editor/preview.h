/* The 3D view: the game's own renderer, looking at the level as it stands before the first tick.
 * While a chore lights an edited level, the renderer is that chore's and the last picture stays. */
#pragma once

#include "editor/chore.h"
#include "render/renderer.h"
#include "ui/canvas.h"

typedef struct {
    Vec2 place;
    float lift; /* above where a player's eye would be */
    float facing, pitch;
} Viewpoint;

#define PREVIEW_FIELD_OF_VIEW 90.0f /* degrees across */

/* Zeroed, but for `options`, it is ready. */
typedef struct {
    RendererOptions options;
    Viewpoint camera;
    Chore lighting;
    Level level;
    Game game;
    Renderer *renderer; /* NULL until a level has read */

    Arena picture_arena;
    Image picture;
    View pictured; /* zeroed when the level has changed since */
} Preview;

void preview_free(Preview *preview);

/* Begins to follow the document if it `may` and must. True if there is something new to draw. */
bool preview_update(Preview *preview, const Document *document, Errands errands, bool may);

/* `travel` is forward, right and up, in cells; `turn` is right and up, in degrees. */
void preview_move(Preview *preview, const Level *level, Vec3 travel, Vec2 turn);

/* False, with nothing drawn, if there has been no picture yet. */
bool preview_draw(Preview *preview, const Canvas *canvas, Box box);
