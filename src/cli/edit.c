#include "cli/commands.h"

Status command_edit(const Arguments *arguments) {
    (void)arguments;
    return STATUS_FAILED;
}
