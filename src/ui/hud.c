#include "ui/hud.h"

#include "math/angle.h"
#include "sim/use.h"
#include "sim/weapon.h"
#include "ui/automap.h"
#include "ui/gauges.h"
#include "ui/shapes.h"
#include "ui/theme.h"

#include <string.h>

/* How long things show, in ticks. */
enum {
    NAME_TICKS = 240,
    MESSAGE_TICKS = 170,
    WOUND_TICKS = 70,
    BURN_TICKS = 45,
    HIT_TICKS = 14,
    KILL_TICKS = 28,
    FADE_TICKS = 24,
    RECOIL_TICKS = 14,
    HEARTBEAT_TICKS = 60
};
#define HEALTH_DRAIN 0.4f /* from the bar, each tick */
#define INK_RIM 0x90020608

static const Message pickup_messages[THING_KIND_COUNT] = {
    [THING_HEALTH] = {.text = "Health restored", .ink = INK_GREEN},
    [THING_RED_KEY] = {.text = "Picked up the red key", .ink = INK_TEXT, .key = KEY_RED},
    [THING_YELLOW_KEY] = {.text = "Picked up the yellow key", .ink = INK_TEXT, .key = KEY_YELLOW},
    [THING_BLUE_KEY] = {.text = "Picked up the blue key", .ink = INK_TEXT, .key = KEY_BLUE},
    [THING_ARMOUR] = {.text = "Picked up armour", .ink = INK_CYAN},
    [THING_SCATTERGUN] = {.text = "Scattergun: best up close", .ink = INK_CYAN},
    [THING_RIVETER] = {.text = "Riveter: fire in bursts", .ink = INK_CYAN},
    [THING_SLING] = {.text = "Sling: graze a pillar to hit what hides behind it", .ink = INK_CYAN},
    [THING_SHELLS] = {.text = "Picked up shells", .ink = INK_QUIET},
    [THING_RIVETS] = {.text = "Picked up rivets", .ink = INK_QUIET},
    [THING_CHARGES] = {.text = "Picked up charges", .ink = INK_QUIET},
};

static const Message empty_messages[THING_KIND_COUNT] = {
    [THING_SHELLS] = {.text = "Out of shells", .ink = INK_HAZARD},
    [THING_RIVETS] = {.text = "Out of rivets", .ink = INK_HAZARD},
    [THING_CHARGES] = {.text = "Out of charges", .ink = INK_HAZARD},
};

static const Message locked_messages[KEY_COUNT] = {
    [KEY_RED] = {.text = "This door needs the red key", .ink = INK_HAZARD, .key = KEY_RED},
    [KEY_YELLOW] = {.text = "This door needs the yellow key", .ink = INK_HAZARD, .key = KEY_YELLOW},
    [KEY_BLUE] = {.text = "This door needs the blue key", .ink = INK_HAZARD, .key = KEY_BLUE},
};

static const Message secret_message = {.text = "Secret found", .ink = INK_GREEN};
static const Message gate_message = {.text = "This gate opens from elsewhere", .ink = INK_HAZARD};
static const Message dead_switch_message = {.text = "This switch has no power yet",
                                            .ink = INK_HAZARD};

/* A second copy of a weapon is only ammunition. */
static Message pickup_message(const Event *event) {
    for (WeaponKind weapon = 0; event->detail && weapon < WEAPON_COUNT; weapon++)
        if (weapon_types[weapon].pickup == event->kind)
            return pickup_messages[weapon_types[weapon].ammo.pickup];
    return pickup_messages[event->kind];
}

/* Saying the same thing again only keeps it up for longer. */
static void add_message(Hud *hud, Message message, int tick) {
    if (!message.text) return;
    if (hud->messages[0].text != message.text)
        memmove(hud->messages + 1, hud->messages, sizeof hud->messages - sizeof(Message));
    hud->messages[0] = message;
    hud->messages[0].until = tick + MESSAGE_TICKS;
}

static void add_wound(Hud *hud, const Event *event, int tick) {
    memmove(hud->wounds + 1, hud->wounds, sizeof hud->wounds - sizeof(Wound));
    hud->wounds[0] = (Wound){vec3_plan(event->direction), tick + WOUND_TICKS};
    hud->lost_health += (float)event->amount;
    if (event_is_burn(event)) hud->burn_until = tick + BURN_TICKS;
}

static Message message_of(const Event *event) {
    switch (event->type) {
    case EVENT_PICKUP: return pickup_message(event);
    case EVENT_EMPTY: return empty_messages[event->kind];
    case EVENT_DOOR_LOCKED: return locked_messages[event->detail];
    case EVENT_GATE_SHUT: return gate_message;
    case EVENT_SECRET: return secret_message;
    case EVENT_THROW: return event->detail ? dead_switch_message : (Message){0};
    default: return (Message){0};
    }
}

void hud_say(Hud *hud, const char *text, Ink ink) { hints_add(&hud->hints, text, ink); }

void hud_resume(Hud *hud, const Game *game) {
    hud->hits = game->player.hits;
    hud->kills = game->player.kills;
}

void hud_observe(Hud *hud, const Game *game) {
    explored_observe(&hud->explored, game);
    hints_tick(&hud->hints);
    scoreboard_observe(&hud->scoreboard, game);
    hud->lost_health = approach(hud->lost_health, 0, HEALTH_DRAIN);
    for (const Event *event = game->events; event < game->events + game->event_count; event++) {
        add_message(hud, message_of(event), game->tick);
        if (event->type == EVENT_MESSAGE)
            hud_say(hud, game->level->things[event->amount].text, INK_TEXT);
        if (event->type == EVENT_HURT && event->who == ID_PLAYER) add_wound(hud, event, game->tick);
    }
    if (game->player.hits > hud->hits) hud->hit_until = game->tick + HIT_TICKS;
    if (game->player.kills > hud->kills) hud->kill_until = game->tick + KILL_TICKS;
    hud->hits = game->player.hits;
    hud->kills = game->player.kills;
}

/* 1 until the last `ticks` before the deadline, and then down to 0. */
static float opacity_before(Deadline deadline, int ticks, const Game *game) {
    return clamp_float((float)(deadline - game->tick) / (float)ticks, 0, 1);
}

/* Four strokes round the middle of the frame, rimmed so that they show on any ground. */
static void draw_spokes(const Canvas *canvas, float angle, float inner, float outer, Ink ink) {
    Vec2 center =
        vec2(canvas_snap(canvas, canvas->width / 2), canvas_snap(canvas, canvas->height / 2));
    float thickness = 2 * max_float(canvas_snap(canvas, 1), 0.5f / canvas->scale);
    Ink rim = ink_faded(INK_RIM, (float)(ink >> 24) / 255);
    for (int spoke = 0; spoke < 4; spoke++) {
        Vec2 out = angle_direction(angle + 90 * (float)spoke);
        shape_line(canvas, vec2_along(center, out, inner - 1), vec2_along(center, out, outer + 1),
                   thickness + 2, rim);
        shape_line(canvas, vec2_along(center, out, inner), vec2_along(center, out, outer),
                   thickness, ink);
    }
}

/* It opens with each shot, and as wide as the weapon is wild. */
static void draw_crosshair(const Hud *hud, const Canvas *canvas, const Game *game) {
    const float gap = 4, length = 6, kick = 5, marker_gap = 11, marker_length = 8,
                gap_per_degree = 4;
    float recoil = 1 - min_float((float)game->player.ticks_since_shot / RECOIL_TICKS, 1);
    float inner = gap + kick * square(recoil) + gap_per_degree * weapon_spread(&game->player);
    draw_spokes(canvas, 0, inner, inner + length, INK_TEXT);
    float hit = opacity_before(hud->hit_until, HIT_TICKS / 2, game);
    float kill = opacity_before(hud->kill_until, KILL_TICKS / 2, game);
    if (kill > 0)
        draw_spokes(canvas, 45, marker_gap, marker_gap + 1.6f * marker_length,
                    ink_faded(INK_SODIUM, kill));
    else if (hit > 0)
        draw_spokes(canvas, 45, marker_gap, marker_gap + marker_length, ink_faded(INK_CYAN, hit));
}

/* An arc round the crosshair for each hit. Ahead is up, and it keeps pointing as the view turns. */
static void draw_wounds(const Hud *hud, const Canvas *canvas, const Game *game, View view) {
    const float radius = 130, thickness = 11, spread = 26, tip = 18, tip_spread = 4;
    Circle ring = {{canvas->width / 2, canvas->height / 2}, radius};
    for (int index = 0; index < HUD_WOUNDS; index++) {
        Wound wound = hud->wounds[index];
        float opacity = opacity_before(wound.until, 2 * FADE_TICKS, game);
        if (opacity == 0 || vec2_length(wound.direction) == 0) continue;
        float angle = angle_of(wound.direction) - view.facing - 90;
        Vec2 point[] = {
            vec2_along(ring.center, angle_direction(angle), radius + tip),
            vec2_along(ring.center, angle_direction(angle - tip_spread), radius + thickness / 2),
            vec2_along(ring.center, angle_direction(angle + tip_spread), radius + thickness / 2)};
        shape_arc(canvas, ring, thickness, angle, spread, ink_faded(INK_DANGER, opacity));
        shape_polygon(canvas, point, COUNT_OF(point), ink_faded(INK_DANGER, opacity));
    }
}

static void draw_side_glow(const Canvas *canvas, float strength) {
    const float width = 42, opacity = 0.55f;
    if (strength <= 0) return;
    canvas_fade(canvas, (Box){0, 0, width, canvas->height}, INK_DANGER, strength * opacity, 0);
    canvas_fade(canvas, (Box){canvas->width - width, 0, width, canvas->height}, INK_DANGER, 0,
                strength * opacity);
}

/* A glow from the foot of the frame, which stays steady for as long as a hazard keeps biting. */
static void draw_burn(const Canvas *canvas, float strength) {
    const float height = 170, opacity = 0.6f;
    const int bands = 34;
    for (int band = 0; strength > 0 && band < bands; band++) {
        float depth = (float)(band + 1) / (float)bands;
        canvas_fill(canvas,
                    (Box){0, canvas->height - height + height * (float)band / (float)bands,
                          canvas->width, height / (float)bands},
                    ink_faded(INK_DANGER, strength * opacity * square(depth)));
    }
}

static void draw_messages(const Hud *hud, const Canvas *canvas, const Font *font,
                          const Game *game) {
    const float top = 112, height = 34, gap = 4, padding = 18, symbol_room = 26, symbol_radius = 7;
    for (int index = 0; index < HUD_MESSAGES; index++) {
        Message message = hud->messages[index];
        float opacity = opacity_before(message.until, FADE_TICKS, game);
        if (opacity == 0) continue;
        TextStyle style = theme_body(ink_faded(message.ink, opacity), ALIGN_RIGHT);
        float width =
            font_width(font, message.text, style) + 2 * padding + (message.key ? symbol_room : 0);
        Box box = {(canvas->width - width) / 2, top + (float)index * (height + gap), width, height};
        Circle symbol = {{box.x + padding + symbol_radius, box_center(box).y}, symbol_radius};
        shape_panel(canvas, box, THEME_CHAMFER, ink_faded(INK_PANEL, opacity));
        font_draw(font, canvas, vec2(box.x + width - padding, box_center(box).y), message.text,
                  style);
        if (message.key)
            theme_key_symbol(canvas, message.key, symbol,
                             ink_faded(theme_key_ink(message.key), opacity));
    }
}

static const char *goal_of(const Game *game) {
    if (game->level->has_exit) return "REACH THE EXIT";
    return game->foe_count > 0 ? "DESTROY EVERY MACHINE" : "LOOK AROUND";
}

static void draw_level_name(const Canvas *canvas, const Font *font, const Game *game) {
    const float height = 84, padding = 18, stripes = 5, map_room = 280;
    float opacity = opacity_before(NAME_TICKS, FADE_TICKS, game);
    if (opacity == 0) return;
    TextStyle name = theme_heading(22, ink_faded(INK_TEXT, opacity), ALIGN_LEFT);
    TextStyle goal = theme_label(ink_faded(INK_SODIUM, opacity), ALIGN_LEFT);
    name.limit = canvas->width - map_room - 2 * padding;
    float width =
        max_float(font_width(font, game->level->name, name), font_width(font, goal_of(game), goal));
    Box box = {THEME_MARGIN, THEME_MARGIN, width + 2.5f * padding, height};
    shape_panel(canvas, box, THEME_CHAMFER, ink_faded(INK_PANEL, opacity));
    theme_stripes(canvas, (Box){box.x, box.y, box.width - THEME_CHAMFER, stripes},
                  ink_faded(INK_HAZARD, opacity));
    font_draw(font, canvas, vec2(box.x + padding, box.y + 0.38f * height), game->level->name, name);
    font_draw(font, canvas, vec2(box.x + padding, box.y + 0.76f * height), goal_of(game), goal);
}

/* From 0 to 1: a slow pulse while health is low. */
static float alarm_of(const Game *game, bool flashes) {
    if (game->player.health > LOW_HEALTH) return 0;
    float beat = angle_cosine(360.0f * (float)(game->tick % HEARTBEAT_TICKS) / HEARTBEAT_TICKS);
    return flashes ? 0.6f + 0.4f * beat : 1;
}

static const Actor *waking_boss(const Game *game) {
    for (const Actor *actor = game->actors; actor < game->actors + game->actor_count; actor++)
        if (actor->kind == THING_FOREMAN && actor->senses.awake && actor->health > 0) return actor;
    return NULL;
}

/* Use is offered only where it would work, and never at a push wall. */
static const char *prompt_of(const Game *game) {
    UseTarget target = use_find_target(game);
    if (target.item)
        return switch_state(game, target.item) == SWITCH_READY ? "{use} Throw the switch" : NULL;
    if (target.door < 0 || game->door_states[target.door].stay_ticks > 0) return NULL;
    const Door *door = &game->level->doors[target.door];
    if (door->is_push_wall || door->waits != SIGNAL_NONE) return NULL;
    if (door->key == KEY_NONE) return "{use} Open";
    return game->player.keys[door->key] ? "{use} Unlock" : NULL;
}

static void draw_prompt(HintPen pen, const Game *game) {
    const float size = 14, below_the_crosshair = 92;
    const char *text = prompt_of(game);
    if (text)
        hints_draw_text(pen, text, size, INK_CYAN, pen.canvas->height / 2 + below_the_crosshair);
}

/* All that gives way to the automap. */
static void draw_sights(const Hud *hud, HintPen pen, const Game *game, const Explored *explored,
                        View view) {
    if (game->outcome == OUTCOME_PLAYING) {
        draw_crosshair(hud, pen.canvas, game);
        draw_prompt(pen, game);
    }
    gauge_map(pen.canvas, pen.font, game, explored, view);
    const Actor *boss = waking_boss(game);
    if (game->level->is_arena)
        scoreboard_draw(&hud->scoreboard, pen.canvas, pen.font, game);
    else if (boss)
        gauge_boss(pen.canvas, pen.font, boss);
    else
        draw_level_name(pen.canvas, pen.font, game);
}

/* A frame may be drawn before the first tick, when the Hud has seen nothing yet. */
static const Explored *seen_so_far(const Hud *hud, const Game *game, Explored *first_look) {
    if (hud->explored.count > 0) return &hud->explored;
    *first_look = hud->explored;
    explored_observe(first_look, game);
    return first_look;
}

void hud_draw(const Hud *hud, const Font *font, Image frame, const Game *game, View view,
              bool flashes, KeyNamer namer) {
    Canvas canvas = canvas_of(frame);
    HintPen pen = {&canvas, font, namer};
    float alarm = alarm_of(game, flashes);
    float sting = opacity_before(hud->wounds[0].until - WOUND_TICKS + FADE_TICKS, FADE_TICKS, game);
    if (flashes) draw_side_glow(&canvas, max_float(sting, alarm / 2));
    draw_burn(&canvas, opacity_before(hud->burn_until, HIT_TICKS, game));
    Explored first_look;
    const Explored *explored = seen_so_far(hud, game, &first_look);
    if (hud->shows_map && game->outcome == OUTCOME_PLAYING)
        automap_draw(&canvas, font, game, explored, view);
    else
        draw_sights(hud, pen, game, explored, view);
    draw_wounds(hud, &canvas, game, view);
    gauge_health(&canvas, font, game->player.health, hud->lost_health, alarm);
    gauge_keys(&canvas, &game->player);
    gauge_armour(&canvas, font, game->player.armour);
    gauge_weapon(&canvas, font, &game->player);
    draw_messages(hud, &canvas, font, game);
    hints_draw(&hud->hints, pen);
}
