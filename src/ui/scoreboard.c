#include "ui/scoreboard.h"

#include "sim/weapon.h"
#include "ui/shapes.h"
#include "ui/theme.h"

#include <stdio.h>

enum { BANNER_TICKS = 150, GAIN_TICKS = 80, FADE_TICKS = 24, OPENING_TICKS = 8, LINE_BYTES = 64 };
#define BOARD ((Box){THEME_MARGIN, THEME_MARGIN, 230, 84})
#define PADDING 18.0f

static bool is_weapon(ThingKind kind) {
    for (WeaponKind weapon = WEAPON_SCATTERGUN; weapon < WEAPON_COUNT; weapon++)
        if (weapon_types[weapon].pickup == kind) return true;
    return false;
}

static void add_gain(Scoreboard *board, const Event *event, int tick) {
    if (board->gain_tick != tick) board->gain = 0, board->merit = MERIT_KILL;
    if (board->merit == MERIT_KILL) board->merit = (Merit)event->detail;
    board->gain += event->amount;
    board->gain_tick = tick;
}

void scoreboard_observe(Scoreboard *board, const Game *game) {
    for (const Event *event = game->events; event < game->events + game->event_count; event++) {
        if (event->type == EVENT_WAVE || event->type == EVENT_WAVE_CLEAR) {
            board->wave_tick = game->tick;
            board->new_weapon = THING_PLAYER;
        }
        if (event->type == EVENT_SUPPLY && is_weapon(event->kind)) board->new_weapon = event->kind;
        if (event->type == EVENT_SCORE) add_gain(board, event, game->tick);
    }
}

/* Of something that shows for `ticks` from `since`, which is 0 if it never has. */
static float opacity_of(int since, int ticks, const Game *game) {
    return since > 0 ? clamp_float((float)(since + ticks - game->tick) / FADE_TICKS, 0, 1) : 0;
}

static int seconds_in(int ticks) { return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND; }

static void draw_chain(const Canvas *canvas, const Font *font, const Score *score, float middle) {
    const float bar_height = 3, bar_lift = 9;
    float left = (float)score_chain_left(score) / SCORE_CHAIN_TICKS;
    Box bar = {BOARD.x + PADDING, BOARD.y + BOARD.height - bar_lift,
               left * (BOARD.width - 2 * PADDING), bar_height};
    canvas_fill(canvas, bar, INK_CYAN);
    if (left == 0 || score->chain == 1) return;
    char text[LINE_BYTES];
    snprintf(text, sizeof text, "×%d", score->chain);
    font_draw(font, canvas, vec2(BOARD.x + BOARD.width - PADDING, middle), text,
              theme_heading(20, INK_CYAN, ALIGN_RIGHT));
}

static void draw_board(const Canvas *canvas, const Font *font, const Game *game) {
    const float stripes = 5, upper = BOARD.y + 0.28f * BOARD.height,
                lower = BOARD.y + 0.61f * BOARD.height;
    const Waves *waves = &game->waves;
    char text[LINE_BYTES];
    shape_panel(canvas, BOARD, THEME_CHAMFER, INK_PANEL);
    theme_stripes(canvas, (Box){BOARD.x, BOARD.y, BOARD.width - THEME_CHAMFER, stripes},
                  INK_HAZARD);
    if (waves->breather_ticks > 0)
        snprintf(text, sizeof text, "WAVE %d IN %s", waves->number + 1,
                 clock_face(seconds_in(waves->breather_ticks) * TICKS_PER_SECOND).text);
    else
        snprintf(text, sizeof text, "WAVE %d", waves->number);
    font_draw(font, canvas, vec2(BOARD.x + PADDING, upper), text,
              theme_label(waves->breather_ticks > 0 ? INK_GREEN : INK_SODIUM, ALIGN_LEFT));
    snprintf(text, sizeof text, "%d", game->score.points);
    font_draw(font, canvas, vec2(BOARD.x + PADDING, lower), text,
              theme_heading(24, INK_TEXT, ALIGN_LEFT));
    draw_chain(canvas, font, &game->score, lower);
}

static void draw_gain(const Scoreboard *board, const Canvas *canvas, const Font *font,
                      const Game *game) {
    static const char *const reasons[MERIT_COUNT] = {
        [MERIT_KILL] = "", [MERIT_WRAP] = "WRAP ", [MERIT_BARREL] = "BARREL ", [MERIT_WAVE] = ""};
    Ink ink = ink_faded(INK_CYAN, opacity_of(board->gain_tick, GAIN_TICKS, game));
    char text[LINE_BYTES];
    snprintf(text, sizeof text, "%s+%d", reasons[board->merit], board->gain);
    font_draw(font, canvas, vec2(BOARD.x + PADDING, BOARD.y + BOARD.height + PADDING), text,
              theme_heading(18, ink, ALIGN_LEFT));
}

typedef struct {
    char title[LINE_BYTES], caption[LINE_BYTES];
    Ink ink;
    int age; /* in ticks */
    float opacity;
} Banner;

static Banner overtime_banner(const Waves *waves) {
    Banner banner = {"OVERTIME", "The floor is live until you destroy a machine", INK_DANGER,
                     waves->idle_ticks - WAVES_WARNING_TICKS, 1};
    if (waves->idle_ticks < WAVES_OVERTIME_TICKS)
        snprintf(banner.caption, LINE_BYTES, "Destroy a machine, or the floor goes live in %d",
                 seconds_in(WAVES_OVERTIME_TICKS - waves->idle_ticks));
    return banner;
}

static Banner banner_of(const Scoreboard *board, const Game *game) {
    const Waves *waves = &game->waves;
    if (waves->idle_ticks >= WAVES_WARNING_TICKS) return overtime_banner(waves);
    bool is_over = waves->breather_ticks > 0;
    Banner banner = {.ink = is_over ? INK_GREEN : INK_SODIUM,
                     .age = game->tick - board->wave_tick,
                     .opacity = opacity_of(board->wave_tick, BANNER_TICKS, game)};
    snprintf(banner.title, LINE_BYTES, is_over ? "WAVE %d CLEARED" : "WAVE %d", waves->number);
    if (board->new_weapon != THING_PLAYER)
        snprintf(banner.caption, LINE_BYTES, "The %s is here", thing_types[board->new_weapon].name);
    else if (!is_over && waves_damage_percent(waves) > 100)
        snprintf(banner.caption, LINE_BYTES, "Damage +%d%%", waves_damage_percent(waves) - 100);
    return banner;
}

/* It opens out from the middle, and keeps clear of the board. */
static void draw_banner(const Banner *banner, const Canvas *canvas, const Font *font) {
    const float most_width = 500, title_height = 58, caption_height = 28, stripes = 4;
    if (banner->opacity == 0) return;
    TextStyle caption = theme_body(ink_faded(INK_TEXT, banner->opacity), ALIGN_CENTER);
    float width = min_float(most_width, canvas->width - 2 * (BOARD.x + BOARD.width + PADDING));
    caption.limit = width - 2 * PADDING;
    float open = smoothstep(0, OPENING_TICKS, (float)banner->age);
    Box box = {(canvas->width - open * width) / 2, THEME_MARGIN, open * width,
               title_height + (*banner->caption ? caption_height : 0)};
    Canvas inside = canvas_clipped(canvas, box);
    Ink ink = ink_faded(banner->ink, banner->opacity);
    shape_panel(canvas, box, THEME_CHAMFER, ink_faded(INK_PANEL, banner->opacity));
    theme_stripes(&inside, (Box){box.x, box.y, box.width - THEME_CHAMFER, stripes}, ink);
    font_draw(font, &inside, vec2(canvas->width / 2, box.y + stripes + title_height / 2),
              banner->title, theme_heading(28, ink, ALIGN_CENTER));
    font_draw(font, &inside, vec2(canvas->width / 2, box.y + title_height + stripes),
              banner->caption, caption);
}

void scoreboard_draw(const Scoreboard *board, const Canvas *canvas, const Font *font,
                     const Game *game) {
    draw_board(canvas, font, game);
    draw_gain(board, canvas, font, game);
    Banner banner = banner_of(board, game);
    if (game->outcome == OUTCOME_PLAYING) draw_banner(&banner, canvas, font);
}
