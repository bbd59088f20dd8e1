/* Saving and loading, as the player does it. A save is taken between two frames, and goes to the
 * disk on another thread while play goes on. A zeroed Saves is ready. */
#pragma once

#include "app/store/slots.h"
#include "app/store/store.h"
#include "base/task.h"

/* All that the other thread touches. */
typedef struct {
    Store store; /* the same folder, with news of its own */
    Record record;
    int slot;
    bool makes_way; /* the autosave that is there becomes the earlier one */
    bool is_written;
} SaveJob;

/* The first look at the slots, which is also left to a thread. */
typedef struct {
    Store store;
    Slot *slots; /* SLOT_COUNT of them */
    int first;   /* those before it have been read already */
} SurveyJob;

typedef struct {
    Slot *slots; /* SLOT_COUNT of them, as they were last seen; NULL before the first look */
    Arena arena;
    Task task, survey_task;
    SaveJob job;
    SurveyJob survey;
    bool autosave_failed; /* the last time, and so need not be told of again */
    int chosen;           /* the slot that a question is about */
} Saves;

/* Once a frame, before the screen has the input. It heeds the keys for quick save and load. */
void saves_update(Session *session, const Input *input);

/* Waits until the last save is on the disk. */
void saves_stop(Session *session);

/* Reads as far as the first sound save, which tells the title whether to offer Continue. The rest
 * are read on another thread. */
void saves_start(Session *session);

/* Reads every slot again, since another running game may have saved. */
void saves_survey(Session *session);

/* These say so if they cannot. */
void saves_save(Session *session, int slot);
void saves_load(Session *session, int slot);

/* For the start of a level. A map played alone is not saved, so that trying one out never takes the
 * place of a campaign. */
void saves_autosave(Session *session);

/* The latest save that can be loaded, or NULL; and whether it is of the map on the stage. */
const Slot *saves_newest(const Session *session);
bool saves_newest_is_here(const Session *session);
void saves_load_newest(Session *session);
