#include "editor/chore.h"

#include "world/map_reader.h"

#include <string.h>

static void perform(void *context) {
    Chore *chore = context;
    Level level;
    if (map_read_text(chore->path, chore->text, strlen(chore->text), &level, &chore->diagnostics))
        chore->job(chore->context, level, &chore->diagnostics);
}

bool chore_is_behind(const Chore *chore, const Document *document) {
    return !chore->has_begun || chore->revision != document_revision(document);
}

void chore_begin(Chore *chore, const Document *document, Errands errands, ChoreJob *job,
                 void *context) {
    chore_free(chore);
    chore->revision = document_revision(document);
    chore->has_begun = true;
    chore->path = arena_print(&chore->arena, "%s", document_home(document));
    chore->text = arena_print(&chore->arena, "%s", document_text(document));
    chore->job = job;
    chore->context = context;
    task_start(&chore->task, errands, perform, chore);
}

bool chore_collect(Chore *chore) {
    if (!task_is_done(&chore->task)) return false;
    task_finish(&chore->task);
    return true;
}

void chore_free(Chore *chore) {
    task_finish(&chore->task);
    diagnostics_free(&chore->diagnostics);
    arena_free(&chore->arena);
}
