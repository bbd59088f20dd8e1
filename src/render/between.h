/* Columns that need no ray. When two rays a few columns apart find the same surfaces in the same
 * order, and nothing near them is thin enough to hide in the gap, every column between shows those
 * surfaces too. Straight edges stay straight in perspective, so its outline lies between theirs. */
#pragma once

#include "render/trace.h"

/* For two columns that are `gap` apart. */
bool traces_agree(Trace left, Trace right, int gap);

/* Makes the column that lies `share` of the way between two that agree. Returns false if one of its
 * spans would have no rows, and a ray must be traced after all. */
bool trace_between(Trace left, Trace right, float share, Span *spans, Trace *middle);
