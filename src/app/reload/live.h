/* What a session does when its map is saved: docs/reloading.md tells it as an author sees it. */
#pragma once

#include "app/session.h"

/* Begins to follow the stage's map, and to check it. Without this a session does neither. */
void live_start(Session *session);
void live_update(Session *session, double seconds);

/* For a stage that is about to leave its map. */
void live_leave(Session *session);

/* Waits for all that runs in the background. */
void live_stop(Session *session);

/* Takes the findings over, prints them, and puts them on the screen. */
void live_show(Notice *notice, Notice wording, Diagnostics *findings);
