/* Frames against geometry worked out another way. Every texture is four pure colours, so that a
 * pixel's hue says which surface it shows and where, however it is lit. The expected picture comes
 * from creeping along each pixel's ray in three dimensions: no grid walk, no spans. */
#include "support/levels.h"
#include "support/studio.h"
#include "support/testing.h"

#include <string.h>

enum { BLUE = 1, GREEN, CYAN, RED, MAGENTA, YELLOW, WHITE, UNCLEAR = 0, SKY = WHITE };

static int quadrant_hue(int texture, double u, double v) {
    int quadrant = (u - floor(u) >= 0.5) + 2 * (v - floor(v) >= 0.5);
    return 1 + (texture + quadrant * (texture % 2 ? 1 : 5)) % 6;
}

static uint32_t pixel_of_hue(int hue) {
    return 0xff000000 | (hue & RED ? 0xff0000 : 0) | (hue & GREEN ? 0xff00 : 0) |
           (hue & BLUE ? 0xff : 0);
}

static int hue_of_pixel(uint32_t pixel) {
    int brightest = max_int(max_int(pixel & 255, pixel >> 8 & 255), pixel >> 16 & 255), hue = 0;
    for (int channel = 0; channel < 3; channel++) {
        int level = (int)(pixel >> 8 * channel & 255);
        if (level > brightest / 5 && level < brightest / 2)
            return UNCLEAR; /* a mip level's blend */
        hue |= (level > brightest / 5) << channel;
    }
    return hue;
}

static const char *load_quadrants(const char *path, Arena *arena, Image *image) {
    if (strstr(path, ".glow.")) return NO_SUCH_PICTURE;
    const SpriteSheet *sheet = sheet_at_path(path);
    *image = sheet ? picture_of_one_color(arena, sheet->views, sheet->frames * sheet->elevations, 0)
                   : picture_of_one_color(arena, 64, 64, pixel_of_hue(SKY));
    for (int texture = 0; texture < STOCK_TEXTURE_COUNT; texture++) {
        if (strcmp(path,
                   arena_print(arena, "assets/textures/%s.png", stock_textures[texture].name)) != 0)
            continue;
        for (int y = 0; y < 64; y++)
            for (int x = 0; x < 64; x++)
                *image_at(*image, x, y) = pixel_of_hue(quadrant_hue(texture, x / 64.0, y / 64.0));
    }
    return NULL;
}

typedef struct {
    double x, y, z;
} Point;

static const Cell *cell_of(const Level *level, Point point) {
    return level_cell(level, (int)floor(point.x), (int)floor(point.y));
}

static double ground_under(const Cell *cell, Point point) {
    double x = point.x - floor(point.x), y = point.y - floor(point.y);
    if (x > y)
        return (1 - x) * cell->corner[NORTH_WEST] + (x - y) * cell->corner[NORTH_EAST] +
               y * cell->corner[SOUTH_EAST];
    return (1 - y) * cell->corner[NORTH_WEST] + (y - x) * cell->corner[SOUTH_WEST] +
           x * cell->corner[SOUTH_EAST];
}

static const Pillar *pillar_at(const Level *level, Point point) {
    for (const Pillar *pillar = level->pillars; pillar < level->pillars + level->pillar_count;
         pillar++) {
        double east = point.x - pillar->circle.center.x, south = point.y - pillar->circle.center.y;
        if (east * east + south * south < square(pillar->circle.radius)) return pillar;
    }
    return NULL;
}

/* The maps here have doors that run east to west. */
static bool passes_panel(const Game *game, Point from, Point to) {
    const Cell *cell = cell_of(game->level, to);
    double middle = floor(to.y) + 0.5;
    return cell->kind == CELL_DOOR && (from.y < middle) != (to.y < middle) &&
           to.x - floor(to.x) < 1 - game->door_openings[cell->door];
}

static bool is_blocked(const Game *game, Point from, Point to) {
    const Cell *cell = cell_of(game->level, to);
    return cell->kind == CELL_WALL || to.z > cell->ceiling || to.z < ground_under(cell, to) ||
           pillar_at(game->level, to) || passes_panel(game, from, to);
}

static int hue_of_face(const Level *level, Point from, Point to) {
    const Cell *near = cell_of(level, from), *cell = cell_of(level, to);
    bool across_x = floor(from.x) != floor(to.x);
    double rightward = across_x ? (to.x > from.x ? to.y : -to.y) : (to.y > from.y ? -to.x : to.x);
    if (cell->kind == CELL_WALL && near->kind == CELL_DOOR && across_x)
        return quadrant_hue(TEXTURE_JAMB, rightward, near->corner[0] - to.z);
    if (cell->kind == CELL_WALL) return quadrant_hue(cell->texture, rightward, -to.z);
    bool is_block = cell->flat && to.z < cell->ceiling;
    return quadrant_hue(cell->side_texture, rightward, (is_block ? cell->corner[0] : 0) - to.z);
}

/* `from` is in the open, and `to` just inside what the ray has met. */
static int hue_of_surface(const Game *game, Point from, Point to) {
    const Level *level = game->level;
    const Cell *cell = cell_of(level, to);
    const Pillar *pillar = pillar_at(level, to);
    if (pillar) {
        double turns =
            atan2(to.y - pillar->circle.center.y, to.x - pillar->circle.center.x) / (2 * acos(-1));
        return quadrant_hue(pillar->texture, -turns * round(2 * acos(-1) * pillar->circle.radius),
                            -to.z);
    }
    if (passes_panel(game, from, to))
        return quadrant_hue(level->doors[cell->door].texture,
                            (to.x + game->door_openings[cell->door]) * (to.y > from.y ? -1 : 1),
                            cell->corner[0] - to.z);
    if (cell != cell_of(level, from)) return hue_of_face(level, from, to);
    if (to.z > cell->ceiling)
        return cell->sky ? SKY : quadrant_hue(cell->ceiling_texture, to.x, to.y);
    return quadrant_hue(cell->texture, to.x, to.y);
}

static int expected_hue(const Game *game, View view, Image frame, double x, double y) {
    const double radians = acos(-1) / 180;
    double focal = frame.height * 8.0 / 9 / tan(view.field_of_view / 2 * radians);
    double right = (x - frame.width / 2.0) / focal, bearing = view.facing * radians + atan(right);
    double climb = (tan(view.pitch * radians) + (frame.height / 2.0 - y) / focal) / hypot(1, right);
    Point heading = {cos(bearing), sin(bearing), climb},
          from = {view.eye.x, view.eye.y, view.eye.z};
    for (double stride = 0.02;;) {
        Point to = {from.x + heading.x * stride, from.y + heading.y * stride,
                    from.z + heading.z * stride};
        if (!is_blocked(game, from, to))
            from = to;
        else if (stride > 1e-6)
            stride /= 4;
        else
            return hue_of_surface(game, from, to);
    }
}

static bool is_expected_nearby(const Game *game, View view, Image frame, int x, int y, int hue) {
    for (int near = 0; near < 9; near++) {
        int across = (near + 1) % 3 - 1, down = (near / 3 + 1) % 3 - 1;
        if (expected_hue(game, view, frame, x + 0.5 + across, y + 0.5 + down) == hue) return true;
    }
    return false;
}

static void check_view(Studio *studio, View view, int width, int height) {
    Image frame = studio_draw(studio, view, width, height);
    Random random = {7};
    int clear = 0, wrong = 0;
    const int probes = 1200;
    for (int probe = 0; probe < probes; probe++) {
        int x = random_below(&random, width), y = random_below(&random, height);
        int hue = hue_of_pixel(*image_at(frame, x, y));
        if (hue == UNCLEAR) continue;
        clear++;
        wrong += !is_expected_nearby(&studio->game, view, frame, x, y, hue);
    }
    assert_between(clear, 0.9 * probes, probes);
    assert_between(wrong, 0, 0.01 * probes); /* far mip levels blend two hues into a third */
}

static Studio *open_with_quadrants(const char *map) {
    return studio_open(level_from_text(map), (RendererOptions){.load_image = load_quadrants});
}

#define CLEAR_AIR "ambient = 1\nhaze = 0\n"

static View view_from(float x, float y, float z, float facing, float pitch, float field_of_view) {
    return (View){.eye = {x, y, z},
                  .facing = facing,
                  .pitch = pitch,
                  .field_of_view = field_of_view,
                  .blend = 1};
}

TEST(walls_pillars_and_doors_are_where_they_stand) {
    Studio *studio = open_with_quadrants(
        CLEAR_AIR "[grid]\n########\n#@.....#\n#..O...#\n#......#\n#.#12D3#\n#.#....#\n########\n"
                  "[things]\npillar 5.9 1.2 radius=0.9\n");
    for (int turn = 0; turn < 4; turn++)
        check_view(studio, view_from(4.3f, 3.1f, 0.5f, 20 + 90 * turn, 0, 60 + 20 * turn), 640,
                   360);
    studio->game.door_openings[0] = 0.4f;
    check_view(studio, view_from(5.2f, 3.2f, 0.5f, 80, 0, 90), 640, 360);
    check_view(studio, view_from(5.7f, 5.6f, 0.5f, 250, 10, 90), 640, 360);
    studio_close(studio);
}

TEST(an_eye_on_grid_lines_looking_along_them_sees_the_same_world) {
    Studio *studio =
        open_with_quadrants(CLEAR_AIR "######\n#@...#\n#....#\n#..#.#\n#....#\n######\n");
    for (int facing = 0; facing < 360; facing += 45)
        check_view(studio, view_from(2, 2, 0.5f, facing, 0, 90), 481, 271);
    studio_close(studio);
}

TEST(hills_are_in_perspective_from_any_pitch) {
    Studio *studio = open_with_quadrants(
        CLEAR_AIR "ceiling_height = 2\n[grid]\n######\n#@...#\n#..O.#\n#....#\n#....#\n######\n"
                  "[terrain]\n0000000\n0012100\n0136410\n0247520\n0113210\n0000100\n0000000\n");
    check_view(studio, view_from(1.3f, 1.4f, 0.62f, 50, 0, 90), 640, 360);
    check_view(studio, view_from(2.9f, 3.1f, 1.35f, 200, -35, 120), 640, 360);
    check_view(studio, view_from(4.7f, 4.6f, 0.6f, 215, 35, 60), 360, 500);
    studio_close(studio);
}

TEST(steps_ramps_ceilings_and_sky_meet_at_their_edges) {
    Studio *studio = open_with_quadrants(
        CLEAR_AIR
        "ceiling_height = 2.25\n[grid]\n#######\n#@..,,#\n#...,,#\n#.O...#\n#,....#\n#######\n"
        "[legend]\n, = floor texture=grate side=hazard ceiling=beams\n"
        "[floor]\n#######\n#0>>55#\n#00053#\n#0000^#\n#30000#\n#######\n"
        "[ceiling]\n#######\n#***ee#\n#***ec#\n#***..#\n#9a...#\n#######\n");
    check_view(studio, view_from(1.4f, 2.3f, 0.5f, 10, 0, 90), 640, 360);
    check_view(studio, view_from(5.4f, 1.3f, 1.125f, 150, -10, 100), 840, 360);
    check_view(studio, view_from(4.4f, 4.5f, 0.5f, 215, 20, 90), 640, 360);
    studio_close(studio);
}

/* With the fisheye, or rays at equal angles, the wall's top would bow. */
TEST(a_wall_seen_square_on_is_equally_tall_across_a_4k_frame) {
    Studio *studio =
        open_with_quadrants(CLEAR_AIR "[grid]\n...........\n...........\n.....@.....\n"
                                      "[ceiling]\n***********\n***********\n***********\n");
    Image frame = studio_draw(studio, view_from(5.5f, 2.5f, 0.5f, 270, 0, 90), 3840, 2160);
    for (int x = 0; x < frame.width; x++) {
        int top = 1080 - 384; /* 0.5 above the eye, 2.5 away, at 1920 pixels a cell */
        assert_int_equal(hue_of_pixel(*image_at(frame, x, top - 1)), SKY);
        assert_int_not_equal(*image_at(frame, x, top) & 0xffffff, 0xffffff);
    }
    studio_close(studio);
}

/* Not every column gets a ray of its own. That must lose no pillar, and bend no edge. */
TEST(a_pillar_two_columns_wide_is_never_missed) {
    Studio *studio =
        open_with_quadrants(CLEAR_AIR "[grid]\n.........\n.........\n@........\n.........\n"
                                      "[ceiling]\n*********\n*********\n*********\n*********\n"
                                      "[things]\npillar 4.5 2 radius=0.015\n");
    for (int step = 0; step < 30; step++) {
        View view = view_from(0.5f, 2, 0.5f, 0.13f * step, 0, 90);
        Image frame = studio_draw(studio, view, 640, 360);
        Vec2 against_sky = studio_project(view, frame, vec3(4.5f, 2, 0.9f));
        assert_int_not_equal(*image_at(frame, (int)against_sky.x, (int)against_sky.y) & 0xffffff,
                             0xffffff);
    }
    studio_close(studio);
}

TEST(a_slanting_edge_is_right_to_the_pixel) {
    Studio *studio = open_with_quadrants(
        CLEAR_AIR "[grid]\n@.........\n..........\n[ceiling]\n**********\n**********\n");
    View view = view_from(0.5f, 1.5f, 0.5f, 301, 0, 60);
    Image frame = studio_draw(studio, view, 640, 360);
    Vec2 near = studio_project(view, frame, vec3(1, 0, 1)),
         far = studio_project(view, frame, vec3(3, 0, 1));
    for (int x = 200; x < frame.width; x++) {
        int top = 0;
        while ((*image_at(frame, x, top) & 0xffffff) == 0xffffff) top++;
        assert_near(top, lerp(near.y, far.y, (x + 0.5f - near.x) / (far.x - near.x)), 0.501);
    }
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_pillars_and_doors_are_where_they_stand),
        cmocka_unit_test(an_eye_on_grid_lines_looking_along_them_sees_the_same_world),
        cmocka_unit_test(hills_are_in_perspective_from_any_pitch),
        cmocka_unit_test(steps_ramps_ceilings_and_sky_meet_at_their_edges),
        cmocka_unit_test(a_wall_seen_square_on_is_equally_tall_across_a_4k_frame),
        cmocka_unit_test(a_pillar_two_columns_wide_is_never_missed),
        cmocka_unit_test(a_slanting_edge_is_right_to_the_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
