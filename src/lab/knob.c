#include "lab/knob.h"

#include "base/names.h"
#include "base/number.h"

#include <string.h>

#define ROUNDING 1e-5 /* by which the end of a range, being a sum, may fall short */

static const char *const switch_names[] = {"off", "on"};

static Names names_of(const Knob *knob) {
    if (knob->kind == KNOB_SWITCH) return NAMES_OF(switch_names);
    Names names = {knob->choices, sizeof *knob->choices, 0};
    while (names.count < KNOB_MOST_CHOICES && knob->choices[names.count]) names.count++;
    return names;
}

static int chosen(const Knob *knob, void *state) {
    void *field = knob_field(knob, state);
    return knob->kind == KNOB_SWITCH ? *(bool *)field : *(int *)field;
}

static void choose(const Knob *knob, void *state, int index) {
    if (knob->kind == KNOB_SWITCH)
        *(bool *)knob_field(knob, state) = index;
    else
        *(int *)knob_field(knob, state) = index;
}

void knob_slide(const Knob *knob, void *state, float value) {
    float span = knob->high - knob->low;
    if (knob->wraps && (value < knob->low || value > knob->high))
        value -= span * floorf((value - knob->low) / span);
    value = roundf(value / knob->step) * knob->step + 0.0f; /* the sum turns -0 into 0 */
    *(float *)knob_field(knob, state) = clamp_float(value, knob->low, knob->high);
}

void knob_place(const Knob *knob, void *state, Vec2 place) {
    Box range = knob->range;
    *(Vec2 *)knob_field(knob, state) = vec2(clamp_float(place.x, range.x, range.x + range.width),
                                            clamp_float(place.y, range.y, range.y + range.height));
}

void knob_nudge(const Knob *knob, void *state, int across, int down) {
    void *field = knob_field(knob, state);
    if (knob->kind == KNOB_POINT) {
        Vec2 way = vec2((float)across, (float)down);
        knob_place(knob, state, vec2_along(*(Vec2 *)field, way, knob->step));
    } else if (knob->kind == KNOB_SLIDER) {
        knob_slide(knob, state, *(float *)field + (float)across * knob->step);
    } else {
        int count = names_of(knob).count;
        choose(knob, state, ((chosen(knob, state) + across) % count + count) % count);
    }
}

static bool read_within(const char *text, float low, float high, float *value) {
    double number = 0;
    if (!number_parse(text, &number) || fabs(number) > INT32_MAX) return false;
    if (number < (double)low - ROUNDING || number > (double)high + ROUNDING) return false;
    *value = clamp_float((float)number, low, high);
    return true;
}

static bool read_point(Box range, const char *text, Vec2 *point) {
    char first[KNOB_TEXT_BYTES];
    size_t length = strcspn(text, ",");
    if (!text[length] || length >= sizeof first) return false;
    snprintf(first, sizeof first, "%.*s", (int)length, text);
    const char *second = text + length + 1;
    Vec2 place;
    if (!read_within(first, range.x, range.x + range.width, &place.x) ||
        !read_within(second + strspn(second, " "), range.y, range.y + range.height, &place.y))
        return false;
    *point = place;
    return true;
}

bool knob_read(const Knob *knob, void *state, const char *text) {
    void *field = knob_field(knob, state);
    if (knob->kind == KNOB_POINT) return read_point(knob->range, text, field);
    if (knob->kind == KNOB_SLIDER) return read_within(text, knob->low, knob->high, field);
    int index = names_find(names_of(knob), text);
    if (index >= 0) choose(knob, state, index);
    return index >= 0;
}

void knob_write(const Knob *knob, void *state, char text[KNOB_TEXT_BYTES]) {
    void *field = knob_field(knob, state);
    if (knob->kind == KNOB_POINT)
        snprintf(text, KNOB_TEXT_BYTES, "%.2f,%.2f", (double)((Vec2 *)field)->x,
                 (double)((Vec2 *)field)->y);
    else if (knob->kind == KNOB_SLIDER)
        snprintf(text, KNOB_TEXT_BYTES, "%.4g", (double)*(float *)field);
    else
        snprintf(text, KNOB_TEXT_BYTES, "%s", names_at(names_of(knob), chosen(knob, state)));
}

static void list_names(Names names, char text[KNOB_TEXT_BYTES]) {
    text[0] = '\0';
    for (int index = 0; index < names.count; index++) {
        const char *joint = index == 0 ? "" : index + 1 < names.count ? ", " : " or ";
        size_t length = strlen(text);
        snprintf(text + length, KNOB_TEXT_BYTES - length, "%s%s", joint, names_at(names, index));
    }
}

void knob_describe(const Knob *knob, char text[KNOB_TEXT_BYTES]) {
    Box range = knob->range;
    if (knob->kind == KNOB_POINT)
        snprintf(text, KNOB_TEXT_BYTES, "X,Y from %g,%g to %g,%g", (double)range.x, (double)range.y,
                 (double)(range.x + range.width), (double)(range.y + range.height));
    else if (knob->kind == KNOB_SLIDER)
        snprintf(text, KNOB_TEXT_BYTES, "a number from %g to %g", (double)knob->low,
                 (double)knob->high);
    else
        list_names(names_of(knob), text);
}
