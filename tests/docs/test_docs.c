/* Holds the docs to the game: their maps load and can be won, the reference names all that the
 * reader takes, and no link is dead. */
#define _POSIX_C_SOURCE 200809L
#include "support/testing.h"
#include "world/check.h"
#include "world/map_reader.h"

#include <ctype.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Arena arena;
static glob_t docs;

static int find_docs(void **state) {
    (void)state;
    glob("*.md", 0, NULL, &docs);
    glob("docs/*/*.md", GLOB_APPEND, NULL, &docs);
    return glob("docs/*.md", GLOB_APPEND, NULL, &docs);
}

static int free_docs(void **state) {
    (void)state;
    globfree(&docs);
    arena_free(&arena);
    return 0;
}

static char *text_of(const char *path) {
    enum { LONGEST = 1 << 17 };
    FILE *file = fopen(path, "rb");
    if (!file) fail_msg("cannot read %s", path);
    char *text = ARENA_NEW(&arena, char, LONGEST);
    assert_in_range(fread(text, 1, LONGEST, file), 1, LONGEST - 1);
    fclose(file);
    return text;
}

/* What lies between the next `open` and the `close` after it, or NULL. Moves the cursor past. */
static char *next_between(const char **cursor, const char *open, const char *close) {
    const char *start = strstr(*cursor, open);
    const char *end = start ? strstr(start + strlen(open), close) : NULL;
    if (!end) return NULL;
    start += strlen(open);
    *cursor = end;
    return arena_print(&arena, "%.*s", (int)(end - start), start);
}

static char *next_map(const char **cursor) { return next_between(cursor, "\n```map\n", "```"); }

/* What `tangent check` would print to standard error. */
static const char *findings_in(const char *path, const char *map) {
    Diagnostics diagnostics = {0};
    Level level;
    if (map_read_text(path, map, strlen(map), &level, &diagnostics)) {
        CheckReport report = check_level(&level, &diagnostics);
        check_report_free(&report);
        level_free(&level);
    }
    char *printed = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&printed, &length);
    diagnostics_print(&diagnostics, stream);
    fclose(stream);
    const char *findings = arena_print(&arena, "%s", printed);
    free(printed);
    diagnostics_free(&diagnostics);
    return findings;
}

TEST(every_map_that_is_shown_passes_the_checker) {
    int maps = 0;
    for (size_t index = 0; index < docs.gl_pathc; index++) {
        const char *cursor = text_of(docs.gl_pathv[index]);
        for (const char *map; (map = next_map(&cursor)); maps++) {
            const char *findings = findings_in(docs.gl_pathv[index], map);
            if (*findings) fail_msg("%s\n%s", map, findings);
        }
    }
    assert_true(maps >= 7);
}

static char *last_map_of(const char *cursor) {
    char *last = NULL;
    for (char *map; (map = next_map(&cursor));) last = map;
    assert_non_null(last);
    return last;
}

/* The guide's map before its ramp is added. */
static char *without_ramp(char *map) {
    for (char *arrow; (arrow = strchr(map, '>'));) *arrow = '0';
    return map;
}

TEST(the_steps_of_the_guide_add_up_to_its_whole_map) {
    const char *guide = text_of("docs/first-level.md"), *cursor = guide;
    next_map(&cursor);
    const char *built = next_map(&cursor);
    for (const char *section; (section = next_between(&cursor, "\n```text\n[", "```"));)
        built = arena_print(&arena, "%s\n[%s", built, section);
    assert_string_equal(built, without_ramp(last_map_of(guide)));
}

TEST(the_guide_quotes_what_the_checker_really_says) {
    const char *guide = text_of("docs/first-level.md");
    char *map = without_ramp(last_map_of(guide));
    *strstr(map, "[things]") = '\0';
    const char *findings = findings_in("pump.map", map);
    const char *quoted = next_between(&guide, "\n```text\npump.map", "```");
    assert_non_null(quoted);
    if (!strstr(findings, quoted)) fail_msg("the checker now says:\n%s", findings);
}

static void assert_named(const char *path, const char *text, const char *name) {
    if (!strstr(text, arena_print(&arena, "`%s`", name))) fail_msg("%s lacks `%s`", path, name);
}

TEST(the_reference_names_every_thing_and_texture) {
    const char *maps = text_of("docs/maps.md"), *things = text_of("docs/things.md");
    const char *textures = text_of("docs/textures.md");
    for (int kind = 0; kind < THING_KIND_COUNT; kind++) {
        assert_named("maps.md", maps, thing_types[kind].name);
        assert_named("things.md", things, thing_types[kind].name);
    }
    for (int id = 0; id < STOCK_TEXTURE_COUNT; id++) {
        assert_named("maps.md", maps, stock_textures[id].name);
        assert_named("textures.md", textures, stock_textures[id].name);
    }
}

TEST(the_reference_gives_the_true_size_of_every_machine_and_prop) {
    for (const ThingType *type = thing_types; type < thing_types + THING_KIND_COUNT; type++) {
        if (type->role != ROLE_MACHINE && type->role != ROLE_PROP) continue;
        const char *things = text_of("docs/things.md");
        const char *start = type->role == ROLE_MACHINE ? "| [`" : "| `";
        const char *row =
            next_between(&things, arena_print(&arena, "\n%s%s`", start, type->name), "\n");
        const char *radius = type->radius > 0 ? arena_print(&arena, "%g ", type->radius) : "";
        if (!row || !strstr(row, arena_print(&arena, "| %s| %g |", radius, type->height)))
            fail_msg("things.md has the wrong size for %s", type->name);
    }
}

/* The reader keeps its tables to itself, so their rows are found in its source. Every row of keys,
 * settings and colours opens with a name in quotes. */
TEST(the_reference_names_every_key_setting_and_colour) {
    static const char *const sources[] = {"entry.c", "settings.c", "fields.c"};
    const char *maps = text_of("docs/maps.md");
    for (int index = 0; index < COUNT_OF(sources); index++) {
        const char *cursor = text_of(arena_print(&arena, "src/world/map/%s", sources[index]));
        int rows = 0;
        for (const char *name; (name = next_between(&cursor, "{\"", "\"")); rows++)
            assert_named("maps.md", maps, name);
        assert_true(rows >= 9);
    }
}

/* As a heading becomes the end of an address. */
static const char *anchor_of(char *heading) {
    char *kept = heading;
    for (const char *letter = heading + strspn(heading, "# "); *letter; letter++)
        if (isalnum((unsigned char)*letter) || strchr(" -_", *letter))
            *kept++ = *letter == ' ' ? '-' : (char)tolower((unsigned char)*letter);
    *kept = '\0';
    return heading;
}

static bool has_anchor(const char *path, const char *anchor) {
    const char *cursor = arena_print(&arena, "\n%s", text_of(path));
    for (char *heading; (heading = next_between(&cursor, "\n#", "\n"));)
        if (strcmp(anchor_of(heading), anchor) == 0) return true;
    return false;
}

static bool leads_somewhere(const char *doc, const char *link) {
    const char *slash = strrchr(doc, '/'), *hash = strchr(link, '#');
    const char *path = hash == link
                           ? doc
                           : arena_print(&arena, "%.*s%.*s", slash ? (int)(slash + 1 - doc) : 0,
                                         doc, (int)strcspn(link, "#"), link);
    return access(path, R_OK) == 0 && (!hash || has_anchor(path, hash + 1));
}

/* Code is full of brackets that are not links, so fences are blanked. */
static char *prose_of(char *text) {
    for (char *open = text, *close;
         (open = strstr(open, "\n```")) && (close = strstr(open + 1, "\n```"));)
        memset(open, ' ', (size_t)(close - open) + 1);
    return text;
}

TEST(a_dead_link_is_told_from_a_live_one) {
    assert_true(leads_somewhere("docs/things.md", "machines/arm.md#the-crane"));
    assert_true(leads_somewhere("docs/things.md", "#pillars-lights-and-props"));
    assert_false(leads_somewhere("docs/things.md", "machines/arm.md#the-heron"));
    assert_false(leads_somewhere("docs/things.md", "docs/things.md"));
}

TEST(no_link_or_picture_is_dead) {
    int links = 0, dead = 0;
    for (size_t index = 0; index < docs.gl_pathc; index++) {
        const char *doc = docs.gl_pathv[index], *cursor = prose_of(text_of(doc));
        for (const char *link; (link = next_between(&cursor, "](", ")")); links++) {
            if (strstr(link, "://") || leads_somewhere(doc, link)) continue;
            print_error("%s: dead link to %s\n", doc, link);
            dead++;
        }
    }
    assert_true(links > 0);
    assert_int_equal(dead, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_map_that_is_shown_passes_the_checker),
        cmocka_unit_test(the_steps_of_the_guide_add_up_to_its_whole_map),
        cmocka_unit_test(the_guide_quotes_what_the_checker_really_says),
        cmocka_unit_test(the_reference_names_every_thing_and_texture),
        cmocka_unit_test(the_reference_gives_the_true_size_of_every_machine_and_prop),
        cmocka_unit_test(the_reference_names_every_key_setting_and_colour),
        cmocka_unit_test(a_dead_link_is_told_from_a_live_one),
        cmocka_unit_test(no_link_or_picture_is_dead),
    };
    return cmocka_run_group_tests(tests, find_docs, free_docs);
}
