#include "platform/errand.h"

#include <SDL.h>

static void *start(int (*job)(void *context), void *context) {
    SDL_Thread *thread = SDL_CreateThread(job, "errand", context);
    if (!thread) job(context);
    return thread;
}

static void await(void *thread) { SDL_WaitThread(thread, NULL); }

const Errands errand_threads = {start, await};
