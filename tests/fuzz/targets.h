/* What is done with a file that nobody trusts: it is read, and if it is accepted it is put to use
 * as the game would. A broken promise aborts. `make fuzz` feeds these with libFuzzer, and
 * test_untrusted.c with the files in cases/. Run them from the top folder. */
#pragma once

#include "app/stage.h"
#include "ui/plan/thumbnails.h"

/* What is kept from one input to the next, for speed. */
typedef struct {
    Arena arena;
    const char *folder; /* for readers that need a real file */
    Stage *stage;       /* its pictures are tiny stand-ins */
    Thumbnails thumbnails;
    Diagnostics findings;
    FILE *transcript; /* of all that would reach a terminal */
} Range;

void range_open(Range *range, const char *folder);
void range_close(Range *range);

typedef struct {
    const char *name;
    bool (*use)(Range *range, const char *bytes, size_t length);
} Target;

enum { TARGET_COUNT = 7 };
extern const Target targets[TARGET_COUNT];

/* Whether the input was accepted. */
bool range_try(Range *range, const Target *target, const char *bytes, size_t length);

/* Whether a terminal would only show it. */
bool is_only_text(const char *text, size_t length);

/* The text of a save of the game on the stage. */
const char *range_save(const Range *range, Arena *arena);
