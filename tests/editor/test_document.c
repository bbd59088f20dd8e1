#include "base/random.h"
#include "editor/cover.h"
#include "editor/document.h"
#include "editor/text/difference.h"
#include "platform/files.h"
#include "support/play.h"
#include "support/shell.h"
#include "support/testing.h"
#include "world/ground.h"
#include "world/map_reader.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

#define AT(column, row) ((Spots){&(Spot){column, row}, 1})
#define ROOM "######\n#@...#\n#.g..#\n#....#\n######\n"
#define assert_text(document, text) assert_string_equal(document_text(document), text)

/* A byte-order mark, CRLF, odd case and spacing, wide glyphs, ragged rows and no last newline. */
#define AWKWARD                                                                                                                  \
    "\xef\xbb\xbf// one\r\nNAME=Dock  // two\r\nCeiling_Height = 1.5\r\n\r\n[ Grid ]\r\n"                                        \
    "██████████\r\n█@..,,.O█  // three\r\n\r\n█.G..#D##█ \r\n█..+.#.X\r\n\xc2\xa0████\r\n" \
    "[LEGEND]\r\n█=WALL  Texture = Pipes // four\r\n, = floor texture=gone.png\r\n"                                            \
    "G = gunner hold=yes floor=grate // five\r\n[floor]\r\n..........\r\n.0>>4.... // six\r\n"                                   \
    "..........\r\n........\r\n.....\r\n[Things]\r\n"                                                                            \
    "  Light\t4.50 2.5  COLOR = \"#fa0\" range=4   // seven\r\ncrane 2.5 3.5 to_x=1.5 to_y=3.5 // eight"

static const Paint wall = {.kind = CELL_WALL}, plain_floor = {.kind = CELL_FLOOR};

static Document *open_text(const char *text) {
    Diagnostics diagnostics = {0};
    file_write("a.map", text);
    Document *document = document_open("a.map", &diagnostics);
    assert_non_null(document);
    return document;
}

static int find_piece(const Document *document, ThingKind kind) {
    int piece = 0;
    while (document_piece(document, piece).kind != kind)
        assert_true(++piece < document_piece_count(document));
    return piece;
}

static const Cell *cell_of(const Document *document, int column, int row) {
    return level_cell(document_level(document), column, row);
}

static int count_findings(const Document *document) {
    Diagnostics diagnostics = {0};
    Level level;
    const char *text = document_text(document);
    map_attempt_text(document_home(document), text, strlen(text), &level, &diagnostics);
    int count = diagnostics.count;
    level_free(&level);
    diagnostics_free(&diagnostics);
    return count;
}

TEST(an_unchanged_map_saves_byte_for_byte) {
    const char *samples[] = {AWKWARD, ROOM, "#@#\r#.#\r\n\n", "@", "", "[what\n#?#"};
    for (int index = 0; index < COUNT_OF(samples); index++) {
        Document *document = open_text(samples[index]);
        assert_true(document_save(document, "copy.map", file_replace));
        assert_string_equal(file_read("copy.map"), samples[index]);
        assert_false(document_can_undo(document));
        document_free(document);
    }
}

TEST(the_first_room_is_lit_and_can_be_won) {
    Document *document = document_new("new.map");
    assert_int_equal(count_findings(document), 0);
    assert_int_equal(document_level(document)->width * document_level(document)->height, 64);
    find_piece(document, THING_LIGHT);
    Play play;
    play_start(&play, "%s", document_text(document));
    play_script(&play, "120 right\n200 forward");
    assert_int_equal(play.game.outcome, OUTCOME_WON);
    play_free(&play);
    document_free(document);
}

TEST(painting_adds_an_entry_only_for_as_long_as_it_is_used) {
    Document *document = open_text("####\r\n#@.. // hall\r\n##");
    assert_true(document_paint(document, AT(2, 1), (Paint){CELL_WALL, .texture = "pipes"}));
    assert_true(document_paint(document, AT(3, 2), (Paint){CELL_FLOOR, .texture = "tile"}));
    assert_text(document, "####\r\n#@3. // hall\r\n## t\r\n\r\n[legend]\r\nt = floor texture=tile");
    assert_true(document_paint(document, AT(3, 2), wall));
    assert_true(document_paint(document, AT(2, 1), (Paint){CELL_DOOR, .key = KEY_RED}));
    assert_text(document, "####\r\n#@R. // hall\r\n## #");
    assert_false(document_paint(document, AT(1, 1), wall));
    assert_false(document_paint(document, AT(3, 1), (Paint){CELL_FLOOR, .texture = "marble"}));
    assert_contains(document_refusal(document), "marble");
    document_free(document);
}

TEST(a_thing_survives_the_repainting_of_its_cell) {
    Document *document = open_text(AWKWARD);
    assert_true(document_paint(document, AT(2, 2),
                               (Paint){.keeps_kind = true, .texture = "hex", .ceiling = "beams"}));
    assert_contains(document_text(document), " = gunner hold=yes floor=hex ceiling=beams\r\n");
    assert_string_equal(document_key(document, find_piece(document, THING_GUNNER), "hold").text,
                        "yes");
    assert_true(document_paint(document, AT(2, 2), (Paint){.kind = CELL_EXIT}));
    assert_contains(document_text(document), "// eight\r\ngunner 2.5 2.5 hold=yes");
    assert_int_equal(cell_of(document, 2, 2)->ceiling_texture, TEXTURE_BEAMS);
    assert_true(document_paint(document, AT(4, 1), (Paint){CELL_FLOOR, .side = "rock"}));
    assert_contains(document_text(document), " = floor texture=gone.png side=rock\r\n");
    document_free(document);
}

TEST(a_wall_keeps_the_thing_that_a_glyph_placed) {
    Document *document = open_text(ROOM);
    assert_true(document_paint(document, AT(2, 2), wall));
    assert_text(document, "######\n#@...#\n#.#..#\n#....#\n######\n\n[things]\ngunner 2.5 2.5\n");
    document_free(document);
}

TEST(a_line_changes_only_in_the_word_that_was_edited) {
    Document *document = open_text(AWKWARD);
    int lamp = find_piece(document, THING_LIGHT);
    assert_true(document_move_piece(document, &lamp, vec2(4.5f, 3.25f)));
    assert_true(document_set_key(document, &lamp, "color", "teal"));
    assert_true(document_set_key(document, &lamp, "range", NULL));
    assert_true(document_set_number(document, &lamp, "height", 0.7f));
    assert_contains(document_text(document),
                    "\n  Light\t4.50 3.25  COLOR = teal height=0.7   // seven\r");
    assert_string_equal(document_key(document, lamp, "color").text, "teal");
    assert_false(document_set_key(document, &lamp, "color", "plaid"));
    assert_contains(document_refusal(document), "must be a colour");
    assert_false(document_set_key(document, &lamp, "hold", "yes"));
    assert_true(document_delete_piece(document, lamp));
    assert_contains(document_text(document), "[Things]\r\n// seven\r\ncrane");
    document_free(document);
}

TEST(a_glyph_stays_a_glyph_until_it_needs_a_line) {
    Document *document = open_text(ROOM);
    int gunner = find_piece(document, THING_GUNNER), pillar = PIECE_NONE;
    assert_true(document_move_piece(document, &gunner, vec2(4.5f, 3.5f)));
    assert_true(document_set_number(document, &gunner, "facing", 90));
    assert_true(document_add_piece(document, THING_PILLAR, vec2(3.5f, 1.5f), &pillar));
    assert_text(document,
                "######\n#@.O.#\n#....#\n#....#\n######\n\n[things]\ngunner 4.5 3.5 facing=90\n");
    assert_true(document_delete_piece(document, find_piece(document, THING_GUNNER)));
    assert_text(document, "######\n#@.O.#\n#....#\n#....#\n######\n");
    assert_false(document_delete_piece(document, PIECE_PLAYER));
    assert_false(document_add_piece(document, THING_PLAYER, vec2(0.5f, 0.5f), &pillar));
    document_free(document);
}

TEST(settings_keep_their_spelling_and_any_name) {
    Document *document = open_text(AWKWARD);
    assert_true(document_set_setting(document, "name", "Up // Down"));
    assert_true(document_set_setting(document, "music", "core"));
    assert_contains(document_text(document),
                    "NAME=\"Up // Down\"  // two\r\nCeiling_Height = 1.5\r\nmusic = core\r\n");
    assert_string_equal(document_level(document)->name, "Up // Down");
    assert_string_equal(document_setting(document, "name").text, "Up // Down");
    assert_false(document_set_setting(document, "name", "two\nlines"));
    assert_false(document_set_setting(document, "ceiling_height", "0.25"));
    assert_true(document_set_setting(document, "name", ""));
    assert_contains(document_text(document), "// one\r\n// two\r\n");
    document_free(document);
}

TEST(ramps_follow_their_ends_and_ceilings_give_way) {
    Document *document = open_text("ceiling_height = 1\n" ROOM);
    assert_false(document_ramp(document, (Spot){1, 1}, (Spot){4, 1}));
    assert_true(document_set_floor(document, AT(4, 1), 4));
    assert_near(cell_of(document, 4, 1)->ceiling, 1.25, 0);
    assert_true(document_ramp(document, (Spot){1, 2}, (Spot){4, 1}));
    assert_contains(document_text(document), "[floor]\n......\n..>>4.\n..>>4.\n......\n");
    assert_true(document_set_floor(document, AT(1, 1), 6));
    assert_true(document_raise_floor(document, AT(4, 2), -9));
    assert_contains(document_text(document), "[floor]\n......\n.6<<4.\n......\n......\n");
    assert_int_equal(document_steps_at(document, LAYER_FLOOR, (Spot){2, 1}), STEPS_RAMP);
    assert_true(document_set_ceiling(document, AT(1, 1), 0));
    assert_int_equal(document_steps_at(document, LAYER_CEILING, (Spot){1, 1}), 7);
    assert_true(document_raise_ceiling(document, AT(1, 3), 2));
    assert_near(cell_of(document, 1, 3)->ceiling, 1.25, 0);
    assert_true(document_set_ceiling(document, AT(3, 3), STEPS_SKY));
    assert_true(document_set_floor(document, AT(3, 3), STEPS_MAX));
    assert_true(cell_of(document, 3, 3)->sky);
    document_free(document);
}

TEST(terrain_rises_and_is_smoothed) {
    Document *document = open_text(ROOM);
    assert_true(
        document_raise_terrain(document, (Spots){(Spot[]){{3, 2}, {3, 2}, {-1, 99}}, 3}, 9));
    assert_near(ground_height(document_level(document), vec2(3, 2)), 1.125, 0);
    assert_true(document_smooth_terrain(document, (Spots){(Spot[]){{3, 2}, {4, 2}}, 2}));
    assert_contains(document_text(document), "[terrain]\n.......\n.......\n...11..\n");
    document_free(document);
}

TEST(everything_follows_a_resize_and_nothing_is_cut_off) {
    Document *document = open_text(AWKWARD);
    assert_true(document_resize(document, 2, 1, 1, 1));
    assert_contains(document_text(document), "███@..,,.O█  // three");
    assert_contains(document_text(document), "crane 4.5 4.5 to_x=3.5 to_y=4.5 // eight");
    assert_near(cell_of(document, 6, 2)->corner[NORTH_WEST], 0.5, 0);
    assert_false(document_resize(document, -4, 0, 0, 0));
    assert_contains(document_refusal(document), "player");
    assert_false(document_resize(document, 0, 0, -4, 0));
    assert_false(document_resize(document, 0, 0, 0, LEVEL_MAX_SIDE));
    document_free(document);
    document = open_text(ROOM);
    assert_true(document_resize(document, 1, 2, 3, 4) && document_resize(document, -1, -2, -3, -4));
    assert_text(document, ROOM);
    document_free(document);
}

TEST(a_drag_is_one_step) {
    Document *document = open_text(ROOM);
    document_begin_step(document);
    assert_true(document_paint(document, AT(3, 1), wall));
    document_rewind_step(document);
    assert_true(document_paint(document, AT(3, 2), wall) &&
                document_paint(document, AT(3, 3), wall));
    document_end_step(document);
    assert_true(document_is_modified(document) && document_undo(document));
    assert_false(document_is_modified(document) || document_undo(document));
    assert_true(document_redo(document));
    assert_text(document, "######\n#@...#\n#.g#.#\n#..#.#\n######\n");
    document_free(document);
}

TEST(a_difference_keeps_only_what_differs) {
    Arena arena = {0};
    Difference difference = difference_between("a = 1\n#...\n....\n...#\nend\n",
                                               "a = 1\nb = 2\n#...\n.#..\n...#\nend\nx\n", &arena);
    int kept = 0;
    for (int index = 0; index < difference.count; index++)
        kept += difference.changes[index].lengths[VERSION_AFTER];
    assert_int_equal(kept, strlen("b = 2\n#x\n"));
    arena_free(&arena);
}

TEST(a_broken_map_can_be_mended) {
    Document *document = open_text("#####\n#@?@#\n#####\n[things]\ngunnar 1 1\n");
    assert_false(document_is_readable(document));
    assert_int_equal(count_findings(document), 3);
    assert_true(document_paint(document, AT(2, 1), plain_floor));
    assert_true(document_paint(document, AT(3, 1), wall));
    assert_true(document_comment_out(document, 5));
    assert_true(document_is_readable(document));
    file_write("a.map", "name = no grid");
    assert_true(document_reload(document));
    assert_int_equal(document_level(document)->width, 5);
    assert_false(document_paint(document, AT(2, 1), wall));
    assert_true(document_undo(document) && document_is_readable(document));
    document_free(document);
}

static Spot random_cell(Random *random, const Level *level) {
    int column = random_below(random, level->width);
    return (Spot){column, random_below(random, level->height)};
}

static void paint_at_random(Document *document, Random *random, Spot cell) {
    TextureId texture = (TextureId)random_below(random, STOCK_TEXTURE_COUNT);
    Paint paint = {.kind =
                       random_below(random, 2) ? CELL_FLOOR : random_below(random, CELL_EXIT + 1),
                   .texture = stock_textures[texture].name};
    if (random_below(random, 3) == 0) paint.ceiling = paint.steep = paint.texture;
    int pieces = document_piece_count(document);
    if (!document_paint(document, (Spots){&cell, 1}, paint)) {
        assert_contains(document_refusal(document), "player");
        return;
    }
    const Level *level = document_level(document);
    const Cell *painted = level_cell(level, cell.column, cell.row);
    TextureId shown =
        paint.kind == CELL_DOOR ? level->doors[painted->door].texture : painted->texture;
    assert_int_equal(painted->kind, paint.kind);
    assert_string_equal(document_texture_name(document, shown), paint.texture);
    if (paint.ceiling && paint.kind != CELL_WALL)
        assert_string_equal(document_texture_name(document, painted->ceiling_texture),
                            paint.ceiling);
    assert_int_equal(document_piece_count(document), pieces);
}

static void edit_piece_at_random(Document *document, Random *random, Spot cell) {
    int count = document_piece_count(document), piece = 1 + random_below(random, count);
    Vec2 position = vec2(cell.column + 0.25f * random_below(random, 3), cell.row + 0.5f);
    bool is_new = piece == count;
    ThingKind kind = is_new ? (ThingKind)(1 + random_below(random, THING_KIND_COUNT - 1))
                            : document_piece(document, piece).kind;
    Cell ground = *cell_of(document, cell.column, cell.row);
    assert_true(is_new ? document_add_piece(document, kind, position, &piece)
                       : document_move_piece(document, &piece, position));
    assert_int_equal(document_set_number(document, &piece, "facing", 45),
                     kind != THING_PILLAR && kind != THING_LIGHT && kind != THING_SPAWN &&
                         thing_types[kind].role != ROLE_ZONE);
    assert_int_equal(document_piece(document, piece).kind, kind);
    assert_vec2_near(document_piece(document, piece).position, position, 0);
    assert_int_equal(cell_of(document, cell.column, cell.row)->texture, ground.texture);
    assert_int_equal(cell_of(document, cell.column, cell.row)->kind, ground.kind);
    bool deletes = random_below(random, 4) == 0;
    if (deletes) assert_true(document_delete_piece(document, piece));
    assert_int_equal(document_piece_count(document), count + is_new - deletes);
}

static void edit_at_random(Document *document, Random *random) {
    const Level *level = document_level(document);
    Spot cell = random_cell(random, level), other = random_cell(random, level);
    Spots cells = {&cell, 1};
    int steps = random_below(random, STEPS_MAX + 1), width = level->width;
    switch (random_below(random, 9)) {
    case 0:
        assert_true(document_set_floor(document, cells, steps));
        assert_int_equal(max_int(document_steps_at(document, LAYER_FLOOR, cell), 0), steps);
        break;
    case 1:
        if (!document_ramp(document, cell, other))
            assert_contains(document_refusal(document), "ends");
        break;
    case 2: assert_true(document_raise_terrain(document, cells, steps - 9)); break;
    case 3: assert_true(document_set_ceiling(document, cells, steps + STEPS_SKY)); break;
    case 4:
        if (document_resize(document, steps % 3 - 1, steps / 3 % 3 - 1, steps % 2, steps / 10 - 1))
            assert_int_equal(document_level(document)->width, width + steps % 3 - 1 + steps % 2);
        break;
    case 5:
    case 6: edit_piece_at_random(document, random, cell); break;
    default: paint_at_random(document, random, cell);
    }
}

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++) count++;
    return count;
}

enum { SEEDS = 8 };

TEST(random_edits_keep_the_map_whole_and_can_all_be_undone) {
    for (int seed = 0; seed < SEEDS; seed++) {
        const char *original = seed % 2 ? AWKWARD : ROOM;
        Document *document = open_text(original);
        Random random = {seed};
        for (int edit = 0; edit < 60; edit++) {
            edit_at_random(document, &random);
            const char *text = document_text(document);
            assert_true(document_is_readable(document));
            assert_int_equal(count_of(text, "//"), count_of(original, "//"));
            assert_int_equal(count_of(text, "\r\n"), seed % 2 ? count_of(text, "\n") : 0);
        }
        file_write("edited.map", document_text(document));
        while (document_undo(document)) continue;
        assert_text(document, original);
        while (document_redo(document)) continue;
        assert_text(document, file_read("edited.map"));
        document_free(document);
    }
}

TEST(saving_follows_links_and_keeps_permissions) {
    Document *document = open_text(ROOM);
    shell_run("mkdir real && mv a.map real && ln -s real/a.map a.map && chmod 640 real/a.map");
    assert_false(document_changed_outside(document));
    assert_true(document_paint(document, AT(3, 1), wall) &&
                document_save(document, "a.map", file_replace));
    assert_string_equal(file_read("real/a.map"), document_text(document));
    assert_string_equal(shell_run("ls -A real; stat -c %%a real/a.map").out, "a.map\n640\n");
    assert_false(document_is_modified(document) || document_changed_outside(document));
    file_write("real/a.map", "@.");
    assert_true(document_changed_outside(document));
    assert_true(document_reload(document));
    assert_false(document_changed_outside(document));
    shell_run("rm -r a.map real");
    assert_true(document_is_modified(document));
    document_free(document);
}

/* A limit on the size of files stops the write part way, as a full disk does. */
TEST(a_failed_save_leaves_the_old_file_whole) {
    Document *document = open_text(ROOM);
    assert_true(document_paint(document, AT(3, 1), wall));
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, usual.rlim_max});
    bool saved = document_save(document, "a.map", file_replace);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_contains(document_refusal(document), strerror(EFBIG));
    assert_string_equal(file_read("a.map"), ROOM);
    assert_string_equal(shell_run("ls -A | grep saving").out, "");
    assert_false(document_save(document, "nowhere/b.map", file_replace));
    assert_string_equal(document_path(document), "a.map");
    assert_true(document_is_modified(document));
    document_free(document);
}

TEST(images_are_still_found_from_another_folder) {
    shell_run("mkdir -p 'my art' far/off && echo x > 'my art/w.png' && echo x > far/p.png");
    Document *document =
        open_text("name = side=a.b\n#@.\n# = wall texture=\"./my art/w.png\" // own\n"
                  "[things]\npillar 2.5 0.5 texture=far\\p.png");
    assert_true(document_save(document, "far/off/b.map", file_replace));
    assert_string_equal(file_read("far/off/b.map"),
                        "name = side=a.b\n#@.\n# = wall texture=\"../../my art/w.png\" // own\n"
                        "[things]\npillar 2.5 0.5 texture=../p.png");
    assert_int_equal(document_level(document)->own_texture_count, 2);
    assert_true(document_undo(document));
    assert_int_equal(document_level(document)->own_texture_count, 2);
    assert_true(document_save(document, "far/off/b.map", file_replace));
    assert_contains(file_read("far/off/b.map"), "=../p.png");
    document_free(document);
}

#define RANGE                                                                                      \
    PLAY_ROOM                                                                                      \
    "cone 1.5 1.5\nhound 1.5 6.5 passive=yes hold=yes\ngunner 1.5 4 hold=yes alert=yes\npillar 4 4 radius=0.5\nplayer %g %g"

static Exposure exposure_in_play(Vec2 position) {
    Play play;
    play_start(&play, RANGE, position.x, position.y);
    Exposure exposure = EXPOSURE_SAFE;
    if (play_until(&play, EVENT_HURT, 200))
        exposure =
            play.latest[EVENT_FIRE].detail == AIM_DIRECT ? EXPOSURE_DIRECT : EXPOSURE_TANGENT;
    play_free(&play);
    return exposure;
}

TEST(cover_agrees_with_real_play) {
    Play play;
    play_start(&play, RANGE, 6.5, 1.5);
    assert_null(cover_new(&play.level, 1));
    Cover *cover = cover_new(&play.level, 2);
    assert_true(cover_advance(cover, 100));
    assert_int_equal(cover_at(cover, vec2(6.5f, 1.5f)), EXPOSURE_UNKNOWN);
    while (cover_advance(cover, 100)) continue;
    assert_int_equal(cover_at(cover, vec2(4.6f, 4)), EXPOSURE_UNKNOWN);
    int seen[EXPOSURE_DIRECT + 1] = {0};
    for (int index = 0; index < 3 * 32; index++) {
        int column = index % 3, row = index / 3;
        Vec2 position = vec2(5.0625f + 0.75f * column, 2.0625f + 0.125f * row);
        assert_int_equal(cover_at(cover, position), exposure_in_play(position));
        seen[cover_at(cover, position)]++;
    }
    assert_true(seen[EXPOSURE_SAFE] > 5 && seen[EXPOSURE_TANGENT] > 5 && seen[EXPOSURE_DIRECT] > 5);
    cover_free(cover);
    play_free(&play);
}

#define WORKS                                                                                      \
    "#########\n#@.LL~~h#\n#.......#\n###G#P#D#\n#.......#\n#########\n[legend]\n"                 \
    "L = lift to=0.25 waits=power once=yes\n~ = floor harm=20\nG = door waits=power\n"             \
    "P = pushwall\nh = health harm=20\n[things]\n"                                                 \
    "switch 1.5 2.5 sends=power text=\"It's {use} // not = a comment\" // but this is\n"

static const Door *door_of(const Document *document, int column, int row) {
    assert_int_equal(cell_of(document, column, row)->kind, CELL_DOOR);
    return &document_level(document)->doors[cell_of(document, column, row)->door];
}

TEST(mechanisms_outlive_the_edits_around_them) {
    Document *document = open_text(WORKS);
    const Spot cells[] = {{3, 1}, {4, 1}, {5, 1}, {7, 1}, {3, 3}, {5, 3}, {7, 3}, {2, 1}};
    assert_true(document_paint(document, (Spots){cells, COUNT_OF(cells)},
                               (Paint){.keeps_kind = true, .ceiling = "beams"}));
    int piece = find_piece(document, THING_HEALTH);
    assert_true(document_move_piece(document, &piece, vec2(3.5f, 1.5f)));
    piece = find_piece(document, THING_SWITCH);
    assert_true(document_move_piece(document, &piece, vec2(2.5f, 2.5f)));
    assert_true(document_set_key(document, &piece, "facing", "90"));
    assert_true(document_resize(document, 0, 0, 1, 0));
    const Level *level = document_level(document);
    assert_true(level->lift_count == 1 && level->lifts->cell_count == 2 && level->lifts->once);
    assert_true(level->lifts->to == 0.25f && level->lifts->waits != SIGNAL_NONE);
    assert_true(cell_of(document, 5, 1)->harm == 20 && cell_of(document, 7, 1)->harm == 20);
    assert_true(cell_of(document, 2, 1)->harm == 0 && !cell_of(document, 2, 1)->lift);
    assert_true(door_of(document, 3, 3)->waits && door_of(document, 5, 3)->is_push_wall);
    assert_true(!door_of(document, 7, 3)->waits && !door_of(document, 7, 3)->is_push_wall);
    assert_non_null(strstr(document_text(document),
                           "\"It's {use} // not = a comment\" facing=90 // but this is"));
    document_free(document);
}

TEST(a_text_is_written_as_it_was_typed) {
    const char *texts[] = {"a//b", "{use}", "x=1 // 'y' {fire}", "[things]", "\\ é 語"};
    Document *document = open_text(WORKS);
    int piece = find_piece(document, THING_SWITCH);
    for (int index = 0; index < COUNT_OF(texts); index++) {
        assert_true(document_set_key(document, &piece, "text", texts[index]));
        assert_string_equal(document_level(document)->things[piece - 1].text, texts[index]);
        assert_string_equal(document_key(document, piece, "text").text, texts[index]);
    }
    assert_false(document_set_key(document, &piece, "text", "say \"no\""));
    document_free(document);
}

TEST(mechanisms_are_painted_and_painted_over) {
    Document *document = open_text(WORKS);
    Paint lift = {CELL_FLOOR, .mechanism = MECHANISM_LIFT, .to = "2"};
    Paint gate = {CELL_DOOR, .mechanism = MECHANISM_GATE, .waits = "POWER"};
    assert_true(document_paint(document, AT(7, 1), lift));
    assert_true(document_level(document)->lifts[cell_of(document, 7, 1)->lift - 1].to == 2);
    find_piece(document, THING_HEALTH);
    assert_true(document_paint(document, AT(5, 3), gate));
    assert_true(document_paint(document, AT(3, 3), (Paint){CELL_DOOR, .texture = ""}));
    assert_true(
        document_paint(document, AT(7, 3), (Paint){CELL_DOOR, .mechanism = MECHANISM_PUSH_WALL}));
    assert_non_null(strstr(document_text(document), "###D#G#P#"));
    assert_true(document_paint(document, AT(1, 1),
                               (Paint){CELL_FLOOR, .mechanism = MECHANISM_HAZARD, .harm = "5"}));
    assert_int_equal(cell_of(document, 1, 1)->harm, 5);
    assert_true(document_paint(document, AT(3, 1), plain_floor));
    assert_true(document_paint(document, AT(5, 1), plain_floor));
    assert_non_null(strstr(document_text(document), "..L.~"));
    gate.waits = "";
    assert_false(document_paint(document, AT(3, 3), gate));
    document_free(document);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unchanged_map_saves_byte_for_byte),
        cmocka_unit_test(mechanisms_outlive_the_edits_around_them),
        cmocka_unit_test(a_text_is_written_as_it_was_typed),
        cmocka_unit_test(mechanisms_are_painted_and_painted_over),
        cmocka_unit_test(the_first_room_is_lit_and_can_be_won),
        cmocka_unit_test(painting_adds_an_entry_only_for_as_long_as_it_is_used),
        cmocka_unit_test(a_thing_survives_the_repainting_of_its_cell),
        cmocka_unit_test(a_wall_keeps_the_thing_that_a_glyph_placed),
        cmocka_unit_test(a_line_changes_only_in_the_word_that_was_edited),
        cmocka_unit_test(a_glyph_stays_a_glyph_until_it_needs_a_line),
        cmocka_unit_test(settings_keep_their_spelling_and_any_name),
        cmocka_unit_test(ramps_follow_their_ends_and_ceilings_give_way),
        cmocka_unit_test(terrain_rises_and_is_smoothed),
        cmocka_unit_test(everything_follows_a_resize_and_nothing_is_cut_off),
        cmocka_unit_test(a_drag_is_one_step),
        cmocka_unit_test(a_difference_keeps_only_what_differs),
        cmocka_unit_test(a_broken_map_can_be_mended),
        cmocka_unit_test(random_edits_keep_the_map_whole_and_can_all_be_undone),
        cmocka_unit_test(saving_follows_links_and_keeps_permissions),
        cmocka_unit_test(a_failed_save_leaves_the_old_file_whole),
        cmocka_unit_test(images_are_still_found_from_another_folder),
        cmocka_unit_test(cover_agrees_with_real_play),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
