#include "render/effect/bursts.h"

#include "render/effect/palette.h"
#include "world/cast.h"

#define DUST                                                                                       \
    { 0.85f, 0.82f, 0.78f }
#define SOOT                                                                                       \
    { 0.3f, 0.29f, 0.3f }
#define WHITE                                                                                      \
    { 1, 1, 1 }
#define OFF_THE_SURFACE 0.04f
#define WRECK_TOP 0.25f /* as a share of the height that it stood */
enum { SMOULDER_TICKS = 240, SMOULDER_PERIOD_TICKS = 22 };
#define NEAR_THE_EYE 0.5f
#define EXPLODES_PAST 1.5f /* a machine this much larger than a gunner goes up like a barrel */

/* Each list ends with an empty burst.  kind, count, size, seconds, speed, scatter, colour */
static const Burst OWN_IMPACT[] = {{PARTICLE_FLASH, 1, 0.2f, 0.1f, 0, 0, {0.7f, 1.2f, 1.3f}},
                                   {PARTICLE_GLARE, 1, 1.1f, 0.14f, 0, 0, {0.3f, 0.6f, 0.7f}},
                                   {PARTICLE_EMBER, 1, 0.09f, 0.9f, 0, 0, {1.6f, 0.6f, 0.15f}},
                                   {PARTICLE_SPARK, 7, 0.03f, 0.4f, 1.8f, 1.7f, GLOW_HOT},
                                   {PARTICLE_SMOKE, 1, 0.11f, 0.8f, 0.5f, 0.1f, DUST},
                                   {0}};
static const Burst HOSTILE_IMPACT[] = {
    {PARTICLE_FLASH, 1, 0.34f, 0.14f, 0, 0, {1.6f, 0.45f, 0.4f}},
    {PARTICLE_GLARE, 1, 1.6f, 0.25f, 0, 0, GLOW_HARM},
    {PARTICLE_EMBER, 1, 0.16f, 1.1f, 0, 0, {1.6f, 0.3f, 0.15f}},
    {PARTICLE_SPARK, 10, 0.035f, 0.45f, 1.8f, 2, {1.8f, 0.5f, 0.35f}},
    {PARTICLE_SMOKE, 2, 0.12f, 0.9f, 0.5f, 0.2f, SOOT},
    {0}};
static const Burst BODY_IMPACT[] = {{PARTICLE_FLASH, 1, 0.26f, 0.1f, 0, 0, GLOW_HOT},
                                    {PARTICLE_SPARK, 10, 0.035f, 0.5f, 1.5f, 2.3f, GLOW_HOT},
                                    {PARTICLE_DEBRIS, 1, 0.045f, 1.6f, 1, 1.5f, WHITE},
                                    {0}};
static const Burst WRECK[] = {{PARTICLE_GLARE, 1, 2.6f, 0.45f, 0, 0, {1.2f, 0.6f, 0.2f}},
                              {PARTICLE_FLASH, 1, 1.0f, 0.14f, 0, 0, GLOW_HOT},
                              {PARTICLE_FIREBALL, 4, 0.36f, 0.45f, 0.3f, 1.4f, WHITE},
                              {PARTICLE_SPARK, 30, 0.05f, 0.9f, 1.6f, 3.2f, GLOW_HOT},
                              {PARTICLE_DEBRIS, 8, 0.075f, 4, 1.8f, 1.9f, WHITE},
                              {PARTICLE_SMOKE, 4, 0.22f, 1.9f, 0.4f, 0.7f, SOOT},
                              {0}};
static const Burst EXPLOSION[] = {{PARTICLE_GLARE, 1, 4.5f, 0.7f, 0, 0, {1.4f, 0.7f, 0.22f}},
                                  {PARTICLE_FLASH, 1, 1.5f, 0.13f, 0, 0, GLOW_HOT},
                                  {PARTICLE_RING, 1, 0.6f, 0.3f, 0, 0, {1.0f, 0.55f, 0.2f}},
                                  {PARTICLE_FIREBALL, 6, 0.62f, 0.62f, 1.3f, 2.6f, WHITE},
                                  {PARTICLE_SPARK, 40, 0.05f, 1.0f, 2.5f, 5, GLOW_HOT},
                                  {PARTICLE_DEBRIS, 12, 0.08f, 4, 2.8f, 3, WHITE},
                                  {PARTICLE_SMOKE, 6, 0.36f, 2.6f, 0.5f, 1.5f, SOOT},
                                  {0}};
static const Burst LANDING[] = {{PARTICLE_SMOKE, 3, 0.08f, 0.6f, 0.1f, 0.8f, DUST}, {0}};
static const Burst ORB_IMPACT[] = {
    {PARTICLE_FLASH, 1, 0.55f, 0.2f, 0, 0, {1.6f, 0.4f, 1.4f}},
    {PARTICLE_GLARE, 1, 2.2f, 0.4f, 0, 0, GLOW_ORB},
    {PARTICLE_EMBER, 1, 0.3f, 1.3f, 0, 0, GLOW_ORB},
    {PARTICLE_SPARK, 20, 0.04f, 0.6f, 1.6f, 2.6f, {1.8f, 0.4f, 1.5f}},
    {PARTICLE_SMOKE, 2, 0.16f, 1.1f, 0.5f, 0.3f, SOOT},
    {0}};
static const Burst SLING_IMPACT[] = {{PARTICLE_FLASH, 1, 0.6f, 0.18f, 0, 0, {0.6f, 1.4f, 1.6f}},
                                     {PARTICLE_GLARE, 1, 2.4f, 0.35f, 0, 0, GLOW_OWN},
                                     {PARTICLE_SPARK, 20, 0.04f, 0.6f, 1.6f, 3, {0.6f, 1.5f, 1.8f}},
                                     {0}};
/* Seven land at once, and seven glares would bleach the wall. */
static const Burst PELLET_IMPACT[] = {{PARTICLE_FLASH, 1, 0.14f, 0.1f, 0, 0, GLOW_HOT},
                                      {PARTICLE_SPARK, 4, 0.03f, 0.45f, 1.8f, 2, GLOW_HOT},
                                      {PARTICLE_SMOKE, 1, 0.08f, 0.7f, 0.5f, 0.2f, DUST},
                                      {0}};
/* So near the eye, anything more would hide the fight. */
static const Burst PLAYER_IMPACT[] = {
    {PARTICLE_GLARE, 1, 1.6f, 0.25f, 0, 0, GLOW_HARM},
    {PARTICLE_SPARK, 8, 0.012f, 0.3f, 1.2f, 1.6f, {1.8f, 0.5f, 0.35f}},
    {0}};
static const Burst GRAZE[] = {{PARTICLE_SPARK, 9, 0.03f, 0.45f, 2.2f, 1.1f, GLOW_HOT}, {0}};
static const Burst KICKED_DUST[] = {{PARTICLE_SMOKE, 5, 0.16f, 0.7f, 1.8f, 0.7f, DUST},
                                    {PARTICLE_SPARK, 8, 0.025f, 0.35f, 2.2f, 1.2f, GLOW_HOT},
                                    {0}};
static const Burst OVERLOAD[] = {{PARTICLE_GLARE, 1, 2.6f, 0.8f, 0, 0, {1, 0.55f, 0.2f}},
                                 {PARTICLE_RING, 1, 0.5f, 0.6f, 0, 0, {1.1f, 0.7f, 0.3f}},
                                 {PARTICLE_SPARK, 40, 0.03f, 1.1f, 2.2f, 2.8f, GLOW_HOT},
                                 {PARTICLE_DEBRIS, 5, 0.05f, 3, 2, 2, WHITE},
                                 {PARTICLE_SMOKE, 4, 0.16f, 1.6f, 1, 1, DUST},
                                 {0}};
static const Burst BURN[] = {{PARTICLE_GLARE, 1, 1.8f, 0.4f, 0, 0, GLOW_HARM},
                             {PARTICLE_SPARK, 22, 0.012f, 0.55f, 2.6f, 1.5f, {1.8f, 0.6f, 0.3f}},
                             {0}};
static const Burst POWER_UP[] = {{PARTICLE_GLARE, 1, 1.6f, 0.6f, 0, 0, {0.6f, 0.1f, 0.08f}},
                                 {PARTICLE_RING, 1, 0.3f, 0.5f, 0, 0, GLOW_HARM},
                                 {PARTICLE_SPARK, 12, 0.03f, 0.6f, 2, 1.4f, GLOW_HOT},
                                 {PARTICLE_SMOKE, 2, 0.12f, 1, 0.6f, 0.6f, DUST},
                                 {0}};
static const Burst CONTACT[] = {{PARTICLE_GLARE, 1, 2, 0.6f, 0, 0, GLOW_EXIT},
                                {PARTICLE_SPARK, 10, 0.015f, 0.5f, 1.4f, 1.2f, GLOW_HOT},
                                {0}};
static const Burst INBOUND[] = {{PARTICLE_GLARE, 1, 2.4f, 1.3f, 0, 0, GLOW_HARM},
                                {PARTICLE_RING, 1, 0.3f, 0.5f, 0, 0, GLOW_HARM},
                                {0}};
static const Burst ARRIVAL[] = {{PARTICLE_GLARE, 1, 3, 0.4f, 0, 0, {1.4f, 0.4f, 0.3f}},
                                {PARTICLE_FLASH, 1, 1.3f, 0.2f, 0, 0, {1.6f, 0.6f, 0.5f}},
                                {PARTICLE_SPARK, 24, 0.035f, 0.6f, 1.2f, 2.4f, {1.8f, 0.5f, 0.35f}},
                                {0}};
static const Burst VANISHING[] = {{PARTICLE_FLASH, 1, 0.7f, 0.16f, 0, 0, GLOW_HOT},
                                  {PARTICLE_SMOKE, 5, 0.22f, 0.9f, 0.6f, 0.7f, DUST},
                                  {PARTICLE_SPARK, 12, 0.025f, 0.6f, 2.4f, 0.8f, GLOW_HOT},
                                  {0}};
static const Burst SUPPLY[] = {{PARTICLE_GLARE, 1, 1.6f, 0.9f, 0, 0, GLOW_OWN},
                               {PARTICLE_RING, 1, 0.25f, 0.6f, 0, 0, GLOW_OWN},
                               {PARTICLE_SPARK, 12, 0.025f, 0.7f, 2.4f, 0.8f, {0.6f, 1.5f, 1.8f}},
                               {0}};
static const Burst SMOULDER[] = {{PARTICLE_SMOKE, 1, 0.12f, 1.5f, 0.5f, 0.2f, SOOT},
                                 {PARTICLE_SPARK, 2, 0.025f, 0.5f, 1.4f, 1, GLOW_HOT},
                                 {0}};

/* The side of a cube of its bulk, against the gunner's. */
float bursts_machine_scale(ThingKind kind) {
    const ThingType *type = &thing_types[kind], *usual = &thing_types[THING_GUNNER];
    return cbrtf(square(type->radius / usual->radius) * type->height / usual->height);
}

/* A larger burst is also thrown further, and so lasts longer. */
static void throw_scaled(Particles *particles, const Burst *bursts, Vec3 position, Vec3 direction,
                         float scale) {
    for (; bursts->count > 0; bursts++) {
        Burst burst = *bursts;
        bool is_scrap = burst.kind == PARTICLE_SPARK || burst.kind == PARTICLE_DEBRIS;
        if (is_scrap) burst.count = (int)((float)burst.count * scale);
        burst.size *= is_scrap ? sqrtf(scale) : scale;
        burst.seconds *= sqrtf(scale);
        burst.speed *= sqrtf(scale);
        burst.scatter *= sqrtf(scale);
        particles_burst(particles, &burst, vec3_along(position, direction, OFF_THE_SURFACE),
                        direction);
    }
}

static void throw_all(Particles *particles, const Burst *bursts, const Event *event,
                      Vec3 direction) {
    throw_scaled(particles, bursts, event->position, direction, 1);
}

static const Burst *impact_bursts(const Game *game, const Event *event) {
    bool on_body = event->detail == HIT_NOTHING;
    if (event->who == ID_PLAYER && event->amount == WEAPON_SLING) return SLING_IMPACT;
    if (event->who == ID_PLAYER && event->amount == WEAPON_SCATTERGUN) return PELLET_IMPACT;
    if (event->who == ID_PLAYER) return on_body ? BODY_IMPACT : OWN_IMPACT;
    if (on_body && vec3_distance(event->position, player_eye(&game->player)) < NEAR_THE_EYE)
        return PLAYER_IMPACT;
    return event->kind == THING_ROVER || event->kind == THING_FOREMAN ? ORB_IMPACT : HOSTILE_IMPACT;
}

static void throw_wreck(Particles *particles, const Event *event) {
    float scale = bursts_machine_scale(event->kind);
    throw_scaled(particles, scale > EXPLODES_PAST ? EXPLOSION : WRECK, event->position, VEC3_UP,
                 scale);
}

/* From where the machine stands, the other way from its attack. */
static void throw_dust(Particles *particles, const Game *game, const Event *event) {
    Vec3 back = vec3_normalize(vec3_along(VEC3_UP, event->direction, -2));
    throw_scaled(particles, KICKED_DUST, game_actor(game, event->who)->pose.position, back,
                 bursts_machine_scale(event->kind));
}

void bursts_for_event(Particles *particles, const Game *game, const Event *event) {
    switch (event->type) {
    case EVENT_IMPACT:
        if (event->detail != HIT_SKY)
            throw_all(particles, impact_bursts(game, event), event, event->direction);
        break;
    case EVENT_DEATH:
        if (event->who != ID_PLAYER) throw_wreck(particles, event);
        break;
    case EVENT_ATTACK: throw_dust(particles, game, event); break;
    case EVENT_PHASE:
        throw_scaled(particles, OVERLOAD, event->position, VEC3_UP,
                     bursts_machine_scale(event->kind));
        break;
    case EVENT_WRAP: throw_all(particles, GRAZE, event, event->direction); break;
    case EVENT_EXPLOSION: throw_all(particles, EXPLOSION, event, VEC3_UP); break;
    case EVENT_LAND: throw_all(particles, LANDING, event, VEC3_UP); break;
    case EVENT_INBOUND: throw_all(particles, INBOUND, event, VEC3_UP); break;
    case EVENT_ARRIVE: throw_all(particles, ARRIVAL, event, VEC3_UP); break;
    case EVENT_VANISH: throw_all(particles, VANISHING, event, VEC3_UP); break;
    case EVENT_SUPPLY: throw_all(particles, SUPPLY, event, VEC3_UP); break;
    case EVENT_HURT:
        if (event_is_burn(event)) throw_scaled(particles, BURN, game->player.position, VEC3_UP, 1);
        break;
    case EVENT_ALERT:
        if (event->detail) throw_all(particles, POWER_UP, event, VEC3_UP);
        break;
    case EVENT_THROW:
        if (!event->detail) throw_all(particles, CONTACT, event, VEC3_UP);
        break;
    default: break;
    }
}

void bursts_for_wrecks(Particles *particles, const Game *game) {
    for (const Actor *actor = game->actors; actor < game->actors + game->actor_count; actor++) {
        if (actor->state != STATE_DEAD || actor->absent || actor->state_ticks > SMOULDER_TICKS ||
            actor->state_ticks % SMOULDER_PERIOD_TICKS != 0)
            continue;
        Vec3 top =
            vec3_along(actor->pose.position, VEC3_UP, WRECK_TOP * thing_types[actor->kind].height);
        throw_scaled(particles, SMOULDER, top, VEC3_UP, bursts_machine_scale(actor->kind));
    }
}
