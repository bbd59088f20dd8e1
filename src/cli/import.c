#include "cli/commands.h"

Status command_import(const Arguments *arguments) {
    (void)arguments;
    return STATUS_FAILED;
}
