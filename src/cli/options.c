#include "cli/options.h"

#include "app/settings/settings.h"
#include "base/names.h"
#include "base/number.h"
#include "render/renderer.h"
#include "sim/script/script.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define FARTHEST 1e6 /* past any level, and any sensible angle */
enum { LONGEST_NUMBER = 64, MOST_FRAMES = 1000 * 1000 };

static bool read_within(const char *text, double low, double high, double *number) {
    return number_parse(text, number) && *number >= low && *number <= high;
}

static bool read_float(const Option *option, const char *text, void *value) {
    double number = 0;
    if (!read_within(text, option->low, option->high, &number)) return false;
    *(float *)value = (float)number;
    return true;
}

static bool read_whole(const Option *option, const char *text, void *value) {
    double number = 0;
    if (!read_within(text, option->low, option->high, &number) || number != floor(number))
        return false;
    *(int *)value = (int)number;
    return true;
}

static bool read_unbounded(const Option *option, const char *text, void *value) {
    (void)option;
    return read_float(&(Option){.low = -FARTHEST, .high = FARTHEST}, text, value);
}

/* Two values with one of the `separators` between them. */
static bool read_pair(const Option *option, const char *text, const char *separators,
                      OptionReader *read, void *first, void *second) {
    char head[LONGEST_NUMBER];
    size_t length = strcspn(text, separators);
    if (!text[length] || length >= sizeof head) return false;
    snprintf(head, sizeof head, "%.*s", (int)length, text);
    const char *tail = text + length + 1;
    return read(option, head, first) && read(option, tail + strspn(tail, " "), second);
}

static bool read_point(const Option *option, const char *text, void *value) {
    Vec2 *point = value;
    return read_pair(option, text, ",", read_unbounded, &point->x, &point->y);
}

static bool read_size(const Option *option, const char *text, void *value) {
    Size *size = value;
    return read_pair(option, text, "xX", read_whole, &size->width, &size->height);
}

static bool read_path(const Option *option, const char *text, void *value) {
    (void)option;
    *(const char **)value = text;
    return *text != '\0';
}

static bool read_seed(const Option *option, const char *text, void *value) {
    (void)option;
    errno = 0;
    *(uint64_t *)value = strtoull(text, NULL, 10);
    return *text && !text[strspn(text, "0123456789")] && errno == 0;
}

static bool read_skill(const Option *option, const char *text, void *value) {
    (void)option;
    int skill = names_find(NAMES_OF(skill_names), text);
    if (skill >= 0) *(Skill *)value = (Skill)skill;
    return skill >= 0;
}

static bool read_set(const Option *option, const char *text, void *value) {
    (void)option;
    Sets *sets = value;
    if (!strchr(text, '=') || sets->count == MOST_SETS) return false;
    sets->texts[sets->count++] = text;
    return true;
}

#define INTO(field) offsetof(Arguments, field)

const Option options[OPTION_COUNT] = {
    [OPTION_OUTPUT] = {"--output", "-o", NULL, "the file to write", "a file name", read_path,
                       INTO(output), 0, 0},
    [OPTION_AT] = {"--at", NULL, "X,Y", "look from here instead of from the player",
                   "two numbers, such as 2.5,4", read_point, INTO(at), 0, 0},
    [OPTION_FACING] = {"--facing", NULL, "DEG", "look this way: 0 is east, 90 is south",
                       "a number of degrees", read_unbounded, INTO(facing), 0, 0},
    [OPTION_PITCH] = {"--pitch", NULL, "DEG", "look up by this much, from -35 to 35",
                      "a number of degrees", read_float, INTO(pitch), -PLAYER_MAX_PITCH,
                      PLAYER_MAX_PITCH},
    [OPTION_FOV] = {"--fov", NULL, "DEG",
                    "the angle across a 16:9 picture, from 60 to 120 (default 90)",
                    "a number of degrees", read_float, INTO(field_of_view), 60, 120},
    [OPTION_SIZE] = {"--size", NULL, "WxH", "the picture's size (default 1280x720)",
                     "a size such as 1280x720, with sides", read_size, INTO(size), 1,
                     RENDER_MAX_SIDE},
    [OPTION_FULLSCREEN] = {"--fullscreen", .help = "fill the screen"},
    [OPTION_NO_HUD] = {"--no-hud", .help = "leave out the HUD and the weapon"},
    [OPTION_DEBUG] = {"--debug", .help = "draw what the machines know, as F3 does"},
    [OPTION_PLAN] = {"--plan", .help = "draw a labelled top view, with the route to the exit"},
    [OPTION_FORCE] = {"--force", .help = "overwrite the output if it exists"},
    [OPTION_TICKS] = {"--ticks", NULL, "N", "play for this many ticks; 60 make a second",
                      "a whole number", read_whole, INTO(ticks), 0, SCRIPT_MAX_TICKS},
    [OPTION_SCRIPT] = {"--script", NULL, "SCRIPT", "take the player's input from this file",
                       "a file name", read_path, INTO(script), 0, 0},
    [OPTION_BOT] = {"--bot", .help = "let the bot play"},
    [OPTION_RUNS] = {"--runs", NULL, "N",
                     "with --bot, play each level on N seeds and print a table", "a whole number",
                     read_whole, INTO(runs), 1, MOST_RUNS},
    [OPTION_RECORD] = {"--record", NULL, "SCRIPT",
                       "write the latest attempt to this file, for --script", "a file name",
                       read_path, INTO(record), 0, 0},
    [OPTION_SEED] = {"--seed", NULL, "N",
                     "the seed of the machines' chances (default 1, or the script's)",
                     "a whole number from 0 to 18446744073709551615", read_seed, INTO(seed), 0, 0},
    [OPTION_SKILL] = {"--skill", NULL, "SKILL",
                      "easy, normal or hard (default normal, or the script's)",
                      "easy, normal or hard", read_skill, INTO(skill), 0, 0},
    [OPTION_GOD] = {"--god", .help = "the player is hurt but never killed"},
    [OPTION_TRACE] = {"--trace", .help = "print a line after every tick"},
    [OPTION_THREADS] = {"--threads", NULL, "N", "draw on this many threads, up to 16 (default 1)",
                        "a whole number", read_whole, INTO(threads), 1, WORKERS_MAX},
    [OPTION_FRAMES] = {"--frames", NULL, "N", "how many frames make the turn (default 360)",
                       "a whole number", read_whole, INTO(frames), 1, MOST_FRAMES},
    [OPTION_PLAIN] = {"--plain",
                      .help = "use the plain C kernels, even where faster ones would run"},
    [OPTION_SET] = {"--set", NULL, "KEY=VALUE", "set one of the lesson's controls; may be repeated",
                    "KEY=VALUE, up to 64 times", read_set, INTO(settings), 0, 0},
    [OPTION_CONTROLS] = {"--controls", .help = "list the lesson's controls and their values"},
    [OPTION_VERSION] = {"--version", .help = "print the version"},
    [OPTION_HELP] = {"--help", "-h", .help = "print this help"},
};

Arguments arguments_defaults(void) {
    return (Arguments){.field_of_view = default_settings.field_of_view,
                       .size = {1280, 720},
                       .threads = 1,
                       .frames = 360};
}
