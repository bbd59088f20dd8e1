#include "app/intent.h"

#include "base/arena.h"
#include "sim/switching.h"

/* By the keys, in degrees a second. */
#define TURN_RATE 150.0f
#define RUNNING_TURN_RATE 220.0f
#define LOOK_RATE 80.0f
/* By a stick at full tilt. */
#define STICK_TURN_RATE 210.0f
#define STICK_LOOK_RATE 100.0f
#define STICK_FULL 0.95f           /* of its travel: a worn stick reaches no further */
#define STICK_STRAIGHT_SHARE 0.25f /* of the response; the rest grows as the cube of the tilt */

static const struct {
    Action action;
    Button button;
    bool is_way; /* in which a stick leans, where others take it for a button */
} buttons[] = {
    {ACTION_FORWARD, BUTTON_FORWARD, true},  {ACTION_BACK, BUTTON_BACK, true},
    {ACTION_STRAFE_LEFT, BUTTON_LEFT, true}, {ACTION_STRAFE_RIGHT, BUTTON_RIGHT, true},
    {ACTION_RUN, BUTTON_RUN, false},         {ACTION_FIRE, BUTTON_FIRE, false},
    {ACTION_USE, BUTTON_USE, false},
};

static bool any_button(const Control bound[BINDING_SLOTS], const bool states[CONTROL_COUNT],
                       bool is_way) {
    for (int slot = 0; slot < BINDING_SLOTS; slot++)
        if (states[bound[slot]] && !(is_way && bound[slot] >= CONTROL_PAD_FIRST_AXIS)) return true;
    return false;
}

static float push_of(const Settings *settings, const Input *input, Action action) {
    return any_button(settings->bindings[action], input->held, true) ||
           any_button(settings->bindings[action], input->events.pressed, true);
}

static float travel_of(const Settings *settings, const Input *input, Action action) {
    Control control = settings->bindings[action][PAD_SLOT];
    return control >= CONTROL_PAD_FIRST_AXIS ? input->pad.travel[control - CONTROL_PAD_FIRST_AXIS]
                                             : 0;
}

typedef struct {
    Action right, left, up, down;
} Cross;

/* The dead zone is round, so it bends no direction, and tilt grows from 0 at its edge to 1. */
static Vec2 stick_of(const Settings *settings, const Input *input, Cross cross) {
    Vec2 raw = {travel_of(settings, input, cross.right) - travel_of(settings, input, cross.left),
                travel_of(settings, input, cross.up) - travel_of(settings, input, cross.down)};
    float dead = settings->dead_zone / FULL_PERCENT;
    float tilt = clamp_float((vec2_length(raw) - dead) / (STICK_FULL - dead), 0, 1);
    return vec2_scale(vec2_normalize(raw), tilt);
}

/* The tilt is the share of a run. Holding Run makes any tilt a whole one; or, for a player who
 * always runs, makes full tilt a walk. */
static Lean lean_of(const Settings *settings, const Input *input) {
    Vec2 stick =
        stick_of(settings, input,
                 (Cross){ACTION_STRAFE_RIGHT, ACTION_STRAFE_LEFT, ACTION_FORWARD, ACTION_BACK});
    if (any_button(settings->bindings[ACTION_RUN], input->held, false))
        stick = settings->always_run ? vec2_scale(stick, rules.walk_speed / PLAYER_RUN_SPEED)
                                     : vec2_normalize(stick);
    return (Lean){(int8_t)lroundf(stick.y * LEAN_FULL), (int8_t)lroundf(stick.x * LEAN_FULL)};
}

static void gather_buttons(Intent *intent, const Settings *settings, const Input *input) {
    intent->held = 0;
    for (int index = 0; index < COUNT_OF(buttons); index++) {
        const Control *bound = settings->bindings[buttons[index].action];
        uint8_t button = (uint8_t)buttons[index].button;
        if (any_button(bound, input->held, buttons[index].is_way)) intent->held |= button;
        if (any_button(bound, input->events.pressed, buttons[index].is_way))
            intent->waiting.buttons |= button;
    }
    if (!settings->always_run) return;
    intent->waiting.buttons &= (uint8_t)~BUTTON_RUN;
    intent->held ^= BUTTON_RUN;
}

/* In degrees a second, to the right and up. A small tilt is much slower, for fine aim. */
static Vec2 stick_aim(const Settings *settings, const Input *input) {
    Vec2 stick =
        stick_of(settings, input,
                 (Cross){ACTION_TURN_RIGHT, ACTION_TURN_LEFT, ACTION_LOOK_UP, ACTION_LOOK_DOWN});
    float gain = lerp(vec2_dot(stick, stick), 1, STICK_STRAIGHT_SHARE) *
                 settings->stick_sensitivity / FULL_PERCENT;
    return vec2(stick.x * gain * STICK_TURN_RATE,
                (settings->invert_stick ? -stick.y : stick.y) * gain * STICK_LOOK_RATE);
}

static void gather_aim(Intent *intent, const Settings *settings, const Input *input,
                       float seconds) {
    float turn =
        push_of(settings, input, ACTION_TURN_RIGHT) - push_of(settings, input, ACTION_TURN_LEFT);
    float look =
        push_of(settings, input, ACTION_LOOK_UP) - push_of(settings, input, ACTION_LOOK_DOWN);
    float turn_rate = intent->held & BUTTON_RUN ? RUNNING_TURN_RATE : TURN_RATE;
    float mouse_up = settings->invert_mouse ? input->events.mouse_y : -input->events.mouse_y;
    Vec2 stick = stick_aim(settings, input);
    intent->waiting.turn += (turn * turn_rate + stick.x) * seconds +
                            input->events.mouse_x * settings->mouse_sensitivity;
    intent->waiting.look +=
        (look * LOOK_RATE + stick.y) * seconds + mouse_up * settings->mouse_sensitivity;
}

static void ask_for(Intent *intent, WeaponKind weapon) {
    intent->waiting.weapon = (uint8_t)(weapon + 1);
}

/* The wheel steps on from a choice that is still waiting, so two notches in one tick both count. */
static void gather_weapon(Intent *intent, const Settings *settings, const Input *input,
                          const Player *player) {
    for (Action action = ACTION_WEAPON_1; action <= ACTION_WEAPON_4; action++)
        if (action_pressed(settings, input, action))
            ask_for(intent, (WeaponKind)(action - ACTION_WEAPON_1));
    if (action_pressed(settings, input, ACTION_LAST_WEAPON))
        ask_for(intent, switching_last(player));
    int way = action_pressed(settings, input, ACTION_NEXT_WEAPON) -
              action_pressed(settings, input, ACTION_PREVIOUS_WEAPON);
    WeaponKind chosen =
        intent->waiting.weapon ? (WeaponKind)(intent->waiting.weapon - 1) : player->next_weapon;
    if (way) ask_for(intent, switching_neighbour(player, chosen, way));
}

void intent_gather(Intent *intent, const Settings *settings, const Input *input,
                   const Player *player, float seconds) {
    intent->lean = lean_of(settings, input);
    gather_buttons(intent, settings, input);
    gather_weapon(intent, settings, input, player);
    gather_aim(intent, settings, input, seconds);
}

bool intent_is_to_act(const Intent *intent) {
    return intent->waiting.buttons || (intent->held & ~BUTTON_RUN) || lean_is_pushed(intent->lean);
}

Command intent_take(Intent *intent) {
    Command command = intent->waiting;
    command.buttons |= intent->held;
    command.lean = intent->lean;
    intent->waiting = (Command){0};
    return command;
}
