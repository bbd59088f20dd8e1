#include "base/brake.h"

typedef struct {
    const Brake *brake;
    WorkerJob *job;
    void *context;
} Loop;

static void take_turn(void *context, int index, int worker) {
    const Loop *loop = context;
    if (!loop->brake->on) loop->job(loop->context, index, worker);
}

static void run(Workers *workers, WorkerJob *job, void *context, int turns) {
    const Brake *brake = (const Brake *)workers;
    workers_run(brake->behind, take_turn, &(Loop){brake, job, context}, turns);
}

Brake *brake_create(Workers *behind, Arena *arena) {
    Brake *brake = ARENA_NEW(arena, Brake, 1);
    brake->workers = (Workers){workers_count(behind), run};
    brake->behind = behind;
    return brake;
}
