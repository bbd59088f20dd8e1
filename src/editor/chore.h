/* A Task that does slow work on the map, such as lighting or checking it, so that painting
 * never waits. A chore reads a level of its own from a copy of the text, and so shares nothing with
 * the document. A zeroed Chore is idle. */
#pragma once

#include "base/task.h"
#include "editor/document.h"

/* It is called only if the map reads, and takes the level over. */
typedef void ChoreJob(void *context, Level level, Diagnostics *diagnostics);

typedef struct {
    int revision; /* of the document, when the latest began */
    bool has_begun;
    Diagnostics diagnostics; /* the reader's and the job's; the job's thread has them meanwhile */

    Arena arena;
    const char *path, *text;
    ChoreJob *job;
    void *context;
    Task task;
} Chore;

/* From when it begins until it is collected. */
static inline bool chore_is_running(const Chore *chore) { return !task_is_idle(&chore->task); }

/* Whether the document has changed since the latest began. */
bool chore_is_behind(const Chore *chore, const Document *document);

void chore_begin(Chore *chore, const Document *document, Errands errands, ChoreJob *job,
                 void *context);

/* True once, when it is done. Its results may be read from then until the next begins. */
bool chore_collect(Chore *chore);

void chore_free(Chore *chore);
