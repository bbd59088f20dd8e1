/* The design of the typeface: squarish, of even weight, with shoulders like pressed steel.
 *
 * A letter is the path of a pen 2 units wide, as points "x,y" with y upward from the baseline.
 * Capitals reach 14, small letters 10.5 and tails -4. A point's suffix bends the corner there:
 * `R` widely, `r` tightly. `z` closes a loop and `|` lifts the pen. */
#pragma once

#include <stdint.h>

typedef struct {
    uint32_t character;
    const char *path;
} Letter;

/* A letter made from another and a mark. The mark's path starts from the middle of its top. */
typedef struct {
    const char *characters; /* Latin-1 */
    const char *bases;      /* one for each */
    const char *path;
} Accent;

enum { LETTER_DOTLESS_I = 1 }; /* a base for accents, with no cell of its own */

extern const Letter letters[];
extern const Accent accents[];
extern const int letter_count, accent_count;
