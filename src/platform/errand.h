/* One job on a thread of its own, beside the loop. */
#pragma once

/* Returns the thread. If none can be had, the job is done before this returns NULL. */
void *errand_start(int (*job)(void *context), void *context);

/* Waits for the thread to end, and frees it. */
void errand_await(void *thread);
