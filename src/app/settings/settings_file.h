/* Settings in the player's store, as settings.txt. Only what the player changes is written over
 * what is there, so a flag such as --fov lasts for one run, and two running games can both save. */
#pragma once

#include "app/settings/settings.h"
#include "app/store/store.h"

/* Whatever is missing or cannot be read has its default. The store tells of the latter. */
Settings settings_load(Store *store);

/* Whether they differ in anything that is stored. */
bool settings_differ(const Settings *first, const Settings *second);

/* Stores whatever is not as it was `before`. */
bool settings_save_changes(Store *store, const Settings *before, const Settings *now);
