#include "app/home.h"

#include "app/report.h"
#include "platform/files.h"
#include "stock/font.h"

const char *home_find(Arena *arena) {
    const char *home = files_find_near_program("assets/" FONT_FILE, arena);
    if (!home)
        report_error(
            "cannot find the game's assets folder. It must be beside the program or in a folder above it; to start the game from elsewhere, link to it instead of copying it");
    return home;
}

const char *home_campaign(const char *home, Arena *arena) {
    return arena_print(arena, "%s/maps/campaign", home);
}
