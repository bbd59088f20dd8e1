/* The `rays` lesson's own painter. It is made of the game's parts (the walk, the faces, the
 * textures and the baked light), but it is slow and plain, and can be told to leave things out or
 * get them wrong. */
#pragma once

#include "render/art/art.h"
#include "render/face.h"

/* How rays are spread, and what is taken for depth. */
typedef enum {
    FISHEYE_NONE,   /* even angles, and the distance along the ray */
    FISHEYE_COSINE, /* even angles, and that distance times the cosine */
    FISHEYE_PLANE   /* even places on the camera plane, as in the game */
} Fisheye;

typedef struct {
    const Level *level;
    const Art *art;           /* NULL for plain colours */
    const Lightmap *lightmap; /* laid out, and baked if there is to be `light` */
    Camera camera;
    int ray_count;
    Fisheye fisheye;
    float stride; /* cells between looks along a ray; 0 for the grid walk */
    bool floors, light, mipmaps;
} Easel;

/* Where a ray ends. */
typedef struct {
    float t;
    int looks;            /* at the map, to get there */
    const Pillar *pillar; /* NULL for a wall */
} Sighting;

/* Its length is such that t on it is the depth which the picture goes by. */
Vec2 easel_ray(const Easel *easel, int index);

/* The first column of a ray's strip of the picture. */
int easel_column(const Easel *easel, int index);

/* For these the eye must be in the open. The picture is the camera's size. */
Sighting easel_look(const Easel *easel, Vec2 ray);
void easel_paint(const Easel *easel, Image picture);
