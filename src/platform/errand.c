#include "platform/errand.h"

#include <SDL.h>

void *errand_start(int (*job)(void *context), void *context) {
    SDL_Thread *thread = SDL_CreateThread(job, "errand", context);
    if (!thread) job(context);
    return thread;
}

void errand_await(void *thread) { SDL_WaitThread(thread, NULL); }
