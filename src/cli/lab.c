#include "lab/lab.h"
#include "app/home.h"
#include "app/report.h"
#include "cli/commands.h"
#include "platform/image_file.h"

static const Lesson *find_lesson(const char *name) {
    const Lesson *lesson = lesson_named(name);
    if (lesson) return lesson;
    report_error("there is no lesson '%s'. The lessons are:", name);
    for (int index = 0; index < lesson_count(); index++)
        fprintf(stderr, "  %-9s %s\n", lesson_at(index)->name, lesson_at(index)->summary);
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
    return true;
}

static Status print_controls(const Lab *lab) {
    for (int index = 0; index < lab->lesson->knob_count; index++) {
        const Knob *knob = &lab->lesson->knobs[index];
        char value[KNOB_TEXT_BYTES], wanted[KNOB_TEXT_BYTES];
        knob_write(knob, lab->state, value);
        knob_describe(knob, wanted);
        printf("%s=%s (%s)\n    %s\n", knob->name, value, wanted, knob->help);
    }
    return STATUS_OK;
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

Status command_lab(const Arguments *arguments) {
    const Lesson *lesson = find_lesson(arguments->files[0]);
    if (!lesson) return STATUS_USAGE;
    Arena arena = {0};
    const char *home = home_find(&arena);
    Status status = STATUS_FAILED;
    if (home) {
        Lab lab;
        AssetFolders folders = {.stock = arena_print(&arena, "%s/assets", home)};
        lab_open(&lab, lesson, (RendererOptions){folders, .load_image = image_file_read});
        status = !prepare(&lab, arguments)           ? STATUS_USAGE
                 : arguments->given[OPTION_CONTROLS] ? print_controls(&lab)
                                                     : draw_figure(&lab, arguments, &arena);
        lab_close(&lab);
    }
    arena_free(&arena);
    return status;
}
