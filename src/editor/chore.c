#include "editor/chore.h"

#include "world/map_reader.h"

#include <string.h>

static int perform(void *context) {
    Chore *chore = context;
    Level level;
    if (map_read_text(chore->path, chore->text, strlen(chore->text), &level, &chore->diagnostics))
        chore->job(chore->context, level, &chore->diagnostics);
    chore->done = true;
    return 0;
}

bool chore_is_behind(const Chore *chore, const Document *document) {
    return !chore->has_begun || chore->revision != document_revision(document);
}

void chore_begin(Chore *chore, const Document *document, Errands errands, ChoreJob *job,
                 void *context) {
    chore_free(chore);
    chore->revision = document_revision(document);
    chore->has_begun = chore->running = true;
    chore->path = arena_print(&chore->arena, "%s", document_home(document));
    chore->text = arena_print(&chore->arena, "%s", document_text(document));
    chore->job = job;
    chore->context = context;
    chore->errands = errands;
    chore->done = false;
    if (errands.start)
        chore->thread = errands.start(perform, chore);
    else
        perform(chore);
}

bool chore_collect(Chore *chore) {
    if (!chore->running || !chore->done) return false;
    chore_await(chore);
    chore->running = false;
    return true;
}

void chore_await(Chore *chore) {
    if (chore->thread) chore->errands.await(chore->thread);
    chore->thread = NULL;
}

void chore_free(Chore *chore) {
    chore_await(chore);
    diagnostics_free(&chore->diagnostics);
    arena_free(&chore->arena);
}
