#include "app/intent.h"

#include "base/arena.h"
#include "sim/switching.h"

/* By the keys, in degrees a second. */
#define TURN_RATE 150.0f
#define RUNNING_TURN_RATE 220.0f
#define LOOK_RATE 80.0f

static const struct {
    Action action;
    Button button;
} buttons[] = {
    {ACTION_FORWARD, BUTTON_FORWARD},  {ACTION_BACK, BUTTON_BACK},
    {ACTION_STRAFE_LEFT, BUTTON_LEFT}, {ACTION_STRAFE_RIGHT, BUTTON_RIGHT},
    {ACTION_RUN, BUTTON_RUN},          {ACTION_FIRE, BUTTON_FIRE},
    {ACTION_USE, BUTTON_USE},
};

static float push_of(const Settings *settings, const Input *input, Action action) {
    return action_held(settings, input, action) || action_pressed(settings, input, action);
}

static void gather_aim(Intent *intent, const Settings *settings, const Input *input,
                       float seconds) {
    float turn =
        push_of(settings, input, ACTION_TURN_RIGHT) - push_of(settings, input, ACTION_TURN_LEFT);
    float look =
        push_of(settings, input, ACTION_LOOK_UP) - push_of(settings, input, ACTION_LOOK_DOWN);
    float turn_rate = intent->held & BUTTON_RUN ? RUNNING_TURN_RATE : TURN_RATE;
    intent->waiting.turn +=
        turn * turn_rate * seconds + input->events.mouse_x * settings->mouse_sensitivity;
    intent->waiting.look +=
        look * LOOK_RATE * seconds - input->events.mouse_y * settings->mouse_sensitivity;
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
    intent->held = 0;
    for (int index = 0; index < COUNT_OF(buttons); index++) {
        uint8_t button = (uint8_t)buttons[index].button;
        if (action_held(settings, input, buttons[index].action)) intent->held |= button;
        if (action_pressed(settings, input, buttons[index].action))
            intent->waiting.buttons |= button;
    }
    gather_weapon(intent, settings, input, player);
    gather_aim(intent, settings, input, seconds);
}

Command intent_take(Intent *intent) {
    Command command = intent->waiting;
    command.buttons |= intent->held;
    intent->waiting = (Command){0};
    return command;
}
