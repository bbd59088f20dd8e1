#include "app/screens/screen.h"

const ScreenType screen_save = {.heading = "SAVE", .items = {{"BACK", session_back}}};
const ScreenType screen_load = {.heading = "LOAD", .items = {{"BACK", session_back}}};
