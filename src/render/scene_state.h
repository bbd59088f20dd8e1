/* The inside of a Scene, for the renderer. Figures need only scene.h. */
#pragma once

#include "render/art/art.h"
#include "render/deck.h"

enum { SCENE_MAX_LIGHTS = 12 }; /* past this, the farthest are left out */

typedef struct {
    Vec3 position;
    Color color;
    float range;
} SceneLight;

struct Scene {
    Camera camera;
    bool is_steady;
    const Level *level;
    const Art *art;
    const Lightmap *lightmap;
    Deck deck;
    SceneLight lights[SCENE_MAX_LIGHTS];
    int light_count;
};

/* Empties it for a new frame. */
void scene_begin(Scene *scene, Camera camera, bool is_steady);
