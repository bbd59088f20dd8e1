#include "app/store/progress.h"

#include "base/folder.h"
#include "base/hash.h"
#include "math/vector.h"
#include "platform/files.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define FILE_NAME "progress"
#define LEVEL_PREFIX "level."
enum { MOST_BYTES = 4 << 20 };

static void inspect(Record *record) {
    for (int index = 0; index < record->count; index++) {
        const char *name = record->fields[index].name;
        if (strncmp(name, LEVEL_PREFIX, strlen(LEVEL_PREFIX)) == 0)
            record_int(record, name, 0, INT_MAX, 0);
    }
}

static const RecordKind kind = {FILE_NAME, 1, MOST_BYTES, inspect};

static bool is_stock(const char *folder, const char *home, Arena *arena) {
    return files_are_same(folder, arena_print(arena, "%s/maps", home)) ||
           files_are_same(folder, arena_print(arena, "%s/maps/arena", home));
}

LevelKey level_key(const Campaign *campaign, const char *map, const char *home) {
    Arena arena = {0};
    const char *folder = path_folder(map, &arena);
    Hash hash = {0};
    hash_text(&hash, campaign ? campaign->name : "");
    hash_text(&hash, path_name(map));
    const char *real = path_real(folder, &arena);
    if (campaign ? strcmp(campaign->name, CAMPAIGN_UNNAMED) == 0 : !is_stock(folder, home, &arena))
        hash_text(&hash, real ? real : folder);
    arena_free(&arena);
    return (LevelKey){hash.value};
}

typedef struct {
    char text[64];
} FieldName;

static FieldName field_name(LevelKey key, const char *group, const char *what) {
    FieldName name;
    snprintf(name.text, sizeof name.text, LEVEL_PREFIX "%016" PRIx64 ".%s.%s", key.hash, group,
             what);
    return name;
}

static FieldName reached_name(LevelKey key) { return field_name(key, "any", "reached"); }

static int number_in(const Record *record, FieldName name) {
    long number = record->kind ? strtol(record_text(record, name.text, "0"), NULL, 10) : 0;
    return number > 0 && number <= INT_MAX ? (int)number : 0;
}

void progress_open(Progress *progress, Store *store) {
    *progress = (Progress){store, record_create(&kind)};
    store_read(store, FILE_NAME, &progress->record);
}

void progress_close(Progress *progress) {
    record_free(&progress->record);
    *progress = (Progress){0};
}

bool progress_has_reached(const Progress *progress, LevelKey key) {
    return number_in(&progress->record, reached_name(key)) > 0;
}

static Best best_in(const Record *record, LevelKey key, Skill skill) {
    return (Best){number_in(record, field_name(key, skill_names[skill], "ticks")),
                  number_in(record, field_name(key, skill_names[skill], "kills")),
                  number_in(record, field_name(key, skill_names[skill], "secrets"))};
}

Best progress_best(const Progress *progress, LevelKey key, Skill skill) {
    return best_in(&progress->record, key, skill);
}

/* A win of no ticks is only a visit. */
static void add_win(Record *record, LevelKey key, Skill skill, Best win) {
    record_set_int(record, reached_name(key).text, 1);
    if (win.ticks == 0) return;
    Best old = best_in(record, key, skill);
    const char *group = skill_names[skill];
    record_set_int(record, field_name(key, group, "ticks").text,
                   old.ticks > 0 ? min_int(old.ticks, win.ticks) : win.ticks);
    record_set_int(record, field_name(key, group, "kills").text, max_int(old.kills, win.kills));
    record_set_int(record, field_name(key, group, "secrets").text,
                   max_int(old.secrets, win.secrets));
}

/* The file is read afresh, since another running game may have added to it. */
Feats progress_win(Progress *progress, LevelKey key, Skill skill, Best win) {
    if (!progress->store) return (Feats){0};
    Best old = progress_best(progress, key, skill);
    Record stored = record_create(&kind);
    store_read(progress->store, FILE_NAME, &stored);
    add_win(&stored, key, skill, win);
    store_write(progress->store, FILE_NAME, &stored);
    record_free(&stored);
    add_win(&progress->record, key, skill, win);
    if (old.ticks == 0) return (Feats){0};
    return (Feats){.time = (win.ticks < old.ticks),
                   .kills = (win.kills > old.kills),
                   .secrets = (win.secrets > old.secrets)};
}

void progress_reach(Progress *progress, LevelKey key) {
    if (!progress_has_reached(progress, key)) progress_win(progress, key, SKILL_NORMAL, (Best){0});
}

static BestRun best_run_in(const Record *record, LevelKey key, Skill skill) {
    return (BestRun){number_in(record, field_name(key, skill_names[skill], "score")),
                     number_in(record, field_name(key, skill_names[skill], "wave"))};
}

BestRun progress_best_run(const Progress *progress, LevelKey key, Skill skill) {
    return best_run_in(&progress->record, key, skill);
}

/* Returns the bests that it has left. */
static BestRun add_run(Record *record, LevelKey key, Skill skill, BestRun run) {
    BestRun old = best_run_in(record, key, skill);
    BestRun best = {max_int(old.score, run.score), max_int(old.wave, run.wave)};
    record_set_int(record, field_name(key, skill_names[skill], "score").text, best.score);
    record_set_int(record, field_name(key, skill_names[skill], "wave").text, best.wave);
    return best;
}

Feats progress_end_run(Progress *progress, LevelKey key, Skill skill, BestRun run) {
    if (!progress->store || run.score == 0) return (Feats){0};
    Record stored = record_create(&kind);
    store_read(progress->store, FILE_NAME, &stored);
    BestRun old = add_run(&progress->record, key, skill, best_run_in(&stored, key, skill));
    add_run(&stored, key, skill, add_run(&progress->record, key, skill, run));
    store_write(progress->store, FILE_NAME, &stored);
    record_free(&stored);
    return (Feats){.score = run.score > old.score, .wave = run.wave > old.wave};
}
