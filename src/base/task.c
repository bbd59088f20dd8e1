#include "base/task.h"

#include <stddef.h>

static int run(void *data) {
    Task *task = data;
    task->work(task->context);
    task->done = true;
    return 0;
}

void task_start(Task *task, Errands errands, void (*work)(void *context), void *context) {
    task->work = work;
    task->context = context;
    task->errands = errands;
    if (errands.start)
        task->thread = errands.start(run, task);
    else
        run(task);
}

void task_await(Task *task) {
    if (task->thread) task->errands.await(task->thread);
    task->thread = NULL;
}

void task_finish(Task *task) {
    task_await(task);
    task->work = NULL;
    task->done = false;
}
