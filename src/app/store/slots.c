#include "app/store/slots.h"

#include "app/session.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/utf8.h"
#include "platform/files.h"
#include "sim/save.h"
#include "sim/save/parts.h"

#include <string.h>
#include <time.h>

/* A picture is a letter for the top six bits of each pixel's red, green and blue. */
#define PICTURE_LETTERS "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_"
enum { CHANNELS = 3, CHANNEL_BITS = 8, DROPPED_BITS = 2, LETTER_MASK = 63 };
enum { PICTURE_PIXELS = SLOT_PICTURE_WIDTH * SLOT_PICTURE_HEIGHT };
#define SEAL "seal"
#define LATEST_DATE 32000000000 /* nearly the year 3000, where some C libraries stop */

const SlotName slot_names[SLOT_COUNT] = {
    {"save-auto", "AUTOSAVE"},
    {"save-quick", "QUICK SAVE"},
    {"save-1", "SLOT 1"},
    {"save-2", "SLOT 2"},
    {"save-3", "SLOT 3"},
    {"save-4", "SLOT 4"},
    {"save-5", "SLOT 5"},
    {"save-6", "SLOT 6"},
    {"save-7", "SLOT 7"},
    {"save-8", "SLOT 8"},
    {"save-earlier", "EARLIER AUTOSAVE"},
};

static const Shape index_shape = {SHAPE_WHOLE(0, CAMPAIGN_MOST_MAPS - 1)};
static const ShapeField tour_fields[] = {
    FIELD(Tour, index, index_shape),       FIELD(Tour, levels, count_shape),
    FIELD(Tour, ticks, count_shape),       FIELD(Tour, kills, count_shape),
    FIELD(Tour, machines, count_shape),    FIELD(Tour, shots, count_shape),
    FIELD(Tour, hits, count_shape),        FIELD(Tour, secrets, count_shape),
    FIELD(Tour, all_secrets, count_shape),
};
static const Shape tour_shape = {SHAPE_GROUP(Tour, tour_fields)};

/* A path within the game's own folder is kept relative to that, so that it is found again wherever
 * the game is installed. Any other is kept whole. */
static void put_path(Record *record, const char *name, const char *path, const char *home) {
    path = files_absolute(path, &record->arena);
    home = arena_print(&record->arena, "%s/", files_absolute(home, &record->arena));
    bool is_stock = strncmp(path, home, strlen(home)) == 0;
    record_set_text(record,
                    arena_print(&record->arena, "play.%s%s", is_stock ? "stock_" : "", name),
                    is_stock ? path + strlen(home) : path);
}

static const char *get_path(Record *record, const char *name, const char *home) {
    const char *stock =
        record_text(record, arena_print(&record->arena, "play.stock_%s", name), NULL);
    if (stock) return arena_print(&record->arena, "%s/%s", home, stock);
    return record_text(record, arena_print(&record->arena, "play.%s", name), NULL);
}

static void put_seen(Record *record, const Stage *stage) {
    int width = stage->level.width, count = width * stage->level.height;
    bool *seen = ARENA_NEW(&record->arena, bool, count);
    for (int cell = 0; cell < count; cell++)
        seen[cell] = explored_has(&stage->hud.explored, cell % width, cell / width);
    shape_write_set(record, "play.seen", seen, count);
}

static const char *hint_field(Record *record, int index, const char *part) {
    return arena_print(&record->arena, "play.hint.%d.%s", index, part);
}

static void put_hints(Record *record, const Hints *hints) {
    for (int index = 0; index < hints->count; index++) {
        record_set_text(record, hint_field(record, index, "text"), hints->queue[index].text);
        record_set_int(record, hint_field(record, index, "age"), hints->queue[index].age);
    }
}

static void get_hints(Record *record, Hints *hints) {
    for (int index = 0; index < HINTS_KEPT && hints->count == index; index++) {
        Hint *hint = &hints->queue[index];
        hints_add(hints, record_text(record, hint_field(record, index, "text"), ""), INK_TEXT);
        hint->age = (int)record_int(record, hint_field(record, index, "age"), 0, hint->lifetime, 0);
    }
}

static void put_picture(Record *record, const Session *session) {
    const Stage *stage = session->play.stage;
    Image image = image_create(&record->arena, SLOT_PICTURE_WIDTH, SLOT_PICTURE_HEIGHT);
    renderer_draw(stage->renderer, &stage->game,
                  view_of_player(&stage->game, 1, session->settings.field_of_view), image);
    char *text = ARENA_NEW(&record->arena, char, CHANNELS *PICTURE_PIXELS + 1);
    for (int at = 0; at < CHANNELS * PICTURE_PIXELS; at++) {
        int shift = at % CHANNELS * CHANNEL_BITS + DROPPED_BITS;
        text[at] = PICTURE_LETTERS[image.pixels[at / CHANNELS] >> shift & LETTER_MASK];
    }
    record_set_text(record, "play.picture", text);
}

void slot_put(Record *record, const Session *session, int serial) {
    const Stage *stage = session->play.stage;
    const Campaign *campaign = session->tour.campaign;
    const char *home = session->home;
    record_set_int(record, "play.serial", serial);
    record_set_int(record, "play.date", time(NULL));
    put_path(record, "map", stage->level.path, home);
    if (campaign) {
        put_path(record, "campaign", campaign->path, home);
        record_set_text(record, "play.campaign_name", campaign->name);
        shape_write(record, "play.tour", &tour_shape, &session->tour);
    }
    record_set_bool(record, "play.is_edited", session->play.is_edited);
    put_seen(record, stage);
    put_hints(record, &stage->hud.hints);
    save_put_game(record, &stage->game);
    put_picture(record, session);
}

/* A picture of another size or sort is simply not shown. */
static bool get_picture(const Record *record, uint32_t *pixels) {
    const char *text = record_text(record, "play.picture", "");
    if (strspn(text, PICTURE_LETTERS) != (size_t)CHANNELS * PICTURE_PIXELS) return false;
    for (int at = 0; at < CHANNELS * PICTURE_PIXELS; at++) {
        uint32_t level = (uint32_t)strcspn(PICTURE_LETTERS, (char[]){text[at], 0});
        pixels[at / CHANNELS] |= level << (at % CHANNELS * CHANNEL_BITS + DROPPED_BITS);
    }
    return true;
}

/* As many whole characters as fit, on one line. */
static void copy_name(char name[SLOT_TEXT_BYTES], const char *text) {
    char *end = name;
    while (*text && end + UTF8_LONGEST < name + SLOT_TEXT_BYTES) {
        uint32_t code = utf8_next(&text);
        end = utf8_put(end, utf8_is_control(code) ? ' ' : code);
    }
    *end = '\0';
}

bool slot_is_of_campaign(const Slot *slot, const Campaign *campaign) {
    char name[SLOT_TEXT_BYTES];
    copy_name(name, campaign->name);
    return strcmp(name, slot->campaign) == 0;
}

uint64_t slot_map_key(const char *map_text) {
    Hash hash = {0};
    hash_text(&hash, map_text);
    return hash.value;
}

void slot_describe(Slot *slot, Record *record, RecordState state) {
    *slot = (Slot){.state = state};
    if (state != RECORD_SOUND) return;
    SaveSummary summary = save_get_summary(record);
    copy_name(slot->level, summary.level);
    copy_name(slot->campaign, record_text(record, "play.campaign_name", ""));
    slot->skill = summary.skill;
    slot->ticks = summary.ticks;
    slot->health = summary.health;
    slot->map_key = slot_map_key(record_text(record, "map.text", ""));
    slot->date = record_int(record, "play.date", 0, LATEST_DATE, 0);
    slot->has_picture = get_picture(record, &slot->picture[0][0]);
    shape_read(record, "play.serial", &count_shape, &slot->serial, NULL);
    shape_read(record, "play.tour.ticks", &count_shape, &slot->earlier_ticks, NULL);
    if (record->fault) slot->state = RECORD_DAMAGED;
}

/* Levels may have been added to the campaign since, or moved. */
static void find_place(Tour *tour, const char *map) {
    const Campaign *campaign = tour->campaign;
    for (int step = 0; step < campaign->map_count; step++) {
        int index = (tour->index + step) % campaign->map_count;
        if (strcmp(path_name(campaign->maps[index]), path_name(map)) != 0) continue;
        tour->index = index;
        break;
    }
    tour_stay(tour);
}

/* A save that has been found to load. */
typedef struct {
    Level level;
    GameOptions options;
    Tour tour;
    bool is_edited;
    Hints hints;
    bool *seen; /* by cell, in the record's arena */
} Contents;

static bool unpack(Record *record, const char *map, Contents *contents) {
    Level *level = &contents->level;
    Game trial;
    *contents = (Contents){0};
    if (!save_get_level(record, map ? map : "saved.map", level)) return false;
    contents->seen = ARENA_NEW(&record->arena, bool, level->width * level->height);
    shape_read_set(record, "play.seen", contents->seen, level->width * level->height);
    get_hints(record, &contents->hints);
    contents->is_edited = record_bool(record, "play.is_edited", false);
    shape_read(record, "play.tour", &tour_shape, &contents->tour, NULL);
    if (!save_get_game(record, level, &trial)) {
        level_free(level);
        return false;
    }
    contents->options = trial.options;
    game_free(&trial);
    return true;
}

/* The stage has the level by now, in a new place, so its game is loaded a second time. */
static void restore_stage(Play *play, Record *record, const Contents *contents) {
    Stage *stage = play->stage;
    int width = stage->level.width;
    game_free(&stage->game);
    save_get_game(record, &stage->level, &stage->game);
    for (int cell = 0; cell < width * stage->level.height; cell++)
        if (contents->seen[cell]) explored_mark(&stage->hud.explored, cell % width, cell / width);
    stage->hud.hints = contents->hints;
    hud_resume(&stage->hud, &stage->game);
    play->tally = (Tally){stage->game.tick, stage->game.player};
    play->saved_tick = stage->game.tick;
    play->is_edited = contents->is_edited;
}

bool slot_resume(Session *session, Record *record) {
    const char *home = session->home;
    const char *campaign = get_path(record, "campaign", home);
    Contents contents;
    if (!unpack(record, get_path(record, "map", home), &contents)) return false;
    if (campaign && file_exists(campaign) && !folder_exists(campaign) && !file_is_plain(campaign))
        campaign = NULL; /* a pipe or a device might never answer */
    Hud *hud = &session->play.stage->hud;
    bool showed_map = hud->shows_map;
    tour_resume(session, contents.level, campaign, contents.tour, contents.options);
    if (session->tour.campaign) find_place(&session->tour, session->play.stage->level.path);
    restore_stage(&session->play, record, &contents);
    hud->shows_map = showed_map;
    return true;
}

static uint64_t seal_of(const Record *record) {
    Hash hash = {0};
    for (const RecordField *field = record->fields; field < record->fields + record->count;
         field++) {
        if (strcmp(field->name, SEAL) == 0) continue;
        hash_text(&hash, field->name);
        hash_text(&hash, field->value);
    }
    return hash.value;
}

void slot_seal(Record *record) {
    shape_write(record, SEAL, &bits_shape, &(uint64_t){seal_of(record)});
}

/* One that has been edited is sound if it can still be listed and loaded. */
static void inspect(Record *record) {
    uint64_t seal = 0;
    Contents contents;
    shape_read(record, SEAL, &bits_shape, &seal, NULL);
    if (record->fault || (record->count > 0 && seal == seal_of(record))) return;
    slot_describe(ARENA_NEW(&record->arena, Slot, 1), record, RECORD_SOUND);
    if (unpack(record, NULL, &contents)) level_free(&contents.level);
}

const RecordKind slot_kind = {"save", SAVE_VERSION, SAVE_MAX_BYTES, inspect};
