#include "app/home.h"

#include "app/report.h"
#include "platform/files.h"
#include "stock/font.h"

#include <string.h>

#define INSTALLED_HOME "share/tangent"

const char *home_find(Arena *arena) {
    const char *home = files_find_near_program("assets/" FONT_FILE, arena);
    const char *prefix = files_find_near_program(INSTALLED_HOME "/assets/" FONT_FILE, arena);
    bool is_installed = prefix && (!home || strlen(prefix) > strlen(home)); /* the nearer counts */
    if (is_installed) return arena_print(arena, "%s/" INSTALLED_HOME, prefix);
    if (!home)
        report_error(
            "cannot find the game's assets folder. It, or " INSTALLED_HOME
            " with it inside, must be beside the program or in a folder above it; to start the game from elsewhere, link to it instead of copying it");
    return home;
}

const char *home_campaign(const char *home, Arena *arena) {
    return arena_print(arena, "%s/maps/campaign", home);
}
