/* What the game adds to a saved level (sim/save.h), and what a list of saves shows of it: where it
 * is in its campaign, what the map has seen, the date and a small picture. */
#pragma once

#include "app/tour.h"
#include "base/record.h"

enum {
    SLOT_AUTO,
    SLOT_QUICK,
    SLOT_FIRST_NUMBERED,
    SLOT_EARLIER = SLOT_FIRST_NUMBERED + 8,
    SLOT_COUNT
};
enum { SLOT_PICTURE_WIDTH = 160, SLOT_PICTURE_HEIGHT = 90, SLOT_TEXT_BYTES = 96 };

typedef struct {
    const char *file, *label;
} SlotName;

extern const SlotName slot_names[SLOT_COUNT];

/* The rest is filled in only if the state is RECORD_SOUND. */
typedef struct {
    RecordState state;
    int serial; /* higher in a later save, even if the clock has been set back */
    char level[SLOT_TEXT_BYTES], campaign[SLOT_TEXT_BYTES]; /* names; the second may be empty */
    Skill skill;
    int ticks, earlier_ticks; /* in this level, and in those before it */
    int health;
    int64_t date;     /* seconds since 1970 */
    uint64_t map_key; /* tells maps apart */
    bool has_picture;
    uint32_t picture[SLOT_PICTURE_HEIGHT][SLOT_PICTURE_WIDTH];
} Slot;

extern const RecordKind slot_kind;

/* Fills a new record with the game as it stands. */
void slot_put(Record *record, const Session *session, int serial);

/* The last step before it is written. A save whose seal is whole need not be loaded to know that it
 * is undamaged. */
void slot_seal(Record *record);

void slot_describe(Slot *slot, Record *record, RecordState state);
bool slot_is_of_campaign(const Slot *slot, const Campaign *campaign);
uint64_t slot_map_key(const char *map_text);

/* Plays on from a record. At a fault in it the result is false, and nothing has changed. */
bool slot_resume(Session *session, Record *record);
