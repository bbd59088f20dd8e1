/* Speed must never change the picture: every set of kernels and every number of threads gives the
 * same pixels. */
#include "platform/threads.h"
#include "support/levels.h"
#include "support/studio.h"
#include "support/testing.h"
#include "world/ground.h"

/* The Makefile has the linker send this program's allocations through these. */
static _Atomic int allocations;
// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses the names
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_arena_allocate(Arena *arena, size_t count, size_t size);
void *__wrap_malloc(size_t size) {
    allocations++;
    return __real_malloc(size);
}
void *__wrap_calloc(size_t count, size_t size) {
    allocations++;
    return __real_calloc(count, size);
}
void *__wrap_arena_allocate(Arena *arena, size_t count, size_t size) {
    allocations++;
    return __real_arena_allocate(arena, count, size);
}
// NOLINTEND(bugprone-reserved-identifier)

enum { REFERENCE, FASTEST, THREADED, STUDIO_COUNT };
static Studio *studios[STUDIO_COUNT];
static Workers *workers;

/* Each shoots the barrel ahead, so that there is fire, smoke, scorching and moving light. */
static int open_studios(void **state) {
    (void)state;
    workers = threads_start(5);
    for (int index = 0; index < STUDIO_COUNT; index++) {
        RendererOptions options = {.plain_kernels = index == REFERENCE,
                                   .workers = index == THREADED ? workers : NULL};
        studios[index] = studio_open(level_from_file("maps/showcase.map"), options);
        studio_play(studios[index], 1, (Command){.turn = 10.7f, .look = -4});
        studio_play(studios[index], 45, (Command){.buttons = BUTTON_FIRE});
    }
    return 0;
}

static int close_studios(void **state) {
    (void)state;
    for (int index = 0; index < STUDIO_COUNT; index++) studio_close(studios[index]);
    threads_stop(workers);
    return 0;
}

static void assert_same_pixels(View view, int width, int height) {
    Image reference = studio_draw(studios[REFERENCE], view, width, height);
    for (int index = FASTEST; index < STUDIO_COUNT; index++) {
        Image frame = studio_draw(studios[index], view, width, height);
        for (int pixel = 0; pixel < width * height; pixel++)
            if ((frame.pixels[pixel] ^ reference.pixels[pixel]) & 0xffffff)
                fail_msg("%dx%d, studio %d: pixel (%d, %d) is %06x, not %06x", width, height, index,
                         pixel % width, pixel / width, frame.pixels[pixel] & 0xffffff,
                         reference.pixels[pixel] & 0xffffff);
    }
}

TEST(a_fight_is_the_same_at_every_size) {
    static const int sizes[][2] = {{1, 1},    {1, 40},    {300, 1},   {15, 7},   {17, 9},
                                   {33, 250}, {333, 187}, {960, 540}, {50, 2171}};
    int burst = 0;
    for (int index = 0; index < studios[REFERENCE]->game.item_count; index++)
        burst += studios[REFERENCE]->game.items[index].gone;
    assert_true(burst > 0);
    for (int index = 0; index < COUNT_OF(sizes); index++)
        assert_same_pixels(view_of_player(&studios[REFERENCE]->game, 0.4f, 90), sizes[index][0],
                           sizes[index][1]);
}

/* These include eyes inside walls, pillars and sprites. */
TEST(views_from_anywhere_are_the_same) {
    const Level *level = &studios[REFERENCE]->level;
    Random random = {3};
    for (int count = 0; count < 120; count++) {
        Vec2 place = {random_between(&random, 0, level->width), 0};
        place.y = random_between(&random, 0, level->height);
        if (count % 4 == 0) place = vec3_plan(level->things[count / 4].position);
        View view = {.eye = vec3_at(place, ground_height(level, place) + 0.5f),
                     .weapon = count % 2};
        view.facing = random_between(&random, 0, 360);
        view.pitch = random_between(&random, -35, 35);
        view.field_of_view = random_between(&random, 60, 120);
        assert_same_pixels(view, 90 + count, 180 - count);
    }
}

/* Magnified cards are drawn in blocks. */
TEST(close_views_of_things_are_the_same) {
    const Level *level = &studios[REFERENCE]->level;
    bool seen[THING_KIND_COUNT] = {0};
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        if (seen[thing->kind]) continue;
        seen[thing->kind] = true;
        View view = {vec3_add(thing->position, vec3(-0.9f, 0.1f, 0.4f)), .field_of_view = 60};
        assert_same_pixels(view, 83, 613);
    }
}

TEST(a_frame_stays_inside_its_rectangle) {
    Image whole = picture_of_one_color(&studios[FASTEST]->arena, 64, 40, 0x12345678);
    renderer_draw(studios[FASTEST]->renderer, &studios[FASTEST]->game,
                  studio_view(studios[FASTEST]),
                  (Image){image_at(whole, 3, 2), 37, 21, whole.stride});
    for (int y = 0; y < whole.height; y++)
        for (int x = 0; x < whole.width; x++)
            assert_int_equal(*image_at(whole, x, y) != 0x12345678,
                             x >= 3 && x < 40 && y >= 2 && y < 23);
}

TEST(a_tick_and_a_frame_allocate_nothing) {
    Studio *studio = studios[THREADED];
    Image frame = image_create(&studio->arena, 320, 180);
    int before = allocations;
    assert_true(before > 0);
    for (int count = 0; count < 60; count++) {
        studio_play(studio, 5, (Command){.buttons = BUTTON_FIRE | BUTTON_FORWARD, .turn = 1});
        renderer_draw(studio->renderer, &studio->game, view_of_player(&studio->game, 1, 90), frame);
    }
    assert_int_equal(allocations, before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fight_is_the_same_at_every_size),
        cmocka_unit_test(views_from_anywhere_are_the_same),
        cmocka_unit_test(close_views_of_things_are_the_same),
        cmocka_unit_test(a_frame_stays_inside_its_rectangle),
        cmocka_unit_test(a_tick_and_a_frame_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, open_studios, close_studios);
}
