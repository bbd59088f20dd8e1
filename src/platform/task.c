#include "platform/task.h"

#include <SDL.h>

static int run(void *data) {
    Task *task = data;
    task->work(task->context);
    task->done = true;
    return 0;
}

void task_start(Task *task, void (*work)(void *context), void *context) {
    task->work = work;
    task->context = context;
    task->thread = SDL_CreateThread(run, "task", task);
    if (!task->thread) run(task);
}

void task_finish(Task *task) {
    SDL_WaitThread(task->thread, NULL);
    task->thread = NULL;
    task->work = NULL;
    task->done = false;
}
