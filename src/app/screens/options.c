#include "app/screens/screen.h"

const ScreenType screen_options = {.heading = "OPTIONS", .items = {{"BACK", session_back}}};
const ScreenType screen_bindings = {.heading = "CONTROLS", .items = {{"BACK", session_back}}};
