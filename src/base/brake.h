/* Workers that another thread can call off: while the brake is on, they skip every turn that has
 * not begun. What they were making is then unfinished, and must not be used. */
#pragma once

#include "base/arena.h"
#include "base/workers.h"

#include <stdatomic.h>

typedef struct {
    Workers workers; /* first, so that a pointer to it is a pointer to the brake */
    Workers *behind; /* borrowed; may be NULL */
    atomic_bool on;
} Brake;

Brake *brake_create(Workers *behind, Arena *arena);
