#include "lab/diorama.h"

#include "world/map_reader.h"

#include <assert.h>
#include <string.h>

void diorama_load(Diorama *diorama, const RendererOptions *options, const char *map) {
    Diagnostics diagnostics = {0};
    Level old = diorama->level;
    game_free(&diorama->game);
    diorama->options = *options;
    if (!map_read_text("lesson.map", map, strlen(map), &diorama->level, &diagnostics))
        diagnostics_print(&diagnostics, stderr);
    assert(diagnostics.errors == 0);
    game_start(&diorama->game, &diorama->level, GAME_DEFAULT_OPTIONS);
    if (diorama->renderer)
        renderer_change_level(diorama->renderer, &diorama->level, options->folders, &diagnostics);
    level_free(&old);
    diagnostics_free(&diagnostics);
}

void diorama_free(Diorama *diorama) {
    renderer_destroy(diorama->renderer);
    game_free(&diorama->game);
    level_free(&diorama->level);
}

void diorama_draw(Diorama *diorama, const Canvas *canvas, Box box, View view) {
    Image picture = canvas_picture(canvas, box);
    if (!picture.pixels) return;
    if (!diorama->renderer) {
        Diagnostics diagnostics = {0};
        diorama->renderer = renderer_create(&diorama->level, diorama->options, &diagnostics);
        diagnostics_print(&diagnostics, stderr);
        diagnostics_free(&diagnostics);
    }
    renderer_draw(diorama->renderer, &diorama->game, view, picture);
}
