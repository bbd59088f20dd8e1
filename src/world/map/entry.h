/* An entry: a kind and its keys, as in `pillar radius=0.4`. The legend gives one to each glyph, and
 * each line of [things] is one with a position. */
#pragma once

#include "base/words.h"
#include "world/level.h"
#include "world/map/fields.h"

/* A texture that the map leaves out is TEXTURE_NONE until the legend is finished. */
typedef struct {
    CellKind cell;
    bool has_thing;             /* which then stands on a floor cell */
    bool is_push_wall, is_lift; /* a kind of door, and a kind of floor */
    Thing thing;                /* a gate and a lift keep their signal in thing.waits */
    float to;                   /* a lift's other height, or NAN */
    bool once;                  /* whether a lift stays there */
    int harm;          /* of the ground; -1 if it is left out, until the legend is finished */
    int key;           /* the Key that a door needs */
    TextureId texture; /* of the wall, floor, door, exit or pillar itself */
    TextureId floor, ceiling, side, steep;
    uint32_t glyph; /* in the legend */
    Place place;    /* line 0 for a stock glyph */
} Entry;

typedef enum { ENTRY_IN_LEGEND, ENTRY_IN_THINGS } EntryHome;

/* With every key at its default. */
Entry entry_of_cell(CellKind kind);
Entry entry_of_thing(ThingKind kind);

bool entry_names_kind(const char *word);
const char *entry_cell_name(CellKind kind);
const char *entry_door_key_name(Key key);

/* The keys that a line of [things] takes for this kind, from 0 and then NULL. */
const char *entry_key_name(ThingKind kind, int index);
bool entry_key_is_texture(const char *key);

/* Begins an entry from its kind. False, with an error, if there is no such kind. */
bool entry_read_kind(MapReader *reader, Word kind, EntryHome home, Entry *entry);

void entry_read_keys(MapReader *reader, Snippet rest, EntryHome home, Entry *entry);
