/* The list of lessons, and the lab on which one of them runs. */
#include "app/menu_input.h"
#include "app/screens/screen.h"
#include "platform/image_file.h"

#define PREVIEW_SHAPE (9.0f / 16)
#define STICK_DEAD_ZONE 0.2f

static const struct {
    Control key, pad;
} shortcuts[LAB_BUTTON_COUNT] = {
    [LAB_PAUSE] = {CONTROL_P, CONTROL_PAD_Y},
    [LAB_STEP] = {CONTROL_N, CONTROL_PAD_RIGHT_SHOULDER},
    [LAB_RESET] = {CONTROL_R, CONTROL_PAD_X},
    [LAB_BACK] = {CONTROL_ESCAPE, CONTROL_PAD_B},
};

/* One that is open already stays as the student left it. */
static void bring_out(Session *session, const Lesson *lesson) {
    if (session->lab.lesson == lesson) return;
    lab_close(&session->lab);
    AssetFolders folders = {.stock = session->play.stage->folders.stock};
    lab_open(&session->lab, lesson, (RendererOptions){folders, .load_image = image_file_read});
}

static void describe_lessons(const Session *session, List *list) {
    (void)session;
    for (int index = 0; index < lesson_count(); index++) {
        ListRow *row = list_add(list, ROW_BUTTON, index, "", "%s", "");
        snprintf(row->label, sizeof row->label, "%02d   %s", index + 1, lesson_at(index)->title);
        row->help = "Each goes with a chapter of the tutorial, in docs/tutorial.";
    }
}

static bool update_preview(Session *session, const Input *input, double seconds) {
    (void)input;
    if (session->cursor.row >= lesson_count()) return false;
    bring_out(session, lesson_at(session->cursor.row));
    lab_update(&session->lab, (LabInput){0}, session->canvas_size, seconds);
    return false;
}

static void draw_preview(const Session *session, const Canvas *canvas, Box box, int index) {
    (void)index; /* the preview follows it a frame later */
    const Font *font = &session->play.stage->font;
    Box picture = {box.x, box.y, box.width, box.width * PREVIEW_SHAPE};
    Image pixels = canvas_picture(canvas, picture);
    if (!session->lab.lesson || !pixels.pixels) return;
    lab_draw_picture(&session->lab, font, pixels);
    box.y += picture.height + THEME_MARGIN;
    box.height -= picture.height + THEME_MARGIN;
    theme_paragraph(canvas, font, box, session->lab.lesson->summary,
                    theme_body(INK_TEXT, ALIGN_LEFT));
}

static void pick_lesson(Session *session, ListEvent event) {
    if (event.deed != LIST_PICK) return;
    bring_out(session, lesson_at(event.id));
    session_open(session, SCREEN_LAB);
}

const ScreenType screen_lessons = {.heading = "LESSONS",
                                   .caption = "How the game works, with things to drag.",
                                   .accent = INK_HAZARD,
                                   .describe = describe_lessons,
                                   .act = pick_lesson,
                                   .draw_side = draw_preview,
                                   .update = update_preview};

static float lean(const Input *input, Control less, Control more) {
    float travel = input->pad.travel[more - CONTROL_PAD_FIRST_AXIS] -
                   input->pad.travel[less - CONTROL_PAD_FIRST_AXIS];
    return copysignf(smoothstep(STICK_DEAD_ZONE, 1, fabsf(travel)), travel);
}

/* Going back is left to the menu's input, since it may only mean putting a point down. */
static LabInput lab_input_of(const Input *input, Vec2 canvas_size) {
    const InputEvents *events = &input->events;
    LabInput asked = {menu_input_of(input, canvas_size),
                      .stick = {lean(input, CONTROL_RIGHT_STICK_LEFT, CONTROL_RIGHT_STICK_RIGHT),
                                lean(input, CONTROL_RIGHT_STICK_UP, CONTROL_RIGHT_STICK_DOWN)}};
    for (LabButton button = 0; button < LAB_BACK; button++) {
        Control key = shortcuts[button].key, pad = shortcuts[button].pad;
        bool repeats = button == LAB_STEP && (events->repeated == key || events->repeated == pad);
        asked.pressed[button] = events->pressed[key] || events->pressed[pad] || repeats;
    }
    return asked;
}

static void name_prompts(LabPrompts *prompts, const Settings *settings) {
    prompts->on_pad = settings->pad.in_hand;
    snprintf(prompts->confirm, LAB_PROMPT_BYTES, "%s", menu_prompt(settings, MENU_CONFIRM));
    for (LabButton button = 0; button < LAB_BUTTON_COUNT; button++) {
        Control control = prompts->on_pad ? shortcuts[button].pad : shortcuts[button].key;
        snprintf(prompts->buttons[button], LAB_PROMPT_BYTES, "%s", binding_name(settings, control));
    }
}

static bool update_lab(Session *session, const Input *input, double seconds) {
    Vec2 size = session->canvas_size;
    name_prompts(&session->lab.prompts, &session->settings);
    if (!lab_update(&session->lab, lab_input_of(input, size), size, seconds)) session_back(session);
    return true;
}

static void enter_lab(Session *session) {
    if (!session->lab.lesson) bring_out(session, lesson_at(0));
}

static void draw_lab(const Session *session, const Canvas *canvas) {
    lab_draw(&session->lab, &session->play.stage->font, canvas->image);
}

const ScreenType screen_lab = {.heading = "LAB",
                               .is_opaque = true,
                               .enter = enter_lab,
                               .update = update_lab,
                               .draw = draw_lab};

void screen_begin_lessons(Session *session, Lab lab) {
    session->lab = lab;
    session->trail[session->trail_length++] = (Visit){.screen = SCREEN_TITLE};
    session->screen = lab.lesson ? SCREEN_LAB : SCREEN_LESSONS;
    for (int index = 0; index < lesson_count(); index++)
        if (lesson_at(index) == lab.lesson)
            session->trail[session->trail_length++] = (Visit){SCREEN_LESSONS, {.row = index}};
}
