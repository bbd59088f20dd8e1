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

/* Each list ends with an empty burst.  kind, count, size, seconds, speed, scatter, colour */
static const Burst OWN_IMPACT[] = {{PARTICLE_FLASH, 1, 0.2f, 0.1f, 0, 0, {0.7f, 1.2f, 1.3f}},
                                   {PARTICLE_GLARE, 1, 1.1f, 0.14f, 0, 0, {0.3f, 0.6f, 0.7f}},
                                   {PARTICLE_SPARK, 7, 0.03f, 0.4f, 1.8f, 1.7f, GLOW_HOT},
                                   {PARTICLE_SMOKE, 1, 0.11f, 0.8f, 0.5f, 0.1f, DUST},
                                   {0}};
static const Burst HOSTILE_IMPACT[] = {
    {PARTICLE_FLASH, 1, 0.34f, 0.14f, 0, 0, {1.6f, 0.45f, 0.4f}},
    {PARTICLE_GLARE, 1, 1.6f, 0.25f, 0, 0, GLOW_HARM},
    {PARTICLE_SPARK, 10, 0.035f, 0.45f, 1.8f, 2, {1.8f, 0.5f, 0.35f}},
    {PARTICLE_SMOKE, 2, 0.12f, 0.9f, 0.5f, 0.2f, SOOT},
    {0}};
static const Burst BODY_IMPACT[] = {{PARTICLE_FLASH, 1, 0.26f, 0.1f, 0, 0, GLOW_HOT},
                                    {PARTICLE_SPARK, 10, 0.035f, 0.5f, 1.5f, 2.3f, GLOW_HOT},
                                    {PARTICLE_DEBRIS, 1, 0.045f, 1.6f, 1, 1.5f, WHITE},
                                    {0}};
static const Burst WRECK[] = {{PARTICLE_GLARE, 1, 2.6f, 0.45f, 0, 0, {1.2f, 0.6f, 0.2f}},
                              {PARTICLE_FIREBALL, 2, 0.34f, 0.42f, 0.4f, 0.9f, WHITE},
                              {PARTICLE_SPARK, 26, 0.04f, 0.8f, 1.6f, 3.2f, GLOW_HOT},
                              {PARTICLE_DEBRIS, 8, 0.065f, 4, 1.8f, 1.9f, WHITE},
                              {PARTICLE_SMOKE, 4, 0.22f, 1.7f, 0.4f, 0.7f, SOOT},
                              {0}};
static const Burst EXPLOSION[] = {{PARTICLE_GLARE, 1, 4.5f, 0.7f, 0, 0, {1.9f, 1.0f, 0.3f}},
                                  {PARTICLE_FLASH, 1, 1.5f, 0.13f, 0, 0, GLOW_HOT},
                                  {PARTICLE_RING, 1, 0.6f, 0.3f, 0, 0, {1.0f, 0.55f, 0.2f}},
                                  {PARTICLE_FIREBALL, 6, 0.62f, 0.62f, 1.3f, 2.6f, WHITE},
                                  {PARTICLE_SPARK, 40, 0.05f, 1.0f, 2.5f, 5, GLOW_HOT},
                                  {PARTICLE_DEBRIS, 12, 0.08f, 4, 2.8f, 3, WHITE},
                                  {PARTICLE_SMOKE, 6, 0.36f, 2.3f, 0.9f, 1.5f, SOOT},
                                  {0}};
static const Burst LANDING[] = {{PARTICLE_SMOKE, 3, 0.08f, 0.6f, 0.1f, 0.8f, DUST}, {0}};

static const Burst *impact_bursts(const Event *event) {
    if (event->detail == HIT_SKY) return NULL;
    if (event->who != ID_PLAYER) return HOSTILE_IMPACT;
    return event->detail == HIT_NOTHING ? BODY_IMPACT : OWN_IMPACT;
}

static void throw_all(Particles *particles, const Burst *bursts, Vec3 position, Vec3 direction) {
    for (; bursts && bursts->count > 0; bursts++)
        particles_burst(particles, bursts, vec3_along(position, direction, OFF_THE_SURFACE),
                        direction);
}

void bursts_for_event(Particles *particles, const Event *event) {
    switch (event->type) {
    case EVENT_IMPACT:
        throw_all(particles, impact_bursts(event), event->position, event->direction);
        break;
    case EVENT_DEATH:
        throw_all(particles, event->who == ID_PLAYER ? NULL : WRECK, event->position, VEC3_UP);
        break;
    case EVENT_EXPLOSION: throw_all(particles, EXPLOSION, event->position, VEC3_UP); break;
    case EVENT_LAND: throw_all(particles, LANDING, event->position, VEC3_UP); break;
    default: break;
    }
}
