#include "editor/toolbox.h"

#include "world/ground.h"
#include "world/lift.h"

#include <stdio.h>

#define DOOR_JOB(label, hint, texture)                                                             \
    { label, hint, MODE_DOORS, JOB_FLOOR, texture, .opens = true }

const JobType job_types[JOB_COUNT] = {
    [JOB_WALL] = {"Wall", "Builds walls", MODE_WALLS, .opposite = JOB_FLOOR},
    [JOB_FLOOR] = {"Floor", "Digs out rooms. Past the edge, the grid grows", MODE_FLOORS, JOB_WALL,
                   .opens = true},
    [JOB_SIDE] = {"Step", "Paints the face of a raised floor", MODE_FLOORS, .opposite = JOB_FLOOR},
    [JOB_STEEP] = {"Slope", "Paints what shows through on steep ground", MODE_FLOORS,
                   .opposite = JOB_FLOOR},
    [JOB_CEILING] = {"Paint", "Paints the ceiling", MODE_CEILINGS, .opposite = JOB_SKY},
    [JOB_CEILING_UP] = {"Raise", "Raises the ceiling", MODE_CEILINGS, JOB_CEILING_DOWN, .rise = 1},
    [JOB_CEILING_DOWN] = {"Lower", "Lowers the ceiling", MODE_CEILINGS, JOB_CEILING_UP, .rise = -1},
    [JOB_SKY] = {"Sky", "Opens the ceiling to the sky", MODE_CEILINGS, .opposite = JOB_ROOF},
    [JOB_ROOF] = {"Reset", "Puts the level's usual ceiling back", MODE_CEILINGS,
                  .opposite = JOB_SKY},
    [JOB_EXIT] = DOOR_JOB("Exit", "Walking in wins the level", TEXTURE_EXIT),
    [JOB_DOOR] = DOOR_JOB("Door", "Goes in a gap between two walls", TEXTURE_DOOR),
    [JOB_RED_DOOR] = DOOR_JOB("Red door", "Needs the red key", TEXTURE_DOOR_RED),
    [JOB_YELLOW_DOOR] = DOOR_JOB("Yellow door", "Needs the yellow key", TEXTURE_DOOR_YELLOW),
    [JOB_BLUE_DOOR] = DOOR_JOB("Blue door", "Needs the blue key", TEXTURE_DOOR_BLUE),
    [JOB_GATE] = DOOR_JOB("Gate", "A door that opens for good on a signal", TEXTURE_GATE),
    [JOB_PUSH_WALL] =
        DOOR_JOB("Push wall", "A secret: it looks like wall until it is used", TEXTURE_PLATE),
    [JOB_LIFT] = DOOR_JOB(
        "Lift", "Touching cells travel as one, from the floor's height to another", TEXTURE_LIFT),
    [JOB_HAZARD] = DOOR_JOB("Hazard floor", "Hurts a player who stands on it", TEXTURE_MOLTEN),
    [JOB_RAISE] = {"Raise", "Raises the floor. A player climbs a quarter of a cell", MODE_GROUND,
                   JOB_LOWER, .rise = 1},
    [JOB_LOWER] = {"Lower", "Lowers the floor", MODE_GROUND, JOB_RAISE, .rise = -1},
    [JOB_FLATTEN] = {"Flatten", "Spreads the height of the floor where the drag begins",
                     MODE_GROUND, .opposite = JOB_FLATTEN},
    [JOB_RAMP] = {"Ramp", "Drag from a low cell to a high one, for an even slope between",
                  MODE_GROUND, .opposite = JOB_FLATTEN},
    [JOB_HILL] = {"Hill", "Raises corners, so that the ground rolls", MODE_GROUND, JOB_HOLLOW,
                  .on_corners = true, .rise = 1},
    [JOB_HOLLOW] = {"Hollow", "Lowers the corners of a hill", MODE_GROUND, JOB_HILL,
                    .on_corners = true, .rise = -1},
    [JOB_SMOOTH] = {"Smooth", "Evens out hills", MODE_GROUND, JOB_SMOOTH, .on_corners = true},
};

const Toolbox default_toolbox = {
    .jobs = {JOB_WALL, JOB_FLOOR, JOB_DOOR, JOB_CEILING, JOB_RAISE},
    .width = 1,
    .steps = 1,
    .textures = {{"plate"}, {"deck"}, {"hazard"}, {"rock"}, {"vents"}},
    .thing = THING_GUNNER,
    .gate_waits = {"power"},
    .lift_to = 1,
    .harm = 20,
};

void toolbox_choose_job(Toolbox *toolbox, Job job) {
    toolbox->mode = job_types[job].mode;
    toolbox->jobs[toolbox->mode] = job;
    toolbox->picking = false;
}

void toolbox_choose_texture(Toolbox *toolbox, const char *name) {

    Value *texture = &toolbox->textures[toolbox_job(toolbox)];
    if (*name) snprintf(texture->text, sizeof texture->text, "%s", name);
}

/* False if the cell has none. */
static bool pick_mechanism(Toolbox *toolbox, const Level *level, const Cell *cell) {
    const Door *door = cell->kind == CELL_DOOR ? &level->doors[cell->door] : NULL;
    const Lift *lift = cell_lift(level, cell);
    if (lift) {
        snprintf(toolbox->lift_waits.text, sizeof(Value), "%s", level->signal_names[lift->waits]);
        toolbox->lift_to = lift->to;
        toolbox->lift_once = lift->once;
        toolbox_choose_job(toolbox, JOB_LIFT);
    } else if (cell->harm > 0) {
        toolbox->harm = cell->harm;
        toolbox_choose_job(toolbox, JOB_HAZARD);
    } else if (door && door->waits != SIGNAL_NONE) {
        snprintf(toolbox->gate_waits.text, sizeof(Value), "%s", level->signal_names[door->waits]);
        toolbox_choose_job(toolbox, JOB_GATE);
    } else if (door && door->is_push_wall) {
        toolbox_choose_job(toolbox, JOB_PUSH_WALL);
    } else {
        return false;
    }
    return true;
}

void toolbox_pick(Toolbox *toolbox, const Document *document, Spot spot) {
    const Level *level = document_level(document);
    const Cell *cell = level_cell(level, spot.column, spot.row);
    bool overhead = toolbox->mode == MODE_CEILINGS && cell->kind != CELL_WALL;
    if (!overhead && pick_mechanism(toolbox, level, cell)) return;
    if (overhead && cell->sky) {
        toolbox_choose_job(toolbox, JOB_SKY);
    } else if (overhead) {
        toolbox_choose_job(toolbox, JOB_CEILING);
        toolbox_choose_texture(toolbox, document_texture_name(document, cell->ceiling_texture));
    } else if (cell->kind == CELL_DOOR) {
        toolbox_choose_job(toolbox, (Job)(JOB_DOOR + level->doors[cell->door].key));
    } else if (cell->kind == CELL_EXIT) {
        toolbox_choose_job(toolbox, JOB_EXIT);
    } else {
        toolbox_choose_job(toolbox, cell->kind == CELL_WALL ? JOB_WALL : JOB_FLOOR);
        toolbox_choose_texture(toolbox, document_texture_name(document, cell->texture));
    }
}

/* `number` is room for a key that the paint points to. */
static Paint paint_of(const Toolbox *toolbox, Job job, Value *number) {
    snprintf(number->text, sizeof number->text, "%g",
             (double)(job == JOB_LIFT ? toolbox->lift_to : toolbox->harm));
    const char *texture = (int)job < TEXTURED_JOBS ? toolbox->textures[job].text : NULL;
    switch (job) {
    case JOB_WALL: return (Paint){.kind = CELL_WALL, .texture = texture};
    case JOB_FLOOR:
        return (Paint){.kind = CELL_FLOOR,
                       .texture = texture,
                       .mechanism =
                           toolbox_only_repaints(toolbox) ? MECHANISM_KEPT : MECHANISM_NONE};
    case JOB_SIDE: return (Paint){.keeps_kind = true, .side = texture};
    case JOB_STEEP: return (Paint){.keeps_kind = true, .steep = texture};
    case JOB_CEILING: return (Paint){.keeps_kind = true, .ceiling = texture};
    case JOB_EXIT: return (Paint){.kind = CELL_EXIT};
    case JOB_GATE:
        return (Paint){CELL_DOOR, .mechanism = MECHANISM_GATE, .waits = toolbox->gate_waits.text};
    case JOB_PUSH_WALL: return (Paint){CELL_DOOR, .mechanism = MECHANISM_PUSH_WALL};
    case JOB_LIFT:
        return (Paint){CELL_FLOOR, .mechanism = MECHANISM_LIFT, .to = number->text,
                       .waits = toolbox->lift_waits.text, .once = toolbox->lift_once ? "yes" : ""};
    case JOB_HAZARD:
        return (Paint){CELL_FLOOR, .texture = "molten", .mechanism = MECHANISM_HAZARD,
                       .harm = number->text};
    default: return (Paint){.kind = CELL_DOOR, .key = (Key)(job - JOB_DOOR), .texture = ""};
    }
}

/* On a ramp, which has no number of its own, the nearest to its foot. */
static int floor_steps(const Document *document, Spot spot) {
    const Level *level = document_level(document);
    int steps = document_steps_at(document, LAYER_FLOOR, spot);
    float foot = ground_lowest(level_cell(level, spot.column, spot.row)) / level->height_step;
    return clamp_int(steps == STEPS_RAMP ? (int)roundf(foot) : steps, 0, STEPS_MAX);
}

bool toolbox_apply(const Toolbox *toolbox, Job job, Document *document, Spots spots, Spot from,
                   Spot to) {
    int rise = job_types[job].rise * toolbox->steps;
    switch (job) {
    case JOB_CEILING_UP:
    case JOB_CEILING_DOWN: return document_raise_ceiling(document, spots, rise);
    case JOB_SKY: return document_set_ceiling(document, spots, STEPS_SKY);
    case JOB_ROOF: return document_set_ceiling(document, spots, STEPS_DEFAULT);
    case JOB_RAISE:
    case JOB_LOWER: return document_raise_floor(document, spots, rise);
    case JOB_FLATTEN: return document_set_floor(document, spots, floor_steps(document, from));
    case JOB_RAMP: return document_ramp(document, from, to);
    case JOB_HILL:
    case JOB_HOLLOW: return document_raise_terrain(document, spots, rise);
    case JOB_SMOOTH: return document_smooth_terrain(document, spots);
    default: return document_paint(document, spots, paint_of(toolbox, job, &(Value){""}));
    }
}
