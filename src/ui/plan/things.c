/* Things in a plan. What matters in play is a dark token, ringed in the colour of its meaning;
 * props are bare pictures. Far out, each shrinks to a dot. */
#include "math/angle.h"
#include "ui/plan/marks.h"
#include "ui/plan/wires.h"
#include "ui/shapes.h"
#include "ui/theme.h"

#define INK_PROP 0xffb8a890
#define INK_CRANE 0xffffc040
#define INK_AMBUSH 0xffa85868
#define INK_TOKEN 0xff14242c
#define ROOMY_CELL 56.0f      /* points: beyond it, tokens grow only to fill their bodies */
#define ROOM_FOR_PICTURE 5.5f /* points of radius */

/* As shares of a token's radius. */
#define RING_WIDTH 0.13f
#define PICTURE_SIZE 0.74f
#define POINTER_OFFSET 0.78f
#define POINTER_SIZE 0.72f
#define LAMP_HALO 1.9f

typedef struct {
    float cells;  /* its radius, unless its body is larger */
    float points; /* and the least that it is ever drawn */
} TokenSize;

static const TokenSize token_sizes[] = {
    [ROLE_PLAYER] = {0.36f, 6},     [ROLE_PILLAR] = {0, 1},        [ROLE_LIGHT] = {0.14f, 1},
    [ROLE_MACHINE] = {0.42f, 1.6f}, [ROLE_PICKUP] = {0.34f, 1.3f}, [ROLE_PROP] = {0.27f, 1},
    [ROLE_ZONE] = {0.27f, 1},       [ROLE_SPAWN] = {0.32f, 1.3f},
};

Ink mark_thing_ink(const Thing *thing) {
    if (thing_key(thing->kind) != KEY_NONE) return theme_key_ink(thing_key(thing->kind));
    if (thing->kind == THING_CRANE) return INK_CRANE;
    if (thing->kind == THING_SWITCH) return wires_ink(thing->sends);
    switch (thing_types[thing->kind].role) {
    case ROLE_PLAYER: return INK_CYAN;
    case ROLE_LIGHT: return 0xff000000 | color_to_hex(thing->lamp.color);
    case ROLE_SPAWN:
    case ROLE_MACHINE: return thing->waits == SIGNAL_NONE ? INK_DANGER : INK_AMBUSH;
    case ROLE_ZONE: return wires_ink(thing->sends);
    case ROLE_PICKUP: return INK_GREEN;
    default: return INK_PROP;
    }
}

Circle plan_thing_circle(PlanView view, const Thing *thing) {
    const ThingType *type = &thing_types[thing->kind];
    bool is_landmark = thing_key(thing->kind) != KEY_NONE || thing->kind == THING_SWITCH;
    TokenSize size = token_sizes[is_landmark ? ROLE_PLAYER : type->role];
    float body = thing->kind == THING_TANK && thing->radius > 0 ? thing->radius : type->radius;
    float token = thing->kind == THING_TANK ? 0 : size.cells * min_float(view.cell, ROOMY_CELL);
    return (Circle){plan_point(view, vec3_plan(thing->position)),
                    max_float(max_float(body * view.cell, token), size.points)};
}

static Circle scaled(Circle circle, float factor) {
    return (Circle){circle.center, circle.radius * factor};
}

static Circle outlined(Circle circle) {
    return (Circle){circle.center, circle.radius + min_float(circle.radius / 3, 1)};
}

static void draw_picture(const Thumbnails *thumbnails, const Canvas *canvas, ThingKind kind,
                         Circle circle) {
    Box point = {circle.center.x, circle.center.y, 0, 0};
    thumbnails_draw_thing(thumbnails, canvas, kind, box_inset(point, -circle.radius));
}

static void draw_pointer(const Canvas *canvas, Circle circle, float facing, Ink ink) {
    Circle pointer = {
        vec2_along(circle.center, angle_direction(facing), circle.radius * POINTER_OFFSET),
        circle.radius * POINTER_SIZE};
    shape_dart(canvas, outlined(outlined(pointer)), facing, INK_PLAN_DARK);
    shape_dart(canvas, pointer, facing, ink);
}

static void draw_token(const Thumbnails *thumbnails, const Canvas *canvas, const Thing *thing,
                       Circle circle) {
    ThingRole role = thing_types[thing->kind].role;
    Ink ink = mark_thing_ink(thing);
    if (role == ROLE_MACHINE || thing->kind == THING_SWITCH)
        draw_pointer(canvas, circle, thing->facing, ink);
    shape_disc(canvas, circle, INK_TOKEN);
    shape_ring(canvas, scaled(circle, 1 - RING_WIDTH / 2), circle.radius * RING_WIDTH, ink);
    if (role == ROLE_PLAYER)
        shape_dart(canvas, scaled(circle, PICTURE_SIZE), thing->facing, ink);
    else
        draw_picture(thumbnails, canvas, thing->kind, scaled(circle, PICTURE_SIZE));
}

static void draw_dot(const Canvas *canvas, Circle circle, Ink ink) {
    shape_disc(canvas, outlined(circle), INK_PLAN_DARK);
    shape_disc(canvas, circle, ink);
}

static void draw_lamp(const Canvas *canvas, Circle circle, Ink ink) {
    enum { RAYS = 8 };
    bool has_rays = 2 * circle.radius >= ROOM_FOR_PICTURE;
    for (int ray = 0; has_rays && ray < RAYS; ray++) {
        Vec2 out = vec2_scale(angle_direction((float)ray * 360 / RAYS), circle.radius);
        shape_line(canvas, circle.center, vec2_along(circle.center, out, LAMP_HALO),
                   circle.radius / 4, ink);
    }
    draw_dot(canvas, circle, ink);
}

static void draw_prop(const Thumbnails *thumbnails, const Canvas *canvas, const Thing *thing,
                      Circle circle) {
    const float shadow = 0.35f;
    bool has_front = thing->kind == THING_TERMINAL || thing->kind == THING_GENERATOR ||
                     thing->kind == THING_VALVE || thing->facing != 0;
    if (has_front && thing->kind != THING_TANK) {
        Vec2 front = vec2_along(circle.center, angle_direction(thing->facing), circle.radius);
        shape_dart(canvas, (Circle){front, circle.radius / 3}, thing->facing, INK_PLAN_DARK);
    }
    shape_disc(canvas, outlined(circle), ink_faded(INK_PLAN_DARK, shadow));
    draw_picture(thumbnails, canvas, thing->kind, circle);
}

void plan_draw_thing(const Thumbnails *thumbnails, const Canvas *canvas, const Thing *thing,
                     Circle circle) {
    ThingRole role = thing_types[thing->kind].role;
    if (role == ROLE_LIGHT)
        draw_lamp(canvas, circle, mark_thing_ink(thing));
    else if (role == ROLE_PILLAR)
        mark_pillar(canvas, circle, *thumbnails_swatch(thumbnails, TEXTURE_COLUMN, 1).texels);
    else if (circle.radius < ROOM_FOR_PICTURE)
        draw_dot(canvas, circle, mark_thing_ink(thing));
    else if (role == ROLE_PROP && thing->kind != THING_SWITCH)
        draw_prop(thumbnails, canvas, thing, circle);
    else
        draw_token(thumbnails, canvas, thing, circle);
}

/* How far an arm reaches, and where a crane sets its load down. */
static void draw_reach(const Plan *plan, const Canvas *canvas, const Thing *thing) {
    enum { DASHES = 36 };
    const float width = 1.2f, dash = 3, opacity = 0.7f;
    Vec2 center = plan_point(plan->view, vec3_plan(thing->position));
    float radius = thing->reach * plan->view.cell;
    if (!(radius > DASHES / 2.0f) || !box_contains(box_inset(plan->view.box, -radius), center))
        return;
    Ink ink = ink_faded(mark_thing_ink(thing), opacity);
    for (int index = 0; index < DASHES; index++) {
        float angle = (float)index * 360 / DASHES;
        shape_line(canvas, vec2_along(center, angle_direction(angle), radius),
                   vec2_along(center, angle_direction(angle + 180.0f / DASHES), radius), width,
                   ink);
    }
    if (thing->kind != THING_CRANE || isnan(thing->delivery.x)) return;
    Vec2 delivery = plan_point(plan->view, thing->delivery);
    shape_dashes(canvas, center, delivery, width, dash, ink);
    shape_ring(canvas, (Circle){delivery, plan->view.cell / 5}, 2 * width, ink);
}

static void draw_if_shown(const Plan *plan, const Canvas *canvas, const Thing *thing) {
    Circle circle = plan_thing_circle(plan->view, thing);
    if (box_contains(box_inset(plan->view.box, -LAMP_HALO * circle.radius), circle.center))
        plan_draw_thing(plan->thumbnails, canvas, thing, circle);
}

static void draw_doors(const Plan *plan, const Canvas *canvas) {
    for (int index = 0; index < plan->level->door_count; index++) {
        const Door *door = &plan->level->doors[index];
        Box box = plan_cell_box(plan->view, door->column, door->row);
        if (!box_contains(box_inset(plan->view.box, -box.width), box_center(box))) continue;
        if (door->is_push_wall)
            wires_mark_push_wall(canvas, box);
        else if (door->waits != SIGNAL_NONE)
            wires_mark_gate(canvas, box, door->along_x, wires_ink(door->waits));
        else
            mark_door(canvas, box, door->along_x, door->key);
    }
}

void plan_draw_things(const Plan *plan, const Canvas *canvas) {
    static const ThingRole layers[] = {ROLE_LIGHT, ROLE_ZONE,   ROLE_PROP,
                                       ROLE_SPAWN, ROLE_PICKUP, ROLE_MACHINE};
    Canvas within = canvas_clipped(canvas, plan->view.box);
    const Level *level = plan->level;
    wires_draw_under(plan, &within);
    draw_doors(plan, &within);
    for (int index = 0; index < level->thing_count; index++) {
        ThingKind kind = level->things[index].kind;
        if (kind == THING_ARM || kind == THING_CRANE)
            draw_reach(plan, &within, &level->things[index]);
    }
    for (int layer = 0; layer < COUNT_OF(layers); layer++)
        for (int index = 0; index < level->thing_count; index++)
            if (thing_types[level->things[index].kind].role == layers[layer])
                draw_if_shown(plan, &within, &level->things[index]);
    Thing player = {THING_PLAYER, level->start, .facing = level->start_facing};
    draw_if_shown(plan, &within, &player);
    wires_draw_over(plan, &within);
}
