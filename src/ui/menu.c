#include "ui/menu.h"

#include "ui/shapes.h"
#include "ui/theme.h"

#define ITEM_WIDTH 300.0f
#define ITEM_HEIGHT 40.0f
#define ITEM_GAP 6.0f
#define PADDING 22.0f
#define INK_ITEM 0xf01b343a

Box menu_item_box(Menu menu, int index) {
    float top = menu.corner.y + (float)index * (ITEM_HEIGHT + ITEM_GAP);
    return (Box){menu.corner.x, top, ITEM_WIDTH, ITEM_HEIGHT};
}

static int item_under(Menu menu, Vec2 pointer) {
    for (int index = 0; index < menu.count; index++)
        if (box_contains(menu_item_box(menu, index), pointer)) return index;
    return MENU_NOTHING;
}

int menu_update(Menu menu, MenuInput input, int *selected) {
    int pointed = item_under(menu, input.pointer);
    /* A pointer that lies still must not fight the keys. */
    if (pointed != MENU_NOTHING && (input.pointer_moved || input.click)) *selected = pointed;
    if (input.click && pointed != MENU_NOTHING) return pointed;
    *selected = ((*selected + input.step) % menu.count + menu.count) % menu.count;
    return input.confirm ? *selected : MENU_NOTHING;
}

static void draw_pointer(const Canvas *canvas, Box box) {
    const float size = 7;
    Vec2 tip = vec2(box.x + box.width - PADDING, box_center(box).y);
    Vec2 corners[] = {
        tip, {tip.x - 1.4f * size, tip.y - size}, {tip.x - 1.4f * size, tip.y + size}};
    shape_polygon(canvas, corners, COUNT_OF(corners), INK_NIGHT);
}

void menu_draw_button(const Canvas *canvas, const Font *font, Box box, const char *label,
                      bool lit) {
    TextStyle style = theme_heading(17, lit ? INK_NIGHT : INK_TEXT, ALIGN_LEFT);
    style.tracking = 1;
    style.limit = box.width - (lit ? 3 : 2) * PADDING;
    shape_panel(canvas, box, THEME_CHAMFER, lit ? INK_SODIUM : INK_ITEM);
    font_draw(font, canvas, vec2(box.x + PADDING, box_center(box).y), label, style);
    if (lit) draw_pointer(canvas, box);
}

void menu_draw(Menu menu, int selected, const Canvas *canvas, const Font *font) {
    for (int index = 0; index < menu.count; index++)
        menu_draw_button(canvas, font, menu_item_box(menu, index), menu.labels[index],
                         index == selected);
}
