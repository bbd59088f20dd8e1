/* Numbers as people type them: 12, -0.5, .5, +3, 1e-3. The decimal mark is a point in every locale,
 * and nan, inf and hexadecimal are not numbers. A float printed with %.9g reads back exactly. */
#pragma once

#include "base/text.h"

/* False unless the whole text is one number. One too large for a double becomes infinite. */
bool number_parse(const char *text, double *value);

/* A number from `low` to `high`. Anything else is reported as an error about `what` (such as
 * "radius"), and leaves *value as it was. */
bool number_read(Snippet snippet, const char *what, float low, float high, float *value,
                 Diagnostics *diagnostics);
bool number_read_whole(Snippet snippet, const char *what, int low, int high, int *value,
                       Diagnostics *diagnostics);
