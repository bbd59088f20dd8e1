#include "cli/commands.h"
#include "platform/clock.h"
#include "platform/threads.h"

#include <stdlib.h>

#define FIELD_OF_VIEW 90.0f
enum { VIEW_PERIOD_TICKS = 20, MOST_REDRAWS = 7 };

static int compare_times(const void *first, const void *second) {
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

static double time_frame(const Stage *stage, View view, Image frame) {
    double start = clock_seconds();
    stage_draw(stage, view, frame);
    return 1000 * (clock_seconds() - start);
}

static void time_frames(const Stage *stage, Image frame, double *milliseconds, int count) {
    View view = view_of_player(&stage->game, 1, FIELD_OF_VIEW);
    view.weapon = false;
    stage_draw(stage, view, frame); /* untimed: the system has yet to supply the frame's pages */
    for (int index = 0; index < count; index++) {
        view.facing = stage->level.start_facing + 360 * (float)index / (float)count;
        milliseconds[index] = time_frame(stage, view, frame);
    }
}

typedef struct {
    double milliseconds;
    View view;
    int tick;
} Heaviest;

/* A slow frame may be the system's doing, so a view counts at the best of several. */
static void weigh_view(const Stage *stage, Image frame, Heaviest *heaviest) {
    View view = view_of_player(&stage->game, 1, FIELD_OF_VIEW);
    view.weapon = false;
    double best = INFINITY;
    for (int draw = 0; draw < MOST_REDRAWS && best > heaviest->milliseconds; draw++)
        best = fmin(best, time_frame(stage, view, frame));
    if (best > heaviest->milliseconds) *heaviest = (Heaviest){best, view, stage->game.tick};
}

/* A renderer that is not shown the ticks makes no fire, smoke or scorch marks of them. */
static Heaviest follow_bot(const Arguments *arguments, Stage *stage, Image frame, bool effects) {
    Heaviest heaviest = {0};
    stage_restart(stage);
    Driver driver = driver_start(arguments, &(Script){0}, &stage->game);
    while (driver_plays_on(&driver, &stage->game)) {
        if (stage->game.tick % VIEW_PERIOD_TICKS == 0) weigh_view(stage, frame, &heaviest);
        game_tick(&stage->game, driver_command(&driver, &stage->game));
        if (effects) renderer_observe(stage->renderer, &stage->game);
    }
    bot_destroy(driver.bot);
    return heaviest;
}

static void print_heaviest(const char *name, Heaviest heaviest) {
    View view = heaviest.view;
    printf(", \"%s_ms\": %.4f, \"%s_tick\": %d", name, heaviest.milliseconds, name, heaviest.tick);
    printf(", \"%s_at\": [%.4f, %.4f]", name, (double)view.eye.x, (double)view.eye.y);
    printf(", \"%s_facing\": %.4f, \"%s_pitch\": %.4f", name, (double)view.facing, name,
           (double)view.pitch);
}

static void measure(const Arguments *arguments, Stage *stage, int threads) {
    Arena arena = {0};
    int count = arguments->frames;
    Image frame = image_create(&arena, arguments->size.width, arguments->size.height);
    double *times = ARENA_NEW(&arena, double, count);
    time_frames(stage, frame, times, count);
    qsort(times, (size_t)count, sizeof *times, compare_times);
    double median = (times[(count - 1) / 2] + times[count / 2]) / 2;
    double p99 = times[(99 * count + 99) / 100 - 1]; /* the least that 99% do not exceed */
    printf(
        "{\"width\": %d, \"height\": %d, \"threads\": %d, \"frames\": %d, \"median_ms\": %.4f, \"p99_ms\": %.4f",
        frame.width, frame.height, threads, count, median, p99);
    if (arguments->given[OPTION_BOT]) {
        print_heaviest("view", follow_bot(arguments, stage, frame, false));
        print_heaviest("worst", follow_bot(arguments, stage, frame, true));
    }
    puts("}");
    arena_free(&arena);
}

Status command_bench(const Arguments *arguments) {
    Workers *workers = threads_start(arguments->threads);
    GameOptions game = GAME_DEFAULT_OPTIONS;
    game.god = true; /* so that the bot sees the whole level */
    Stage *stage =
        command_open_stage(arguments->files[0], game, workers, arguments->given[OPTION_PLAIN]);
    Status status = stage ? STATUS_OK : STATUS_FAILED;
    if (stage) measure(arguments, stage, workers_count(workers));
    stage_close(stage);
    threads_stop(workers);
    return status;
}
