#include "world/check/story.h"

#include "world/check/inquiry.h"

#include <limits.h>
#include <string.h>

/* Effort is counted in spots. Past the first limit, only the first choice at each fork is tried. */
enum { SPOTS_FOR_CHOICES = 600000, SPOTS_IN_ALL = 6000000, SPOTS_FOR_AN_ACT = 200 };
enum { MOST_FORKS = 100, DEEPEST_FORK = 300, CLOSE_LOOKS = 3 };

typedef struct {
    Story story;
    const Venue *venue;
    Expedition expedition, *spare, *whole;
    Keyrings *home;       /* by cell: with a way back to where the act began, or to an exit */
    bool *tested;         /* by deed, and then by cell for drops: it has been tried as a trap */
    int allowance, ticks; /* the runner's, for one close look and for all that are to come */
    int effort, depth;
    int pitfall_capacity;
} Teller;

typedef struct {
    Vec3 feet;
    Keyring keys;
    const bool *done;
    const Milestone *way;
    bool is_thorough; /* it goes on after a win, and tests forks for traps */
    bool is_a_test;   /* a win is not the story's ending */
    int haven;        /* a cell that is as good as a win, or NO_CELL */
} Scene;

typedef struct {
    Fork *forks;
    int fork_count, drop_count; /* the drops come first */
    Keyring keys;               /* all that can be fetched and brought back */
    bool *done;                 /* by its end */
    const Milestone *way;
    bool has_news;
} Act;

static bool play(Teller *teller, Scene scene);

static bool *copy_deeds(const Teller *teller, const bool *done) {
    size_t count = (size_t)teller->venue->works->deed_count;
    return memcpy(ARENA_NEW(teller->expedition.arena, bool, count + 1), done, count);
}

static const Milestone *pass(Teller *teller, const Milestone *way, Fork fork, const bool *done) {
    Milestone *milestone = ARENA_NEW(teller->expedition.arena, Milestone, 1);
    *milestone = (Milestone){fork, done, way};
    return milestone;
}

static Fork fork_at(const Spot *spot, int deed) {
    return (Fork){spot->feet, spot->keys, deed, spot->cell};
}

/* One act */

static bool is_home(const Teller *teller, const Spot *spot) {
    return keyrings_have(teller->home[spot->cell], spot->keys);
}

static bool is_due(const Teller *teller, const Act *act, int deed) {
    const Thing *thing = &teller->venue->level->things[deed];
    const Works *works = teller->venue->works;
    if (thing->kind == THING_TRIGGER && works->wires[thing->sends].is_triggered) return false;
    return (thing->sends != SIGNAL_NONE || hunt_is_quarry(teller->venue->level, thing)) &&
           !act->done[deed] && works_has_fired(works, works_needed_by(thing));
}

/* Once from the ground and once from a lift, since the deed may be what moves that lift. */
static void offer(const Teller *teller, Act *act, Fork fork) {
    const Venue *venue = teller->venue;
    for (const Fork *other = act->forks; other < act->forks + act->fork_count; other++)
        if (other->deed == fork.deed &&
            venue_cell(venue, other->gateway)->lift == venue_cell(venue, fork.gateway)->lift)
            return;
    if (act->fork_count < 2 * MOST_FORKS) act->forks[act->fork_count++] = fork;
}

/* Of several machines that move ground together, only the last to fall is a fork. */
static void perform(Teller *teller, Act *act, Fork fork) {
    const Works *works = teller->venue->works;
    const Thing *thing = &teller->venue->level->things[fork.deed];
    Wire *wire = &works->wires[thing->sends];
    if (wire->moves_ground && (!hunt_can_destroy(thing) || wire->senders_left == 1)) {
        offer(teller, act, fork);
        return;
    }
    act->done[fork.deed] = true;
    wire->is_triggered |= thing->kind == THING_TRIGGER;
    act->has_news |= --wire->senders_left == 0 && wire->opens_a_way;
    if (wire->opens_a_way) act->way = pass(teller, act->way, fork, works->done);
}

static void act_at(Teller *teller, Act *act, const Spot *spot) {
    const Venue *venue = teller->venue;
    act->keys |= spot->keys;
    int ride = works_ride(venue, spot->cell);
    if (ride != NO_DEED) offer(teller, act, fork_at(spot, ride));
    for (const FixtureLink *link = venue->sites[spot->cell].pickups; link; link = link->next) {
        int deed = (int)(link->fixture - venue->fixtures);
        if (!is_due(teller, act, deed)) continue;
        works_call_lifts(venue, spot->feet);
        if (venue_gives(venue, link->fixture, spot->feet, spot->keys))
            perform(teller, act, fork_at(spot, deed));
    }
}

static bool trips(const Expedition *expedition, int deed, const Spot *spot) {
    Vec3 from = spot->parent == NO_SPOT ? spot->feet : expedition->spots[spot->parent].feet;
    return works_trips(expedition->venue, &expedition->venue->fixtures[deed], from, spot->feet,
                       spot->keys);
}

static const Spot *find_springer(const Teller *teller, int trigger) {
    const Expedition *expedition = &teller->expedition;
    for (const Spot *spot = expedition->spots; spot < expedition->spots + expedition->spot_count;
         spot++)
        if (is_home(teller, spot) && trips(expedition, trigger, spot)) return spot;
    return NULL;
}

/* The nearest, so that the route goes up to the switch. */
static const Spot *find_thrower(const Teller *teller, const Fixture *lever) {
    const Expedition *expedition = &teller->expedition;
    const Spot *best = NULL;
    float least = PLAYER_USE_REACH;
    for (const Spot *spot = expedition->spots; spot < expedition->spots + expedition->spot_count;
         spot++) {
        float distance = vec2_distance(vec3_plan(spot->feet), vec3_plan(lever->position));
        if (distance >= least || !is_home(teller, spot)) continue;
        works_call_lifts(teller->venue, spot->feet);
        if (venue_gives(teller->venue, lever, spot->feet, spot->keys))
            best = spot, least = distance;
    }
    return best;
}

static const Spot *find_doer(const Teller *teller, int deed) {
    const Fixture *fixture = &teller->venue->fixtures[deed];
    const Thing *thing = fixture->thing;
    if (thing->kind == THING_TRIGGER) return find_springer(teller, deed);
    if (thing->kind == THING_SWITCH) return find_thrower(teller, fixture);
    bool is_target = hunt_can_destroy(thing) || thing->kind == THING_SPAWN;
    return is_target ? hunt_vantage(&teller->expedition, teller->home, thing) : NULL;
}

static void act_from_afar(Teller *teller, Act *act, int deed) {
    const Expedition *expedition = &teller->expedition;
    const Spot *spot = find_doer(teller, deed);
    if (spot) perform(teller, act, fork_at(spot, deed));
    const Spot *tripped = &expedition->trips[deed];
    if (tripped->parent != NO_SPOT && is_home(teller, &expedition->spots[tripped->parent]))
        offer(teller, act,
              (Fork){tripped->feet, tripped->keys, deed, expedition->spots[tripped->parent].cell});
}

static Act play_act(Teller *teller, Scene scene) {
    const Expedition *expedition = &teller->expedition;
    Act act = {ARENA_NEW(expedition->arena, Fork, 2 * MOST_FORKS),
               .done = copy_deeds(teller, scene.done), .way = scene.way};
    int drops[MOST_FORKS];
    memset(teller->home, 0, (size_t)teller->venue->cell_count);
    traps_mark_safe(expedition, 0, teller->home);
    traps_mark_safe(expedition, expedition->end, teller->home);
    act.drop_count =
        traps_find(expedition, teller->spare, teller->home, drops, MOST_FORKS, INT_MAX);
    for (; act.fork_count < act.drop_count; act.fork_count++)
        act.forks[act.fork_count] = fork_at(&expedition->spots[drops[act.fork_count]], NO_DEED);
    for (int deed = 0; deed < teller->venue->fixture_count; deed++)
        if (is_due(teller, &act, deed)) act_from_afar(teller, &act, deed);
    for (const Spot *spot = expedition->spots; spot < expedition->spots + expedition->spot_count;
         spot++)
        if (is_home(teller, spot)) act_at(teller, &act, spot);
    return act;
}

/* The whole story */

static void set_stage(Teller *teller, const bool *done) {
    const Works *works = teller->venue->works;
    works_set(teller->venue, done);
    for (int deed = 0; deed < works->deed_count; deed++)
        teller->story.ever_done[deed] |= done[deed];
    for (int signal = 0; signal < teller->venue->level->signal_count; signal++)
        teller->story.ever_fired[signal] |= works->wires[signal].fired;
}

static void look_round(Teller *teller, Scene scene, bool closely) {
    const Venue *venue = teller->venue;
    Expedition *expedition = &teller->expedition;
    set_stage(teller, scene.done);
    int ticks = expedition->spare_ticks = closely ? min_int(teller->allowance, teller->ticks) : 0;
    expedition_run(expedition, works_settle(venue, scene.feet), scene.keys, (Errand){0});
    if (closely) teller->ticks -= ticks - max_int(expedition->spare_ticks, 0);
    teller->effort += SPOTS_FOR_AN_ACT + expedition->spot_count;
    if (teller->whole) expedition_absorb(teller->whole, expedition);
}

static bool is_cleared(const Level *level, const bool *done) {
    for (int index = 0; index < level->thing_count; index++)
        if (hunt_is_quarry(level, &level->things[index]) && !done[index]) return false;
    return !level->has_exit;
}

static bool wins_here(Teller *teller, Scene scene) {
    const Expedition *expedition = &teller->expedition;
    if (scene.haven != NO_CELL && expedition_entered(expedition, scene.haven)) return true;
    if (expedition->end == NO_SPOT && !is_cleared(teller->venue->level, scene.done)) return false;
    Fork last = fork_at(&expedition->spots[max_int(expedition->end, 0)], NO_DEED);
    if (!scene.is_a_test && !teller->story.ending)
        teller->story.ending = pass(teller, scene.way, last, copy_deeds(teller, scene.done));
    return true;
}

static bool play_fork(Teller *teller, Scene scene, Fork fork) {
    fork.keys |= scene.keys;
    scene.way = pass(teller, scene.way, fork, copy_deeds(teller, scene.done));
    scene.feet = fork.feet;
    scene.keys = fork.keys;
    if (fork.deed != NO_DEED) {
        bool *done = copy_deeds(teller, scene.done);
        done[fork.deed] = true;
        scene.done = done;
    }
    teller->depth++;
    bool won = play(teller, scene);
    teller->depth--;
    return won;
}

/* Each fork is tried when it is first offered, which is when the player has least. */
static void test_forks(Teller *teller, Scene scene, const Act *act) {
    const Venue *venue = teller->venue;
    Story *story = &teller->story;
    int origin = venue_cell_at(venue, scene.feet);
    scene.is_thorough = false;
    scene.is_a_test = true;
    for (const Fork *fork = act->forks; fork < act->forks + act->fork_count; fork++) {
        bool is_drop = fork->deed == NO_DEED;
        bool *tested =
            &teller->tested[is_drop ? venue->works->deed_count + fork->gateway : fork->deed];
        if (*tested || teller->effort > SPOTS_FOR_CHOICES) continue;
        *tested = true;
        scene.haven = is_drop ? origin : NO_CELL;
        if (play_fork(teller, scene, *fork) || teller->effort > SPOTS_FOR_CHOICES) continue;
        story->pitfalls =
            arena_grow(teller->expedition.arena, story->pitfalls, story->pitfall_count,
                       &teller->pitfall_capacity, sizeof(Pitfall));
        story->pitfalls[story->pitfall_count++] = (Pitfall){*fork, scene.done};
    }
}

/* Deeds first. A story that is won after one of them meets all the other forks again. */
static bool play_forks(Teller *teller, Scene scene, const Act *act) {
    bool won = false;
    scene.keys |= act->keys;
    for (int tried = 0; tried < act->fork_count; tried++) {
        Fork fork = act->forks[(act->drop_count + tried) % act->fork_count];
        if (tried > 0 && teller->effort > SPOTS_FOR_CHOICES) break;
        if (!play_fork(teller, scene, fork)) continue;
        if (fork.deed != NO_DEED || !scene.is_thorough) return true;
        won = true;
    }
    return won;
}

/* The dear moves are tried only when nothing is left to do but drop. */
static bool play(Teller *teller, Scene scene) {
    int earlier_pitfalls = teller->story.pitfall_count;
    bool won = false;
    Act act;
    for (bool closely = false;; closely = !act.has_news) {
        teller->story.is_cut_short |= teller->effort > SPOTS_IN_ALL || teller->depth > DEEPEST_FORK;
        if (teller->story.is_cut_short) return won;
        look_round(teller, scene, closely);
        won |= wins_here(teller, scene);
        if (won && !scene.is_thorough) return true;
        act = play_act(teller, scene);
        if (scene.is_thorough) test_forks(teller, scene, &act);
        act.has_news |= !won && is_cleared(teller->venue->level, act.done);
        scene.done = act.done;
        scene.way = act.way;
        if (!act.has_news && (closely || act.fork_count > act.drop_count)) break;
    }
    set_stage(teller, scene.done);
    won |= play_forks(teller, scene, &act);
    if (!won) teller->story.pitfall_count = earlier_pitfalls; /* the way in is the trap */
    return won;
}

static Story tell(const Venue *venue, Expedition *whole, Expedition *spare, int allowance) {
    Arena *arena = spare->arena;
    int deed_count = venue->works->deed_count;
    Teller teller = {{.ever_done = ARENA_NEW(arena, bool, deed_count + 1),
                      .ever_fired = ARENA_NEW(arena, bool, venue->level->signal_count + 1)},
                     venue,
                     expedition_create(venue, 0, arena),
                     spare,
                     whole,
                     ARENA_NEW(arena, Keyrings, venue->cell_count),
                     ARENA_NEW(arena, bool, deed_count + venue->cell_count),
                     allowance,
                     .ticks = CLOSE_LOOKS * allowance};
    play(&teller, (Scene){venue->level->start, .done = ARENA_NEW(arena, bool, deed_count + 1),
                          .is_thorough = whole != NULL, .haven = NO_CELL});
    return teller.story;
}

Story story_explore(Expedition *whole, Expedition *spare, int allowance) {
    return tell(whole->venue, whole, spare, allowance);
}

Story story_win(const Venue *venue, Expedition *spare, int allowance) {
    return tell(venue, NULL, spare, allowance);
}
