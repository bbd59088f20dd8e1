#include "app/settings/settings_table.h"

#include "base/arena.h"
#include "math/vector.h"
#include "render/renderer.h"

#define FIELD(name, label) #name, label, offsetof(Settings, name)
#define PERCENT(low, high, step) SETTING_NUMBER, low, high, step, .unit = "%"
#define CHOICE(list) SETTING_CHOICE, .choices = (list), .choice_count = COUNT_OF(list)

static const SettingChoice window_modes[] = {{"windowed", "Window", WINDOW_MODE_WINDOWED},
                                             {"fullscreen", "Full screen", WINDOW_MODE_FULLSCREEN}};

static const SettingChoice frame_caps[] = {{"display", "Match the display", FRAME_CAP_DISPLAY},
                                           {"30", "30", 30},
                                           {"40", "40", 40},
                                           {"60", "60", 60},
                                           {"75", "75", 75},
                                           {"90", "90", 90},
                                           {"120", "120", 120},
                                           {"144", "144", 144},
                                           {"165", "165", 165},
                                           {"240", "240", 240},
                                           {"360", "360", 360},
                                           {"1000", "1000", 1000}};

/* Stored files use the fields' names, so those must stay as they are. */
const SettingType setting_types[] = {
    {FIELD(window_mode, "Window mode"), CHOICE(window_modes), .section = "PICTURE",
     .help = "Full screen is borderless, at the desktop's own resolution."},
    {FIELD(window_width, NULL), SETTING_WHOLE, .low = 1, .high = RENDER_MAX_SIDE},
    {FIELD(window_height, NULL), SETTING_WHOLE, .low = 1, .high = RENDER_MAX_SIDE},
    {FIELD(field_of_view, "Field of view"), SETTING_NUMBER, 60, 120, 1, .unit = "°",
     .help = "The angle across a 16:9 picture. A wider window shows more."},
    {FIELD(brightness, "Brightness"), PERCENT(50, 200, 5),
     .help = "Lifts or deepens the shadows. Black stays black, and white stays white."},
    {FIELD(render_scale, "Render scale"), PERCENT(25, 100, 5),
     .gap = 15, /* there, enlarging the picture costs more than its fewer pixels save */
     .help = "Draws the world with fewer pixels, which is faster. Text stays sharp."},
    {FIELD(vsync, "Vsync"), SETTING_SWITCH,
     .help = "Waits for the display, so that the picture does not tear. Needs a graphics card."},
    {FIELD(frame_cap, "Frame cap"), CHOICE(frame_caps),
     .help = "The most frames in a second. The game itself runs at one speed."},
    {FIELD(frame_time, "Show frame time"), SETTING_SWITCH,
     .help = "How long frames take, with a graph of the latest."},

    {FIELD(master_volume, "Master volume"), PERCENT(0, 100, 5), .section = "SOUND"},
    {FIELD(effects_volume, "Effects"), PERCENT(0, 100, 5)},
    {FIELD(music_volume, "Music"), PERCENT(0, 100, 5)},

    {FIELD(mouse_sensitivity, "Mouse sensitivity"), SETTING_NUMBER, 0.002f, 0.5f, 0.002f, 3,
     .unit = "°", .section = "MOUSE AND KEYBOARD",
     .help = "How far you turn for each count of the mouse."},
    {FIELD(invert_mouse, "Invert mouse"), SETTING_SWITCH, .help = "Push away to look down."},
    {FIELD(always_run, "Always run"), SETTING_SWITCH, .help = "Holding Run then makes you walk."},

    {FIELD(stick_sensitivity, "Stick sensitivity"), PERCENT(25, 300, 5), .section = "CONTROLLER",
     .help = "How fast you turn with the stick at full tilt."},
    {FIELD(invert_stick, "Invert stick"), SETTING_SWITCH, .help = "Push away to look down."},
    {FIELD(dead_zone, "Dead zone"), PERCENT(0, 50, 1),
     .help = "How far a stick must lean to count. Raise it if you drift with no thumb on it."},
    {FIELD(rumble, "Rumble"), PERCENT(0, 100, 10), .help = "On shots, hits, blasts and landings."},

    {FIELD(head_bob, "Head bob"), SETTING_SWITCH, .section = "COMFORT",
     .help = "The view dips with each step."},
    {FIELD(shake, "Shake"), SETTING_SWITCH, .help = "The view shakes from hits and blasts."},
    {FIELD(flashes, "Flashes"), SETTING_SWITCH,
     .help = "Shots light the room, lamps flicker, gauges blink and hits glow red."},
};

const int setting_count = COUNT_OF(setting_types);

float setting_get(const Settings *settings, const SettingType *type) {
    const void *field = (const char *)settings + type->offset;
    if (type->kind == SETTING_SWITCH) return *(const bool *)field;
    return type->kind == SETTING_NUMBER ? *(const float *)field : (float)*(const int *)field;
}

void setting_set(Settings *settings, const SettingType *type, float value) {
    void *field = (char *)settings + type->offset;
    if (type->kind == SETTING_SWITCH)
        *(bool *)field = value != 0;
    else if (type->kind == SETTING_NUMBER)
        *(float *)field = value;
    else
        *(int *)field = (int)value;
}

int setting_choice(const Settings *settings, const SettingType *type) {
    int index = type->choice_count - 1;
    while (index > 0 && type->choices[index].value != (int)setting_get(settings, type)) index--;
    return index;
}

/* Dividing by notches to the unit gives the float nearest 0.07, say, which prints as such. */
static void set_near(Settings *settings, const SettingType *type, float value) {
    float notches = roundf(value / type->step);
    float notched = type->step < 1 ? notches / roundf(1 / type->step) : notches * type->step;
    setting_set(settings, type, clamp_float(notched, type->low, type->high));
}

/* A value in the gap goes to its upper end or its lower. */
static void leave_gap(Settings *settings, const SettingType *type, bool upward) {
    float value = setting_get(settings, type), last = type->high - type->gap;
    if (value > last && value < type->high) setting_set(settings, type, upward ? type->high : last);
}

void setting_step(Settings *settings, const SettingType *type, int way) {
    float value = setting_get(settings, type);
    if (type->kind == SETTING_SWITCH) {
        setting_set(settings, type, 1 - value);
    } else if (type->kind == SETTING_CHOICE) {
        int index = setting_choice(settings, type) + way + type->choice_count;
        setting_set(settings, type, (float)type->choices[index % type->choice_count].value);
    } else {
        set_near(settings, type, value + (float)way * type->step);
        leave_gap(settings, type, way > 0);
    }
}

void setting_slide(Settings *settings, const SettingType *type, float share) {
    set_near(settings, type, lerp(type->low, type->high, share));
    leave_gap(settings, type, setting_get(settings, type) > type->high - type->gap / 2);
}
