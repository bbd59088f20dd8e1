#include "world/import.h"

#include "app/report.h"
#include "cli/commands.h"
#include "platform/files.h"
#include "platform/image_file.h"

#include <errno.h>
#include <string.h>

static bool save_map(const char *path, const char *map, bool force) {
    int failure = force ? 0 : file_claim(path);
    if (failure == EEXIST) {
        report_error("%s exists; give another name, or --force to overwrite it", path);
        return false;
    }
    if (failure == 0) {
        failure = file_replace(path, map, strlen(map));
        if (failure != 0 && !force) remove(path);
    }
    errno = failure;
    if (failure != 0) report_unwritten(path);
    return failure == 0;
}

static void print_result(const Arguments *arguments, Imported imported) {
    if (imported.note) {
        diagnostics_print_text(arguments->files[0], stderr);
        fprintf(stderr, ": note: %s\n", imported.note);
    }
    diagnostics_print_text(arguments->output, stdout);
    printf(": written, %d by %d cells\n", imported.width, imported.height);
}

Status command_import(const Arguments *arguments) {
    const char *input = arguments->files[0], *output = arguments->output;
    if (files_are_same(input, output)) {
        report_error("-o %s would overwrite the file that is being imported; give it another name",
                     output);
        return STATUS_USAGE;
    }
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Imported imported = {0};
    Text text;
    if (text_read_file(input, IMPORT_MAX_BYTES, &arena, &diagnostics, &text))
        imported =
            import_text(text, (ImportOptions){output, image_file_read}, &arena, &diagnostics);
    report_findings(&diagnostics);
    bool saved = imported.map && save_map(output, imported.map, arguments->given[OPTION_FORCE]);
    if (saved) print_result(arguments, imported);
    arena_free(&arena);
    return saved ? STATUS_OK : STATUS_FAILED;
}
