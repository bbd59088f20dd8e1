#include "app/reload/reload.h"

#include "platform/errand.h"
#include "world/map_reader.h"

#define LOOK_SECONDS 0.03
/* An editor may empty or remove a file before it writes it. So a map is read once it has stood
 * still for a look, and blamed only after some more. */
enum { LOOKS_TO_READ = 1, LOOKS_TO_BLAME = 6, LOOKS_TO_SEEK_PICTURE = 6 };
enum { VAST_CELLS = 160 * 160, NEAR_REACH = 40 };

static bool lacks_picture(const Level *level) {
    bool lacks = false;
    for (int index = 0; index < level_cell_count(level); index++) {
        const Cell *cell = &level->cells[index];
        lacks |= cell->texture == TEXTURE_MISSING || cell->ceiling_texture == TEXTURE_MISSING ||
                 cell->side_texture == TEXTURE_MISSING || cell->steep_texture == TEXTURE_MISSING;
    }
    for (int index = 0; index < level->pillar_count; index++)
        lacks |= level->pillars[index].texture == TEXTURE_MISSING;
    for (int index = 0; index < level->door_count; index++)
        lacks |= level->doors[index].texture == TEXTURE_MISSING;
    return lacks;
}

static const Level *whole_level(const Reload *reload) {
    return reload->repainted.cells ? &reload->repainted : &reload->stage->level;
}

static bool is_partial(const ReloadJob *job, const Level *level) {
    return job->news != RELOAD_DISTANCE && level->width * level->height > VAST_CELLS;
}

/* Gives a view cells of its own, in which all that is far from the player is wall. */
static void wall_off_distance(Level *view, Vec2 player) {
    int stride = level_stride(view), count = stride * (view->height + 2);
    Cell *cells = ARENA_NEW(&view->arena, Cell, count);
    for (int index = 0; index < count; index++) {
        int column = index % stride - 1, row = index / stride - 1;
        bool is_near = vec2_distance(vec2((float)column, (float)row), player) < NEAR_REACH;
        cells[index] = view->cells[is_near ? index : 0];
    }
    view->cells = cells;
}

static void prepare_spare(Reload *reload, const Level *level) {
    ReloadJob *job = &reload->job;
    Level *view = &reload->drawn[reload->spare_index];
    level_free(view);
    *view = *level;
    view->arena = (Arena){0};
    if (is_partial(job, level)) wall_off_distance(view, job->player);
    renderer_destroy(reload->spare);
    reload->spare = renderer_create_twin(reload->stage->renderer, &reload->spare_brake->workers);
    renderer_change_level(reload->spare, view, reload->stage->folders, &job->findings);
}

static ReloadNews read_map(Reload *reload) {
    ReloadJob *job = &reload->job;
    bool read = map_read_file(reload->stage->map, &job->level, &job->findings);
    if (job->news == RELOAD_LEVEL) return read ? RELOAD_LEVEL : RELOAD_BROKEN;
    bool found = read && job->level.own_texture_count > whole_level(reload)->own_texture_count;
    return found ? RELOAD_PICTURES : RELOAD_NOTHING;
}

/* On the task's thread. */
static void work(void *context) {
    Reload *reload = context;
    ReloadJob *job = &reload->job;
    if (job->reads_map) job->news = read_map(reload);
    if (job->reads_map && file_stamp(reload->stage->map) != job->stamp) job->news = RELOAD_NOTHING;
    if (!job->reads_map)
        prepare_spare(reload, whole_level(reload));
    else if (job->news != RELOAD_NOTHING && job->news != RELOAD_BROKEN)
        prepare_spare(reload, &job->level);
}

static void start_job(Reload *reload, ReloadNews expected, bool reads_map) {
    reload->job = (ReloadJob){expected, reads_map, reload->seen,
                              .player = vec3_plan(reload->stage->game.player.position)};
    reload->spare_brake->on = false;
    reload->job_lights_distance = expected == RELOAD_DISTANCE;
    task_start(&reload->task, errand_threads, work, reload);
}

static void drop_job(Reload *reload) {
    task_finish(&reload->task);
    level_free(&reload->job.level);
    diagnostics_free(&reload->job.findings);
}

static bool map_is_unread(const Reload *reload) {
    return reload->seen != (reload->is_broken ? reload->broken : reload->stage->map_stamp);
}

static void choose_job(Reload *reload) {
    bool stirred_before = reload->pictures_stirred;
    reload->pictures_stirred = renderer_pictures_changed(reload->stage->renderer);
    if (map_is_unread(reload)) {
        if (reload->steady_looks >= LOOKS_TO_READ) start_job(reload, RELOAD_LEVEL, true);
    } else if (reload->pictures_stirred) {
        if (stirred_before) start_job(reload, RELOAD_PICTURES, false);
    } else if (reload->shows_part) {
        start_job(reload, RELOAD_DISTANCE, false);
    } else if (reload->lacks_picture && !reload->is_broken &&
               reload->steady_looks % LOOKS_TO_SEEK_PICTURE == 0) {
        start_job(reload, RELOAD_PICTURES, true); /* only the reader knows where it would be */
    }
}

static void look(Reload *reload) {
    FileStamp stamp = file_stamp(reload->stage->map);
    reload->steady_looks = stamp == reload->seen ? reload->steady_looks + 1 : 0;
    reload->seen = stamp;
    reload->seconds_to_look = LOOK_SECONDS;
    if (task_is_idle(&reload->task))
        choose_job(reload);
    else if (reload->job_lights_distance &&
             (map_is_unread(reload) || renderer_pictures_changed(reload->stage->renderer)))
        reload->spare_brake->on = true;
}

void reload_start(Reload *reload, Stage *stage) {
    *reload = (Reload){.stage = stage,
                       .seen = stage->map_stamp,
                       .lacks_picture = lacks_picture(&stage->level),
                       .spare_brake = brake_create(stage->brake->behind, &stage->arena)};
}

ReloadNews reload_update(Reload *reload, double seconds) {
    if (!reload->stage) return RELOAD_NOTHING;
    if (task_is_done(&reload->task)) {
        ReloadNews news = reload->job.news;
        bool too_soon = news == RELOAD_BROKEN && reload->steady_looks < LOOKS_TO_BLAME;
        if (news != RELOAD_NOTHING && !too_soon && !reload->spare_brake->on) return news;
        drop_job(reload);
    }
    reload->seconds_to_look -= seconds;
    if (reload->seconds_to_look <= 0) look(reload);
    return RELOAD_NOTHING;
}

static void swap_renderers(Reload *reload) {
    Renderer *ready = reload->spare;
    reload->spare = reload->stage->renderer;
    reload->stage->renderer = ready;
    Brake *brake = reload->spare_brake;
    reload->spare_brake = reload->stage->brake;
    reload->stage->brake = brake;
    reload->spare_index = 1 - reload->spare_index;
    reload->pictures_stirred = false;
}

static void take_level(Reload *reload) {
    ReloadJob *job = &reload->job;
    reload->lacks_picture = lacks_picture(&job->level);
    reload->is_broken = false;
    level_free(&reload->repainted);
    reload->repainted = job->news == RELOAD_LEVEL ? (Level){0} : job->level;
    if (job->news == RELOAD_LEVEL) stage_replace_level(reload->stage, job->level);
    reload->stage->map_stamp = job->stamp;
    job->level = (Level){0};
}

void reload_apply(Reload *reload) {
    const ReloadJob *job = &reload->job;
    if (job->news == RELOAD_BROKEN) {
        reload->is_broken = true;
        reload->broken = job->stamp;
    } else {
        swap_renderers(reload);
        if (job->reads_map) take_level(reload);
        reload->shows_part = is_partial(job, whole_level(reload));
    }
    drop_job(reload);
}

void reload_stop(Reload *reload) {
    if (reload->spare_brake) reload->spare_brake->on = true;
    drop_job(reload);
    renderer_destroy(reload->spare);
    for (int index = 0; index < COUNT_OF(reload->drawn); index++) level_free(&reload->drawn[index]);
    level_free(&reload->repainted);
    *reload = (Reload){0};
}
