/* For messages that count things, as in: "%d row%s", rows, plural_ending(rows). */
#pragma once

static inline const char *plural_ending(int count) { return count == 1 ? "" : "s"; }
