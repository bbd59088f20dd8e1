#include "ui/plan/labels.h"

#include "math/angle.h"
#include "ui/shapes.h"

#define INK_LABEL_BACK 0xdc08141a
#define SQUARE 2.0f
#define TEXT_SIZE 8.5f
#define LABEL_HEIGHT 15.0f
#define PADDING 4.0f

/* In order of preference. */
static const float bearings[] = {90, 270, 0, 180, 45, 135, 315, 225};
static const float gaps[] = {2 * SQUARE, 14, 28};

Labels labels_begin(Arena *arena, const Canvas *canvas, const Font *font, Box bounds) {
    int columns = (int)(bounds.width / SQUARE) + 1, rows = (int)(bounds.height / SQUARE) + 1;
    return (Labels){canvas, font, bounds, ARENA_NEW(arena, uint8_t, columns * rows), columns, rows};
}

static int square_at(float offset, int count) {
    return (int)clamp_float(offset / SQUARE, 0, (float)count);
}

static PixelBox squares_under(const Labels *labels, Box box) {
    float x = box.x - labels->bounds.x, y = box.y - labels->bounds.y;
    return (PixelBox){square_at(x, labels->columns), square_at(y, labels->rows),
                      square_at(x + box.width + SQUARE, labels->columns),
                      square_at(y + box.height + SQUARE, labels->rows)};
}

void labels_claim(Labels *labels, Box box, Claim claim) {
    PixelBox area = squares_under(labels, box);
    for (int row = area.top; row < area.bottom; row++) {
        uint8_t *claims = labels->claims + row * labels->columns;
        for (int column = area.left; column < area.right; column++)
            claims[column] = (uint8_t)max_int(claims[column], (int)claim);
    }
}

static bool is_free(const Labels *labels, Box box, Claim overruled) {
    if (!box_contains(labels->bounds, vec2(box.x, box.y)) ||
        !box_contains(labels->bounds, vec2(box.x + box.width, box.y + box.height)))
        return false;
    PixelBox area = squares_under(labels, box);
    for (int row = area.top; row < area.bottom; row++)
        for (int column = area.left; column < area.right; column++)
            if (labels->claims[row * labels->columns + column] > overruled) return false;
    return true;
}

/* The box whose nearest side or corner is at `anchor`. */
static Box box_beyond(Vec2 anchor, Vec2 outward, float width) {
    Vec2 shift = vec2((roundf(outward.x) - 1) / 2, (roundf(outward.y) - 1) / 2);
    return (Box){anchor.x + shift.x * width, anchor.y + shift.y * LABEL_HEIGHT, width,
                 LABEL_HEIGHT};
}

static Box find_place(const Labels *labels, Circle beside, float width, Claim overruled) {
    for (int gap = 0; gap < COUNT_OF(gaps); gap++) {
        for (int bearing = 0; bearing < COUNT_OF(bearings); bearing++) {
            Vec2 outward = angle_direction(bearings[bearing]);
            Vec2 anchor = vec2_along(beside.center, outward, beside.radius + gaps[gap]);
            Box box = box_beyond(anchor, outward, width);
            if (is_free(labels, box, overruled)) return box;
        }
    }
    return (Box){0};
}

static void draw_leader(Labels *labels, Circle beside, Box box, Ink ink) {
    Vec2 end = vec2(clamp_float(beside.center.x, box.x, box.x + box.width),
                    clamp_float(beside.center.y, box.y, box.y + box.height));
    Vec2 outward = vec2_normalize(vec2_subtract(end, beside.center));
    Vec2 start = vec2_along(beside.center, outward, beside.radius);
    shape_line(labels->canvas, start, end, 1, ink);
    Vec2 middle = vec2_lerp(start, end, 0.5f);
    labels_claim(labels, (Box){middle.x, middle.y, 0, 0}, CLAIM_FIRM);
}

Box labels_add(Labels *labels, Circle beside, const char *text, Ink ink) {
    TextStyle style = {TEXT_SIZE, ink, ALIGN_CENTER, .weight = 0.1f};
    float width = font_width(labels->font, text, style) + 2 * PADDING;
    Box box = find_place(labels, beside, width, CLAIM_NONE);
    if (box.width == 0) box = find_place(labels, beside, width, CLAIM_WEAK);
    if (box.width == 0) return box;
    labels_claim(labels, box, CLAIM_FIRM);
    draw_leader(labels, beside, box, ink);
    shape_panel(labels->canvas, box, PADDING, INK_LABEL_BACK);
    font_draw(labels->font, labels->canvas, box_center(box), text, style);
    return box;
}
