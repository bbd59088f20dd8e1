#include "support/levels.h"

#include "support/testing.h"
#include "world/map_reader.h"

#include <string.h>

static void require_read(bool read, Diagnostics *diagnostics) {
    if (!read) diagnostics_print(diagnostics, stderr);
    diagnostics_free(diagnostics);
    assert_true(read);
}

Level level_from_text(const char *text) {
    Level level;
    Diagnostics diagnostics = {0};
    require_read(map_read_text("test.map", text, strlen(text), &level, &diagnostics), &diagnostics);
    return level;
}

Level level_from_file(const char *path) {
    Level level;
    Diagnostics diagnostics = {0};
    require_read(map_read_file(path, &level, &diagnostics), &diagnostics);
    return level;
}
