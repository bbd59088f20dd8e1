#include "app/report.h"
#include "cli/commands.h"
#include "platform/image_file.h"
#include "world/map_reader.h"

static void check_texture(const OwnTexture *texture, Diagnostics *diagnostics) {
    Arena arena = {0};
    Image image;
    const char *problem = image_file_read(texture->path, &arena, &image);
    arena_free(&arena);
    if (!problem) return;
    diagnostics_report(diagnostics, SEVERITY_WARNING, texture->place,
                       "cannot read the image %s: %s", texture->path, problem);
    diagnostics_mend(diagnostics, "save it as PNG or JPEG, at most %d pixels on a side",
                     IMAGE_MAX_SIDE);
}

static void print_verdict(const char *path, int warnings) {
    diagnostics_print_text(path, stdout);
    if (warnings == 0)
        puts(": ok");
    else
        printf(": ok, with %d warning%s\n", warnings, warnings == 1 ? "" : "s");
}

static bool check_map(const char *path) {
    Diagnostics diagnostics = {0};
    Level level;
    if (map_read_file(path, &level, &diagnostics)) {
        for (int index = 0; index < level.own_texture_count; index++)
            check_texture(&level.own_textures[index], &diagnostics);
        level_free(&level);
    }
    int warnings = diagnostics.warnings;
    if (!report_findings(&diagnostics)) return false;
    print_verdict(path, warnings);
    fflush(stdout); /* so that it keeps its place among the next map's findings */
    return true;
}

Status command_check(const Arguments *arguments) {
    Status status = STATUS_OK;
    for (int index = 0; index < arguments->file_count; index++)
        if (!check_map(arguments->files[index])) status = STATUS_FAILED;
    return status;
}
