/* Screenshots. The frame is copied at once, and packed and written on another thread, so play goes
 * on. A zeroed Screenshot is ready. */
#pragma once

#include "base/image.h"
#include "base/task.h"

typedef struct {
    Task task;
    Arena arena;
    Image copy;
    const char *folder, *path;
    int failure; /* an errno value, or 0 */
} Screenshot;

/* Into screenshots/ within `home`, which ends in a slash. The file is named for the time, and never
 * replaces another. The task must be idle; once it is finished, `path` and `failure` say how it
 * went. */
void screenshot_take(Screenshot *shot, Image frame, const char *home);

/* Waits for one that is being written. */
void screenshot_free(Screenshot *shot);
