/* From the state of play to pixels. The renderer owns all that is only for show: the pictures, the
 * baked light, sparks and smoke. It reads the game and never changes it. */
#pragma once

#include "base/asset_folders.h"
#include "base/image.h"
#include "base/workers.h"
#include "sim/game.h"

enum { RENDER_MAX_SIDE = 8192 };

typedef struct {
    AssetFolders folders;
    ImageLoader *load_image;
    Workers *workers;   /* borrowed; may be NULL */
    bool plain_kernels; /* use the plain C kernels even where faster ones would run */
} RendererOptions;

/* Where the picture is taken from, and when. */
typedef struct {
    Vec3 eye;
    float facing, pitch;
    float field_of_view; /* degrees across a 16:9 picture */
    float blend;         /* 0 shows the tick before the last, 1 the last */
    bool weapon;         /* draw the one in the player's hand */
    bool steady;         /* no lamp flickers, and no shot lights the room */
} View;

typedef struct Renderer Renderer;

/* Loads what the level needs and bakes its light. A picture that cannot be read gets a warning
 * and a stand-in. The level must outlive the renderer. */
Renderer *renderer_create(const Level *level, RendererOptions options, Diagnostics *diagnostics);
void renderer_destroy(Renderer *renderer);

/* Moves on to another level, or an edited one. Pictures whose files have not changed are kept, so
 * this costs little more than baking the light. The old level may be freed afterwards. */
void renderer_change_level(Renderer *renderer, const Level *level, AssetFolders folders,
                           Diagnostics *diagnostics);

/* A second renderer, for a level that is made ready while the first goes on drawing. It shares the
 * first's pictures, and needs renderer_change_level before it can draw. */
Renderer *renderer_create_twin(const Renderer *first, Workers *workers);

/* Whether any picture in use has been saved, replaced or removed since it was loaded. */
bool renderer_pictures_changed(const Renderer *renderer);

/* Call after every tick: its events become sparks, smoke and scorch marks. */
void renderer_observe(Renderer *renderer, const Game *game);

/* Forgets those, for a fresh start on the same level. */
void renderer_restart(Renderer *renderer);

/* Writes every pixel of the frame as 0x??RRGGBB; the top byte means nothing. Allocates nothing. */
void renderer_draw(Renderer *renderer, const Game *game, View view, Image frame);

/* The view from the player's eye, with the weapon in hand. */
View view_of_player(const Game *game, float blend, float field_of_view);
