#include "app/report.h"
#include "cli/commands.h"
#include "math/angle.h"
#include "platform/image_file.h"
#include "platform/threads.h"
#include "ui/plan/poster.h"
#include "world/ground.h"

/* NULL if an eye can be at that point. */
static const char *obstacle_at(const Level *level, Vec2 point) {
    const Cell *cell = level_cell_at(level, point);
    if (point.x < 0 || point.y < 0 || point.x >= (float)level->width ||
        point.y >= (float)level->height)
        return "outside the map";
    if (cell->kind == CELL_WALL) return "inside a wall";
    for (int index = 0; index < cell->pillar_count; index++) {
        Circle circle = level_cell_pillar(level, cell, index)->circle;
        if (vec2_distance(point, circle.center) <= circle.radius) return "inside a pillar";
    }
    bool too_low = ground_height(level, point) + PLAYER_EYE_HEIGHT >= cell->ceiling;
    return too_low ? "under a ceiling that is lower than the eye" : NULL;
}

static bool can_look_from(const Level *level, Vec2 point) {
    const char *obstacle = obstacle_at(level, point);
    if (obstacle)
        report_error("--at %g,%g is %s. The map is %d by %d cells, and the player starts at %g,%g",
                     (double)point.x, (double)point.y, obstacle, level->width, level->height,
                     (double)level->start.x, (double)level->start.y);
    return !obstacle;
}

/* With no bob or shake, so that the eye is exactly where `sim` says that it is. Only the game's
 * own level has the lifts where the play has left them. */
static View view_of(const Arguments *arguments, const Stage *stage) {
    View view = view_of_player(&stage->game, 1, arguments->field_of_view);
    if (arguments->given[OPTION_AT])
        view.eye =
            vec3_along(ground_point(stage->game.level, arguments->at), VEC3_UP, PLAYER_EYE_HEIGHT);
    if (arguments->given[OPTION_FACING]) view.facing = angle_wrap(arguments->facing);
    if (arguments->given[OPTION_PITCH]) view.pitch = arguments->pitch;
    if (arguments->given[OPTION_NO_HUD]) view.weapon = false;
    return view;
}

static bool draw_view(const Arguments *arguments, Stage *stage, const Script *script, Image frame) {
    if (arguments->given[OPTION_AT] && !can_look_from(&stage->level, arguments->at)) return false;
    Driver driver = driver_start(arguments, script, &stage->game);
    while (driver_plays_on(&driver, &stage->game))
        stage_tick(stage, driver_command(&driver, &stage->game));
    bot_destroy(driver.bot);
    stage->debug = arguments->given[OPTION_DEBUG];
    if (arguments->given[OPTION_NO_HUD])
        stage_draw(stage, view_of(arguments, stage), frame);
    else
        stage_draw_with_hud(stage, &default_settings, view_of(arguments, stage), frame);
    return true;
}

static void warn_of_idle_options(const Arguments *arguments) {
    static const OptionId idle[] = {OPTION_AT,  OPTION_FACING, OPTION_PITCH,
                                    OPTION_FOV, OPTION_TICKS,  OPTION_SCRIPT,
                                    OPTION_BOT, OPTION_SEED,   OPTION_DEBUG};
    for (int index = 0; index < COUNT_OF(idle); index++)
        if (arguments->given[idle[index]])
            fprintf(stderr,
                    "tangent: warning: %s does nothing to a plan, which shows the map as written\n",
                    options[idle[index]].name);
}

static void draw_plan(const Stage *stage, Image frame) {
    Diagnostics findings = {0};
    CheckReport report = check_level(&stage->level, &findings);
    Thumbnails thumbnails = {0};
    thumbnails_load(&thumbnails, &stage->level, stage->folders, image_file_read);
    poster_draw(&(Poster){&stage->level, &thumbnails, &stage->font, &report, &findings}, frame);
    thumbnails_free(&thumbnails);
    check_report_free(&report);
    diagnostics_free(&findings);
}

static Status take_shot(const Arguments *arguments, Stage *stage, const Script *script) {
    Arena arena = {0};
    Image frame = image_create(&arena, arguments->size.width, arguments->size.height);
    bool drawn = true;
    if (arguments->given[OPTION_PLAN]) {
        warn_of_idle_options(arguments);
        draw_plan(stage, frame);
    } else {
        drawn = draw_view(arguments, stage, script, frame);
    }
    bool written = drawn && image_file_write(arguments->output, frame);
    if (drawn && !written) report_unwritten(arguments->output);
    arena_free(&arena);
    return written ? STATUS_OK : STATUS_FAILED;
}

Status command_shot(const Arguments *arguments) {
    Script script;
    if (!command_may_write(arguments, OPTION_OUTPUT, arguments->output)) return STATUS_USAGE;
    if (!command_read_script(arguments, &script)) return STATUS_FAILED;
    Workers *workers = threads_start(arguments->threads);
    Stage *stage = command_open_stage(arguments->files[0], script.options, workers, false);
    Status status = stage ? take_shot(arguments, stage, &script) : STATUS_FAILED;
    stage_close(stage);
    threads_stop(workers);
    script_free(&script);
    return status;
}
