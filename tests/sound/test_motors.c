/* The machines are moved by hand here, so that these tests do not depend on how they think. */
#include "sound/motors.h"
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

static Motor after_moving(Yard *yard, Vec3 *point, float speed) {
    for (int tick = 0; tick < SETTLING_TICKS; tick++) {
        point->y += speed / TICKS_PER_SECOND;
        motors_follow(&yard->motors, &yard->game);
    }
    return motor_of(yard, 1);
}

static Motor after_a_while(Yard *yard) { return after_moving(yard, &yard->actors[0].muzzle, 0); }

TEST(engines_idle_and_rise_with_speed) {
    static const ThingKind kinds[] = {THING_ROVER, THING_DRONE};
    for (int index = 0; index < COUNT_OF(kinds); index++) {
        Yard yard;
        line_up(&yard, kinds[index], 1);
        Vec3 *body = &yard.actors[0].pose.position;
        Motor idle = after_a_while(&yard), slow = after_moving(&yard, body, 1);
        Motor fast = after_moving(&yard, body, 5);
        assert_true(0 < idle.cue.gain && idle.cue.gain < slow.cue.gain &&
                    slow.cue.gain < fast.cue.gain);
        assert_true(idle.pitch < slow.pitch && fast.pitch > 1.5f * idle.pitch);
    }
}

TEST(a_servo_sounds_only_while_its_tip_moves) {
    Yard yard;
    line_up(&yard, THING_CRANE, 1);
    assert_near(after_a_while(&yard).cue.gain, 0, 0);
    assert_true(after_moving(&yard, &yard.actors[0].muzzle, 1).cue.gain > 0.05f);
    assert_near(after_a_while(&yard).cue.gain, 0, 0.001);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(engines_idle_and_rise_with_speed),
        cmocka_unit_test(a_servo_sounds_only_while_its_tip_moves),
        cmocka_unit_test(only_the_nearest_are_heard_and_a_death_makes_room),
        cmocka_unit_test(motors_stop_when_the_level_is_decided),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
