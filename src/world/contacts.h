/* All that a body could touch in one short move, each obstacle as a line that it must not cross.
 * Lengths are in cells. Only motion.c uses this, and it explains why lines are enough. */
#pragma once

#include "world/ground.h"
#include "world/motion.h"

enum { MAX_CONTACTS = 48 };

typedef struct {
    Vec2 normal; /* unit, toward the body */
    float gap;   /* negative where they overlap */
    /* A round obstacle falls away behind its line, so the line counts only once a move really meets
     * this circle, which is grown by the body's radius. A flat one has radius 0. */
    Circle outline;
    Vec2 spread; /* for a cell's corner, the signs of the way in which the cell goes on from it */
    bool counts;
} Contact;

typedef struct {
    const Mover *mover;
    const Surroundings *surroundings;
    Vec2 center;
    int column, row;
    float reach; /* anything with a wider gap cannot be met in this move */
    int count;   /* past MAX_CONTACTS they are counted, not kept */
    int door;
    Contact *list;
} Contacts;

static inline void contacts_add(Contacts *contacts, Contact contact) {
    if (contact.gap > contacts->reach) return;
    if (contacts->count < MAX_CONTACTS) contacts->list[contacts->count] = contact;
    contacts->count++;
}

/* So many cells east and south of the body's own. */
static inline const Cell *contacts_cell(const Contacts *contacts, int east, int south) {
    return level_cell(contacts->surroundings->level, contacts->column + east,
                      contacts->row + south);
}

/* That cell's height at a point measured from the north-west corner of the body's cell. */
static inline float contacts_ground(const Contacts *contacts, int east, int south, Vec2 point) {
    return ground_height_in(contacts_cell(contacts, east, south),
                            vec2_subtract(point, vec2((float)east, (float)south)));
}

/* Lists afresh all that is within `reach` of the mover's rim. */
void contacts_gather(Contacts *contacts, float reach);
