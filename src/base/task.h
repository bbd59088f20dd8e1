/* One piece of slow work, done on a thread of its own so that frames keep coming. Its context is
 * the thread's from task_start until task_is_done or task_finish. A zeroed Task is idle. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

/* Where threads come from, such as platform/errand.h. `start` may do the job at once and return
 * NULL. With zeroed Errands, every job is done at once. */
typedef struct {
    void *(*start)(int (*job)(void *context), void *context);
    void (*await)(void *thread);
} Errands;

typedef struct {
    void (*work)(void *context); /* NULL while idle */
    void *context;
    Errands errands;
    void *thread;
    atomic_bool done;
} Task;

void task_start(Task *task, Errands errands, void (*work)(void *context), void *context);

static inline bool task_is_idle(const Task *task) { return !task->work; }
static inline bool task_is_done(const Task *task) { return task->done; }

/* Waits for the work, if there is any, and leaves it done. */
void task_await(Task *task);

/* The same, but leaves the task idle. */
void task_finish(Task *task);
