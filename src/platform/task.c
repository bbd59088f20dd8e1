#include "platform/task.h"

#include "platform/errand.h"

#include <stddef.h>

static int run(void *data) {
    Task *task = data;
    task->work(task->context);
    task->done = true;
    return 0;
}

void task_start(Task *task, void (*work)(void *context), void *context) {
    task->work = work;
    task->context = context;
    task->thread = errand_start(run, task);
}

void task_finish(Task *task) {
    errand_await(task->thread);
    task->thread = NULL;
    task->work = NULL;
    task->done = false;
}
