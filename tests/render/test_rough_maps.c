/* Seeded maps that no author would make, seen from places that no player could reach. Every pixel
 * must be drawn, and drawn alike by both sets of kernels. The sanitizers watch the rest. */
#include "support/levels.h"
#include "support/studio.h"
#include "support/testing.h"
#include "world/ground.h"

#include <string.h>

enum { MAPS = 20, SIDE = 9, VIEWS = 12, UNDRAWN = 0x123456 };

/* Small pictures of odd sizes, whose pixels are all different. */
static const char *load_noise(const char *path, Arena *arena, Image *image) {
    Random random = {strlen(path)};
    const SpriteSheet *sheet = sheet_at_path(path);
    int width = 1 + random_below(&random, 20), height = 1 + random_below(&random, 20);
    *image = sheet ? image_create(arena, 3 * sheet->views, 5 * sheet->frames * sheet->elevations)
                   : image_create(arena, width, height);
    for (int index = 0; index < image->width * image->height; index++)
        image->pixels[index] = random_bits(&random);
    return NULL;
}

static const char *random_layer(Arena *arena, Random *random, const char *glyphs, int side) {
    char *text = ARENA_NEW(arena, char, side *(side + 1) + 1);
    for (int index = 0; index < side * (side + 1); index++)
        text[index] =
            index % (side + 1) == side ? '\n' : glyphs[random_below(random, (int)strlen(glyphs))];
    return text;
}

static const char *random_map(Arena *arena, Random *random) {
    static const float steps[] = {0.001f, 0.03f, 0.125f, 0.5f, 4};
    float step = steps[random_below(random, COUNT_OF(steps))];
    const char *grid = random_layer(arena, random, ".........,,#3ODX+", SIDE);
    const char *floor = random_layer(arena, random, "0000124", SIDE),
               *terrain = random_layer(arena, random, "00013", SIDE + 1);
    const char *ceiling = random_layer(arena, random, "***..9ct", SIDE);
    return arena_print(
        arena,
        "height_step = %g\nceiling_height = %g\n[grid]\n.%s[legend]\n, = floor texture=gravel steep=molten\n"
        "[floor]\n%s[terrain]\n%s[ceiling]\n%s[things]\npillar 4 4 radius=0.01\npillar 9 9 radius=2\n"
        "light 3 3 flicker=1 strength=16\nlight 0 0 range=0.1\ncrate 2 2\nbarrel 5.5 2\n",
        step, 8 * step + 1, grid + 1, floor, terrain, ceiling);
}

static View random_view(Random *random, const Level *level) {
    View view = {.field_of_view = random_between(random, 60, 120), .weapon = true};
    view.eye.x = random_below(random, 2) ? random_between(random, 0, SIDE)
                                         : random_below(random, 2 * SIDE) / 2.0f;
    view.eye.y = random_below(random, 2) ? random_between(random, 0, SIDE)
                                         : random_below(random, 2 * SIDE) / 2.0f;
    view.eye.z = ground_height(level, vec3_plan(view.eye)) + 0.25f * random_below(random, 4);
    view.facing =
        random_below(random, 2) ? random_between(random, 0, 360) : 45 * random_below(random, 8);
    view.pitch = 35 * (random_below(random, 3) - 1);
    return view;
}

static void compare_views(Studio *plain, Studio *fast, Random *random) {
    for (int count = 0; count < VIEWS; count++) {
        View view = random_view(random, &plain->level);
        int width = 1 + random_below(random, 150), height = 1 + random_below(random, 120);
        Image expected = studio_draw(plain, view, width, height),
              frame = picture_of_one_color(&fast->arena, width, height, UNDRAWN);
        renderer_draw(fast->renderer, &fast->game, view, frame);
        for (int index = 0; index < width * height; index++)
            assert_int_equal(frame.pixels[index] & 0xffffff, expected.pixels[index] & 0xffffff);
    }
}

TEST(every_pixel_is_drawn_and_drawn_alike) {
    for (uint64_t seed = 0; seed < MAPS; seed++) {
        Arena arena = {0};
        Random random = {seed};
        const char *map = random_map(&arena, &random);
        Studio *plain =
            studio_open(level_from_text(map),
                        (RendererOptions){.load_image = load_noise, .plain_kernels = true});
        Studio *fast =
            studio_open(level_from_text(map), (RendererOptions){.load_image = load_noise});
        compare_views(plain, fast, &random);
        studio_close(plain);
        studio_close(fast);
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_pixel_is_drawn_and_drawn_alike)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
