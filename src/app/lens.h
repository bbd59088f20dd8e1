/* What lies between the renderer and the frame: the player's render scale and brightness. The
 * world is drawn small, and then each of its rows is brightened and stretched in one pass. At the
 * defaults it is drawn straight into the frame, and this costs nothing. A zeroed Lens is ready. */
#pragma once

#include "app/settings/settings.h"
#include "base/image.h"
#include "base/workers.h"

typedef struct {
    Arena arena;
    Image small;  /* empty at full scale */
    float scale;  /* percent */
    int16_t lift; /* of the middle tones; 0 at the default brightness */
} Lens;

/* Before each frame. It allocates only when a size has changed. */
void lens_focus(Lens *lens, const Settings *settings, Image frame);
void lens_free(Lens *lens);

/* Where to draw the world, and then how it reaches the frame. The frame may be smaller than the one
 * in focus, and `lens` may be NULL. */
Image lens_target(const Lens *lens, Image frame);
void lens_project(const Lens *lens, Image frame, Workers *workers);
