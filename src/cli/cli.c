#include "cli/cli.h"

#include "app/report.h"
#include "base/folder.h"
#include "base/names.h"
#include "cli/usage.h"
#include "platform/files.h"

#include <limits.h>
#include <string.h>

#define VERSION "0.1.0"

/* The first is what runs when no command is named. */
static const Usage usages[] = {
    {.name = "play",
     .synopsis = "[MAP or FOLDER] [options]",
     .summary = "Plays a map or a campaign's folder, or opens the title screen.",
     .details = "WASD moves, the mouse aims and fires, Shift runs, E uses and Esc pauses.\n"
                "--size, --fov and --fullscreen override the stored options for one run.",
     .run = command_play,
     .most_files = 1,
     .options = {OPTION_SIZE, OPTION_FOV, OPTION_FULLSCREEN, OPTION_RECORD, OPTION_SCRIPT,
                 OPTION_VERSION, OPTION_HELP}},
    {.name = "check",
     .synopsis = "check MAP...",
     .summary = "Reports the errors and warnings in maps, and proves that they can be won.",
     .details = "A campaign's folder stands for all its maps. It exits with 1 if any has an error.",
     .run = command_check,
     .least_files = 1,
     .most_files = INT_MAX,
     .options = {OPTION_HELP}},
    {.name = "shot",
     .synopsis = "shot MAP -o OUT.png [options]",
     .summary = "Draws one frame into a PNG file.",
     .details = "With --ticks, --script or --bot it plays first, and then places the camera.",
     .output = "OUT.png",
     .run = command_shot,
     .least_files = 1,
     .most_files = 1,
     .options = {OPTION_OUTPUT, OPTION_AT, OPTION_FACING, OPTION_PITCH, OPTION_FOV, OPTION_SIZE,
                 OPTION_NO_HUD, OPTION_PLAN, OPTION_DEBUG, OPTION_TICKS, OPTION_SCRIPT, OPTION_BOT,
                 OPTION_SEED, OPTION_THREADS, OPTION_HELP},
     .needed = {OPTION_OUTPUT}},
    {.name = "sim",
     .synopsis = "sim MAP [--ticks N] [--script SCRIPT or --bot] [options]",
     .summary = "Plays without a window, and prints the last state as JSON.",
     .details =
         "It stops after --ticks, or else when the script ends or the bot has had 15 minutes,\n"
         "and always at a win or a death. With --runs it takes any number of maps and campaigns.",
     .run = command_sim,
     .least_files = 1,
     .most_files = 1,
     .options = {OPTION_TICKS, OPTION_SCRIPT, OPTION_BOT, OPTION_RUNS, OPTION_SEED, OPTION_SKILL,
                 OPTION_GOD, OPTION_TRACE, OPTION_RECORD, OPTION_HELP},
     .needed = {OPTION_TICKS, OPTION_SCRIPT, OPTION_BOT}},
    {.name = "bench",
     .synopsis = "bench MAP [options]",
     .summary = "Times the renderer, and prints the result as JSON.",
     .details = "It stands at the start and turns once round, with a 90 degree view and no HUD.\n"
                "With --bot it then follows the bot through the level, and adds the heaviest view.",
     .run = command_bench,
     .least_files = 1,
     .most_files = 1,
     .options = {OPTION_SIZE, OPTION_THREADS, OPTION_FRAMES, OPTION_BOT, OPTION_PLAIN,
                 OPTION_HELP}},
    {.name = "import",
     .synopsis = "import FILE -o MAP [--force]",
     .summary = "Converts a .cub file or a grid of numbers into a map.",
     .details =
         "A grid may be CSV, or an array in a program: 0 is floor, and any other number is a wall.",
     .input = "file",
     .output = "MAP",
     .run = command_import,
     .least_files = 1,
     .most_files = 1,
     .options = {OPTION_OUTPUT, OPTION_FORCE, OPTION_HELP},
     .needed = {OPTION_OUTPUT}},
    {.name = "edit",
     .synopsis = "edit [MAP] [options]",
     .summary = "Opens the level editor.",
     .details = "With no map, or one that does not exist yet, it starts from an 8 by 8 room.",
     .run = command_edit,
     .most_files = 1,
     .options = {OPTION_SIZE, OPTION_FULLSCREEN, OPTION_HELP}},
    {.name = "lab",
     .synopsis = "lab [NAME] [options]",
     .summary = "Opens a lesson on how the game works, or the list of them.",
     .details = "The lessons are rays, tangents, paths, tilt, gimbal and arm.\n"
                "With -o it draws one into a PNG file, after --set and then --ticks steps.",
     .input = "lesson",
     .output = "OUT.png",
     .ticks = "take this many of the lesson's steps, and pause",
     .run = command_lab,
     .most_files = 1,
     .options = {OPTION_OUTPUT, OPTION_SET, OPTION_TICKS, OPTION_CONTROLS, OPTION_SIZE,
                 OPTION_FULLSCREEN, OPTION_HELP}},
};

static Status print_help(const Usage *usage) {
    usage_print_help(usage);
    if (usage != usages) return STATUS_OK;
    puts("\nother commands (each has its own --help):");
    for (int index = 1; index < COUNT_OF(usages); index++)
        printf("  tangent %-7s %s\n", usages[index].name, usages[index].summary);
    return STATUS_OK;
}

static Status point_to_help(const Usage *usage) {
    fprintf(stderr, "For help: tangent %s%s--help\n", usage == usages ? "" : usage->name,
            usage == usages ? "" : " ");
    return STATUS_USAGE;
}

static Status run(const Usage *usage, char **words, int count) {
    Arguments arguments;
    if (!usage_parse(usage, words, count, &arguments)) return point_to_help(usage);
    if (arguments.given[OPTION_HELP]) return print_help(usage);
    if (!arguments.given[OPTION_VERSION]) return usage->run(&arguments);
    puts("tangent " VERSION);
    return STATUS_OK;
}

static Status refuse_command(const char *word) {
    const char *nearest = names_nearest(NAMES_OF(usages), word);
    if (nearest)
        report_error("'%s' is neither a command nor a file; did you mean %s?", word, nearest);
    else
        report_error("'%s' is neither a command nor a file", word);
    return point_to_help(usages);
}

static Status dispatch(char **words, int count) {
    if (count == 0) return run(usages, words, count);
    int named = names_find(NAMES_OF(usages), words[0]);
    if (named >= 0) return run(&usages[named], words + 1, count - 1);
    bool bare_word = words[0][0] != '-' && !strpbrk(words[0], "./");
    return bare_word && !file_exists(words[0]) ? refuse_command(words[0])
                                               : run(usages, words, count);
}

int cli_run(char **words, int count) {
    for (int index = 0; index < count; index++) path_tidy(words[index]);
    Status status = dispatch(words, count);
    if (fflush(stdout) == 0 && !ferror(stdout)) return (int)status;
    report_unwritten("to standard output");
    return STATUS_FAILED;
}
