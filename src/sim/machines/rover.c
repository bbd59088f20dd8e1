#include "sim/machines/rover.h"

#include "math/approach.h"
#include "sim/bolts.h"
#include "sim/save/parts.h"
#include "sim/script/json_trace.h"
#include "sim/senses.h"
#include "sim/wrap_shot.h"

enum {
    WARNING_TICKS = 34,
    SHORTEST_WARNING_TICKS = 18, /* at any skill */
    LONGEST_WARNING_TICKS = 36,
    LOCK_TICKS = 10, /* the end of the warning, in which the course no longer follows */
    RECOIL_TICKS = 20,
    SHORTEST_REST_TICKS = 75, /* from a shot to the next warning; up to twice this */
    MEMORY_TICKS = 300,       /* for this long it can tell where a hidden player has got to */
    SEARCH_TICKS = 480,
    ROAM_TICKS = 120,          /* searching, it tries somewhere new this often */
    COURSE_PERIOD_TICKS = 6,   /* between looks for a course ... */
    RESTING_PERIOD_TICKS = 24, /* ... and while it could not yet use one */
};
#define RANGE 12.0f         /* along the course */
#define LYING_LOW 1.0f      /* a player this near where it last knew them to be is still there */
#define TURRET_SPEED 260.0f /* degrees a second */
#define AIM_ARC 40.0f       /* the turret must be this near its line before it takes aim */
#define STEADY_SPEED 0.4f   /* ... and the hull this slow */
#define FIGHTING_DISTANCE 4.5f
#define CLOSEST_DISTANCE 1.2f
#define ROAM_DISTANCE 1.6f
#define PATROL_PACE 0.5f

static const BoltType orb = {BOLT_ORB, .speed = 4, .damage = 18};

static float bearing_of(Vec3 direction) { return angle_of(vec3_plan(direction)); }

static void turn_turret(Rover *rover, Vec3 toward) {
    rover->turret =
        angle_approach(rover->turret, bearing_of(toward), TURRET_SPEED * SECONDS_PER_TICK);
}

static bool knows_where_player_is(const Game *game, const Actor *actor) {
    return actor->senses.ticks_unseen < MEMORY_TICKS ||
           vec3_distance(game->player.position, actor->senses.last_known) < LYING_LOW;
}

static Course find_course(const Game *game, const Actor *actor) {
    if (actor->passive || game->outcome != OUTCOME_PLAYING || !knows_where_player_is(game, actor) ||
        vec3_distance(actor->muzzle, game->player.position) > RANGE)
        return (Course){0};
    Course course = wrap_shot_at_player(game, actor->id, actor->muzzle);
    return course.length <= RANGE ? course : (Course){0};
}

static bool has_course(const Rover *rover) { return rover->course.length > 0; }

/* It stays put if it cannot drive straight there. */
static void roam(const Game *game, const Actor *actor, Rover *rover, float facing) {
    Vec2 here = vec3_plan(actor->pose.position);
    rover->spot = vec2_along(here, angle_direction(facing), ROAM_DISTANCE);
    rover->roaming = !actor->hold && paths_can_go_straight(game->planner.paths, game->door_openings,
                                                           here, rover->spot);
}

/* Across the player's view, on the side that needs less turning if there is room there. */
static void change_position(const Game *game, const Actor *actor, Rover *rover) {
    float across = angle_difference(rover->turret, actor->pose.facing) < 0 ? -90 : 90;
    roam(game, actor, rover, rover->turret + across);
    if (!rover->roaming) roam(game, actor, rover, rover->turret - across);
}

static void fire(Game *game, Actor *actor, Rover *rover) {
    rover->rest_ticks = machine_rest_ticks(game, SHORTEST_REST_TICKS);
    bolts_launch_along(game, actor->id, orb, &rover->course);
    rover->roaming = false;
    if (!rover->course.wraps && rover->course.length < FIGHTING_DISTANCE)
        change_position(game, actor, rover);
    machine_enter(actor, STATE_FIRE);
}

static void aim(Game *game, Actor *actor, Rover *rover) {
    int warning = skill_warning_ticks(game->options.skill, WARNING_TICKS);
    int left =
        clamp_int(warning, SHORTEST_WARNING_TICKS, LONGEST_WARNING_TICKS) - actor->state_ticks;
    if (left >= LOCK_TICKS) rover->course = find_course(game, actor);
    if (!has_course(rover)) {
        machine_enter(actor, STATE_CHASE);
        return;
    }
    turn_turret(rover, rover->course.direction);
    if (left <= 0) fire(game, actor, rover);
}

static void take_aim(Game *game, Actor *actor, const Rover *rover) {
    float turn = angle_difference(rover->turret, bearing_of(rover->course.direction));
    if (fabsf(turn) > AIM_ARC || rover->vehicle.speed > STEADY_SPEED) return;
    machine_enter(actor, STATE_AIM);
    game_report(game, (Event){EVENT_AIM, actor->id, actor->kind, actor->muzzle,
                              .direction = rover->course.direction});
}

/* False once there is nowhere further to go. */
static bool drive(Game *game, const Actor *actor, Rover *rover) {
    if (actor->hold) return false;
    Vec2 goal = rover->roaming ? rover->spot : vec3_plan(actor->senses.last_known);
    if (journey_follow(game, actor, &rover->journey, &rover->vehicle.driver, goal)) return true;
    bool was_roaming = rover->roaming;
    rover->roaming = false;
    return was_roaming;
}

/* With a shot it keeps its distance, until a hidden player has been quiet for too long. */
static bool is_well_placed(const Game *game, const Actor *actor, const Rover *rover) {
    if (rover->roaming) return false;
    float distance = vec3_distance(actor->pose.position, game->player.position);
    if (actor->senses.sees && distance < CLOSEST_DISTANCE) return true;
    return has_course(rover) && actor->senses.ticks_unseen < MEMORY_TICKS &&
           (rover->course.wraps || distance < FIGHTING_DISTANCE);
}

static void chase(Game *game, Actor *actor, Rover *rover) {
    int period =
        rover->rest_ticks > COURSE_PERIOD_TICKS ? RESTING_PERIOD_TICKS : COURSE_PERIOD_TICKS;
    if (actor->state_ticks == 1 || senses_is_turn(game, actor, period))
        rover->course = find_course(game, actor);
    turn_turret(rover, has_course(rover) ? rover->course.direction
                                         : vec3_subtract(actor->senses.last_known, actor->muzzle));
    if (has_course(rover) && rover->rest_ticks == 0) {
        take_aim(game, actor, rover);
        return;
    }
    if (is_well_placed(game, actor, rover) || drive(game, actor, rover) || has_course(rover))
        return;
    int patience = actor->hold ? MEMORY_TICKS : RESTING_PERIOD_TICKS;
    if (actor->senses.ticks_unseen >= patience) machine_enter(actor, STATE_SEARCH);
}

static void search(Game *game, Actor *actor, Rover *rover) {
    if (actor->state_ticks % ROAM_TICKS == 1)
        roam(game, actor, rover, random_between(&game->random, 0, 360));
    turn_turret(rover, vec3_subtract(vec3_at(rover->spot, 0), actor->muzzle));
    if (rover->roaming) drive(game, actor, rover);
    bool has_news = actor->senses.ticks_unseen <= actor->state_ticks;
    if (!has_news && actor->state_ticks < SEARCH_TICKS) return;
    rover->roaming = false;
    actor->senses.awake = has_news;
    machine_enter(actor, has_news ? STATE_CHASE : STATE_IDLE);
}

static void think(Game *game, Actor *actor) {
    Rover *rover = actor->own;
    rover->rest_ticks = max_int(rover->rest_ticks - 1, 0);
    switch (actor->state) {
    case STATE_CHASE: chase(game, actor, rover); break;
    case STATE_AIM: aim(game, actor, rover); break;
    case STATE_SEARCH: search(game, actor, rover); break;
    case STATE_FIRE:
        if (actor->state_ticks >= RECOIL_TICKS) machine_enter(actor, STATE_CHASE);
        break;
    default:
        turn_turret(rover, angle_aim(actor->pose.facing, 0));
        if (actor->senses.awake)
            machine_enter(actor, STATE_CHASE);
        else
            patrol_follow(game, actor, &rover->patrol, &rover->journey, &rover->vehicle.driver,
                          PATROL_PACE);
    }
}

static void start(Game *game, Actor *actor, const Thing *thing) {
    (void)thing;
    Rover *rover = actor->own;
    vehicle_start(game, actor, &rover->vehicle);
    rover->turret = rover->previous_turret = actor->pose.facing;
    if (!actor->hold) journey_prepare(game);
    rover->patrol = patrol_plan(game, actor);
}

static void pose(Game *game, Actor *actor) {
    Rover *rover = actor->own;
    vehicle_tick(game, actor, &rover->vehicle);
    rover->previous_turret = bearing_of(actor->aim);
    actor->aim = angle_aim(rover->turret, 0);
}

static void trace(const Actor *actor, FILE *stream) {
    const Rover *rover = actor->own;
    const Course *course = &rover->course;
    if (actor->state != STATE_AIM) return;
    json_trace_point(stream, "target", wrap_point(course, course->length));
    if (!course->wraps) return;
    const Vec3 arc[] = {wrap_point(course, course->arc_start), wrap_point(course, course->arc_end)};
    json_trace_points(stream, "arc", arc, COUNT_OF(arc));
}

static void hash_rover(const Actor *actor, Hash *hash) {
    const Rover *rover = actor->own;
    vehicle_hash(&rover->vehicle, hash);
    journey_hash(&rover->journey, hash);
    hash_vec3(hash, vec3_scale(rover->course.direction, rover->course.length));
    patrol_hash(&rover->patrol, hash);
    hash_int(hash, rover->rest_ticks);
    hash_int(hash, rover->roaming);
    hash_vec2(hash, rover->spot);
}

static const ShapeField own_fields[] = {
    FIELD(Rover, vehicle, vehicle_shape),
    FIELD(Rover, journey, journey_shape),
    FIELD(Rover, patrol, patrol_shape),
    FIELD(Rover, turret, degrees_shape),
    FIELD(Rover, previous_turret, degrees_shape),
    FIELD(Rover, course, course_shape),
    FIELD(Rover, rest_ticks, ticks_shape),
    FIELD(Rover, roaming, flag_shape),
    FIELD(Rover, spot, plan_shape),
};
static const Shape own_shape = {SHAPE_GROUP(Rover, own_fields)};

const MachineType rover_type = {
    .health = 50,
    .muzzle_height = 0.42f,
    .most_bolts = BOLT_LIFE_TICKS / (SHORTEST_WARNING_TICKS + RECOIL_TICKS) + 1,
    .own = &own_shape,
    .start = start,
    .think = think,
    .pose = pose,
    .trace = trace,
    .hash = hash_rover,
};
