/* The lists of levels, arenas and custom maps. */
#include "app/home.h"
#include "app/screens/screen.h"
#include "base/folder.h"
#include "platform/files.h"
#include "ui/minimap.h"
#include "ui/shapes.h"
#include "ui/theme.h"

#define FACT_HEIGHT 32.0f
#define NAME_HEIGHT 46.0f

static const char *const skill_labels[SKILL_COUNT] = {"Easy", "Normal", "Hard"};

/* Writes a side panel from the top down. */
typedef struct {
    const Canvas *canvas;
    const Font *font;
    Box room;
} Card;

static Box take_room(Card *card, float height) {
    Box taken = {card->room.x, card->room.y, card->room.width, height};
    card->room.y += height;
    card->room.height -= height;
    return taken;
}

static Card card_begin(const Session *session, const Canvas *canvas, Box box, const char *name) {
    Card card = {canvas, &session->play.stage->font, box};
    TextStyle style = theme_heading(22, INK_TEXT, ALIGN_LEFT);
    style.limit = box.width;
    font_draw(card.font, canvas, vec2(box.x, take_room(&card, NAME_HEIGHT).y + style.size * 0.8f),
              name, style);
    return card;
}

static void card_fact(Card *card, const char *name, const char *value) {
    Box box = take_room(card, FACT_HEIGHT);
    float middle = box_center(box).y;
    canvas_fill(card->canvas, (Box){box.x, box.y, box.width, 1 / card->canvas->scale}, INK_TRACK);
    font_draw(card->font, card->canvas, vec2(box.x, middle), name,
              theme_body(INK_QUIET, ALIGN_LEFT));
    font_draw(card->font, card->canvas, vec2(box.x + box.width, middle), value,
              theme_body(INK_TEXT, ALIGN_RIGHT));
}

static void card_title(Card *card, const char *title) {
    font_draw(card->font, card->canvas,
              vec2(card->room.x, box_center(take_room(card, FACT_HEIGHT)).y), title,
              theme_label(INK_CYAN, ALIGN_LEFT));
}

static void card_number(Card *card, const char *name, int number, const char *unit) {
    char value[PAGE_VALUE_BYTES];
    snprintf(value, sizeof value, "%d%s", number, unit);
    card_fact(card, name, value);
}

static const char *stock_campaign(Session *session) {
    return home_campaign(session->home, &session->shelf.arena);
}

/* Over all skills. */
static Best best_of(const Session *session, const ShelfEntry *entry) {
    Best best = {0};
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        Best own = progress_best(&session->progress, entry->key, skill);
        if (own.ticks == 0) continue;
        best = (Best){best.ticks ? min_int(best.ticks, own.ticks) : own.ticks,
                      max_int(best.kills, own.kills), max_int(best.secrets, own.secrets)};
    }
    return best;
}

static int best_score_of(const Session *session, const ShelfEntry *entry) {
    int score = 0;
    for (Skill skill = 0; entry->is_arena && skill < SKILL_COUNT; skill++)
        score = max_int(score, progress_best_run(&session->progress, entry->key, skill).score);
    return score;
}

static ListRow *add_entry(const Session *session, List *list, int index) {
    const ShelfEntry *entry = &session->shelf.entries[index];
    int ticks = best_of(session, entry).ticks;
    if (entry->heading) list_add_heading(list, entry->heading);
    ListRow *row = list_add(list, ROW_BUTTON, index, entry->name, "%s",
                            entry->is_broken ? "Errors"
                            : ticks          ? clock_face(ticks).text
                                             : "");
    int score = best_score_of(session, entry);
    if (score > 0) snprintf(row->value, sizeof row->value, "%d", score);
    if (entry->map_count > 0)
        snprintf(row->value, sizeof row->value, "Campaign of %d", entry->map_count);
    if (ticks > 0 && ticks / TICKS_PER_SECOND <= entry->par_seconds) row->ink = INK_GREEN;
    if (entry->is_broken) row->ink = INK_DANGER;
    return row;
}

static bool is_unlocked(const Session *session, int index) {
    return index == 0 ||
           progress_has_reached(&session->progress, session->shelf.entries[index].key);
}

static void enter_levels(Session *session) {
    shelf_free(&session->shelf);
    shelf_add_levels(&session->shelf, session->home, stock_campaign(session));
}

static void describe_levels(const Session *session, List *list) {
    for (int index = 0; index < session->shelf.count; index++) {
        ListRow *row = add_entry(session, list, index);
        row->disabled = !is_unlocked(session, index);
        snprintf(row->label, sizeof row->label, "%02d   %s", index + 1,
                 row->disabled ? "Locked" : session->shelf.entries[index].name);
        row->help =
            row->disabled ? "Reach this level to unlock it." : "You start with only the pistol.";
    }
}

static void pick_level(Session *session, ListEvent event) {
    if (event.deed == LIST_PICK) screen_choose_skill(session, stock_campaign(session), event.id);
}

static void card_share(Card *card, const char *name, int found, int all) {
    char rest[PAGE_VALUE_BYTES / 2];
    snprintf(rest, sizeof rest, " of %d", all);
    if (all > 0) card_number(card, name, found, rest);
}

static void draw_level(const Session *session, const Canvas *canvas, Box box, int index) {
    const ShelfEntry *entry = &session->shelf.entries[index];
    Card card =
        card_begin(session, canvas, box, is_unlocked(session, index) ? entry->name : "Locked");
    if (!is_unlocked(session, index)) return;
    Best best = best_of(session, entry);
    if (entry->par_seconds > 0)
        card_fact(&card, "Par", clock_face(entry->par_seconds * TICKS_PER_SECOND).text);
    card_share(&card, "Most machines", best.kills, entry->machines);
    card_share(&card, "Most secrets", best.secrets, entry->secrets);
    take_room(&card, FACT_HEIGHT);
    card_title(&card, "BEST TIMES");
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        int ticks = progress_best(&session->progress, entry->key, skill).ticks;
        card_fact(&card, skill_labels[skill], ticks ? clock_face(ticks).text : "-");
    }
}

const ScreenType screen_levels = {.heading = "LEVELS",
                                  .accent = INK_CYAN,
                                  .enter = enter_levels,
                                  .describe = describe_levels,
                                  .act = pick_level,
                                  .draw_side = draw_level};

static void describe_maps(const Session *session, List *list) {
    for (int index = 0; index < session->shelf.count; index++) add_entry(session, list, index);
}

static void prepare_preview(Session *session, int index) {
    Shelf *shelf = &session->shelf;
    if (shelf->preview.entry != &shelf->entries[index]) shelf_preview(shelf, index);
}

static void draw_plan(const Canvas *canvas, Box box, const Game *game) {
    const float least_dot = 2, dot_cells = 0.2f;
    Vec2 size = vec2((float)game->level->width, (float)game->level->height);
    Chart chart = chart_around(canvas, box, game->level, vec2_scale(size, 0.5f),
                               min_float(box.width / size.x, box.height / size.y));
    canvas_fill(canvas, box, INK_NIGHT);
    minimap_draw(&chart, game, view_of_player(game, 1, default_settings.field_of_view));
    for (const Actor *actor = game->actors; actor < game->actors + game->actor_count; actor++) {
        Circle dot = {chart_point(&chart, vec3_plan(actor->pose.position)),
                      max_float(least_dot, dot_cells * chart.cell)};
        if (actor->state == STATE_IDLE) shape_disc(&chart.canvas, dot, INK_DANGER);
    }
}

static void card_runs(Card *card, const Progress *progress, LevelKey key) {
    card_title(card, "BEST SCORES");
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        BestRun best = progress_best_run(progress, key, skill);
        char value[PAGE_VALUE_BYTES] = "-";
        if (best.score > 0)
            snprintf(value, sizeof value, "%d points, wave %d", best.score, best.wave);
        card_fact(card, skill_labels[skill], value);
    }
}

static void card_file(Card *card, const ShelfEntry *entry) {
    card_fact(card, "File", path_name(entry->path));
    if (entry->map_count > 0)
        card_number(card, "Levels", entry->map_count, "");
    else
        card_number(card, "Machines", entry->machines, "");
}

static void draw_preview(const Session *session, const Canvas *canvas, Box box, int index) {
    (void)index; /* the preview knows its own entry */
    const Preview *preview = &session->shelf.preview;
    if (!preview->entry) return;
    Card card = card_begin(session, canvas, box, preview->entry->name);
    Canvas inside = canvas_clipped(canvas, box);
    notice_draw(&preview->errors, &inside, card.font, card.room);
    if (preview->errors.title) return;
    float facts = preview->entry->is_arena ? 1 + SKILL_COUNT : 2;
    draw_plan(canvas, take_room(&card, card.room.height - (facts + 0.5f) * FACT_HEIGHT),
              &preview->game);
    take_room(&card, FACT_HEIGHT / 2);
    if (preview->entry->is_arena)
        card_runs(&card, &session->progress, preview->entry->key);
    else
        card_file(&card, preview->entry);
}

static void pick_map(Session *session, ListEvent event) {
    const ShelfEntry *entry = &session->shelf.entries[event.id];
    if (event.deed != LIST_PICK) return;
    if (entry->is_broken)
        tour_begin(session, entry->path, 0);
    else
        screen_choose_skill(session, entry->path, 0);
}

static void enter_arenas(Session *session) {
    Shelf *shelf = &session->shelf;
    shelf_free(shelf);
    shelf_add_folder(shelf, session->home,
                     arena_print(&shelf->arena, "%s/maps/arena", session->home), NULL, false);
}

const ScreenType screen_arenas = {.heading = "ARENA",
                                  .caption = "One small room, and no end to the machines.",
                                  .accent = INK_DANGER,
                                  .enter = enter_arenas,
                                  .describe = describe_maps,
                                  .act = pick_map,
                                  .prepare_side = prepare_preview,
                                  .draw_side = draw_preview};

static void enter_custom(Session *session) {
    Shelf *shelf = &session->shelf;
    shelf_free(shelf);
    if (session->store->folder) {
        const char *own = arena_print(&shelf->arena, "%smaps", session->store->folder);
        files_make_folder(own);
        shelf->help = arena_print(&shelf->arena, "Your maps and campaigns go in %s", own);
        shelf_add_folder(shelf, session->home, own, "YOURS", true);
    }
    shelf_add_folder(shelf, session->home, arena_print(&shelf->arena, "%s/maps", session->home),
                     "EXAMPLES", false);
}

static void describe_custom(const Session *session, List *list) {
    describe_maps(session, list);
    for (int index = 0; index < list->count; index++) list->rows[index].help = session->shelf.help;
}

const ScreenType screen_custom = {.heading = "CUSTOM MAPS",
                                  .caption = "Or drop one on this window.",
                                  .accent = INK_GREEN,
                                  .enter = enter_custom,
                                  .describe = describe_custom,
                                  .act = pick_map,
                                  .prepare_side = prepare_preview,
                                  .draw_side = draw_preview};
