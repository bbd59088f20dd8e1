#include "app/screenshot.h"

#include "platform/errand.h"
#include "platform/files.h"
#include "platform/image_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static const char *free_path(const char *folder, Arena *arena) {
    char moment[sizeof "2000-01-01-235959"] = "";
    time_t now = time(NULL);
    strftime(moment, sizeof moment, "%Y-%m-%d-%H%M%S", localtime(&now));
    const char *path = arena_print(arena, "%s/%s.png", folder, moment);
    for (int number = 2; file_exists(path); number++)
        path = arena_print(arena, "%s/%s-%d.png", folder, moment, number);
    return path;
}

static void write_file(void *context) {
    Screenshot *shot = context;
    shot->failure = files_make_folder(shot->folder);
    if (shot->failure || image_file_write(shot->path, shot->copy)) return;
    shot->failure = errno;
    remove(shot->path); /* half a picture is no use */
}

void screenshot_take(Screenshot *shot, Image frame, const char *home) {
    arena_free(&shot->arena);
    shot->copy = image_create(&shot->arena, frame.width, frame.height);
    for (int y = 0; y < frame.height; y++)
        memcpy(image_at(shot->copy, 0, y), image_at(frame, 0, y),
               (size_t)frame.width * sizeof *frame.pixels);
    shot->folder = arena_print(&shot->arena, "%sscreenshots", home);
    shot->path = free_path(shot->folder, &shot->arena);
    task_start(&shot->task, errand_threads, write_file, shot);
}

void screenshot_free(Screenshot *shot) {
    task_finish(&shot->task);
    arena_free(&shot->arena);
}
