/* The arm, the crane and the foreman. Every tick of every test checks every link against the level.
 */
#include "math/angle.h"
#include "sim/damage.h"
#include "sim/machines/arm.h"
#include "sim/machines/crane.h"
#include "sim/machines/foreman.h"
#include "sim/sling.h"
#include "support/play.h"
#include "support/testing.h"
#include "world/cast.h"
#include "world/ground.h"

#define TALL_ROOM "ceiling_height = 3\n" PLAY_ROOM
enum { LINK_SAMPLES = 8 };

static void assert_link_is_clear(const Level *level, Vec3 from, Vec3 to, float girth) {
    for (int index = 0; index < level->pillar_count; index++) {
        Circle pillar = level->pillars[index].circle;
        pillar.radius += 0.99f * girth;
        assert_false(circle_meets_segment(pillar, vec3_plan(from), vec3_plan(to)));
    }
    for (int sample = 1; sample <= LINK_SAMPLES; sample++) {
        Vec3 point = vec3_lerp(from, to, (float)sample / LINK_SAMPLES);
        const Cell *cell = level_cell_at(level, vec3_plan(point));
        assert_true(cell->kind != CELL_WALL && cell->kind != CELL_DOOR);
        assert_between(point.z, ground_height(level, vec3_plan(point)), cell->ceiling);
    }
}

static void tick(Play *play, Command command) {
    play_tick(play, command);
    const Manipulator *arm;
    for (int index = 0; (arm = manipulator_of(play->game.actors, index)); index++)
        for (int link = CHAIN_SHOULDER; link < CHAIN_HINGES; link++)
            assert_link_is_clear(&play->level, arm->servo.pose.points[link],
                                 arm->servo.pose.points[link + 1], arm->servo.chain.girth);
}

static void hold(Play *play, uint8_t buttons, int ticks) {
    while (ticks-- > 0) tick(play, (Command){.buttons = buttons});
}

static bool wait_for(Play *play, EventType type, int ticks) {
    int before = play->counts[type];
    while (ticks-- > 0 && play->counts[type] == before) tick(play, (Command){0});
    return play->counts[type] > before;
}

static const Servo *servo_of(const Play *play) {
    return &manipulator_of(play->game.actors, 0)->servo;
}

static void assert_lies_still(Play *play) {
    Angles before = servo_of(play)->angles;
    hold(play, 0, 60);
    assert_near(angles_widest_difference(&before, &servo_of(play)->angles), 0, 0);
}

/* A point given along an axis through the middle of the room, and to one side of it. */
static Vec2 along(float bearing, float ahead, float aside) {
    return vec2_add(vec2(4, 4), vec2_rotate(vec2(ahead, aside), angle_direction(bearing)));
}

TEST(it_warns_then_strikes_round_the_pillar_turned_and_mirrored) {
    for (int layout = 0; layout < 16; layout++) {
        float bearing = 90.0f * (float)layout, aside = layout & 4 ? 0.05f : -0.05f;
        Vec2 arm = along(bearing, -1.25f, 0), player = along(bearing, 0.7f, aside);
        Play play;
        play_start(&play,
                   "ceiling_height = %d\n" PLAY_ROOM
                   "arm %f %f facing=%f\npillar 4 4\nplayer %f %f",
                   layout & 8 ? 1 : 3, arm.x, arm.y, bearing, player.x, player.y);
        if (!wait_for(&play, EVENT_HURT, 100)) fail_msg("no hit in layout %d", layout);
        assert_false(play.game.actors->senses.sees);
        const Course *shown = &((const Arm *)play.game.actors->own)->swipe.route;
        Vec2 wrist = vec2_subtract(vec3_plan(servo_of(&play)->pose.points[CHAIN_WRIST]), arm);
        assert_true(vec2_cross(angle_direction(bearing), wrist) * (float)shown->side > 0);
        assert_between(play.latest_tick[EVENT_ATTACK] - play.latest_tick[EVENT_AIM], 18, 36);
        assert_int_equal(play.game.player.health, 80);
        play_free(&play);
    }
}

static void start_low_hiding(Play *play, float degrees, float distance) {
    Vec2 player = along(degrees, distance, 0);
    play_start(play, PLAY_ROOM "arm 2.75 4 alert=yes\npillar 4 4\nplayer %f %f facing=%f", player.x,
               player.y, degrees + 180);
}

TEST(under_a_low_ceiling_it_strikes_alike_on_both_sides_and_takes_time_to_arrive) {
    for (int degrees = 15; degrees <= 90; degrees += 15) {
        int attack_ticks[2];
        for (int mirrored = 0; mirrored < 2; mirrored++) {
            Play play;
            start_low_hiding(&play, (float)(mirrored ? -degrees : degrees), 0.7f);
            assert_true(wait_for(&play, EVENT_ATTACK, 70));
            attack_ticks[mirrored] = play.game.tick;
            Vec3 claw = servo_tip(servo_of(&play)), eye = player_eye(&play.game.player);
            assert_between(vec3_distance(claw, eye), 1, 4);
            assert_true(wait_for(&play, EVENT_HURT, SWIPE_MOST_STRIKE_TICKS));
            assert_between(play.game.tick - attack_ticks[mirrored], 12, 36);
            play_free(&play);
        }
        assert_int_equal(attack_ticks[0], attack_ticks[1]);
    }
}

/* With the default field of view, and looking level. */
static void assert_claw_is_on_screen(const Play *play) {
    Vec3 claw = servo_tip(servo_of(play)), eye = player_eye(&play->game.player);
    Vec2 ahead = angle_direction(play->game.player.facing);
    Vec2 offset = vec3_plan(vec3_subtract(claw, eye));
    float depth = vec2_dot(ahead, offset);
    assert_near(vec2_cross(ahead, offset), 0, depth);
    assert_near(claw.z, eye.z, depth * 9 / 16);
    assert_true(cast_is_clear(&play->level, NULL, eye, claw));
}

TEST(under_a_low_ceiling_its_claw_shows_before_it_strikes_and_can_be_dodged) {
    for (int side = -1; side <= 1; side += 2) {
        Play play;
        play_start(&play, PLAY_ROOM "arm 2.75 4\npillar 4 4\nplayer 4.85 %f facing=180",
                   4 + 0.2 * side);
        assert_true(wait_for(&play, EVENT_AIM, 40));
        hold(&play, 0, 15);
        assert_claw_is_on_screen(&play);
        assert_true(wait_for(&play, EVENT_ATTACK, 15));
        hold(&play, side > 0 ? BUTTON_RIGHT : BUTTON_LEFT, 20);
        hold(&play, 0, 25);
        assert_int_equal(play.game.player.health, 100);
        play_free(&play);
    }
}

static void write_hills(char text[128], Random *random, int heights) {
    for (int row = 0; row < 9; row++) {
        for (int column = 0; column < 9; column++)
            *text++ = (char)('0' + random_below(random, heights));
        *text++ = '\n';
    }
    *text = 0;
}

static void start_random_hiding(Play *play, Random *random, bool low) {
    char hills[128];
    write_hills(hills, random, low ? 1 : 3);
    float bearing = random_between(random, 0, 360), radius = random_between(random, 0.15f, 0.5f);
    Vec2 arm = along(bearing, -radius - random_between(random, 0.6f, 1.2f), 0);
    float behind = radius + random_between(random, 0.26f, 0.5f);
    Vec2 player = along(bearing, behind, random_between(random, -0.3f, 0.3f));
    Vec2 other = vec2_along(arm, angle_direction(bearing + random_between(random, 60, 300)), 1.3f);
    float ceiling = random_between(random, 1.25f, 3), facing = random_between(random, 0, 360);
    play_start(play,
               "ceiling_height = %f\n" PLAY_ROOM "arm %f %f facing=%f\npillar 4 4 radius=%f\n"
               "pillar %f %f radius=0.2\nplayer %f %f\n[terrain]\n%s",
               low ? 1 : ceiling, arm.x, arm.y, facing, radius, other.x, other.y, player.x,
               player.y, hills);
}

TEST(it_hits_the_hidden_on_random_ground_and_never_passes_through_anything) {
    Random random = {7};
    int attacked = 0, hit = 0, hit_at_once = 0;
    for (int layout = 0; layout < 300; layout++) {
        Play play;
        start_random_hiding(&play, &random, layout % 3 == 0);
        hit += wait_for(&play, EVENT_HURT, 260);
        attacked += play.counts[EVENT_ATTACK] > 0;
        hit_at_once += play.counts[EVENT_HURT] == 1 && play.counts[EVENT_ATTACK] == 1;
        hold(&play, 0, 60);
        damage_body(&play.game, 1, 1000, VEC3_UP);
        hold(&play, 0, 60);
        play_free(&play);
    }
    print_message("attacked in %d, hit in %d, at once in %d\n", attacked, hit, hit_at_once);
    assert_between(attacked, 285, 300);
    assert_between(hit_at_once, 0.95 * attacked, attacked);
}

TEST(it_fights_in_small_low_rooms_and_round_corners) {
    const char *maps[] = {"#####\n#a.@#\n#####",
                          "#####\n#@.a#\n#####",
                          "###\n#@#\n#.#\n#a#\n###",
                          "####\n#a.#\n#.@#\n####",
                          "####\n#a.#\n##@#\n####",
                          "#####\n#a.@#\n#.O.#\n#...#\n#####",
                          "#####\n#@..#\n#.a.#\n#...#\n#####"};
    for (int index = 0; index < COUNT_OF(maps); index++) {
        Play play;
        play_start(&play, "%s", maps[index]);
        if (!wait_for(&play, EVENT_HURT, 300)) fail_msg("no hit in\n%s", maps[index]);
        play_free(&play);
    }
}

TEST(it_spares_whoever_is_out_of_reach_or_shut_away_and_then_rests) {
    const char *maps[] = {TALL_ROOM "arm 2 4 alert=yes\nplayer 4.9 4.5",
                          TALL_ROOM "arm 2 4 passive=yes\nplayer 3.5 4",
                          TALL_ROOM "arm 2 4 reach=1.5\nplayer 4 4", "######\n#.aD@#\n######",
                          "#####\n#a#@#\n#####"};
    for (int index = 0; index < COUNT_OF(maps); index++) {
        Play play;
        play_start(&play, "%s", maps[index]);
        assert_false(wait_for(&play, EVENT_AIM, 200));
        assert_lies_still(&play);
        play_free(&play);
    }
}

TEST(a_step_aside_dodges_it) {
    Play play;
    play_start(&play, TALL_ROOM "arm 2 4\nplayer 4 4 facing=180");
    assert_true(wait_for(&play, EVENT_ATTACK, 60));
    hold(&play, BUTTON_LEFT, 20);
    hold(&play, 0, 40);
    assert_int_equal(play.game.player.health, 100);
    play_free(&play);
}

TEST(shot_in_the_base_it_slumps_and_lies_still) {
    Play play;
    play_start(&play, TALL_ROOM "arm 2.5 4\nplayer 6.5 4 facing=180");
    hold(&play, BUTTON_FIRE, 8 * 21 + 120);
    assert_int_equal(play.game.outcome, OUTCOME_WON);
    for (int point = 0; point < CHAIN_POINTS; point++)
        assert_between(servo_of(&play)->pose.points[point].z, 0, 0.8);
    assert_lies_still(&play);
    play_free(&play);
}

TEST(the_arms_map_shows_its_trick) {
    Play play;
    play_start_file(&play, "maps/arm.map");
    assert_false(wait_for(&play, EVENT_AIM, 120));
    for (int ticks = 0; ticks < 60 && play.counts[EVENT_AIM] == 0; ticks++)
        hold(&play, BUTTON_FORWARD, 1);
    hold(&play, 0, 20);
    assert_claw_is_on_screen(&play);
    assert_true(wait_for(&play, EVENT_HURT, 60));
    assert_true(((const Arm *)play.game.actors->own)->swipe.route.wraps);
    play_free(&play);
}

TEST(a_crane_carries_a_crate_in_its_claw_to_and_fro) {
    for (int layout = 0; layout < 8; layout++) {
        Vec2 home = along(90.0f * (float)layout, 1.5f, layout < 4 ? 0.4f : -0.4f);
        Play play;
        play_start(&play, TALL_ROOM "crane 4 4\ncrate %f %f\nplayer 1.3 1.3", home.x, home.y);
        const Item *crate = play.game.items;
        assert_true(wait_for(&play, EVENT_GRAB, 300));
        while (play.counts[EVENT_RELEASE] == 0 && play.game.tick < 900) {
            tick(&play, (Command){0});
            assert_vec3_near(servo_tip(servo_of(&play)), vec3_along(crate->position, VEC3_UP, 0.4f),
                             0.2);
            assert_vec3_near(crate->position, crate->previous_position, 0.09);
        }
        assert_between(vec2_distance(vec3_plan(crate->position), home), 2, 3);
        assert_vec3_near(play.game.bodies.list[2].position, crate->position, 0);
        assert_true(wait_for(&play, EVENT_RELEASE, 600));
        assert_vec3_near(crate->position, vec3_at(home, 0), 0);
        play_free(&play);
    }
}

TEST(a_key_arrives_where_the_plan_says_however_the_crane_is_placed_or_shot) {
    Random random = {11};
    int planned = 0;
    for (int layout = 0; layout < 40; layout++) {
        Vec2 key = along(random_between(&random, 0, 360), 1.8f, 0);
        Vec2 pillar = along(random_between(&random, 0, 360), 1.1f, 0);
        Vec2 to = along(random_between(&random, 0, 360), 0.5f + (float)(layout % 4), 0);
        Play play;
        play_start(&play,
                   PLAY_ROOM "crane 4 4 to_x=%f to_y=%f\nred_key %f %f\npillar %f %f\n"
                             "player 1.3 1.3",
                   to.x, to.y, key.x, key.y, pillar.x, pillar.y);
        Delivery plan = play.game.deliveries[0];
        for (int second = 0; second < 12; second++) {
            damage_body(&play.game, 1, 200, VEC3_UP);
            hold(&play, 0, 60);
        }
        planned += plan.kind == DELIVERY_ONCE;
        assert_int_equal(play.counts[EVENT_RELEASE], plan.kind == DELIVERY_ONCE);
        assert_vec3_near(play.game.items->position, plan.load ? plan.to : vec3_at(key, 0), 1e-5);
        play_free(&play);
    }
    assert_between(planned, 30, 40);
}

TEST(a_crane_hands_over_a_key_and_puts_it_back_if_you_leave) {
    Play play;
    play_start(&play, "##########\n#........#\n#........#\n#........#\n##########\n[things]\n"
                      "crane 2.5 2.5\nblue_key 1.4 1.6\nplayer 6.5 2.5 facing=180");
    Delivery plan = play.game.deliveries[0];
    assert_false(delivery_hands_to(&play.level, &plan, play.game.player.position));
    assert_false(wait_for(&play, EVENT_PICKUP, 500));
    assert_between(play.game.items->position.x, 4.4, 5);
    hold(&play, BUTTON_BACK, 40);
    assert_true(wait_for(&play, EVENT_RELEASE, 400));
    assert_vec3_near(play.game.items->position, plan.load->position, 0);
    while (!delivery_hands_to(&play.level, &plan, play.game.player.position))
        hold(&play, BUTTON_FORWARD, 1);
    assert_true(wait_for(&play, EVENT_PICKUP, 600));
    assert_true(play.game.player.keys[KEY_BLUE]);
    play_free(&play);
}

static void assert_crate_keeps_off(Play *play, uint8_t buttons, int ticks) {
    while (ticks-- > 0) {
        hold(play, buttons, 1);
        assert_between(vec2_distance(vec3_plan(play->game.items->position),
                                     vec3_plan(play->game.player.position)),
                       0.49, 8);
    }
}

TEST(a_crate_waits_clear_of_a_player_at_its_place_or_on_its_way) {
    for (int layout = 0; layout < 4; layout++) {
        float degrees = layout & 1 ? 90 : 50;
        Vec2 player = along(degrees, 1.5f, 0);
        Play play;
        play_start(&play,
                   "ceiling_height = %d\n" PLAY_ROOM
                   "crane 4 4 to_x=4 to_y=5.5\ncrate 5.5 4\nplayer %f %f facing=%f",
                   layout & 2 ? 1 : 3, player.x, player.y, degrees);
        assert_crate_keeps_off(&play, 0, 600);
        assert_int_equal(play.counts[EVENT_GRAB], 1);
        assert_int_equal(play.counts[EVENT_RELEASE], 0);
        assert_crate_keeps_off(&play, BUTTON_FORWARD, 25);
        assert_true(wait_for(&play, EVENT_RELEASE, 180));
        assert_vec3_near(play.game.items->position, vec3(4, 5.5f, 0), 1e-5);
        play_free(&play);
    }
}

TEST(no_hit_hurts_a_crane) {
    Play play;
    play_start(&play, TALL_ROOM "crane 4 4\nplayer 2 2");
    damage_body(&play.game, 1, 1000000, VEC3_UP);
    assert_int_equal(play.game.actors->health, crane_type.health);
    assert_int_equal(play.game.actors->state, STATE_IDLE);
    play_free(&play);
}

TEST(two_cranes_never_share_a_load_and_neither_need_be_destroyed) {
    Play play;
    play_start(&play, TALL_ROOM "crane 2 2\ncrane 5 2\ncrate 3.5 2\narm 2 6\nplayer 6.5 6.5");
    assert_non_null(play.game.deliveries[0].load);
    assert_null(play.game.deliveries[1].load);
    hold(&play, 0, 1);
    assert_int_equal(play.game.outcome, OUTCOME_PLAYING);
    damage_body(&play.game, 3, 1000, VEC3_UP);
    hold(&play, 0, 1);
    assert_int_equal(play.game.outcome, OUTCOME_WON);
    play_free(&play);
}

TEST(the_cranes_map_gives_up_its_key) {
    Play play;
    play_start_file(&play, "maps/crane.map");
    hold(&play, BUTTON_FORWARD, 30);
    assert_true(wait_for(&play, EVENT_PICKUP, 600));
    play_free(&play);
}

static int damage_of_a_pistol_shot(Play *play) {
    int before = play->game.actors->health;
    hold(play, BUTTON_FIRE, 1);
    return before - play->game.actors->health;
}

TEST(the_foreman_shields_only_the_side_that_it_sees_you_on) {
    for (int layout = 0; layout < 4; layout++) {
        float bearing = 90.0f * (float)layout;
        Vec2 player = along(bearing, 2.5f, 0);
        Play play;
        play_start(&play, TALL_ROOM "foreman 4 4 passive=yes facing=%f\nplayer %f %f facing=%f",
                   bearing + 180, player.x, player.y, bearing + 180);
        assert_int_equal(damage_of_a_pistol_shot(&play), 10);
        hold(&play, 0, 120);
        assert_int_equal(damage_of_a_pistol_shot(&play), 2);
        play.game.actors->health = 10;
        damage_body(&play.game, 1, 30, angle_aim(bearing, 0));
        assert_int_equal(play.game.actors->health, 4);
        play_free(&play);
    }
}

TEST(the_foreman_reaches_and_later_shoots_round_pillars) {
    for (int layout = 0; layout < 8; layout++) {
        float bearing = 90.0f * (float)layout, aside = layout < 4 ? 0.04f : -0.04f;
        Vec2 boss = along(bearing, -1.6f, 0), pillar = along(bearing, 0.6f, 0);
        for (int far = 0; far < 2; far++) {
            Vec2 player = along(bearing, far ? 2.74f : 1.25f, aside);
            Play play;
            play_start(&play, TALL_ROOM "foreman %f %f facing=%f\npillar %f %f\nplayer %f %f",
                       boss.x, boss.y, bearing, pillar.x, pillar.y, player.x, player.y);
            assert_int_equal(wait_for(&play, EVENT_HURT, 240), !far);
            if (far) {
                damage_body(&play.game, 1, FOREMAN_HEALTH / 2, VEC3_UP);
                assert_true(wait_for(&play, EVENT_HURT, 400));
                assert_int_equal(play.latest[EVENT_PHASE].amount, 2);
                assert_int_equal(play.latest[EVENT_FIRE].detail, AIM_WRAP);
            }
            play_free(&play);
        }
    }
}

TEST(no_hiding_place_in_its_map_is_safe_from_the_foreman_for_long) {
    const Vec2 places[] = {{6.75f, 6.75f}, {5.7f, 5.7f}, {6.7f, 3.5f}, {3.5f, 6.7f}};
    for (int index = 0; index < COUNT_OF(places); index++) {
        Play play;
        play_start_file(&play, "maps/foreman.map");
        play.level.start = vec3_at(places[index], ground_height(&play.level, places[index]));
        play_restart(&play, play.game.options);
        play.game.actors->senses.awake = true;
        assert_true(wait_for(&play, EVENT_HURT, 7 * TICKS_PER_SECOND));
        assert_int_equal(play.counts[EVENT_PHASE], 0);
        play_free(&play);
    }
}

TEST(whoever_circles_the_foreman_with_the_pistol_loses) {
    for (int layout = 0; layout < 12; layout++) {
        float radius = 1.0f + 0.75f * (float)(layout % 3);
        int buttons =
            BUTTON_FIRE | (layout & 1 ? BUTTON_LEFT : BUTTON_RIGHT) | (layout & 2 ? BUTTON_RUN : 0);
        Play play;
        play_start(&play, TALL_ROOM "foreman 4 4\nplayer %f 4 facing=180", 4 + radius);
        const Player *player = &play.game.player;
        while (play.game.outcome == OUTCOME_PLAYING && play.game.tick < 60 * TICKS_PER_SECOND) {
            Vec2 inward = vec2_subtract(vec2(4, 4), vec3_plan(player->position));
            int closing = vec2_length(inward) > radius ? BUTTON_FORWARD : 0;
            tick(&play, (Command){.buttons = (uint8_t)(buttons | closing),
                                  .turn = angle_difference(player->facing, angle_of(inward))});
        }
        if (play.game.outcome != OUTCOME_DEAD) fail_msg("alive in layout %d", layout);
        assert_between(play.game.actors->health, 0.5 * FOREMAN_HEALTH, FOREMAN_HEALTH);
        play_free(&play);
    }
}

/* A plain way to fight the foreman: fire from far off or from hiding, and move at each warning. */
typedef struct {
    bool slings;
    int post;        /* the hiding place that it is making for */
    int delay_ticks; /* until it answers a warning */
} Fighter;

static Command steer(const Player *player, Vec2 goal, float facing) {
    Vec2 way = vec2_subtract(goal, vec3_plan(player->position)), ahead = angle_direction(facing);
    float forward = vec2_dot(way, ahead), right = vec2_cross(ahead, way);
    int buttons = (forward > 0.1f) * BUTTON_FORWARD | (forward < -0.1f) * BUTTON_BACK |
                  (right > 0.1f) * BUTTON_RIGHT | (right < -0.1f) * BUTTON_LEFT;
    return (Command){.buttons = (uint8_t)(buttons | (vec2_length(way) > 0.5f) * BUTTON_RUN),
                     .turn = angle_difference(player->facing, facing)};
}

static Command fight(const Play *play, Fighter *fighter) {
    static const Vec2 hidden[] = {{6.45f, 6.45f}, {6.5f, 3.45f}, {6.45f, 6.45f}, {3.45f, 6.5f}};
    static const Vec2 open[] = {{6.7f, 4.9f}, {6.7f, 5.8f}};
    const Game *game = &play->game;
    Vec3 eye = player_eye(&game->player);
    if (play->latest_tick[EVENT_AIM] == game->tick) fighter->delay_ticks = 26;
    if (--fighter->delay_ticks == 0) fighter->post++;
    float facing = angle_of(vec3_plan(vec3_subtract(game->actors->pose.position, eye)));
    bool slings = fighter->slings && game->player.ammo[WEAPON_SLING] > 0;
    if (slings && !game->actors->senses.sees) facing += 10;
    Command command =
        steer(&game->player, slings ? hidden[fighter->post % 4] : open[fighter->post % 2], facing);
    command.weapon = slings ? 1 + WEAPON_SLING : 1 + WEAPON_PISTOL;
    bool shielded = ((const Foreman *)game->actors->own)->shield.raised > 0;
    if (!slings || (!shielded && sling_course(game, eye, angle_aim(facing, 0)).target == 1))
        command.buttons |= BUTTON_FIRE;
    return command;
}

static int seconds_to_win(bool slings) {
    Play play;
    play_start_file(&play, "maps/foreman.map");
    Fighter fighter = {.slings = slings};
    while (play.game.outcome == OUTCOME_PLAYING && play.game.tick < 300 * TICKS_PER_SECOND)
        tick(&play, fight(&play, &fighter));
    int seconds = play.game.tick / TICKS_PER_SECOND;
    print_message("%s: %d s, with %d health left\n", slings ? "sling" : "pistol", seconds,
                  play.game.player.health);
    assert_int_equal(play.game.outcome, OUTCOME_WON);
    assert_int_equal(play.counts[EVENT_PHASE], 2);
    assert_int_equal(play.counts[EVENT_EXPLOSION], 8);
    assert_lies_still(&play);
    play_free(&play);
    return seconds;
}

TEST(the_foreman_falls_to_the_pistol_slowly_and_to_the_sling_sooner) {
    int pistol = seconds_to_win(false), sling = seconds_to_win(true);
    assert_between(pistol, 90, 200);
    assert_between(sling, 30, 0.75 * pistol);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_warns_then_strikes_round_the_pillar_turned_and_mirrored),
        cmocka_unit_test(
            under_a_low_ceiling_it_strikes_alike_on_both_sides_and_takes_time_to_arrive),
        cmocka_unit_test(under_a_low_ceiling_its_claw_shows_before_it_strikes_and_can_be_dodged),
        cmocka_unit_test(it_hits_the_hidden_on_random_ground_and_never_passes_through_anything),
        cmocka_unit_test(it_fights_in_small_low_rooms_and_round_corners),
        cmocka_unit_test(it_spares_whoever_is_out_of_reach_or_shut_away_and_then_rests),
        cmocka_unit_test(a_step_aside_dodges_it),
        cmocka_unit_test(shot_in_the_base_it_slumps_and_lies_still),
        cmocka_unit_test(the_arms_map_shows_its_trick),
        cmocka_unit_test(a_crane_carries_a_crate_in_its_claw_to_and_fro),
        cmocka_unit_test(a_key_arrives_where_the_plan_says_however_the_crane_is_placed_or_shot),
        cmocka_unit_test(a_crane_hands_over_a_key_and_puts_it_back_if_you_leave),
        cmocka_unit_test(a_crate_waits_clear_of_a_player_at_its_place_or_on_its_way),
        cmocka_unit_test(no_hit_hurts_a_crane),
        cmocka_unit_test(two_cranes_never_share_a_load_and_neither_need_be_destroyed),
        cmocka_unit_test(the_cranes_map_gives_up_its_key),
        cmocka_unit_test(the_foreman_shields_only_the_side_that_it_sees_you_on),
        cmocka_unit_test(the_foreman_reaches_and_later_shoots_round_pillars),
        cmocka_unit_test(no_hiding_place_in_its_map_is_safe_from_the_foreman_for_long),
        cmocka_unit_test(whoever_circles_the_foreman_with_the_pistol_loses),
        cmocka_unit_test(the_foreman_falls_to_the_pistol_slowly_and_to_the_sling_sooner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
