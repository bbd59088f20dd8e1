/* What is wrong with a level's mechanisms. A gate that stays shut is only a symptom, as a locked
 * door is, so the question passes on to whatever should send its signal. */
#include "world/check/inquiry.h"
#include "world/check/wording.h"

#define SAY(inquiry, place, ...)                                                                   \
    diagnostics_report((inquiry)->diagnostics, (inquiry)->severity, place, __VA_ARGS__)
#define MEND(inquiry, ...) diagnostics_mend((inquiry)->diagnostics, __VA_ARGS__)

static const char *name_of(const Thing *thing) {
    static const char *const keys[THING_KIND_COUNT] = {[THING_RED_KEY] = "red key",
                                                       [THING_YELLOW_KEY] = "yellow key",
                                                       [THING_BLUE_KEY] = "blue key"};
    return keys[thing->kind] ? keys[thing->kind] : thing_types[thing->kind].name;
}

static const char *signal_name(const Inquiry *inquiry, Signal signal) {
    return inquiry->venue->level->signal_names[signal];
}

static const char *waiter_in(const Venue *venue, int cell) {
    return venue_cell(venue, cell)->lift ? "lift" : "gate";
}

/* Signals that never fire */

static const char *ring_from(Inquiry *inquiry, Chain chain, int first) {
    const char *ring = signal_name(inquiry, chain.signals[chain.signal_count - 1]);
    for (int link = first; link < chain.signal_count; link++)
        ring = arena_print(inquiry->arena, "%s'%s needs '%s", ring, link > first ? ", which" : "",
                           signal_name(inquiry, chain.signals[link]));
    return ring;
}

/* `cell` is the gate or lift that the sought thing is behind, or NO_CELL if it waits itself. */
static void tell_of_ring(Inquiry *inquiry, Chain chain, int first, int cell) {
    const Thing *thing = chain.sought->thing;
    const char *signal = signal_name(inquiry, chain.signals[first]);
    bool is_alone = first == chain.signal_count - 1;
    if (!is_alone)
        SAY(inquiry, thing->place, "the signals wait for each other in a ring: '%s'",
            ring_from(inquiry, chain, first));
    else if (cell == NO_CELL)
        SAY(inquiry, thing->place, "this %s waits for '%s', which it must send itself",
            name_of(thing), signal);
    else
        SAY(inquiry, thing->place, "this %s is behind the %s that waits for it, by way of '%s'",
            name_of(thing), waiter_in(inquiry->venue, cell), signal);
    if (cell == NO_CELL) {
        MEND(inquiry, "take waits=%s off this %s", signal, name_of(thing));
    } else {
        Place place = wording_place(inquiry->venue, LAYER_GRID, cell);
        MEND(inquiry, "move this %s to the player's side of the %s at line %d, column %d",
             name_of(thing), waiter_in(inquiry->venue, cell), place.line, place.column);
    }
    inquiry_locate(inquiry, thing->position);
}

static void tell_of_lost_sender(Inquiry *inquiry, const Thing *thing) {
    const char *why = thing->kind == THING_CRANE ? "a crane cannot be destroyed"
                      : hunt_can_destroy(thing)  ? "it can be neither reached nor shot"
                                                 : "the player cannot get to it when it is ready";
    SAY(inquiry, thing->place, "this %s never sends '%s': %s", name_of(thing),
        signal_name(inquiry, thing->sends), why);
    MEND(inquiry, "%s",
         thing->kind == THING_CRANE ? "let something else send the signal"
                                    : "move it, or open a way to it");
    inquiry_locate(inquiry, thing->position);
}

static void blame_signal(Inquiry *inquiry, Signal signal, Chain chain, int cell);

static void blame_sender(Inquiry *inquiry, const Fixture *sender, Chain chain) {
    const Thing *thing = sender->thing;
    Signal needed = works_needed_by(thing);
    int cell = venue_cell_at(inquiry->venue, sender->position);
    Barrier first = {BARRIER_WALL, cell, cell};
    bool is_barred = barriers_before(&inquiry->barriers, cell, &first, 1) > 0;
    chain.sought = sender;
    if (needed != SIGNAL_NONE && !inquiry->story.ever_fired[needed])
        blame_signal(inquiry, needed, chain, NO_CELL);
    else if (!is_barred || thing->kind == THING_CRANE ||
             (hunt_can_destroy(thing) && first.kind == BARRIER_WALL))
        tell_of_lost_sender(inquiry, thing);
    else
        blame_way(inquiry, cell,
                  arena_print(inquiry->arena, "the %s on line %d, which sends '%s',",
                              name_of(thing), thing->place.line,
                              signal_name(inquiry, thing->sends)),
                  chain);
    inquiry->blamed[cell] = true;
}

static void tell_of_parted_senders(Inquiry *inquiry, const Thing *thing) {
    SAY(inquiry, thing->place,
        "'%s' needs this %s and its other senders, but a one-way drop or lift parts them",
        signal_name(inquiry, thing->sends), name_of(thing));
    MEND(inquiry, "add steps, a ramp or a lift to come back by, or move it");
    inquiry_locate(inquiry, thing->position);
}

/* One trigger is enough to ask after, since any would do. */
static void blame_senders(Inquiry *inquiry, Signal signal, Chain chain) {
    const Venue *venue = inquiry->venue;
    bool skips_triggers = venue->works->wires[signal].is_triggered, is_explained = false;
    const Thing *last = NULL;
    for (int index = 0; index < venue->fixture_count; index++) {
        const Thing *thing = venue->fixtures[index].thing;
        if (thing->sends != signal) continue;
        last = thing;
        if (inquiry->story.ever_done[index] || (thing->kind == THING_TRIGGER && skips_triggers))
            continue;
        skips_triggers |= thing->kind == THING_TRIGGER;
        is_explained = true;
        blame_sender(inquiry, &venue->fixtures[index], chain);
    }
    if (last && !is_explained) tell_of_parted_senders(inquiry, last);
}

static void blame_signal(Inquiry *inquiry, Signal signal, Chain chain, int cell) {
    for (int link = 0; link < chain.signal_count; link++) {
        if (chain.signals[link] != signal) continue;
        tell_of_ring(inquiry, chain, link, cell);
        return;
    }
    if (inquiry->signals_explained[signal] || chain.signal_count == COUNT_OF(chain.signals)) return;
    inquiry->signals_explained[signal] = true;
    chain.signals[chain.signal_count++] = signal;
    blame_senders(inquiry, signal, chain);
}

void wiring_blame(Inquiry *inquiry, Barrier barrier, const char *what, Chain chain) {
    int cell = barrier_mechanism(inquiry->venue, barrier);
    Signal signal = works_awaited(inquiry->venue, cell);
    if (signal != SIGNAL_NONE && !inquiry->story.ever_fired[signal])
        blame_signal(inquiry, signal, chain, cell);
    else if (expedition_entered(&inquiry->whole, barrier.from) && !inquiry->blamed[barrier.to])
        wording_report(inquiry->venue, barrier, inquiry->severity, what, inquiry->diagnostics);
}

void wiring_warn_of_signals(Inquiry *inquiry) {
    for (int signal = SIGNAL_NONE + 1; signal < inquiry->venue->level->signal_count; signal++)
        if (!inquiry->story.ever_fired[signal])
            blame_signal(inquiry, (Signal)signal, (Chain){0}, NO_CELL);
}

/* Traps and secrets */

static void warn_of_fatal_deed(Inquiry *inquiry, Fork fork) {
    const Level *level = inquiry->venue->level;
    if (fork.deed >= level->thing_count) {
        SAY(inquiry, level->lifts[fork.deed - level->thing_count].place,
            "a player who rides this lift at once cannot come back, and cannot win");
        MEND(inquiry, "take once=yes off it, or add another way back");
    } else {
        const Thing *thing = &level->things[fork.deed];
        SAY(inquiry, thing->place,
            "this %s can strand the player: '%s' moves a lift for good, and cuts off the way to win",
            name_of(thing), signal_name(inquiry, thing->sends));
        MEND(inquiry, "add a way round that lift, or let the signal come later");
    }
    inquiry_locate(inquiry, fork.feet);
}

/* A pit that kills is no trap: the player starts again. */
void wiring_warn_of_pitfalls(Inquiry *inquiry) {
    for (int index = 0; index < inquiry->story.pitfall_count; index++) {
        Pitfall pitfall = inquiry->story.pitfalls[index];
        Fork fork = pitfall.fork;
        if (fork.deed != NO_DEED)
            warn_of_fatal_deed(inquiry, fork);
        else if (venue_cell(inquiry->venue, fork.gateway)->harm == 0)
            traps_warn_of_drop(inquiry, fork.feet, fork.keys, pitfall.done);
    }
}

void wiring_warn_of_secret(Inquiry *inquiry, int cell) {
    SAY(inquiry, wording_place(inquiry->venue, LAYER_GRID, cell),
        "the level can be won only through a secret, such as this push wall");
    MEND(inquiry, "make it a door (D), or add a way that can be seen");
    wording_locate(inquiry->venue, cell, inquiry->diagnostics);
}
