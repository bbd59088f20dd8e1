/* All outside the game that the player's settings govern: the window's mode and pace, the lens, the
 * volume, rumble, screenshots and the frame-time display. The game and the editor's trial play both
 * run their frames through one:
 *
 *     rig_listen, (the game's update), rig_apply, rig_frame, (its drawing), rig_present, rig_rest
 */
#pragma once

#include "app/lens.h"
#include "app/screenshot.h"
#include "app/speaker.h"
#include "app/stage.h"
#include "app/store/store.h"
#include "platform/window.h"
#include "ui/dialog.h"
#include "ui/frame_meter.h"

#include <time.h>

typedef struct {
    Window *window; /* these three are borrowed */
    Store *store;
    Settings *settings;
    bool is_guest;     /* in the editor's window: nothing is then stored */
    bool forgets_size; /* which a flag gave, for this run alone */
    Settings applied, saved;
    double save_time; /* by the clock: when changes will have rested long enough to be stored */
    double frame_time, due_time; /* when the latest frame began, and the next one should */
    time_t frame_date; /* the same by the calendar, which runs on while the computer sleeps */
    float work_seconds;
    Lens lens;
    FrameMeter meter;
    Screenshot screenshot;
    bool wants_screenshot, rumbling, meter_is_up;
    Toast news; /* from this frame, for the caller to show; its text is empty if there is none */
} Rig;

/* The settings are as the window was opened, and count as stored already. */
void rig_open(Rig *rig, Window *window, Store *store, Settings *settings);

/* Stores whatever is still to be stored. */
void rig_close(Rig *rig);

/* Begins a frame with the input just polled, and returns the seconds since the last began. */
double rig_listen(Rig *rig, const Input *input, Speaker *speaker);

/* The keys for full screen, screenshots and the frame time. */
void rig_heed_keys(Rig *rig, const Input *input);

/* Carries out whatever has changed in the settings. `felt` is zero outside play. */
void rig_apply(Rig *rig, const Input *input, Speaker *speaker, Rumble felt);

/* Whether it needs a frame drawn even if nothing in the game has changed. */
bool rig_wants_frame(const Rig *rig);

/* As window_frame and window_present, for a frame in which the stage is drawn. */
Image rig_frame(Rig *rig, Stage *stage);
void rig_present(Rig *rig, Image frame, const Font *font);

/* Sleeps until the next frame is due. */
void rig_rest(Rig *rig);
