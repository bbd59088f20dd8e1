/* The sheets as shipped, and the skeleton that the gunner's are hung on. */
#include "math/angle.h"
#include "platform/image_file.h"
#include "render/figure/gunner_body.h"
#include "support/testing.h"

#include <string.h>

static Arena arena;
static Image sheets[SPRITE_COUNT];

static int load_sheets(void **state) {
    (void)state;
    for (int id = 0; id < SPRITE_COUNT; id++) {
        const char *path = arena_print(&arena, "assets/sprites/%s.png", stock_sprites[id].name);
        const char *problem = image_file_read(path, &arena, &sheets[id]);
        if (problem) fail_msg("%s: %s", path, problem);
    }
    return 0;
}

static int free_sheets(void **state) {
    (void)state;
    arena_free(&arena);
    return 0;
}

static int row_count(int id) { return stock_sprites[id].frames * stock_sprites[id].elevations; }
static int picture_count(int id) { return stock_sprites[id].views * row_count(id); }

static Image picture_of(int id, int index) {
    int views = stock_sprites[id].views;
    int width = sheets[id].width / views, height = sheets[id].height / row_count(id);
    return (Image){image_at(sheets[id], index % views * width, index / views * height), width,
                   height, sheets[id].stride};
}

static uint32_t most_alpha(Image image, int left, int top, int width, int height) {
    uint32_t most = 0;
    for (int y = top; y < top + height; y++)
        for (int x = left; x < left + width; x++)
            if (*image_at(image, x, y) >> 24 > most) most = *image_at(image, x, y) >> 24;
    return most;
}

TEST(sheets_divide_into_pictures_of_the_stated_shape) {
    for (int id = 0; id < SPRITE_COUNT; id++) {
        Image picture = picture_of(id, 0);
        assert_int_equal(sheets[id].width % stock_sprites[id].views, 0);
        assert_int_equal(sheets[id].height % row_count(id), 0);
        assert_near(picture.width / stock_sprites[id].width * stock_sprites[id].height /
                        picture.height,
                    1, 0.08);
    }
}

/* They are decoded before the first frame: the weapons for every level, and all of them for a
 * level that has every kind of thing. */
TEST(the_manual_lists_every_sheet) {
    static char manual[32768];
    FILE *file = fopen("docs/sprites.md", "rb");
    assert_non_null(file);
    assert_between(fread(manual, 1, sizeof manual - 1, file), 1, sizeof manual - 2);
    fclose(file);
    for (int id = 0; id < SPRITE_COUNT; id++)
        if (!strstr(manual, arena_print(&arena, "`%s`", stock_sprites[id].name)))
            fail_msg("%s is missing", stock_sprites[id].name);
}

TEST(sheets_have_few_pixels) {
    int all = 0, held = 0;
    for (int id = 0; id < SPRITE_COUNT; id++) {
        int pixels = sheets[id].width * sheets[id].height;
        all += pixels;
        held += held_origins[id] != 0 ? pixels : 0;
    }
    assert_between(held, 0, 1.8e6);
    assert_between(all, 0, 16e6);
}

TEST(no_picture_is_empty) {
    for (int id = 0; id < SPRITE_COUNT; id++)
        for (int index = 0; index < picture_count(id); index++) {
            Image picture = picture_of(id, index);
            if (most_alpha(picture, 0, 0, picture.width, picture.height) < 128)
                fail_msg("%s: picture %d is empty", stock_sprites[id].name, index);
        }
}

static bool is_cut_off(int id, Image picture) {
    bool open_ends = id == SPRITE_BEAM || id == SPRITE_POLE,
         held = held_origins[id] != 0 && stock_sprites[id].origin_height > 0;
    uint32_t sides = most_alpha(picture, 0, 0, 1, picture.height) |
                     most_alpha(picture, picture.width - 1, 0, 1, picture.height);
    uint32_t top = most_alpha(picture, 0, 0, picture.width, 1);
    uint32_t foot = most_alpha(picture, 0, picture.height - 1, picture.width, 1);
    return (sides | (open_ends ? 0 : top) | (open_ends || held ? 0 : foot)) >= 128;
}

TEST(no_model_is_cut_off_by_its_frame) {
    for (int id = 0; id < SPRITE_COUNT; id++)
        for (int index = 0; index < picture_count(id); index++)
            if (id != SPRITE_CRATE && is_cut_off(id, picture_of(id, index)))
                fail_msg("%s: picture %d touches its frame", stock_sprites[id].name, index);
}

TEST(crate_faces_are_solid_to_their_edges) {
    Image sheet = sheets[SPRITE_CRATE];
    for (int y = 0; y < sheet.height; y++)
        for (int x = 0; x < sheet.width; x++) assert_int_equal(*image_at(sheet, x, y) >> 24, 255);
}

/* Where a picture glows, from -0.5 at its left edge to 0.5 at its right. */
static float glow_place(Image glow, int view, int views) {
    int width = glow.width / views;
    float sum = 0, moment = 0;
    for (int y = 0; y < glow.height; y++)
        for (int x = 0; x < width; x++) {
            float level = (float)(*image_at(glow, view * width + x, y) & 255);
            sum += level;
            moment += level * ((x + 0.5f) / width - 0.5f);
        }
    return moment / sum;
}

TEST(columns_go_round_to_the_models_right) {
    Image eye;
    int views = stock_sprites[SPRITE_GUNNER_HEAD].views;
    assert_null(image_file_read("assets/sprites/gunner_head.glow.png", &arena, &eye));
    assert_int_equal(eye.width, sheets[SPRITE_GUNNER_HEAD].width);
    assert_near(glow_place(eye, 0, views), 0, 0.02);
    assert_between(glow_place(eye, views / 4, views), 0.2, 0.5);
    assert_between(glow_place(eye, 3 * views / 4, views), -0.5, -0.2);
}

/* It faces south, on ground that rises to the east. */
static Actor gunner_on_slope(float rise) {
    Actor actor = {.kind = THING_GUNNER, .ticks_since_hurt = LONG_AGO, .foot_count = 2};
    actor.pose = (Pose){
        .facing = 90,
        .tilt = quaternion_from_to(VEC3_UP, vec3_normalize(vec3(-rise, 0, 1))),
        .feet = {{{0.065f, 0, 0.065f * rise}, 90, true}, {{-0.065f, 0, -0.065f * rise}, 90, true}}};
    return actor;
}

static GunnerBody body_of(Actor actor) {
    static const Game game;
    actor.previous_pose = actor.pose;
    return gunner_body(&(Poser){.game = &game}, &actor);
}

static float eastward_lean(Joint joint) {
    Vec3 up = quaternion_rotate(joint.rotation, VEC3_UP);
    return angle_of(vec2(up.z, up.x));
}

TEST(spine_sheds_the_tilt_and_the_head_stays_level) {
    const float slope = -26.565f;
    GunnerBody body = body_of(gunner_on_slope(0.5f));
    assert_near(eastward_lean(body.pelvis), slope, 0.1);
    assert_near(eastward_lean(body.waist), 0.7 * slope, 0.1);
    assert_near(eastward_lean(body.torso), 0.4 * slope, 1);
    assert_near(eastward_lean(body.head), 0, 0.1);
}

TEST(hips_sink_so_that_no_bone_stretches) {
    Actor actor = gunner_on_slope(0);
    float standing = body_of(actor).pelvis.position.z;
    actor.pose.feet[0].position = vec3(0.065f, 0.15f, -0.1f);
    GunnerBody body = body_of(actor);
    assert_between(standing - body.pelvis.position.z, 0.05, 0.15);
    for (int leg = 0; leg < 2; leg++) {
        assert_near(vec3_distance(body.legs[leg].hip, body.legs[leg].knee), GUNNER_BONE, 1e-3);
        assert_near(vec3_distance(body.legs[leg].knee, body.legs[leg].ankle), GUNNER_BONE, 1e-3);
    }
}

TEST(gun_points_along_the_laser) {
    Actor actor = gunner_on_slope(0);
    actor.state = STATE_AIM;
    actor.laser = true;
    actor.aim = angle_aim(120, 20);
    Vec3 barrel = quaternion_rotate(body_of(actor).torso.rotation, vec3(1, 0, 0));
    assert_near(angle_between(barrel, actor.aim), 0, 1);
}

TEST(wreck_lies_on_the_ground) {
    Actor actor = gunner_on_slope(0.5f);
    actor.state = STATE_DEAD;
    actor.state_ticks = TICKS_PER_SECOND;
    GunnerBody body = body_of(actor);
    assert_true(body.torso_fallen && body.head_fallen);
    const Vec3 parts[] = {body.pelvis.position, body.torso.position, body.head.position};
    for (int part = 0; part < COUNT_OF(parts); part++)
        assert_between(parts[part].z - 0.5f * parts[part].x, 0, 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sheets_divide_into_pictures_of_the_stated_shape),
        cmocka_unit_test(the_manual_lists_every_sheet),
        cmocka_unit_test(sheets_have_few_pixels),
        cmocka_unit_test(no_picture_is_empty),
        cmocka_unit_test(no_model_is_cut_off_by_its_frame),
        cmocka_unit_test(crate_faces_are_solid_to_their_edges),
        cmocka_unit_test(columns_go_round_to_the_models_right),
        cmocka_unit_test(spine_sheds_the_tilt_and_the_head_stays_level),
        cmocka_unit_test(hips_sink_so_that_no_bone_stretches),
        cmocka_unit_test(gun_points_along_the_laser),
        cmocka_unit_test(wreck_lies_on_the_ground),
    };
    return cmocka_run_group_tests(tests, load_sheets, free_sheets);
}
