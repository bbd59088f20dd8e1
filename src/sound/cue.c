#include "sound/cue.h"

#include "sound/repertoire.h"
#include "world/cast.h"

#define SURFACE_DEPTH 0.02f /* how far behind an impact to look for what was hit */
#define SOFTEST_LANDING 0.4f
#define RIVET_GAIN 0.45f /* at ten a second, hits as loud as a pistol's would drown everything */
enum { ANY = -1, SWITCH_WAS_DEAD = 1, WAS_SWITCHED_OFF = 1 };
enum { RICOCHET_ODDS = 4 }; /* one shot in this many glances off what is hard */
enum { HARD_LANDING = 60 }; /* tenths of a cell a second */
enum { LOW_HEALTH = 25, HEARTBEAT_TICKS = 54 };

/* The detail of an impact, as far as the ear cares. */
typedef enum { SURFACE_AIR, SURFACE_BODY, SURFACE_STONE, SURFACE_METAL, SURFACE_EARTH } Surface;

typedef struct {
    EventType type;
    int kind, detail; /* or ANY */
    SoundId sound;
    Anchor anchor;
} Rule;

/* The first rule that fits an event is the one that is heard. With none, it is a machine's own. */
static const Rule cue_rules[] = {
    {EVENT_FIRE, THING_PLAYER, WEAPON_PISTOL, SOUND_PISTOL, ANCHOR_HEAD},
    {EVENT_FIRE, THING_PLAYER, WEAPON_SCATTERGUN, SOUND_SCATTERGUN, ANCHOR_HEAD},
    {EVENT_FIRE, THING_PLAYER, WEAPON_RIVETER, SOUND_RIVETER, ANCHOR_HEAD},
    {EVENT_FIRE, THING_PLAYER, WEAPON_SLING, SOUND_SLING, ANCHOR_HEAD},
    {EVENT_SWITCH, ANY, ANY, SOUND_SWITCH, ANCHOR_HEAD},
    {EVENT_EMPTY, ANY, ANY, SOUND_EMPTY, ANCHOR_HEAD},
    {EVENT_HURT, THING_PLAYER, HURT_BY_BURN, SOUND_SIZZLE, ANCHOR_HEAD},
    {EVENT_HURT, THING_PLAYER, ANY, SOUND_PLAYER_HURT, ANCHOR_BEARING},
    {EVENT_DEATH, THING_PLAYER, ANY, SOUND_PLAYER_DEATH, ANCHOR_HEAD},
    {EVENT_LAND, THING_PLAYER, ANY, SOUND_LAND, ANCHOR_HEAD},
    {EVENT_STEP, THING_PLAYER, FOOTING_CONCRETE, SOUND_STEP_CONCRETE, ANCHOR_HEAD},
    {EVENT_STEP, THING_PLAYER, FOOTING_METAL, SOUND_STEP_METAL, ANCHOR_HEAD},
    {EVENT_STEP, THING_PLAYER, FOOTING_GRATE, SOUND_STEP_GRATE, ANCHOR_HEAD},
    {EVENT_STEP, THING_PLAYER, FOOTING_GRAVEL, SOUND_STEP_GRAVEL, ANCHOR_HEAD},

    {EVENT_IMPACT, ANY, SURFACE_AIR, SOUND_NONE, ANCHOR_PLACE},
    {EVENT_IMPACT, THING_PLAYER, SURFACE_BODY, SOUND_IMPACT_BODY, ANCHOR_PLACE},
    {EVENT_IMPACT, THING_PLAYER, SURFACE_STONE, SOUND_IMPACT_WALL, ANCHOR_PLACE},
    {EVENT_IMPACT, THING_PLAYER, SURFACE_METAL, SOUND_IMPACT_METAL, ANCHOR_PLACE},
    {EVENT_IMPACT, THING_PLAYER, SURFACE_EARTH, SOUND_IMPACT_EARTH, ANCHOR_PLACE},
    {EVENT_IMPACT, ANY, ANY, SOUND_IMPACT_BOLT, ANCHOR_PLACE},

    {EVENT_LAND, ANY, ANY, SOUND_LAND, ANCHOR_MACHINE},
    {EVENT_WRAP, ANY, ANY, SOUND_WRAP, ANCHOR_PLACE},
    {EVENT_GRAB, ANY, ANY, SOUND_CRANE_GRAB, ANCHOR_PLACE},
    {EVENT_RELEASE, ANY, ANY, SOUND_CRANE_RELEASE, ANCHOR_PLACE},
    {EVENT_PHASE, ANY, ANY, SOUND_FOREMAN_PHASE, ANCHOR_MACHINE},
    {EVENT_EXPLOSION, ANY, ANY, SOUND_EXPLOSION, ANCHOR_PLACE},
    {EVENT_BUMP, ANY, ANY, SOUND_BUMP, ANCHOR_HEAD},
    {EVENT_DOOR_OPEN, ANY, ANY, SOUND_DOOR_OPEN, ANCHOR_PLACE},
    {EVENT_DOOR_CLOSE, ANY, ANY, SOUND_DOOR_CLOSE, ANCHOR_PLACE},
    {EVENT_DOOR_LOCKED, ANY, ANY, SOUND_DOOR_LOCKED, ANCHOR_PLACE},
    {EVENT_THROW, ANY, SWITCH_WAS_DEAD, SOUND_REFUSE, ANCHOR_HEAD},
    {EVENT_THROW, ANY, ANY, SOUND_THROW, ANCHOR_PLACE},
    {EVENT_GATE_SHUT, ANY, ANY, SOUND_REFUSE, ANCHOR_HEAD},
    {EVENT_MESSAGE, ANY, ANY, SOUND_MESSAGE, ANCHOR_HEAD},
    {EVENT_SECRET, ANY, ANY, SOUND_PUSH_WALL, ANCHOR_HEAD},
    {EVENT_LIFT_START, ANY, ANY, SOUND_LIFT_START, ANCHOR_PLACE},
    {EVENT_LIFT_STOP, ANY, ANY, SOUND_LIFT_STOP, ANCHOR_PLACE},
    {EVENT_ALERT, ANY, WAS_SWITCHED_OFF, SOUND_POWER_UP, ANCHOR_MACHINE},
    {EVENT_PICKUP, THING_HEALTH, ANY, SOUND_HEALTH, ANCHOR_HEAD},
    {EVENT_PICKUP, THING_ARMOUR, ANY, SOUND_ARMOUR, ANCHOR_HEAD},
    {EVENT_PICKUP, THING_SCATTERGUN, ANY, SOUND_WEAPON, ANCHOR_HEAD},
    {EVENT_PICKUP, THING_RIVETER, ANY, SOUND_WEAPON, ANCHOR_HEAD},
    {EVENT_PICKUP, THING_SLING, ANY, SOUND_WEAPON, ANCHOR_HEAD},
    {EVENT_PICKUP, THING_SHELLS, ANY, SOUND_AMMUNITION, ANCHOR_HEAD},
    {EVENT_PICKUP, THING_RIVETS, ANY, SOUND_AMMUNITION, ANCHOR_HEAD},
    {EVENT_PICKUP, THING_CHARGES, ANY, SOUND_AMMUNITION, ANCHOR_HEAD},
    {EVENT_PICKUP, ANY, ANY, SOUND_KEY, ANCHOR_HEAD},
    {EVENT_WAVE, ANY, ANY, SOUND_WAVE, ANCHOR_HEAD},
    {EVENT_WAVE_CLEAR, ANY, ANY, SOUND_SECRET, ANCHOR_HEAD},
    {EVENT_INBOUND, ANY, ANY, SOUND_POWER_UP, ANCHOR_PLACE},
    {EVENT_ARRIVE, ANY, ANY, SOUND_LIFT_STOP, ANCHOR_PLACE},
    {EVENT_VANISH, ANY, ANY, SOUND_SIZZLE, ANCHOR_PLACE},
    {EVENT_SUPPLY, ANY, ANY, SOUND_CRANE_RELEASE, ANCHOR_PLACE},
    {EVENT_SCORE, ANY, MERIT_KILL, SOUND_TALLY_TICK, ANCHOR_HEAD},
    {EVENT_SCORE, ANY, ANY, SOUND_TALLY_TOTAL, ANCHOR_HEAD},
    {EVENT_OVERTIME, ANY, ANY, SOUND_REFUSE, ANCHOR_HEAD},
    {EVENT_WIN, ANY, ANY, SOUND_WIN, ANCHOR_HEAD},
};

static Surface surface_of_texture(TextureId texture) {
    static const Surface surfaces[] = {
        [FOOTING_CONCRETE] = SURFACE_STONE,
        [FOOTING_METAL] = SURFACE_METAL,
        [FOOTING_GRATE] = SURFACE_METAL,
        [FOOTING_GRAVEL] = SURFACE_EARTH,
    };
    return texture < STOCK_TEXTURE_COUNT ? surfaces[stock_textures[texture].footing]
                                         : SURFACE_STONE;
}

static Surface surface_of_impact(const Level *level, const Event *impact) {
    Vec3 within = vec3_along(impact->position, impact->direction, -SURFACE_DEPTH);
    const Cell *cell = level_cell_at(level, vec3_plan(within));
    switch ((HitKind)impact->detail) {
    case HIT_NOTHING: return SURFACE_BODY;
    case HIT_SKY: return SURFACE_AIR;
    case HIT_GROUND: return surface_of_texture(cell->texture);
    case HIT_CEILING: return surface_of_texture(cell->ceiling_texture);
    case HIT_WALL:
        return surface_of_texture(cell->kind == CELL_WALL ? cell->texture : cell->side_texture);
    default: return SURFACE_METAL;
    }
}

static int detail_of(const Game *game, const Event *event) {
    if (event->type == EVENT_IMPACT) return (int)surface_of_impact(game->level, event);
    return event->type == EVENT_FIRE ? (int)game->player.weapon : event->detail;
}

/* The foreman's arms attack each in its own time, so its state says nothing of any one warning. */
static Anchor anchor_of_machine(const Event *event) {
    if (event->type == EVENT_AIM && event->kind != THING_FOREMAN) return ANCHOR_ATTACK;
    return event->type == EVENT_FIRE ? ANCHOR_PLACE : ANCHOR_MACHINE;
}

static Rule rule_for(const Game *game, const Event *event) {
    int detail = detail_of(game, event);
    for (const Rule *rule = cue_rules; rule < cue_rules + COUNT_OF(cue_rules); rule++)
        if (rule->type == event->type && (rule->kind == ANY || rule->kind == (int)event->kind) &&
            (rule->detail == ANY || rule->detail == detail))
            return *rule;
    return (Rule){.sound = repertoire_sound(event->kind, event->type),
                  .anchor = anchor_of_machine(event)};
}

/* Stepping on by anything short of a full round cannot land on the last one again. */
static int pick_variant(CuePicker *picker, SoundId sound) {
    int count = stock_sounds[sound].variants, *last = &picker->last_variant[sound];
    if (count > 1) *last = (*last + 1 + random_below(&picker->random, count - 1)) % count;
    return *last;
}

static SoundId maybe_ricochet(CuePicker *picker, SoundId sound) {
    bool hard = sound == SOUND_IMPACT_WALL || sound == SOUND_IMPACT_METAL;
    return hard && random_below(&picker->random, RICOCHET_ODDS) == 0 ? SOUND_RICOCHET : sound;
}

static bool made_by_rivet(const Game *game, const Event *event) {
    if (game->player.weapon != WEAPON_RIVETER) return false;
    return event->type == (event->kind == THING_PLAYER ? EVENT_IMPACT : EVENT_HURT);
}

Cue cue_of_sound(CuePicker *picker, SoundId sound) {
    return (Cue){.sound = sound,
                 .variant = pick_variant(picker, sound),
                 .gain = stock_sounds[sound].gain,
                 .anchor = ANCHOR_HEAD};
}

Cue cue_of_event(CuePicker *picker, const Game *game, const Event *event) {
    Rule rule = rule_for(game, event);
    Cue cue = cue_of_sound(picker, maybe_ricochet(picker, rule.sound));
    cue.anchor = rule.anchor;
    cue.position = rule.anchor == ANCHOR_BEARING ? event->direction : event->position;
    cue.who = event->who;
    cue.warns = event->type == EVENT_AIM;
    if (made_by_rivet(game, event)) cue.gain *= RIVET_GAIN;
    if (event->type == EVENT_LAND)
        cue.gain *= clamp_float((float)event->amount / HARD_LANDING, SOFTEST_LANDING, 1);
    return cue;
}

bool cue_repeats_earlier(const Event *events, int index) {
    const Event *event = &events[index];
    if (event->type != EVENT_IMPACT && event->type != EVENT_HURT) return false;
    for (const Event *earlier = events; earlier < event; earlier++)
        if (earlier->type == event->type && earlier->who == event->who &&
            earlier->detail == event->detail)
            return true;
    return false;
}

Cue cue_of_player(CuePicker *picker, const Game *game) {
    for (int index = 0; index < game->event_count; index++)
        if (game->events[index].type == EVENT_SECRET) return cue_of_sound(picker, SOUND_SECRET);
    bool beats = game->outcome == OUTCOME_PLAYING && game->player.health <= LOW_HEALTH &&
                 game->tick % HEARTBEAT_TICKS == 0;
    return cue_of_sound(picker, beats ? SOUND_HEARTBEAT : SOUND_NONE);
}
