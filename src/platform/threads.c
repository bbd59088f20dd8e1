#include "platform/threads.h"

#include "base/arena.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef struct Pool Pool;

typedef struct {
    Pool *pool;
    int number;
    SDL_Thread *thread;
} Helper;

struct Pool {
    Workers workers; /* first, so that a pointer to it is a pointer to the pool */
    Arena arena;
    Helper helpers[WORKERS_MAX];
    SDL_sem *work_ready, *work_done;
    WorkerJob *job; /* NULL tells the helpers to end */
    void *context;
    int turns;
    atomic_int next_turn;
    atomic_bool busy;
};

/* Each thread takes the next turn as it comes free, so a slow turn holds up no others. */
static void take_turns(Pool *pool, int worker) {
    for (int turn = pool->next_turn++; turn < pool->turns; turn = pool->next_turn++)
        pool->job(pool->context, turn, worker);
}

static int help(void *data) {
    const Helper *helper = data;
    for (;;) {
        SDL_SemWait(helper->pool->work_ready);
        if (!helper->pool->job) return 0;
        take_turns(helper->pool, helper->number);
        SDL_SemPost(helper->pool->work_done);
    }
}

static void run(Workers *workers, WorkerJob *job, void *context, int turns) {
    Pool *pool = (Pool *)workers;
    if (atomic_exchange(&pool->busy, true)) {
        workers_run(NULL, job, context, turns);
        return;
    }
    pool->job = job;
    pool->context = context;
    pool->turns = turns;
    pool->next_turn = 0;
    for (int number = 1; number < workers->count; number++) SDL_SemPost(pool->work_ready);
    take_turns(pool, 0);
    /* A helper that has not woken yet has nothing left to do: take its call back, don't wait. */
    for (int number = 1; number < workers->count; number++)
        if (SDL_SemTryWait(pool->work_ready) != 0) SDL_SemWait(pool->work_done);
    pool->busy = false;
}

static bool add_helper(Pool *pool) {
    Helper *helper = &pool->helpers[pool->workers.count];
    *helper = (Helper){.pool = pool, .number = pool->workers.count};
    helper->thread = SDL_CreateThread(help, "worker", helper);
    return helper->thread != NULL;
}

Workers *threads_start(int count) {
    Arena arena = {0};
    Pool *pool = ARENA_NEW(&arena, Pool, 1);
    pool->arena = arena;
    pool->workers = (Workers){.count = 1, .run = run};
    pool->work_ready = SDL_CreateSemaphore(0);
    pool->work_done = SDL_CreateSemaphore(0);
    int wanted = SDL_min(count > 0 ? count : SDL_GetCPUCount(), WORKERS_MAX);
    while (pool->work_ready && pool->work_done && pool->workers.count < wanted && add_helper(pool))
        pool->workers.count++;
    return &pool->workers;
}

void threads_stop(Workers *workers) {
    if (!workers) return;
    Pool *pool = (Pool *)workers;
    pool->job = NULL;
    for (int number = 1; number < workers->count; number++) SDL_SemPost(pool->work_ready);
    for (int number = 1; number < workers->count; number++)
        SDL_WaitThread(pool->helpers[number].thread, NULL);
    SDL_DestroySemaphore(pool->work_ready);
    SDL_DestroySemaphore(pool->work_done);
    Arena arena = pool->arena;
    arena_free(&arena);
}
