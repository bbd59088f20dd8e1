#include "cli/commands.h"
#include "platform/clock.h"
#include "platform/threads.h"

#include <stdlib.h>

#define FIELD_OF_VIEW 90.0f

static int compare_times(const void *first, const void *second) {
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

static void time_frames(const Stage *stage, Image frame, double *milliseconds, int count) {
    View view = view_of_player(&stage->game, 1, FIELD_OF_VIEW);
    view.weapon = false;
    stage_draw(stage, view, frame); /* untimed: the system has yet to supply the frame's pages */
    for (int index = 0; index < count; index++) {
        view.facing = stage->level.start_facing + 360 * (float)index / (float)count;
        double start = clock_seconds();
        stage_draw(stage, view, frame);
        milliseconds[index] = 1000 * (clock_seconds() - start);
    }
}

static void measure(const Arguments *arguments, const Stage *stage, int threads) {
    Arena arena = {0};
    int count = arguments->frames;
    Image frame = image_create(&arena, arguments->size.width, arguments->size.height);
    double *times = ARENA_NEW(&arena, double, count);
    time_frames(stage, frame, times, count);
    qsort(times, (size_t)count, sizeof *times, compare_times);
    double median = (times[(count - 1) / 2] + times[count / 2]) / 2;
    double p99 = times[(99 * count + 99) / 100 - 1]; /* the least that 99% do not exceed */
    printf(
        "{\"width\": %d, \"height\": %d, \"threads\": %d, \"frames\": %d, \"median_ms\": %.4f, \"p99_ms\": %.4f}\n",
        frame.width, frame.height, threads, count, median, p99);
    arena_free(&arena);
}

Status command_bench(const Arguments *arguments) {
    Workers *workers = threads_start(arguments->threads);
    Stage *stage = command_open_stage(arguments->files[0], GAME_DEFAULT_OPTIONS, workers,
                                      arguments->given[OPTION_PLAIN]);
    Status status = stage ? STATUS_OK : STATUS_FAILED;
    if (stage) measure(arguments, stage, workers_count(workers));
    stage_close(stage);
    threads_stop(workers);
    return status;
}
