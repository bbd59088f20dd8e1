/* Holds every #include in src/ to the order in which the folders may be read. */
#define _POSIX_C_SOURCE 200809L
#include "base/arena.h"
#include "support/testing.h"

#include <glob.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define CORE " base math stock "
#define UP_TO_SIM CORE "world sim "
#define EVERYTHING UP_TO_SIM "render sound ui editor lab platform app cli "

/* Each folder may include itself, the C library, and these. */
static const struct {
    const char *folder, *folders, *libraries;
} layers[] = {
    {"base", " stock ", ""},
    {"math", " stock ", ""},
    {"stock", CORE, ""},
    {"world", CORE, ""},
    {"sim", CORE "world ", ""},
    {"render", UP_TO_SIM, ""},
    {"sound", UP_TO_SIM, ""},
    {"ui", UP_TO_SIM "render ", ""},
    {"editor", UP_TO_SIM "render ui ", ""},
    {"lab", UP_TO_SIM "render ui ", ""},
    {"platform", " base stock ", "SDL stb"},
    {"app", EVERYTHING, ""},
    {"cli", EVERYTHING, ""},
    {"main.c", EVERYTHING, ""},
    {"bake", CORE, "stb vorbis ogg"},
    {"first", "", "SDL"},
};

static bool may_use_library(const char *allowed, const char *header) {
    static const char *const libraries[] = {"SDL", "stb", "vorbis", "ogg"};
    for (int index = 0; index < COUNT_OF(libraries); index++)
        if (strstr(header, libraries[index])) return strstr(allowed, libraries[index]) != NULL;
    return true;
}

/* `path` is within src/. */
static bool is_allowed(const char *path, const char *line) {
    char bracket = 0, header[200], folder[200], word[204];
    if (sscanf(line, " # include %c%199[^\">]", &bracket, header) != 2) return true;
    snprintf(folder, sizeof folder, "%.*s", (int)strcspn(path, "/"), path);
    for (int index = 0; index < COUNT_OF(layers); index++) {
        if (strcmp(layers[index].folder, folder) != 0) continue;
        if (bracket == '<') return may_use_library(layers[index].libraries, header);
        if (!strchr(header, '/') || strstr(header, "..")) return false;
        header[strcspn(header, "/")] = '\0';
        snprintf(word, sizeof word, " %s ", header);
        return strcmp(header, folder) == 0 || strstr(layers[index].folders, word);
    }
    return false;
}

static int count_faults(const char *path) {
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    int faults = 0;
    for (char line[400]; fgets(line, sizeof line, file);) {
        if (is_allowed(path + strlen("src/"), line)) continue;
        print_error("%s may not have %s", path, line);
        faults++;
    }
    fclose(file);
    return faults;
}

TEST(the_source_keeps_to_its_layers) {
    static const char *const patterns[] = {"src/*.[ch]", "src/*/*.[ch]", "src/*/*/*.[ch]",
                                           "src/*/*/*/*.[ch]"};
    glob_t found;
    for (int index = 0; index < COUNT_OF(patterns); index++)
        glob(patterns[index], index > 0 ? GLOB_APPEND : 0, NULL, &found);
    int faults = 0, files = (int)found.gl_pathc;
    for (int index = 0; index < files; index++) faults += count_faults(found.gl_pathv[index]);
    globfree(&found);
    assert_true(files > 100);
    assert_int_equal(faults, 0);
}

TEST(the_rule_tells_right_from_wrong) {
    assert_true(is_allowed("sim/game.c", "#include \"world/level.h\""));
    assert_true(is_allowed("platform/window.c", "#include <SDL.h>"));
    assert_false(is_allowed("world/level.c", "#include \"sim/game.h\""));
    assert_false(is_allowed("ui/hud.c", "#include <SDL2/SDL.h>"));
    assert_false(is_allowed("sim/game.c", "#include \"game.h\""));
    assert_false(is_allowed("sim/game.c", "#include \"sim/../ui/hud.h\""));
    assert_false(is_allowed("unheard_of/file.c", "#include <math.h>"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_source_keeps_to_its_layers),
        cmocka_unit_test(the_rule_tells_right_from_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
