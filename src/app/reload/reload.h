/* Follows a stage's map and pictures on the disk, and makes each save ready while play goes on.
 *
 *     frames   | look | look | look |      |      | swap |      Files are looked at many times a
 *     a task                 [ read, load, light ]              second. The slow work is done on a
 *                                                               spare renderer, on another thread.
 *
 * Lighting a vast level takes a second, so it is shown twice: first just the part round the player,
 * and then the whole, unless another save calls that off. A zeroed Reload follows nothing. */
#pragma once

#include "app/stage.h"
#include "base/task.h"

typedef enum {
    RELOAD_NOTHING,
    RELOAD_BROKEN,   /* the map was saved with errors */
    RELOAD_LEVEL,    /* ... or without */
    RELOAD_PICTURES, /* a picture changed or turned up, and the map is as it was */
    RELOAD_DISTANCE  /* the rest of a vast level is ready */
} ReloadNews;

typedef struct {
    ReloadNews news; /* what is expected; afterwards, what came of it */
    bool reads_map;
    FileStamp stamp;
    Vec2 player;
    Level level; /* what it read */
    Diagnostics findings;
} ReloadJob;

typedef struct {
    Stage *stage; /* borrowed */
    double seconds_to_look;
    FileStamp seen, broken; /* the map at the last look, and at the last save that was refused */
    int steady_looks;       /* for which it has not changed */
    bool is_broken, pictures_stirred, lacks_picture, shows_part;
    Level repainted; /* the stage's map, read again when a missing picture turned up; or zeroed */
    Renderer *spare;
    Brake *spare_brake;
    Level drawn[2]; /* by the two renderers in turn: views of the stage's level or `repainted` */
    int spare_index;
    bool job_lights_distance;
    Task task;
    ReloadJob job;
} Reload;

void reload_start(Reload *reload, Stage *stage);

/* Call every frame. After any news, take what is wanted of job.findings and call reload_apply. */
ReloadNews reload_update(Reload *reload, double seconds);

/* Puts the news on the stage. A new level is started afresh. */
void reload_apply(Reload *reload);

/* Waits for the task and frees all. The stage must then be closed, or given another level. */
void reload_stop(Reload *reload);
