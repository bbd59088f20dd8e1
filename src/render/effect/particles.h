/* Particles: sparks, smoke and the like. They move once a tick, as the game does, but are only for
 * show: they have their own random numbers, and when there are too many the oldest gives way. */
#pragma once

#include "base/random.h"
#include "render/scene.h"
#include "world/level.h"

typedef enum {
    PARTICLE_SPARK,    /* a streak that falls and bounces */
    PARTICLE_DEBRIS,   /* a scrap that tumbles and lies a while */
    PARTICLE_SMOKE,    /* rises, swells and thins */
    PARTICLE_FIREBALL, /* plays through its frames */
    PARTICLE_FLASH,    /* a star */
    PARTICLE_EMBER,    /* a hot spot that cools */
    PARTICLE_RING,     /* spreads along the ground */
    PARTICLE_TRAIL,    /* a line that stays where it was drawn, and fades */
    PARTICLE_TRACER,   /* a line whose tail runs after its head */
    PARTICLE_GLARE,    /* no picture: moving light, whose size is its range */
    PARTICLE_KIND_COUNT
} ParticleKind;

typedef struct {
    ParticleKind kind;
    Vec3 position, previous; /* a line runs between the two */
    Vec3 velocity;           /* cells a second */
    Color color;
    float size, spin;
    int variant;
    int age, lifetime; /* in ticks; unseen below 0, and gone once they are equal */
} Particle;

enum { PARTICLES_MAX = 2048 };

typedef struct {
    Particle slots[PARTICLES_MAX];
    int next;
    Random random;
} Particles;

/* Some particles thrown out from one point. Each number is varied a little for each. */
typedef struct {
    ParticleKind kind;
    int count;
    float size, seconds;
    float speed;   /* along the direction given */
    float scatter; /* speed in any direction */
    Color color;
} Burst;

void particles_burst(Particles *particles, const Burst *burst, Vec3 position, Vec3 direction);

/* One trail or tracer. */
void particles_line(Particles *particles, const Burst *line, Vec3 from, Vec3 to);

void particles_tick(Particles *particles, const Level *level);
void particles_add_light(const Particles *particles, Scene *scene, float blend);
void particles_add_cards(const Particles *particles, Scene *scene, float blend);
