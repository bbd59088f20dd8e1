#include "lab/lab.h"
#include "app/home.h"
#include "app/report.h"
#include "cli/commands.h"
#include "platform/image_file.h"

static void list_lessons(void) {
    for (int index = 0; index < lesson_count(); index++)
        fprintf(stderr, "  %-9s %s\n", lesson_at(index)->name, lesson_at(index)->summary);
}

static const Lesson *find_lesson(const char *name) {
    const Lesson *lesson = lesson_named(name);
    if (lesson) return lesson;
    report_error("there is no lesson '%s'. The lessons are:", name);
    list_lessons();
    return NULL;
}

/* As --set and --ticks ask. */
static bool prepare(Lab *lab, const Arguments *arguments) {
    char problem[SHEET_CAPTION_BYTES];
    for (int index = 0; index < arguments->settings.count; index++) {
        if (lab_set(lab, arguments->settings.texts[index], problem)) continue;
        report_error("%s", problem);
        return false;
    }
    for (int tick = 0; tick < arguments->ticks; tick++) lab->lesson->step(lab->state);
    lab->paused = arguments->given[OPTION_TICKS];
    return true;
}

static void print_controls(const Lab *lab) {
    for (int index = 0; index < lab->lesson->knob_count; index++) {
        const Knob *knob = &lab->lesson->knobs[index];
        char value[KNOB_TEXT_BYTES], wanted[KNOB_TEXT_BYTES];
        knob_write(knob, lab->state, value);
        knob_describe(knob, wanted);
        printf("%s=%s (%s)\n    %s\n", knob->name, value, wanted, knob->help);
    }
}

static Status draw_figure(Lab *lab, const Arguments *arguments, Arena *arena) {
    Font font;
    const char *path = asset_path(lab->options.folders, FONT_FILE, arena);
    const char *problem = font_load(&font, path, image_file_read);
    if (problem) {
        report_error("cannot read %s: %s", path, problem);
        return STATUS_FAILED;
    }
    Image frame = image_create(arena, arguments->size.width, arguments->size.height);
    lab_draw(lab, &font, frame);
    font_free(&font);
    if (image_file_write(arguments->output, frame)) return STATUS_OK;
    report_unwritten(arguments->output);
    return STATUS_FAILED;
}

static bool lacks_lesson(const Arguments *arguments) {
    static const OptionId needy[] = {OPTION_OUTPUT, OPTION_SET, OPTION_TICKS, OPTION_CONTROLS};
    for (int index = 0; index < COUNT_OF(needy); index++) {
        if (!arguments->given[needy[index]]) continue;
        report_error("%s needs the name of a lesson. The lessons are:", options[needy[index]].name);
        list_lessons();
        return true;
    }
    return false;
}

static Status run_lab(const Arguments *arguments, const Lesson *lesson, Lab *lab, Arena *arena) {
    const char *home = home_find(arena);
    if (!home) return STATUS_FAILED;
    if (lesson) {
        AssetFolders folders = {.stock = arena_print(arena, "%s/assets", home)};
        lab_open(lab, lesson, (RendererOptions){folders, .load_image = image_file_read});
        if (!prepare(lab, arguments)) return STATUS_USAGE;
        if (arguments->given[OPTION_CONTROLS]) print_controls(lab);
        if (arguments->output) return draw_figure(lab, arguments, arena);
        if (arguments->given[OPTION_CONTROLS]) return STATUS_OK;
    }
    return command_play_lessons(arguments, home_campaign(home, arena), lab);
}

Status command_lab(const Arguments *arguments) {
    bool is_named = arguments->file_count > 0;
    const Lesson *lesson = is_named ? find_lesson(arguments->files[0]) : NULL;
    if (is_named ? !lesson : lacks_lesson(arguments)) return STATUS_USAGE;
    Arguments fileless = *arguments; /* a lesson's name is not a file's */
    fileless.file_count = 0;
    if (!command_may_write(&fileless, OPTION_OUTPUT, arguments->output)) return STATUS_USAGE;
    Arena arena = {0};
    Lab lab = {0};
    Status status = run_lab(&fileless, lesson, &lab, &arena);
    lab_close(&lab);
    arena_free(&arena);
    return status;
}
