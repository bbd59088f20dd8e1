#include "fuzz/targets.h"

#include "app/settings/settings_file.h"
#include "app/store/progress.h"
#include "app/store/slots.h"
#include "base/utf8.h"
#include "platform/image_file.h"
#include "sim/save.h"
#include "sim/script/json_trace.h"
#include "sim/script/script.h"
#include "sound/sound_file.h"
#include "support/studio.h"
#include "ui/plan/poster.h"
#include "world/import.h"
#include "world/map_reader.h"

#include <stdlib.h>
#include <string.h>

enum { TICKS = 48, TICKS_PER_COMMAND = 12, STAND_IN_SIDE = 2 };
enum { FRAME_WIDTH = 49, FRAME_HEIGHT = 27 };
#define MAP_PATH "tests/maps/shared.map"
#define FIRST_MAP "#####\n#@.D#\n#...#\n#####\n"

static void require(const Range *range, bool kept, const char *promise) {
    if (kept) return;
    diagnostics_print(&range->findings, stdout);
    printf("broken promise: %s\n", promise);
    fflush(stdout);
    abort();
}

static const char *load_stand_in(const char *path, Arena *arena, Image *image) {
    const SpriteSheet *sheet = sheet_at_path(path);
    int columns = sheet ? sheet->views : 1, rows = sheet ? sheet->frames * sheet->elevations : 1;
    if (!arena || strstr(path, ".glow.")) return NO_SUCH_PICTURE;
    *image = picture_of_one_color(arena, STAND_IN_SIDE * columns, STAND_IN_SIDE * rows, UINT32_MAX);
    return NULL;
}

static const char *write_file(Range *range, const char *name, const char *bytes, size_t length) {
    const char *path = arena_print(&range->findings.arena, "%s%s", range->folder, name);
    FILE *file = fopen(path, "wb");
    require(range, file && fwrite(bytes, 1, length, file) == length && fclose(file) == 0,
            "the scratch folder can be written");
    return path;
}

void range_open(Range *range, const char *folder) {
    *range = (Range){.transcript = tmpfile()};
    range->folder = arena_print(&range->arena, "%s/", folder);
    Stage *stage = range->stage = ARENA_NEW(&range->arena, Stage, 1);
    stage->folders.stock = "assets";
    stage->brake = brake_create(NULL, &stage->arena);
    require(
        range,
        map_read_text(MAP_PATH, FIRST_MAP, strlen(FIRST_MAP), &stage->level, &range->findings) &&
            !font_load(&stage->font, "assets/" FONT_FILE, image_file_read),
        "the stage opens");
    game_start(&stage->game, &stage->level, GAME_DEFAULT_OPTIONS);
    stage->renderer = renderer_create(
        &stage->level, (RendererOptions){stage->folders, .load_image = load_stand_in},
        &range->findings);
    write_file(range, "a.map", FIRST_MAP, strlen(FIRST_MAP));
}

void range_close(Range *range) {
    stage_close(range->stage);
    thumbnails_free(&range->thumbnails);
    diagnostics_free(&range->findings);
    fclose(range->transcript);
    arena_free(&range->arena);
}

static void play(Range *range, const Script *script) {
    static const Command commands[TICKS / TICKS_PER_COMMAND] = {
        {BUTTON_FORWARD | BUTTON_RUN | BUTTON_USE, 0, {0, 0}, 0, 0},
        {BUTTON_FORWARD | BUTTON_FIRE, 0, {-20, 45}, 7, -2},
        {BUTTON_LEFT | BUTTON_RUN | BUTTON_USE, 2, {0, 0}, -11, 3},
        {BUTTON_BACK | BUTTON_FIRE, 0, {0, 0}, 4, -1},
    };
    Stage *stage = range->stage;
    for (int tick = 0; tick < TICKS; tick++) {
        stage_tick(stage,
                   script ? script_command(script, tick) : commands[tick / TICKS_PER_COMMAND]);
        if (tick % TICKS_PER_COMMAND == 0) json_trace_write(&stage->game, range->transcript);
    }
}

static void draw(Range *range) {
    uint32_t pixels[FRAME_WIDTH * FRAME_HEIGHT];
    Stage *stage = range->stage;
    stage->hud.shows_map = game_hash(&stage->game) % 4 == 0;
    stage_draw_with_hud(stage, &default_settings, stage_view(stage, &default_settings, 0.5f),
                        (Image){pixels, FRAME_WIDTH, FRAME_HEIGHT, FRAME_WIDTH});
}

static void check_and_draw_plan(Range *range) {
    uint32_t pixels[FRAME_WIDTH * FRAME_HEIGHT];
    const Stage *stage = range->stage;
    CheckReport report = check_level(&stage->level, &range->findings);
    thumbnails_load(&range->thumbnails, &stage->level, stage->folders, load_stand_in);
    poster_draw(
        &(Poster){&stage->level, &range->thumbnails, &stage->font, &report, &range->findings},
        (Image){pixels, FRAME_WIDTH, FRAME_HEIGHT, FRAME_WIDTH});
    check_report_free(&report);
}

const char *range_save(const Range *range, Arena *arena) {
    Record record = record_create(&slot_kind);
    save_put_game(&record, &range->stage->game);
    const char *text = arena_print(arena, "%s", record_print(&record));
    record_free(&record);
    return text;
}

static void require_save_to_load(Range *range) {
    const char *text = range_save(range, &range->findings.arena);
    fputs(text, range->transcript);
    Record record = record_create(&(RecordKind){"save", SAVE_VERSION, SAVE_MAX_BYTES, NULL});
    Game game;
    bool loaded = record_parse(&record, text, strlen(text)) == RECORD_SOUND &&
                  save_get_game(&record, &range->stage->level, &game);
    require(range, loaded, record.fault);
    require(range, game_hash(&game) == game_hash(&range->stage->game), "a save loads as it was");
    require(range, strcmp(record_text(&record, "map.text", ""), range->stage->level.text) == 0,
            "a map's text stays text in a save");
    game_free(&game);
    record_free(&record);
}

static bool use_map(Range *range, const char *bytes, size_t length) {
    Level level;
    if (!map_read_text(MAP_PATH, bytes, length, &level, &range->findings)) return false;
    range->stage->game.options = GAME_DEFAULT_OPTIONS;
    stage_change_level(range->stage, level, &range->findings);
    check_and_draw_plan(range);
    play(range, NULL);
    draw(range);
    require_save_to_load(range);
    return true;
}

/* Most changes to a save leave its map alone, and baking the light again would take most of the
 * time. */
static void use_level(Range *range, Level level) {
    if (strcmp(level.text, range->stage->level.text) != 0) {
        stage_change_level(range->stage, level, &range->findings);
        return;
    }
    level_free(&level);
    stage_restart(range->stage);
}

static bool use_save(Range *range, const char *bytes, size_t length) {
    Stage *stage = range->stage;
    Record record = record_create(&slot_kind);
    Slot *slot = ARENA_NEW(&record.arena, Slot, 1);
    slot_describe(slot, &record, record_parse(&record, bytes, length));
    Level level;
    Game game;
    bool loaded = slot->state == RECORD_SOUND && save_get_level(&record, MAP_PATH, &level);
    if (loaded) use_level(range, level);
    loaded = loaded && save_get_game(&record, &stage->level, &game);
    record_free(&record);
    if (!loaded) return false;
    game_free(&stage->game);
    stage->game = game;
    hud_resume(&stage->hud, &stage->game);
    draw(range);
    play(range, NULL);
    draw(range);
    check_and_draw_plan(range);
    return true;
}

static bool import_as(Range *range, const char *name, const char *bytes, size_t length) {
    Arena arena = {0};
    Text text;
    Imported imported = {0};
    if (text_from_bytes(name, bytes, length, IMPORT_MAX_BYTES, &arena, &range->findings, &text))
        imported =
            import_text(text, (ImportOptions){MAP_PATH, image_file_read}, &arena, &range->findings);
    if (imported.map) {
        Level level;
        require(
            range,
            map_read_text(MAP_PATH, imported.map, strlen(imported.map), &level, &range->findings),
            "what is imported reads as a map");
        level_free(&level);
    }
    arena_free(&arena);
    return imported.map;
}

/* The name's ending chooses the reader, so each is tried. */
static bool use_import(Range *range, const char *bytes, size_t length) {
    static const char *const names[] = {"a.cub", "a.csv", "a.c"};
    int accepted = 0;
    for (int index = 0; index < COUNT_OF(names); index++) {
        accepted += import_as(range, names[index], bytes, length);
        diagnostics_print(&range->findings, range->transcript);
        diagnostics_free(&range->findings);
    }
    return accepted > 0;
}

static bool use_script(Range *range, const char *bytes, size_t length) {
    Script script;
    if (!script_read_text("script.txt", bytes, length, &script, &range->findings)) return false;
    range->stage->game.options = script.options;
    stage_restart(range->stage);
    play(range, &script);
    stage_tick(range->stage, script_command(&script, max_int(script.ticks - 1, 0)));
    draw(range);
    script_free(&script);
    return true;
}

/* The same bytes stand for both files, and the first line decides which of them is sound. */
static bool use_settings(Range *range, const char *bytes, size_t length) {
    write_file(range, "settings.txt", bytes, length);
    write_file(range, "progress.txt", bytes, length);
    Store store = {.folder = range->folder};
    Settings settings = settings_load(&store);
    bool has_settings = store.news_count == 0;
    if (has_settings) {
        require(range, settings_save_changes(&store, &settings, &settings), "settings are written");
        Settings again = settings_load(&store);
        require(range, store.news_count == 0 && !settings_differ(&settings, &again),
                "settings come back as they were");
    }
    Progress progress;
    progress_open(&progress, &store);
    bool has_progress = !has_settings && store.news_count == 1;
    if (has_progress) progress_win(&progress, (LevelKey){1}, SKILL_HARD, (Best){1, 1, 1});
    progress_close(&progress);
    store_close(&store);
    return has_settings || has_progress;
}

static bool use_campaign(Range *range, const char *bytes, size_t length) {
    Campaign campaign;
    if (!campaign_read(write_file(range, CAMPAIGN_LIST, bytes, length), &campaign,
                       &range->findings))
        return false;
    require(range, campaign.map_count > 0, "a campaign has a map");
    level_key(&campaign, campaign.maps[campaign.map_count - 1], ".");
    font_width(&range->stage->font, campaign.name, (TextStyle){.size = 1});
    campaign_free(&campaign);
    return true;
}

/* Only the measuring is the project's own. The decoders are the library's. */
static bool use_sound(Range *range, const char *bytes, size_t length) {
    double seconds = 0;
    if (sound_file_measure(write_file(range, "a.wav", bytes, length), &seconds)) return false;
    require(range, isfinite(seconds) && seconds >= 0, "a sound has a length");
    return true;
}

const Target targets[TARGET_COUNT] = {
    {"maps", use_map},       {"saves", use_save},        {"imports", use_import},
    {"scripts", use_script}, {"settings", use_settings}, {"campaigns", use_campaign},
    {"sounds", use_sound},
};

static bool is_obeyed_by_terminals(uint32_t code) {
    return (code < ' ' && code != '\n') || (code >= 0x7f && code <= 0x9f) || code == 0x61c ||
           code == 0x200e || code == 0x200f || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069) || code == UTF8_MALFORMED;
}

bool is_only_text(const char *text, size_t length) {
    for (const char *at = text; at < text + length;)
        if (is_obeyed_by_terminals(utf8_next(&at))) return false;
    return true;
}

bool range_try(Range *range, const Target *target, const char *bytes, size_t length) {
    diagnostics_free(&range->findings);
    rewind(range->transcript);
    bool accepted = target->use(range, bytes, length);
    diagnostics_print(&range->findings, range->transcript);
    size_t printed = (size_t)ftell(range->transcript);
    char *text = ARENA_NEW(&range->findings.arena, char, printed + 1);
    rewind(range->transcript);
    require(range, is_only_text(text, fread(text, 1, printed, range->transcript)),
            "what is printed is only text");
    return accepted;
}
