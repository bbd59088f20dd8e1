/* The Save and Load screens: a list of slots, beside the chosen one's picture and facts. */
#include "app/screens/screen.h"

#include "ui/theme.h"

#include <time.h>

#define OPAQUE 0xff000000
#define LINE_HEIGHT 30.0f

static void write_date(char text[SLOT_TEXT_BYTES], const Slot *slot) {
    const struct tm *local = localtime(&(time_t){slot->date});
    if (!local || !strftime(text, SLOT_TEXT_BYTES, "%d %b %Y, %H:%M", local)) text[0] = '\0';
}

static const struct {
    const char *value, *help_to_load, *help_to_save;
    Ink ink;
} troubles[] = {
    [RECORD_MISSING] = {"Empty", NULL, NULL, INK_QUIET},
    [RECORD_DAMAGED] = {"Damaged", "The file is kept, but cannot be loaded",
                        "The damaged file will be kept under another name", INK_DANGER},
    [RECORD_NEWER] = {"From a newer version", "It is kept for the Tangent that made it",
                      "The newer file will be kept beside this one", INK_HAZARD},
};

static void add_slot(const Session *session, List *list, int index, bool loads) {
    const Slot *slot = &session->saves.slots[index];
    bool is_sound = slot->state == RECORD_SOUND;
    ListRow *row = list_add(list, ROW_BUTTON, index, slot_names[index].label, "%s",
                            is_sound ? slot->level : troubles[slot->state].value);
    row->ink = troubles[slot->state].ink;
    row->help = loads ? troubles[slot->state].help_to_load : troubles[slot->state].help_to_save;
    row->disabled = loads && !is_sound;
    if (slot == saves_newest(session)) row->help = "Your latest save";
}

static void describe_saving(const Session *session, List *list) {
    for (int index = SLOT_FIRST_NUMBERED; index < SLOT_EARLIER; index++)
        add_slot(session, list, index, false);
}

static void describe_loading(const Session *session, List *list) {
    for (int index = 0; index < SLOT_EARLIER; index++) add_slot(session, list, index, true);
    if (session->saves.slots[SLOT_EARLIER].state != RECORD_MISSING)
        add_slot(session, list, SLOT_EARLIER, true);
}

static void enter_saving(Session *session) {
    saves_survey(session);
    for (int index = SLOT_EARLIER - 1; index >= SLOT_FIRST_NUMBERED; index--)
        if (session->saves.slots[index].state == RECORD_MISSING)
            session->cursor.row = index - SLOT_FIRST_NUMBERED;
}

static void enter_loading(Session *session) {
    saves_survey(session);
    const Slot *newest = saves_newest(session);
    if (newest) session->cursor.row = (int)(newest - session->saves.slots);
}

static void save_chosen(Session *session) {
    saves_save(session, session->saves.chosen);
    session_back(session);
}

static void act_on_saving(Session *session, ListEvent event) {
    if (event.deed != LIST_PICK) return;
    saves_survey(session);
    const Slot *slot = &session->saves.slots[event.id];
    session->saves.chosen = event.id;
    if (slot->state == RECORD_SOUND)
        session_ask(session, "OVERWRITE", save_chosen, "Save over %s?", slot->level);
    else
        save_chosen(session);
}

static void act_on_loading(Session *session, ListEvent event) {
    if (event.deed == LIST_PICK) saves_load(session, event.id);
}

/* Each pixel is a blend of the four nearest in the small picture. */
static void draw_picture(const Slot *slot, const Canvas *canvas, Box box) {
    Vec2 corner = vec2_scale(vec2(box.x, box.y), canvas->scale);
    Vec2 size = vec2_scale(vec2(box.width, box.height), canvas->scale);
    PixelBox pixels = canvas_pixels_between(canvas, corner, vec2_add(corner, size));
    for (int y = pixels.top; y < pixels.bottom; y++)
        for (int x = pixels.left; x < pixels.right; x++) {
            float u = clamp_float(((float)x - corner.x) / size.x, 0, 1) * (SLOT_PICTURE_WIDTH - 1);
            float v = clamp_float(((float)y - corner.y) / size.y, 0, 1) * (SLOT_PICTURE_HEIGHT - 1);
            int column = min_int((int)u, SLOT_PICTURE_WIDTH - 2),
                row = min_int((int)v, SLOT_PICTURE_HEIGHT - 2);
            uint32_t upper = slot->picture[row][column], lower = slot->picture[row + 1][column];
            ink_blend(&upper,
                      ink_faded(OPAQUE | slot->picture[row][column + 1], u - (float)column));
            ink_blend(&lower,
                      ink_faded(OPAQUE | slot->picture[row + 1][column + 1], u - (float)column));
            ink_blend(&upper, ink_faded(OPAQUE | lower, v - (float)row));
            *image_at(canvas->image, x, y) = upper;
        }
}

/* Takes a line off the top of the box. */
static void draw_fact(const Font *font, const Canvas *canvas, Box *box, const char *name,
                      const char *value) {
    TextStyle label = theme_label(INK_QUIET, ALIGN_LEFT), style = theme_body(INK_TEXT, ALIGN_RIGHT);
    float middle = box->y + LINE_HEIGHT / 2;
    style.limit = box->width - font_width(font, name, label) - THEME_CHAMFER;
    font_draw(font, canvas, vec2(box->x, middle), name, label);
    font_draw(font, canvas, vec2(box->x + box->width, middle), value, style);
    box->y += LINE_HEIGHT;
}

static void draw_slot(const Session *session, const Canvas *canvas, Box box, int index) {
    const Slot *slot = &session->saves.slots[index];
    const Font *font = &session->play.stage->font;
    Box picture = {box.x, box.y, box.width, box.width * SLOT_PICTURE_HEIGHT / SLOT_PICTURE_WIDTH};
    canvas_fill(canvas, picture, INK_NIGHT);
    if (slot->state != RECORD_SOUND) {
        font_draw(font, canvas, box_center(picture), troubles[slot->state].value,
                  theme_body(troubles[slot->state].ink, ALIGN_CENTER));
        return;
    }
    if (slot->has_picture) draw_picture(slot, canvas, picture);
    box.y += picture.height + THEME_CHAMFER;
    char text[SLOT_TEXT_BYTES];
    if (slot->campaign[0]) draw_fact(font, canvas, &box, "CAMPAIGN", slot->campaign);
    draw_fact(font, canvas, &box, "SKILL", skill_names[slot->skill]);
    draw_fact(font, canvas, &box, "PLAYED", clock_face(slot->ticks + slot->earlier_ticks).text);
    snprintf(text, sizeof text, "%d", slot->health);
    draw_fact(font, canvas, &box, "HEALTH", text);
    write_date(text, slot);
    draw_fact(font, canvas, &box, "SAVED", text);
}

const ScreenType screen_save = {"SAVE",
                                .accent = INK_GREEN,
                                .enter = enter_saving,
                                .describe = describe_saving,
                                .act = act_on_saving,
                                .draw_side = draw_slot};
const ScreenType screen_load = {"LOAD",
                                .accent = INK_CYAN,
                                .enter = enter_loading,
                                .describe = describe_loading,
                                .act = act_on_loading,
                                .draw_side = draw_slot};
