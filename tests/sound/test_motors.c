/* Most machines are moved by hand here, so that these tests do not depend on how they think. */
#include "sound/motors.h"
#include "support/levels.h"
#include "support/play.h"
#include "support/testing.h"

enum { MACHINES = 8, SETTLING_TICKS = 40 };

typedef struct {
    Actor actors[MACHINES];
    Game game;
    Motors motors;
} Yard;

/* A row that leads east from the player, a cell apart. */
static void line_up(Yard *yard, ThingKind kind, int count) {
    *yard = (Yard){.game = {.actors = yard->actors, .actor_count = count}};
    for (int index = 0; index < count; index++)
        yard->actors[index] =
            (Actor){.id = index + 1, .kind = kind, .pose.position.x = (float)index + 1};
}

static Motor motor_of(const Yard *yard, int id) {
    for (int index = 0; index < MOTORS_HEARD; index++)
        if (yard->motors.heard[index].cue.who == id) return yard->motors.heard[index];
    return (Motor){0};
}

static Motor after_moving(Yard *yard, float speed) {
    for (int tick = 0; tick < SETTLING_TICKS; tick++) {
        yard->actors[0].pose.position.y += speed / TICKS_PER_SECOND;
        motors_follow(&yard->motors, &yard->game);
    }
    return motor_of(yard, 1);
}

static Motor after_a_while(Yard *yard) { return after_moving(yard, 0); }

TEST(engines_idle_and_rise_with_speed) {
    static const ThingKind kinds[] = {THING_ROVER, THING_DRONE};
    for (int index = 0; index < COUNT_OF(kinds); index++) {
        Yard yard;
        line_up(&yard, kinds[index], 1);
        Motor idle = after_a_while(&yard), slow = after_moving(&yard, 1);
        Motor fast = after_moving(&yard, 5);
        assert_true(0 < idle.cue.gain && idle.cue.gain < slow.cue.gain &&
                    slow.cue.gain < fast.cue.gain);
        assert_true(idle.pitch < slow.pitch && fast.pitch > 1.5f * idle.pitch);
    }
}

static const char arm_map[] = "[grid]\n"
                              "########\n"
                              "#......#\n"
                              "#......#\n"
                              "#......#\n"
                              "########\n"
                              "[things]\n"
                              "arm 2.5 2.5 alert=yes\n"
                              "player 4.3 2.5 facing=180\n";

TEST(a_real_arms_servo_is_silent_at_rest_and_whines_as_it_strikes) {
    Level level = level_from_text(arm_map);
    Game game;
    Motors motors = {0};
    game_start(&game, &level, GAME_DEFAULT_OPTIONS);
    for (int tick = 0; tick < SETTLING_TICKS; tick++) motors_follow(&motors, &game);
    assert_near(motors.heard[0].cue.gain, 0, 0);
    float loudest = 0;
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        game_tick(&game, (Command){0});
        motors_follow(&motors, &game);
        loudest = max_float(loudest, motors.heard[0].cue.gain);
    }
    assert_between(loudest / stock_sounds[SOUND_ARM_SERVO].gain, 0.7, 1);
    game_free(&game);
    level_free(&level);
}

TEST(only_the_nearest_are_heard_and_a_death_makes_room) {
    Yard yard;
    line_up(&yard, THING_ROVER, MACHINES);
    after_a_while(&yard);
    for (int id = 1; id <= MACHINES; id++)
        assert_int_equal(motor_of(&yard, id).cue.gain > 0, id <= MOTORS_HEARD);
    yard.actors[0].state = STATE_DEAD;
    assert_int_equal(after_a_while(&yard).cue.sound, SOUND_NONE);
    assert_true(motor_of(&yard, MOTORS_HEARD + 1).cue.gain > 0);
    yard.game.player.position.x = MACHINES;
    after_a_while(&yard);
    for (int id = 1; id <= MACHINES; id++)
        assert_int_equal(motor_of(&yard, id).cue.gain > 0, id > MACHINES - MOTORS_HEARD);
}

TEST(motors_stop_when_the_level_is_decided) {
    Yard yard;
    line_up(&yard, THING_DRONE, 1);
    assert_int_equal(after_a_while(&yard).cue.sound, SOUND_DRONE_ROTORS);
    yard.game.outcome = OUTCOME_DEAD;
    assert_int_equal(after_a_while(&yard).cue.sound, SOUND_NONE);
}

TEST(an_ambush_is_silent_until_it_wakes) {
    Yard yard;
    line_up(&yard, THING_ROVER, 1);
    yard.actors[0].dormant = true;
    assert_int_equal(after_a_while(&yard).cue.sound, SOUND_NONE);
    yard.actors[0].dormant = false;
    assert_true(after_a_while(&yard).cue.gain > 0);
}

TEST(a_lift_hums_only_while_it_travels) {
    Play play;
    Motors motors = {0};
    play_start(&play, "ceiling_height = 3\nL.\n[legend]\nL = lift to=1 once=yes\n"
                      "[things]\nplayer 0.5 0.5\n");
    float loudest = 0;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        play_tick(&play, (Command){0});
        motors_follow(&motors, &play.game);
        if (play.counts[EVENT_LIFT_START] == 0)
            assert_int_equal(motors.heard[0].cue.sound, SOUND_NONE);
        loudest = max_float(loudest, motors.heard[0].cue.gain);
    }
    assert_near(loudest, stock_sounds[SOUND_LIFT_MOTOR].gain, 0.03);
    assert_int_equal(motors.heard[0].cue.sound, SOUND_NONE);
    play_free(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ambush_is_silent_until_it_wakes),
        cmocka_unit_test(a_lift_hums_only_while_it_travels),
        cmocka_unit_test(engines_idle_and_rise_with_speed),
        cmocka_unit_test(a_real_arms_servo_is_silent_at_rest_and_whines_as_it_strikes),
        cmocka_unit_test(only_the_nearest_are_heard_and_a_death_makes_room),
        cmocka_unit_test(motors_stop_when_the_level_is_decided),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
