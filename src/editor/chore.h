/* Slow work on the map, such as lighting or checking it, done on another thread so that painting
 * never waits. A chore reads a level of its own from a copy of the text, and so shares nothing with
 * the document. A zeroed Chore is idle. */
#pragma once

#include "editor/document.h"

#include <stdatomic.h>

/* The host's threads. `start` may do the job at once and return NULL. With none, all jobs are. */
typedef struct {
    void *(*start)(int (*job)(void *context), void *context);
    void (*await)(void *thread);
} Errands;

typedef struct Chore Chore;

/* It is called only if the map reads, and takes the level over. */
typedef void ChoreJob(void *context, Level level, Diagnostics *diagnostics);

struct Chore {
    int revision;            /* of the document, when the latest began */
    bool has_begun, running; /* the second until it is collected */
    Diagnostics diagnostics; /* the reader's and the job's; the job's thread has them meanwhile */

    Arena arena;
    const char *path, *text;
    ChoreJob *job;
    void *context, *thread;
    Errands errands;
    atomic_bool done;
};

/* Whether the document has changed since the latest began. */
bool chore_is_behind(const Chore *chore, const Document *document);

void chore_begin(Chore *chore, const Document *document, Errands errands, ChoreJob *job,
                 void *context);

/* True once, when it is done. Its results may be read from then until the next begins. */
bool chore_collect(Chore *chore);

/* Returns when the job is done, which leaves it ready to collect. */
void chore_await(Chore *chore);
void chore_free(Chore *chore);
