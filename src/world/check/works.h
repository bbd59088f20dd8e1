/* A venue's mechanisms. They stand still during an expedition, as the deeds done so far have left
 * them. Only a lift that goes to and fro moves: it is always at the end that the runner would call
 * it to.
 *
 * A deed is what a sender waits for, or the ride on a lift that moves once when stepped on. Deeds
 * are numbered as level->things, and then as level->lifts. */
#pragma once

#include "world/check/venue.h"

typedef struct {
    bool fired;
    bool opens_a_way;  /* a door, a lift, a switch or a trigger waits for it */
    bool moves_ground; /* for good, which may close a way as well as open one */
    int senders_left;  /* its triggers count as one */
    bool has_trigger, is_triggered;
} Wire;

struct Works {
    Level *ground; /* the venue's level, to move lifts in */
    Wire *wires;   /* by Signal */
    const bool *done;
    int deed_count;
    /* Triggers and pickups that would move ground. They need no Use, so an expedition stops at
     * them. */
    const Fixture **tripwires;
    int tripwire_count;
    bool hides_secrets; /* push walls stay shut */
};

/* NULL for a level with no signal, lift, push wall or hazard. */
Works *works_create(const Level *level, Arena *arena);

/* Brings signals, gates and lifts to where these deeds leave them. `done` is kept, not copied. */
void works_set(const Venue *venue, const bool *done);

/* Brings each working lift beside these feet to its nearer end. */
void works_call_lifts(const Venue *venue, Vec3 feet);

/* Where these feet are once the lift that they may be on has come to rest. */
Vec3 works_settle(const Venue *venue, Vec3 feet);

/* The lift in a cell, if it is one that now goes to and fro. */
const Lift *works_shuttle(const Venue *venue, int cell);

/* The deed of riding the lift in a cell, if it has yet to move and will when stepped on. */
enum { NO_DEED = -1 };
int works_ride(const Venue *venue, int cell);

/* What the gate or lift in a cell waits for; SIGNAL_NONE for any other cell. */
Signal works_awaited(const Venue *venue, int cell);

/* Whether a move springs this trigger or takes this pickup. */
bool works_trips(const Venue *venue, const Fixture *sender, Vec3 from, Vec3 to, Keyring keys);

static inline bool works_has_fired(const Works *works, Signal signal) {
    return signal == SIGNAL_NONE || works->wires[signal].fired;
}

/* A machine that waits can be shot all the same. */
static inline Signal works_needed_by(const Thing *sender) {
    return thing_types[sender->kind].role == ROLE_MACHINE ? SIGNAL_NONE : sender->waits;
}
