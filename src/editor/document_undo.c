/* Undo and redo. A step is the difference between the text as it began and as it ended, so a long
 * drag costs no more than its result, and one that ends where it began is no step at all. */
#include "editor/document_state.h"

#include <string.h>

static bool step_is_open(const Document *document) { return document->step_start.text != NULL; }

static bool open_step_has_changes(const Document *document) {
    return step_is_open(document) && strcmp(document->step_start.text, document->source.text) != 0;
}

static void show_text(Document *document, const char *text, const char *home) {
    document_show(document, text, home, reading_of(home, text));
}

void document_begin_step(Document *document) {
    document_end_step(document);
    source_set(&document->step_start, document->source.text, document->source.home);
}

void document_end_step(Document *document) {
    Source *start = &document->step_start;
    if (open_step_has_changes(document)) {
        document->steps = arena_grow(&document->arena, document->steps, document->steps_done,
                                     &document->step_capacity, sizeof(Step));
        document->steps[document->steps_done++] =
            (Step){difference_between(start->text, document->source.text, &document->arena),
                   {start->home, document->source.home}};
        document->step_count = document->steps_done;
    }
    source_set(start, NULL, NULL);
}

void document_rewind_step(Document *document) {
    if (open_step_has_changes(document))
        show_text(document, document->step_start.text, document->step_start.home);
}

void document_change(Document *document, const char *text, const char *home, Reading reading) {
    bool is_alone = !step_is_open(document);
    if (is_alone) document_begin_step(document);
    document_show(document, text, home, reading);
    if (is_alone) document_end_step(document);
}

bool document_can_undo(const Document *document) {
    return document->steps_done > 0 || open_step_has_changes(document);
}

bool document_can_redo(const Document *document) {
    return document->steps_done < document->step_count && !open_step_has_changes(document);
}

static void go_to(Document *document, const Step *step, Version version) {
    Arena scratch = {0};
    show_text(document,
              difference_apply(&step->difference, document->source.text, version, &scratch),
              step->homes[version]);
    arena_free(&scratch);
}

bool document_undo(Document *document) {
    document_end_step(document);
    if (!document_can_undo(document)) return document_refuse(document, "there is nothing to undo");
    go_to(document, &document->steps[--document->steps_done], VERSION_BEFORE);
    return true;
}

bool document_redo(Document *document) {
    document_end_step(document);
    if (!document_can_redo(document)) return document_refuse(document, "there is nothing to redo");
    go_to(document, &document->steps[document->steps_done++], VERSION_AFTER);
    return true;
}
