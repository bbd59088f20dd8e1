/* A draft as the text of a map, commented for an author who has not seen one before. */
#include "base/folder.h"
#include "base/utf8.h"
#include "world/import/draft.h"

#include <stdarg.h>
#include <string.h>

enum { LAMP_SPACING = 5, MOST_LAMPS = 400, LONGEST_NAME = 200 };
enum { ROOM_FOR_WORDS = 8192, ROOM_FOR_LAMP = 32 }; /* bytes */
static const double AMBIENT_WITH_LAMPS = 0.55, AMBIENT_WITHOUT_LAMPS = 1;

typedef struct {
    char *next, *end;
} Page;

typedef struct {
    Vec2 places[MOST_LAMPS];
    int count;
} Lamps;

static const struct {
    char glyph;
    ThingKind kind;
} props[] = {{GLYPH_BARREL, THING_BARREL}, {GLYPH_CONE, THING_CONE}, {GLYPH_SCRAP, THING_SCRAP}};

static void put(Page *page, const char *format, ...) __attribute__((format(printf, 2, 3)));

static void put(Page *page, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(page->next, (size_t)(page->end - page->next), format, arguments);
    va_end(arguments);
    page->next += strlen(page->next);
}

/* A file's name may hold a line break, or bytes that are not text: neither may reach the map. */
static void put_file_name(Page *page, const char *path) {
    const char *name = path_name(path);
    for (int count = 0; *name && count < LONGEST_NAME; count++) {
        const char *start = name;
        if (utf8_is_control(utf8_next(&name)))
            put(page, "?");
        else
            put(page, "%.*s", (int)(name - start), start);
    }
}

/* The floor nearest to the middle of a square of cells. False if it has none. */
static bool find_lamp_place(const Draft *draft, int left, int top, Vec2 *place) {
    Vec2 middle = vec2((float)left + LAMP_SPACING * 0.5f, (float)top + LAMP_SPACING * 0.5f);
    float nearest = INFINITY;
    for (int row = top; row < top + LAMP_SPACING; row++) {
        for (int column = left; column < left + LAMP_SPACING; column++) {
            Vec2 point = cell_center(column, row);
            float distance = vec2_distance(point, middle);
            bool is_door = draft_glyph(draft, column, row) == GLYPH_DOOR;
            if (draft_is_solid(draft, column, row) || is_door || distance >= nearest) continue;
            nearest = distance;
            *place = point;
        }
    }
    return nearest < LAMP_SPACING * 0.5f;
}

/* A level that would need more lamps than anyone could edit gets none, and a brighter ambient. */
static Lamps hang_lamps(const Draft *draft) {
    Lamps lamps = {0};
    for (int top = 0; top < draft->height && !draft->look.sky; top += LAMP_SPACING) {
        for (int left = 0; left < draft->width; left += LAMP_SPACING) {
            Vec2 place = {0};
            if (!find_lamp_place(draft, left, top, &place)) continue;
            if (lamps.count == MOST_LAMPS) return (Lamps){0};
            lamps.places[lamps.count++] = place;
        }
    }
    return lamps;
}

static void put_settings(Page *page, const Draft *draft, bool has_lamps) {
    put(page, "// Imported from ");
    put_file_name(page, draft->path);
    put(page, "\n// To make it a game, put X in the grid for an exit, and g for a gunner.\n");
    put(page, "\nambient = %-14g // 0 dark .. 1 fully lit\n",
        has_lamps ? AMBIENT_WITH_LAMPS : AMBIENT_WITHOUT_LAMPS);
    uint32_t tint = color_to_hex(draft->look.tint);
    if (tint != color_to_hex(color_grey(1))) put(page, "ambient_color = #%06x\n", (unsigned)tint);
}

/* With `sky`, the same shape as a layer of ceilings. A row of only blanks would not count as one.
 */
static void put_grid(Page *page, const Draft *draft, bool sky) {
    for (int row = 0; row < draft->height; row++) {
        char line[LEVEL_MAX_SIDE];
        int length = 0;
        for (int column = 0; column < draft->width; column++) {
            line[column] = draft_glyph(draft, column, row);
            if (line[column] == GLYPH_OUTSIDE) continue;
            length = column + 1;
            if (sky) line[column] = glyph_is_solid(line[column]) ? '#' : '*';
        }
        put(page, "%.*s\n", max_int(length, 1), length > 0 ? line : "#");
    }
}

static bool uses_glyph(const Draft *draft, char glyph) {
    return memchr(draft->rows, glyph, (size_t)draft->height * sizeof *draft->rows) != NULL;
}

static void put_legend(Page *page, const Draft *draft) {
    Look look = draft->look;
    put(page, "\n[legend]\n");
    if (look.wall_image)
        put(page, "# = wall texture=\"%s\"\n", look.wall_image);
    else if (uses_glyph(draft, GLYPH_WALL))
        put(page, "# = wall texture=%s\n", stock_textures[look.wall].name);
    put(page, ". = floor texture=%s ceiling=%s\n", stock_textures[look.floor].name,
        stock_textures[look.ceiling].name);
    put(page, "@ = player facing=%s\n", draft->facing);
    for (int index = 0; index < COUNT_OF(props); index++)
        if (uses_glyph(draft, props[index].glyph))
            put(page, "%c = %s\n", props[index].glyph, thing_types[props[index].kind].name);
}

const char *draft_to_map(const Draft *draft) {
    Lamps lamps = hang_lamps(draft);
    int size =
        ROOM_FOR_WORDS + lamps.count * ROOM_FOR_LAMP + 2 * (draft->width + 1) * draft->height;
    char *text = ARENA_NEW(draft->arena, char, size);
    Page page = {text, text + size};
    put_settings(&page, draft, lamps.count > 0);
    put(&page, "\n[grid]                   // # and 1-9 are walls, . is floor and @ the player\n");
    put_grid(&page, draft, false);
    put_legend(&page, draft);
    if (draft->look.sky) {
        put(&page, "\n[ceiling]                // * is open sky\n");
        put_grid(&page, draft, true);
    }
    if (lamps.count > 0) put(&page, "\n[things]                 // kind, x and y\n");
    for (int index = 0; index < lamps.count; index++)
        put(&page, "light %g %g\n", (double)lamps.places[index].x, (double)lamps.places[index].y);
    return text;
}
