#include "world/check.h"
#include "app/report.h"
#include "cli/check/assets.h"
#include "cli/commands.h"
#include "platform/files.h"
#include "platform/image_file.h"
#include "world/campaign.h"
#include "world/map_reader.h"
#include "world/plural.h"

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
        printf(": ok, with %d warning%s\n", warnings, plural_ending(warnings));
}

/* Maps in one folder share its `assets`, which are told of with the first. */
typedef struct {
    Arena arena;
    const char *path; /* NULL until a map has been read */
} LastFolder;

static bool check_map(const char *path, LastFolder *last) {
    Diagnostics diagnostics = {0};
    Level level;
    if (map_read_file(path, &level, &diagnostics)) {
        for (int index = 0; index < level.own_texture_count; index++)
            check_texture(&level.own_textures[index], &diagnostics);
        if (!files_are_same(level.folder, last->path)) assets_check(&level, &diagnostics);
        last->path = arena_print(&last->arena, "%s", level.folder);
        CheckReport report = check_level(&level, &diagnostics);
        check_report_free(&report);
        level_free(&level);
    }
    int warnings = diagnostics.warnings;
    if (!report_findings(&diagnostics)) return false;
    print_verdict(path, warnings);
    fflush(stdout); /* so that it keeps its place among the next map's findings */
    return true;
}

static bool check_campaign(const char *path, LastFolder *last) {
    Diagnostics diagnostics = {0};
    Campaign campaign;
    bool read = campaign_read(path, &campaign, &diagnostics);
    bool sound = report_findings(&diagnostics);
    if (!read) return false;
    for (int index = 0; index < campaign.map_count; index++)
        sound &= check_map(campaign.maps[index], last);
    campaign_free(&campaign);
    return sound;
}

Status command_check(const Arguments *arguments) {
    Status status = STATUS_OK;
    LastFolder last = {0};
    for (int index = 0; index < arguments->file_count; index++) {
        const char *path = arguments->files[index];
        bool passed =
            campaign_is_meant(path) ? check_campaign(path, &last) : check_map(path, &last);
        if (!passed) status = STATUS_FAILED;
    }
    arena_free(&last.arena);
    return status;
}
