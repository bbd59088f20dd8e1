#include "app/edit/edit.h"
#include "cli/commands.h"

Status command_edit(const Arguments *arguments) {
    WindowOptions window = {"Tangent", arguments->size.width, arguments->size.height,
                            RENDER_MAX_SIDE, .fullscreen = arguments->given[OPTION_FULLSCREEN]};
    const char *map = arguments->file_count > 0 ? arguments->files[0] : NULL;
    return edit_run(map, window) ? STATUS_OK : STATUS_FAILED;
}
