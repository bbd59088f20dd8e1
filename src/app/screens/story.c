/* What a campaign says between its levels: a card before each act, and the ending. */
#include "app/menu_input.h"
#include "app/screens/screen.h"
#include "ui/theme.h"

#include <string.h>

#define ACT_SECONDS 3.5
#define FADE_SECONDS 0.8
#define SILENCE_SECONDS 1.5 /* before the ending's first line, and after its last */
#define LINE_SECONDS 3.0
#define SECONDS_PER_LETTER 0.05
#define TEXT_WIDTH 830.0f
#define BAR_HEIGHT 84.0f
#define ACT_VEIL 0.92f /* how much of the level is hidden */
#define ENDING_VEIL 0.6f
#define PROMPT_OPACITY 0.6f
#define ACT_LABEL_RISE 1.3f /* in heights of the name */
enum { ACT_NAME_SIZE = 60, ACT_LABEL_SIZE = 18, STRIPES_HEIGHT = 8, ENDING_TEXT_SIZE = 22 };

/* Rises after a span's start, and falls before its end. */
static float presence(double seconds, double span) {
    return clamp_float((float)(fmin(seconds, span - seconds) / FADE_SECONDS), 0, 1);
}

static bool update_act(Session *session, const Input *input, double seconds) {
    (void)seconds;
    MenuInput asked = menu_input_of(input, session->canvas_size);
    if (input->events.focus_lost || asked.back)
        session_show(session, SCREEN_PAUSED);
    else if (asked.confirm || asked.click || session->screen_seconds >= ACT_SECONDS)
        session_resume(session);
    return true;
}

static void draw_act(const Session *session, const Canvas *canvas) {
    const Font *font = &session->play.stage->font;
    const Tour *tour = &session->tour;
    int number = 0;
    for (int index = 0; index <= tour->index; index++)
        number += tour->campaign->acts[index] != NULL;
    char label[PAGE_VALUE_BYTES];
    snprintf(label, sizeof label, "ACT %d", number);
    const char *name = tour->campaign->acts[tour->index];
    float shown = presence(session->screen_seconds, ACT_SECONDS);
    float veil = (float)((ACT_SECONDS - session->screen_seconds) / (2 * FADE_SECONDS));
    Vec2 middle = vec2(canvas->width / 2, canvas->height / 2);
    TextStyle heading = theme_heading(ACT_NAME_SIZE, ink_faded(INK_TEXT, shown), ALIGN_CENTER);
    TextStyle small = theme_label(ink_faded(INK_SODIUM, shown), ALIGN_CENTER);
    heading.limit = TEXT_WIDTH;
    small.size = ACT_LABEL_SIZE;
    float width = min_float(font_width(font, name, heading), TEXT_WIDTH);
    canvas_fill(canvas, (Box){0, 0, canvas->width, canvas->height},
                ink_faded(INK_NIGHT, min_float(veil, ACT_VEIL)));
    font_draw(font, canvas, vec2(middle.x, middle.y - ACT_LABEL_RISE * heading.size), label, small);
    font_draw(font, canvas, middle, name, heading);
    theme_stripes(canvas,
                  (Box){middle.x - width / 2, middle.y + heading.size, width, STRIPES_HEIGHT},
                  small.ink);
}

const ScreenType screen_act = {.moving_seconds = INFINITY, .update = update_act, .draw = draw_act};

static double line_seconds(const char *line) {
    return LINE_SECONDS + SECONDS_PER_LETTER * (double)strlen(line);
}

/* The line that is up, and for how long it has been. After the last, their count. */
static int line_now(const Session *session, double *seconds) {
    const Campaign *campaign = session->tour.campaign;
    int line = 0;
    *seconds = session->screen_seconds - SILENCE_SECONDS;
    while (line < campaign->ending_count && *seconds >= line_seconds(campaign->ending[line]))
        *seconds -= line_seconds(campaign->ending[line++]);
    return line;
}

static void enter_ending(Session *session) { session_start_sound(session, session->speaker); }

static bool update_ending(Session *session, const Input *input, double seconds) {
    (void)seconds;
    MenuInput asked = menu_input_of(input, session->canvas_size);
    double shown;
    int line = line_now(session, &shown);
    bool is_told = line == session->tour.campaign->ending_count,
         hurries = asked.confirm || asked.click;
    if (asked.back || (is_told && (hurries || shown >= SILENCE_SECONDS)))
        session_show(session, SCREEN_FINISHED);
    else if (hurries && shown > 0)
        session->screen_seconds +=
            line_seconds(session->tour.campaign->ending[line]) - shown + FADE_SECONDS;
    return true;
}

static void draw_way_on(const Session *session, const Canvas *canvas, float middle) {
    const Settings *settings = &session->settings;
    bool has_pad = settings->pad.in_hand;
    char text[2 * PAGE_VALUE_BYTES];
    snprintf(text, sizeof text, "%s to go on, %s to skip",
             binding_name(settings, has_pad ? CONTROL_PAD_A : CONTROL_ENTER),
             binding_name(settings, has_pad ? CONTROL_PAD_B : CONTROL_ESCAPE));
    font_draw(&session->play.stage->font, canvas, vec2(canvas->width - 2 * THEME_MARGIN, middle),
              text, theme_body(ink_faded(INK_QUIET, PROMPT_OPACITY), ALIGN_RIGHT));
}

static void draw_ending(const Session *session, const Canvas *canvas) {
    const Campaign *campaign = session->tour.campaign;
    const Font *font = &session->play.stage->font;
    float bar = BAR_HEIGHT * min_float((float)(session->screen_seconds / SILENCE_SECONDS), 1);
    canvas_fill(canvas, (Box){0, 0, canvas->width, canvas->height},
                ink_faded(INK_NIGHT, ENDING_VEIL));
    canvas_fill(canvas, (Box){0, 0, canvas->width, bar}, INK_NIGHT);
    canvas_fill(canvas, (Box){0, canvas->height - bar, canvas->width, bar}, INK_NIGHT);
    draw_way_on(session, canvas, canvas->height - bar + BAR_HEIGHT / 2);
    double shown;
    int line = line_now(session, &shown);
    if (line == campaign->ending_count) return;
    const char *text = campaign->ending[line];
    TextStyle style =
        theme_body(ink_faded(INK_TEXT, presence(shown, line_seconds(text))), ALIGN_CENTER);
    style.size = ENDING_TEXT_SIZE;
    Box box = {(canvas->width - TEXT_WIDTH) / 2, 0, TEXT_WIDTH, canvas->height - 2 * BAR_HEIGHT};
    box.y = (canvas->height - theme_paragraph(NULL, font, box, text, style)) / 2;
    theme_paragraph(canvas, font, box, text, style);
}

const ScreenType screen_ending = {.moving_seconds = INFINITY,
                                  .enter = enter_ending,
                                  .update = update_ending,
                                  .draw = draw_ending};
