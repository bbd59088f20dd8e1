#include "render/effect/particles.h"

#include "sim/command.h"
#include "world/cast.h"

#define STREAK_SECONDS 0.045f /* a spark is as long as the way it flies in this time */
#define THINNEST_SPARK 0.009f /* for each cell of distance, so that a far hit still shows */
#define TRAIL_THINS_WITHIN 1.6f
#define SMOKE_GONE_WITHIN 1.4f /* of its own size */
#define FIRE_GONE_WITHIN 1.0f
#define FLASH_GONE_WITHIN 0.7f
#define DEBRIS_GONE_WITHIN 0.3f /* cells */
#define SMOKE_OPACITY 0.8f
#define SMOKE_GATHERS 0.25f /* over this share of its life, so that it does not dull the fire */

static const struct {
    float gravity; /* cells a second each second; smoke's is upward */
    float drag;    /* the share of its speed that it loses in a tick */
    float bounce;  /* the share that it keeps when it hits something */
    float growth;  /* its last size against its first */
    float stagger; /* the share of its life by which it may come late ... */
    float spread;  /* ... and of its size by which it may start aside, so that a cloud boils */
} MOTION[PARTICLE_KIND_COUNT] = {
    [PARTICLE_SPARK] = {5, 0.03f, 0.45f, .growth = 0.4f},
    [PARTICLE_DEBRIS] = {7, 0.01f, 0.35f, .growth = 1},
    [PARTICLE_SMOKE] = {-0.9f, 0.06f, 0, 3, 0.15f, 0.6f},
    [PARTICLE_FIREBALL] = {-1.5f, 0.08f, 0, 1.7f, 0.45f, 0.7f},
    [PARTICLE_FLASH] = {.growth = 1.4f},
    [PARTICLE_EMBER] = {.growth = 0.5f},
    [PARTICLE_RING] = {.growth = 6},
    [PARTICLE_TRAIL] = {.growth = 0.3f},
    [PARTICLE_TRACER] = {.growth = 1},
    [PARTICLE_GLARE] = {.growth = 1},
};

static Particle *take_slot(Particles *particles) {
    particles->next = (particles->next + 1) % PARTICLES_MAX;
    return &particles->slots[particles->next];
}

static int to_ticks(float seconds) { return max_int(2, (int)(seconds * TICKS_PER_SECOND)); }

static Vec3 random_in_ball(Random *random) {
    for (;;) {
        Vec3 point;
        point.x = random_between(random, -1, 1);
        point.y = random_between(random, -1, 1);
        point.z = random_between(random, -1, 1);
        if (vec3_dot(point, point) <= 1) return point;
    }
}

static void set_apart(Particle *particle, Random *random) {
    Vec3 aside = random_in_ball(random);
    aside.z = fabsf(aside.z); /* never under the ground */
    particle->position = particle->previous =
        vec3_along(particle->position, aside, MOTION[particle->kind].spread * particle->size);
    particle->age = -(int)(random_between(random, 0, MOTION[particle->kind].stagger) *
                           (float)particle->lifetime);
}

void particles_burst(Particles *particles, const Burst *burst, Vec3 position, Vec3 direction) {
    Random *random = &particles->random;
    for (int count = 0; count < burst->count; count++) {
        Particle *particle = take_slot(particles);
        *particle = (Particle){
            .kind = burst->kind, .position = position, .previous = position, .color = burst->color};
        particle->velocity =
            vec3_scale(direction, burst->speed * random_between(random, 0.4f, 1.2f));
        particle->velocity = vec3_along(particle->velocity, random_in_ball(random), burst->scatter);
        particle->size = burst->size * random_between(random, 0.8f, 1.2f);
        particle->lifetime = to_ticks(burst->seconds * random_between(random, 0.7f, 1.2f));
        particle->spin = random_between(random, -180, 180);
        particle->variant = random_below(random, 1 << 16);
        if (count > 0) set_apart(particle, random);
    }
}

void particles_line(Particles *particles, const Burst *line, Vec3 from, Vec3 to) {
    *take_slot(particles) = (Particle){line->kind,
                                       to,
                                       from,
                                       .color = line->color,
                                       .size = line->size,
                                       .lifetime = to_ticks(line->seconds)};
}

static void fly(Particle *particle, const Level *level) {
    const float tick = 1.0f / TICKS_PER_SECOND;
    particle->previous = particle->position;
    particle->velocity.z -= MOTION[particle->kind].gravity * tick;
    particle->velocity = vec3_scale(particle->velocity, 1 - MOTION[particle->kind].drag);
    Vec3 goal = vec3_along(particle->position, particle->velocity, tick);
    Hit hit = cast_line(level, NULL, particle->position, goal);
    if (hit.kind == HIT_NOTHING || hit.kind == HIT_DOOR) { /* whose state is not known here */
        particle->position = goal;
        return;
    }
    Vec3 reflected =
        vec3_along(particle->velocity, hit.normal, -2 * vec3_dot(particle->velocity, hit.normal));
    particle->velocity = vec3_scale(reflected, MOTION[particle->kind].bounce);
}

void particles_tick(Particles *particles, const Level *level) {
    for (Particle *particle = particles->slots; particle < particles->slots + PARTICLES_MAX;
         particle++) {
        if (particle->age >= particle->lifetime) continue;
        particle->age++;
        if (particle->age > 0 && MOTION[particle->kind].gravity != 0) fly(particle, level);
    }
}

/* From 0 when it appears to 1 when it has gone. */
static float progress_of(const Particle *particle, float blend) {
    return clamp_float(((float)particle->age + blend - 1) / (float)(particle->lifetime - 1), 0, 1);
}

void particles_add_light(const Particles *particles, Scene *scene, float blend) {
    for (const Particle *particle = particles->slots; particle < particles->slots + PARTICLES_MAX;
         particle++)
        if (particle->kind == PARTICLE_GLARE && particle->age < particle->lifetime)
            scene_add_light(scene, particle->position,
                            color_scale(particle->color, square(1 - progress_of(particle, blend))),
                            particle->size);
}

static int variant_of(const Particle *particle, SpriteId sprite) {
    return particle->variant % stock_sprites[sprite].frames;
}

/* What is about to fill the view thins away, so that a blast at arm's length does not blind. */
static float presence(const Scene *scene, Vec3 position, float gone_within) {
    return smoothstep(gone_within, 2 * gone_within, vec3_distance(position, scene_eye(scene)));
}

static void add_smoke(const Particle *particle, Scene *scene, Vec3 position, float size,
                      float progress) {
    Finish finish = scene_lit(scene, position);
    finish.light = color_multiply(finish.light, particle->color);
    finish.blurry = true;
    finish.opacity = SMOKE_OPACITY * smoothstep(0, SMOKE_GATHERS, progress) * (1 - progress) *
                     presence(scene, position, SMOKE_GONE_WITHIN * size);
    if (finish.opacity > 0)
        scene_add_puff(scene, SPRITE_SMOKE, variant_of(particle, SPRITE_SMOKE), position, size,
                       particle->spin * (1 + progress / 3), finish);
}

static void add_debris(const Particle *particle, Scene *scene, Vec3 position, float progress) {
    Finish finish = scene_lit(scene, position);
    finish.opacity = smoothstep(1, 0.8f, progress) * presence(scene, position, DEBRIS_GONE_WITHIN);
    if (finish.opacity <= 0) return;
    float tumbled =
        particle->spin * 12 * (position.x + position.y + position.z); /* stops as it does */
    scene_add_puff(scene, SPRITE_DEBRIS, variant_of(particle, SPRITE_DEBRIS), position,
                   particle->size, tumbled, finish);
}

/* The newest stretch grows with the bolt that draws it. It thins as it passes the eye. */
static void add_trail(const Particle *particle, Scene *scene, Vec3 position, float width,
                      Finish finish) {
    width *= smoothstep(0, TRAIL_THINS_WITHIN, vec3_distance(position, scene_eye(scene)));
    scene_add_limb(scene, SPRITE_BEAM, 0, particle->previous,
                   particle->age == 0 ? position : particle->position, width, finish);
}

static void add_spark(const Particle *particle, Scene *scene, Vec3 position, float width,
                      Finish finish) {
    width = max_float(width, THINNEST_SPARK * vec3_distance(position, scene_eye(scene)));
    scene_add_limb(scene, SPRITE_SPARK, 0,
                   vec3_along(position, particle->velocity, -STREAK_SECONDS), position, width,
                   finish);
}

static void add_fireball(const Particle *particle, Scene *scene, Vec3 position, float size,
                         float progress) {
    int frame = (int)(progress * (float)stock_sprites[SPRITE_FIREBALL].frames);
    float opacity =
        smoothstep(1, 0.75f, progress) * presence(scene, position, FIRE_GONE_WITHIN * size);
    if (opacity <= 0) return;
    scene_add_puff(scene, SPRITE_FIREBALL, frame, position, size, particle->spin,
                   (Finish){.light = particle->color, .opacity = opacity, .blurry = true});
}

static void add_flash(const Particle *particle, Scene *scene, Vec3 position, float size,
                      Finish finish) {
    finish.opacity = presence(scene, position, FLASH_GONE_WITHIN * size);
    if (finish.opacity > 0)
        scene_add_puff(scene, SPRITE_FLASH, variant_of(particle, SPRITE_FLASH), position, size,
                       particle->spin, finish);
}

static void add_card(const Particle *particle, Scene *scene, float blend) {
    float progress = progress_of(particle, blend), eased = 1 - square(1 - progress);
    float size = particle->size * lerp(1, MOTION[particle->kind].growth, eased);
    Vec3 position = vec3_lerp(particle->previous, particle->position, blend);
    if (!scene_may_show(scene, position,
                        size + vec3_distance(particle->previous, particle->position)))
        return;
    Finish fading = scene_shining(color_scale(particle->color, 1 - progress));
    switch (particle->kind) {
    case PARTICLE_SPARK: add_spark(particle, scene, position, size, fading); break;
    case PARTICLE_EMBER: scene_add_puff(scene, SPRITE_HALO, 0, position, size, 0, fading); break;
    case PARTICLE_DEBRIS: add_debris(particle, scene, position, progress); break;
    case PARTICLE_SMOKE: add_smoke(particle, scene, position, size, progress); break;
    case PARTICLE_FIREBALL: add_fireball(particle, scene, position, size, progress); break;
    case PARTICLE_FLASH: add_flash(particle, scene, position, size, fading); break;
    case PARTICLE_RING:
        scene_add_decal(scene, SPRITE_RING, 0, position, VEC3_UP, size, 0, fading);
        break;
    case PARTICLE_TRAIL: add_trail(particle, scene, position, size, fading); break;
    case PARTICLE_TRACER:
        scene_add_limb(scene, SPRITE_BEAM, 0,
                       vec3_lerp(particle->previous, particle->position, square(progress)),
                       particle->position, size, fading);
        break;
    default: break;
    }
}

void particles_add_cards(const Particles *particles, Scene *scene, float blend) {
    for (const Particle *particle = particles->slots; particle < particles->slots + PARTICLES_MAX;
         particle++)
        if (particle->age >= 0 && particle->age < particle->lifetime &&
            particle->kind != PARTICLE_GLARE)
            add_card(particle, scene, blend);
}
