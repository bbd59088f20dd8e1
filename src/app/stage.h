/* A level with all that it takes to play and show it, but no window, clock or speaker. The window,
 * `shot` and `bench` all draw through this, so they show the same thing. */
#pragma once

#include "app/lens.h"
#include "app/sway.h"
#include "base/brake.h"
#include "base/file_stamp.h"
#include "ui/hud.h"

typedef struct {
    const char *map;
    const char *home; /* see home.h */
    GameOptions game;
    Workers *workers; /* borrowed; may be NULL */
    bool plain_kernels;
} StageOptions;

typedef struct {
    Arena arena;
    const char *map;     /* the file that the level came from, if any ... */
    FileStamp map_stamp; /* ... as it was just before */
    AssetFolders folders;
    Level level;
    Game game;
    Renderer *renderer;
    Brake *brake;     /* on the renderer's workers: see app/reload/reload.h */
    const Lens *lens; /* borrowed; may be NULL */
    Font font;
    Hud hud;
    Sway sway;
    bool debug; /* whether the debug view is drawn */
} Stage;

/* Returns NULL after an error. Errors and warnings go into `diagnostics`. */
Stage *stage_open(StageOptions options, Diagnostics *diagnostics);
void stage_close(Stage *stage);

/* The same for a level that has been read already, perhaps by map_read_text; options.map is not
 * used. The stage takes the level over, even if it fails. */
Stage *stage_open_level(Level level, StageOptions options, Diagnostics *diagnostics);

/* Takes another level over and starts it afresh. Pictures that are loaded already are kept, so this
 * is much quicker than opening a stage. To start somewhere else, see sim/placement.h. */
void stage_change_level(Stage *stage, Level level, Diagnostics *diagnostics);

/* The same, for a caller who has already given it a renderer for that level. */
void stage_replace_level(Stage *stage, Level level);

void stage_restart(Stage *stage);
void stage_tick(Stage *stage, Command command);

/* From the player's eye, `blend` of the way through the last tick. */
View stage_view(const Stage *stage, const Settings *settings, float blend);

/* The level alone, or with the HUD over it. Either may have the debug view. */
void stage_draw(const Stage *stage, View view, Image frame);
void stage_draw_with_hud(const Stage *stage, const Settings *settings, View view, Image frame);
