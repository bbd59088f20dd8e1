/* Sharing a loop between threads. The platform layer supplies the threads; code that has work to
 * share sees only this, and runs on the calling thread alone when it is given NULL. */
#pragma once

enum { WORKERS_MAX = 16 };

/* One turn of the loop. `worker` (0 .. count - 1) names the thread, to pick its scratch memory. */
typedef void WorkerJob(void *context, int index, int worker);

typedef struct Workers {
    int count; /* the calling thread included */
    void (*run)(struct Workers *workers, WorkerJob *job, void *context, int turns);
} Workers;

static inline int workers_count(const Workers *workers) { return workers ? workers->count : 1; }

/* Calls job for each index below `turns`, in any order, and returns when all are done. */
static inline void workers_run(Workers *workers, WorkerJob *job, void *context, int turns) {
    if (workers) {
        workers->run(workers, job, context, turns);
        return;
    }
    for (int index = 0; index < turns; index++) job(context, index, 0);
}
