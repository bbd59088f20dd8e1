/* How a gunner shoots past cover. The shot is the one that sim/firing_line.h finds in a real game,
 * whose bodies are put wherever they are dragged. */
#include "lab/diorama.h"
#include "lab/duel.h"
#include "lab/lesson.h"
#include "math/angle.h"
#include "sim/bolts.h"
#include "sim/firing_line.h"
#include "sim/shot.h"

#define PLAN_SHARE 0.56f
#define CHEST_HEIGHT 0.5f
#define LONGEST_SHOT 12.0f
#define BOLT_STEP 0.06f /* cells */
#define PLACES                                                                                     \
    { 0.4f, 0.4f, 7.2f, 7.2f }

static const char yard[] =
    "ceiling_height = 4\n[grid]\n"
    "@......g\n........\n........\n........\n........\n........\n........\n........\n"
    "[things]\npillar 4 4\ntank 4 6\n";

typedef enum { COVER_PILLAR, COVER_TANK } CoverKind;
typedef enum { METHOD_MIDDLE, METHOD_BARE, METHOD_GAME } Method;

typedef struct {
    Vec2 shooter, pillar, target;
    float radius, height, facing, tilt;
    CoverKind cover;
    Method method;
    bool construction, shadow;

    Diorama diorama;
    Duel duel;
    bool is_direct; /* nothing is in the way of a shot at the chest */
} Tangents;

#define FIELD(name) offsetof(Tangents, name)

static const Knob knobs[] = {
    {"shooter", "Shooter, P", "The muzzle, from which the bolt starts.", KNOB_POINT, FIELD(shooter),
     .step = 0.05f, .range = PLACES, .ink = INK_SHOOTER},
    {"pillar", "Cover, C", "The centre of the pillar, or of the tank.", KNOB_POINT, FIELD(pillar),
     .step = 0.05f, .range = PLACES, .ink = INK_SODIUM},
    {"target", "Target", "You. Only with your centre in the green is all of you hidden.",
     KNOB_POINT, FIELD(target), .step = 0.05f, .range = PLACES, .ink = INK_TARGET},
    {"radius", "Radius, r", "Of the cover, in cells. A pillar in the game has 0.35.", KNOB_SLIDER,
     FIELD(radius), .low = 0.1f, .high = 1.5f, .step = 0.05f, .ink = INK_SODIUM},
    {"cover", "Cover", "A pillar has two tangents. A round tank has a whole cone of them.",
     KNOB_CHOICE, FIELD(cover), .choices = {"pillar", "tank"}},
    {"aim", "Aim", "At the target's middle; along the bare tangent; or as the game does.",
     KNOB_CHOICE, FIELD(method), .choices = {"middle", "bare", "game"}},
    {"height", "Muzzle height", "It matters little at a pillar, but tips a tank's cone.",
     KNOB_SLIDER, FIELD(height), .low = 0.2f, .high = 3, .step = 0.05f, .ink = INK_SHOOTER},
    {"construction", "Construction",
     "T lies on the circle whose diameter is PC, since its angle is a right one.", KNOB_SWITCH,
     .offset = FIELD(construction)},
    {"shadow", "Shadow", "Behind a pillar, black is out of sight and green is safe from any bolt.",
     KNOB_SWITCH, .offset = FIELD(shadow)},
    {"facing", "Turn the 3D view", "Walks round the scene.", KNOB_SLIDER, FIELD(facing),
     .high = 360, .step = 2, .unit = "°", .wraps = true, .sweep = SWEEP_ACROSS},
    {"tilt", "Tilt the 3D view", "From the side, up to straight above.", KNOB_SLIDER, FIELD(tilt),
     .high = 90, .step = 1, .unit = "°", .sweep = SWEEP_DOWN},
};

/* Every cell lists the one pillar, or none does, so that it can be moved anywhere. */
static void place_cover(Diorama *diorama, const Duel *duel) {
    Level *level = &diorama->level;
    int tank = game_item_id(&diorama->game, 0);
    level->pillars[0].circle = duel_outline(duel);
    for (int index = 0; index < level_cell_count(level); index++) {
        level->cells[index].first_pillar = 0;
        level->cells[index].pillar_count = !duel->is_tank && level->cells[index].kind != CELL_WALL;
    }
    if (duel->is_tank)
        bodies_place_ball(&diorama->game.bodies, tank, duel->cover);
    else
        bodies_remove(&diorama->game.bodies, tank);
}

static Vec3 chest_of(const Duel *duel) { return vec3_at(duel->target.center, CHEST_HEIGHT); }

/* The tangent to the cover as it is, on the target's side, with no room left for the bolt. */
static Vec3 bare_tangent(const Duel *duel) {
    if (duel->is_tank)
        return tangent_cone_toward(tangent_cone(duel->muzzle, duel->cover), chest_of(duel));
    Vec2 muzzle = vec3_plan(duel->muzzle);
    Circle circle = duel_outline(duel);
    float turn = vec2_cross(vec2_subtract(circle.center, muzzle),
                            vec2_subtract(duel->target.center, muzzle));
    return flat(tangent_from_point(muzzle, circle, turn > 0 ? SIDE_RIGHT : SIDE_LEFT).direction);
}

/* From the muzzle to the cover's centre, or to a pillar's axis. */
static float distance_of(const Duel *duel) {
    return duel->is_tank ? vec3_distance(duel->muzzle, duel->cover.center)
                         : vec2_distance(vec3_plan(duel->muzzle), vec3_plan(duel->cover.center));
}

static bool is_inside(const Duel *duel) { return distance_of(duel) <= duel->cover.radius; }

/* Zero to hold fire. */
static Vec3 choose_aim(const Tangents *scene) {
    const Duel *duel = &scene->duel;
    const Game *game = &scene->diorama.game;
    if (is_inside(duel)) return vec3(0, 0, 0);
    if (scene->method == METHOD_MIDDLE || scene->is_direct)
        return vec3_normalize(vec3_subtract(chest_of(duel), duel->muzzle));
    if (scene->method == METHOD_BARE) return bare_tangent(duel);
    FiringLine line = firing_line_to_player(game, &game->actors[0]);
    return line.exists ? line.direction : vec3(0, 0, 0);
}

static Strike sweep_to(const Game *game, Vec3 end) {
    return shot_sweep(game, game->actors[0].id, game->actors[0].muzzle, end, BOLT_RADIUS);
}

static void change(void *state, const Knob *knob) {
    if (knob && knob->sweep) return;
    Tangents *scene = state;
    Game *game = &scene->diorama.game;
    Duel *duel = &scene->duel;
    *duel = (Duel){vec3_at(scene->shooter, scene->height),
                   {vec3_at(scene->pillar, scene->radius), scene->radius},
                   scene->cover == COVER_TANK,
                   .target = {scene->target, thing_types[THING_PLAYER].radius}};
    place_cover(&scene->diorama, duel);
    game->actors[0].muzzle = duel->muzzle;
    game->player.position = flat(scene->target);
    bodies_place(&game->bodies, ID_PLAYER, THING_PLAYER, game->player.position);
    scene->is_direct = sweep_to(game, chest_of(duel)).body == ID_PLAYER;
    Vec3 aim = choose_aim(scene), far = vec3_along(duel->muzzle, aim, LONGEST_SHOT);
    duel->fires = vec3_length(aim) > 0;
    if (!duel->fires) return;
    Strike strike = sweep_to(game, far);
    duel->hits = strike.body == ID_PLAYER;
    duel->end = vec3_lerp(duel->muzzle, far, strike.hit.share);
}

static void start(void *state, const RendererOptions *options) {
    Tangents *scene = state;
    *scene = (Tangents){{1, 5.5f},
                        {4, 4},
                        {6.9f, 4.1f},
                        .radius = 0.8f,
                        .height = CHEST_HEIGHT,
                        .facing = 300,
                        .tilt = 28,
                        .method = METHOD_GAME,
                        .construction = true,
                        .shadow = true};
    diorama_load(&scene->diorama, options, yard);
    change(scene, NULL);
}

static void stop(void *state) { diorama_free(&((Tangents *)state)->diorama); }

static void step(void *state) {
    Duel *duel = &((Tangents *)state)->duel;
    duel->flown += BOLT_STEP / max_float(vec3_distance(duel->muzzle, duel->end), BOLT_STEP);
    if (duel->flown > 1) duel->flown = 0;
}

static PlanView board(const void *state, Box area) {
    (void)state;
    return sketch_fit(sheet_cut_left(&area, PLAN_SHARE), DUEL_YARD);
}

static void give_numbers(const Tangents *scene, Sheet *sheet) {
    const Duel *duel = &scene->duel;
    float distance = distance_of(duel), radius = duel->cover.radius;
    TangentCone cone = tangent_cone(vec3(0, 0, 0), (Sphere){{distance, 0, 0}, radius});
    sheet_number(sheet, "Distance, d", INK_TEXT, "%.2f", (double)distance);
    sheet_number(sheet, "Radius, r", INK_SODIUM, "%.2f", (double)radius);
    sheet_number(sheet, "Tangent's length, L", INK_HAZARD, cone.exists ? "%.2f" : "none",
                 (double)cone.length);
    sheet_number(sheet, "Angle at P, a", INK_HAZARD, cone.exists ? "%.1f°" : "none",
                 (double)angle_of(vec2(cone.cosine, cone.sine)));
    sheet_number(sheet, "The shot", duel->hits ? INK_SHOOTER : INK_GREEN, "%s",
                 !duel->fires ? "held"
                 : duel->hits ? "hits"
                              : "fails");
}

static const char *caption_of(const Tangents *scene) {
    const Duel *duel = &scene->duel;
    if (is_inside(duel))
        return "From inside a circle there is no tangent: d is less than r, so d×d - r×r has no square root.";
    if (scene->is_direct)
        return "Nothing is in the way, so the shot goes straight for the chest. Drag the target into the shadow.";
    if (scene->method == METHOD_MIDDLE)
        return "A shot at the target's middle hits the cover, even if a shoulder shows. A machine that aims like this is beaten by half hiding.";
    if (scene->method == METHOD_BARE)
        return duel->hits
                   ? "The bare tangent leaves no room for the bolt's thickness. This one hits only because the target is met first, or stands at the very edge."
                   : "The bare tangent just touches the cover, but a bolt has a thickness, and clips it. The cure is to grow the circle by the bolt's radius.";
    if (!duel->fires)
        return "No tangent comes near enough to touch the target, so the gunner holds fire. Hiding your middle is not enough: all of you must be in the shadow.";
    return duel->is_tank
               ? "Spin the triangle about PC, and the circle is a ball and its tangents a cone. The first that is tried lies in the blue plane, through P, C and the target."
               : "The target's middle is hidden, but a shoulder shows. The shot takes the tangent on that side, to a circle grown by the bolt's radius. Drag the target into the green.";
}

/* It keeps all three in view. */
static Orbit orbit_of(const Tangents *scene) {
    const float distance = 20, margin = 0.5f, height = 0.7f;
    Vec2 middle = vec2_lerp(scene->shooter, scene->target, 0.5f);
    float reach = max_float(vec2_distance(middle, scene->shooter) + margin,
                            vec2_distance(middle, scene->pillar) + scene->radius + margin);
    return (Orbit){vec3_at(middle, height), scene->facing, -scene->tilt, distance,
                   max_float(reach, DUEL_PILLAR_HEIGHT)};
}

static void draw(void *state, Sheet *sheet) {
    const Tangents *scene = state;
    const Duel *duel = &scene->duel;
    Box right = sheet->area;
    sheet_cut_left(&right, PLAN_SHARE);
    Sketch top = sketch_top(sheet, board(scene, sheet->area));
    Sketch wire = sketch_wire(sheet, right, orbit_of(scene));
    if (scene->shadow) duel_draw_shadow(duel, &top);
    sketch_grid(&top, DUEL_YARD, 0);
    sketch_ball(&top, duel->cover, INK_SOLID, INK_QUIET);
    if (scene->construction) duel_draw_construction(duel, &top);
    duel_draw_above(duel, &top);
    duel_draw_solid(duel, &wire);
    sheet_title(sheet, top.view.box, "FROM ABOVE");
    sheet_title(sheet, right, duel->is_tank ? "A CONE OF TANGENTS" : "TWO PLANES OF TANGENTS");
    give_numbers(scene, sheet);
    sheet_caption(sheet, "%s", caption_of(scene));
}

const Lesson lesson_tangents = {
    "tangents",     "TANGENTS",      "How a gunner hits you when you are nearly hidden.",
    knobs,          COUNT_OF(knobs), sizeof(Tangents),
    .start = start, .stop = stop,    .change = change,
    .step = step,   .board = board,  .draw = draw};
