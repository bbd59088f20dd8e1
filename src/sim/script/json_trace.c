#include "sim/script/json_trace.h"

#include "base/utf8.h"
#include "sim/machine.h"
#include "sim/weapon.h"
#include "world/cast.h"

#include <inttypes.h>

static const char *const outcome_names[] = {"playing", "won", "dead"};
static const char *const aim_names[] = {"direct", "tangent", "wrap"};
static const char *const throw_results[] = {"thrown", "dead"};
static const char *const merit_names[MERIT_COUNT] = {"kill", "wrap", "barrel", "wave"};
static const char *const key_words[KEY_COUNT] = {"none", "red", "yellow", "blue"};
static const char *const surface_names[] = {
    [HIT_NOTHING] = "body", [HIT_WALL] = "wall",     [HIT_PILLAR] = "pillar",
    [HIT_DOOR] = "door",    [HIT_GROUND] = "ground", [HIT_CEILING] = "ceiling",
    [HIT_SKY] = "sky"};

/* What each type of event calls its fields. A field with no name is left out. */
typedef struct {
    const char *name, *who, *position, *direction, *amount, *detail;
    const char *const *detail_names;
} EventForm;

static const EventForm event_forms[EVENT_TYPE_COUNT] = {
    [EVENT_FIRE] = {"fire", "by", "from", "dir", NULL, "aim", aim_names},
    [EVENT_AIM] = {"aim", .who = "by"},
    [EVENT_ALERT] = {"alert", .who = "who"},
    [EVENT_IMPACT] = {"impact", "by", "pos", "normal", NULL, "on", surface_names},
    [EVENT_HURT] = {"hurt", .who = "who", .amount = "amount"},
    [EVENT_DEATH] = {"death", .who = "who"},
    [EVENT_EXPLOSION] = {"explosion", .position = "pos"},
    [EVENT_STEP] = {"step", .who = "who", .position = "pos"},
    [EVENT_LAND] = {"land", .who = "who", .position = "pos"},
    [EVENT_BUMP] = {"bump", .who = "who"},
    [EVENT_DOOR_OPEN] = {"door_open", .position = "pos"},
    [EVENT_DOOR_CLOSE] = {"door_close", .position = "pos"},
    [EVENT_DOOR_LOCKED] = {"door_locked", .position = "pos", .detail = "key",
                           .detail_names = key_words},
    [EVENT_PICKUP] = {"pickup", .position = "pos"},
    [EVENT_ATTACK] = {"attack", "by", "from", .direction = "dir"},
    [EVENT_WRAP] = {"wrap", "by", .position = "pos"},
    [EVENT_GRAB] = {"grab", "by", .position = "pos"},
    [EVENT_RELEASE] = {"release", "by", .position = "pos"},
    [EVENT_PHASE] = {"phase", .who = "who", .amount = "number"},
    [EVENT_SWITCH] = {.name = "switch"},
    [EVENT_EMPTY] = {.name = "empty"},
    [EVENT_WIN] = {.name = "win"},
    [EVENT_THROW] = {"throw", .position = "pos", .detail = "result", .detail_names = throw_results},
    [EVENT_SIGNAL] = {.name = "signal"},
    [EVENT_MESSAGE] = {.name = "message"},
    [EVENT_SECRET] = {"secret", .position = "pos"},
    [EVENT_GATE_SHUT] = {"gate_shut", .position = "pos"},
    [EVENT_LIFT_START] = {"lift_start", .position = "pos"},
    [EVENT_LIFT_STOP] = {"lift_stop", .position = "pos"},
    [EVENT_WAVE] = {"wave", .amount = "number"},
    [EVENT_WAVE_CLEAR] = {"wave_clear", .amount = "number"},
    [EVENT_INBOUND] = {"inbound", "who", .position = "pos"},
    [EVENT_ARRIVE] = {"arrive", .who = "who"},
    [EVENT_VANISH] = {"vanish", .who = "who"},
    [EVENT_SUPPLY] = {"supply", .position = "pos"},
    [EVENT_SCORE] = {"score", .amount = "points", .detail = "for", .detail_names = merit_names},
    [EVENT_OVERTIME] = {.name = "overtime"},
};

enum { DECIMALS = 4, PARTS_PER_UNIT = 10000 };

static long long to_parts(float number) { return llround((double)number * PARTS_PER_UNIT); }

/* Written as whole numbers, so there is no -0, no exponent and no locale's decimal comma. */
static void write_parts(FILE *stream, long long parts) {
    long long size = parts < 0 ? -parts : parts, fraction = size % PARTS_PER_UNIT;
    fprintf(stream, "%s%lld", parts < 0 ? "-" : "", size / PARTS_PER_UNIT);
    if (fraction == 0) return;
    int digits = DECIMALS;
    for (; fraction % 10 == 0; fraction /= 10) digits--;
    fprintf(stream, ".%0*lld", digits, fraction);
}

static void write_point(FILE *stream, Vec3 point) {
    const float numbers[] = {point.x, point.y, point.z};
    for (int index = 0; index < COUNT_OF(numbers); index++) {
        fputs(index ? ", " : "[", stream);
        write_parts(stream, to_parts(numbers[index]));
    }
    fputc(']', stream);
}

static void write_key(FILE *stream, const char *key) { fprintf(stream, ", \"%s\": ", key); }

/* Only for the fixed names in tables, which need no escaping. */
static void write_word(FILE *stream, const char *key, const char *word) {
    fprintf(stream, ", \"%s\": \"%s\"", key, word);
}

/* For the map's own words. They are UTF-8, which JSON takes as it is; a terminal might not. */
static void write_text(FILE *stream, const char *key, const char *text) {
    write_key(stream, key);
    fputc('"', stream);
    while (*text) {
        const char *start = text;
        uint32_t code = utf8_next(&text);
        if (utf8_is_control(code) || code == '"' || code == '\\')
            fprintf(stream, "\\u%04x", (unsigned)code);
        else
            fwrite(start, 1, (size_t)(text - start), stream);
    }
    fputc('"', stream);
}

static void write_whole(FILE *stream, const char *key, int number) {
    fprintf(stream, ", \"%s\": %d", key, number);
}

/* An angle just short of 360 must not round up to it. */
static void write_angle(FILE *stream, const char *key, float degrees) {
    write_key(stream, key);
    write_parts(stream, to_parts(degrees) % to_parts(360));
}

static void write_who(FILE *stream, const char *key, int id) {
    if (id == ID_PLAYER)
        write_word(stream, key, "player");
    else
        write_whole(stream, key, id);
}

void json_trace_point(FILE *stream, const char *key, Vec3 point) {
    write_key(stream, key);
    write_point(stream, point);
}

static void begin_list(FILE *stream, const char *key) { fprintf(stream, ", \"%s\": [", key); }
static const char *separator(int index) { return index ? ", " : ""; }

void json_trace_points(FILE *stream, const char *key, const Vec3 *points, int count) {
    begin_list(stream, key);
    for (int index = 0; index < count; index++) {
        fputs(separator(index), stream);
        write_point(stream, points[index]);
    }
    fputc(']', stream);
}

static void write_ammo(FILE *stream, const Player *player) {
    fputs(", \"ammo\": {", stream);
    int written = 0;
    for (WeaponKind weapon = 0; weapon < WEAPON_COUNT; weapon++)
        if (weapon_needs_ammo(weapon))
            fprintf(stream, "%s\"%s\": %d", separator(written++),
                    thing_types[weapon_types[weapon].ammo.pickup].name, player->ammo[weapon]);
    fputc('}', stream);
}

static void write_player(FILE *stream, const Player *player) {
    fputs(", \"player\": {\"pos\": ", stream);
    write_point(stream, player->position);
    write_angle(stream, "facing", player->facing);
    write_angle(stream, "pitch", player->pitch);
    write_whole(stream, "health", player->health);
    write_whole(stream, "armour", player->armour);
    write_word(stream, "weapon", weapon_types[player->weapon].name);
    write_ammo(stream, player);
    begin_list(stream, "keys");
    for (int key = KEY_RED, written = 0; key < KEY_COUNT; key++)
        if (player->keys[key]) fprintf(stream, "%s\"%s\"", separator(written++), key_words[key]);
    fputs("]}", stream);
}

static void write_feet(FILE *stream, const Actor *actor) {
    Vec3 touching[ACTOR_MAX_FEET] = {{0}};
    int count = 0;
    for (const Foot *foot = actor->pose.feet; foot < actor->pose.feet + actor->foot_count; foot++)
        if (foot->planted) touching[count++] = foot->position;
    json_trace_points(stream, "feet", touching, count);
}

static void write_actor(FILE *stream, int index, const Actor *actor) {
    fprintf(stream, "%s{\"id\": %d", separator(index), actor->id);
    write_word(stream, "kind", thing_types[actor->kind].name);
    write_word(stream, "state", actor_state_names[actor->state]);
    write_whole(stream, "health", actor->health);
    json_trace_point(stream, "pos", actor->pose.position);
    write_angle(stream, "facing", actor->pose.facing);
    json_trace_point(stream, "up", quaternion_rotate(actor->pose.tilt, VEC3_UP));
    write_feet(stream, actor);
    const MachineType *type = machine_type(actor->kind);
    if (type->trace) type->trace(actor, stream);
    fputc('}', stream);
}

static void write_bolt(FILE *stream, int index, const Bolt *bolt) {
    fprintf(stream, "%s{\"id\": %d", separator(index), bolt->id);
    json_trace_point(stream, "pos", bolt->position);
    write_who(stream, "by", bolt->owner);
    fputc('}', stream);
}

static void write_event(FILE *stream, int index, const Event *event, const Level *level) {
    const EventForm *form = &event_forms[event->type];
    fprintf(stream, "%s{\"type\": \"%s\"", separator(index), form->name);
    if (form->who) write_who(stream, form->who, event->who);
    if (event->type == EVENT_PICKUP || event->type == EVENT_EMPTY || event->type == EVENT_SUPPLY)
        write_word(stream, "kind", thing_types[event->kind].name);
    if (event->type == EVENT_SIGNAL) write_text(stream, "name", level->signal_names[event->amount]);
    if (event->type == EVENT_MESSAGE) write_text(stream, "text", level->things[event->amount].text);
    if (form->position) json_trace_point(stream, form->position, event->position);
    if (form->direction) json_trace_point(stream, form->direction, event->direction);
    if (form->amount) write_whole(stream, form->amount, event->amount);
    if (form->detail) write_word(stream, form->detail, form->detail_names[event->detail]);
    fputc('}', stream);
}

void json_trace_write(const Game *game, FILE *stream) {
    fprintf(stream, "{\"tick\": %d, \"outcome\": \"%s\", \"hash\": \"%016" PRIx64 "\"", game->tick,
            outcome_names[game->outcome], game_hash(game));
    write_player(stream, &game->player);
    if (game->secret_count > 0)
        fprintf(stream, ", \"secrets\": {\"found\": %d, \"total\": %d}", game->player.secrets,
                game->secret_count);
    if (game->level->is_arena)
        fprintf(stream, ", \"wave\": %d, \"score\": %d", game->waves.number, game->score.points);
    begin_list(stream, "actors");
    for (int index = 0, written = 0; index < game->actor_count; index++)
        if (!game->actors[index].absent) write_actor(stream, written++, &game->actors[index]);
    fputs("], \"bolts\": [", stream);
    for (int index = 0; index < game->bolt_count; index++)
        write_bolt(stream, index, &game->bolts[index]);
    fputs("], \"events\": [", stream);
    for (int index = 0; index < game->event_count; index++)
        write_event(stream, index, &game->events[index], game->level);
    fputs("]}\n", stream);
}
