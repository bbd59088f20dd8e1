/* The grid of a .cub file. Only 0, 1 and N S E W mean the same in every project, so any other
 * character is judged by where it stands: what closes the map off from the outside is a wall, and
 * the rest are sprites. */
#include "base/utf8.h"
#include "world/import/draft.h"

#include <limits.h>
#include <string.h>

enum { TAB_WIDTH = 4, ASCII = 128, NOT_ASCII = '?', MOST_PROPS = 5000, MOST_DOORS = 5000 };

#define COMPASS "NSEW"
#define DOORS "Dd|-"

typedef struct {
    int column, row;
} Step;

static const Step sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

/* How the columns of the text lie over those of the grid. */
typedef struct {
    int indent, end;
    int pitch; /* 2 where a blank follows every cell, as in the oldest files */
} Layout;

typedef struct {
    Draft *draft;
    Draft typed; /* the same grid, in the file's own characters */
    Lines rows;
    Layout layout;
    int at_edge[ASCII]; /* how many of each character touch the outside */
    bool warned[ASCII];
    int props, doors;
} Grid;

/* A walk along a row's characters, passing over blanks. */
typedef struct {
    const char *next, *at;
    int next_column, column;
} Cursor;

static bool cursor_step(Cursor *cursor) {
    for (; text_is_blank(*cursor->next); cursor->next++)
        cursor->next_column +=
            *cursor->next == '\t' ? TAB_WIDTH - cursor->next_column % TAB_WIDTH : 1;
    if (!*cursor->next) return false;
    cursor->at = cursor->next;
    cursor->column = cursor->next_column++;
    utf8_next(&cursor->next);
    return true;
}

static Layout measure(Lines rows) {
    Layout layout = {.indent = INT_MAX, .pitch = 2};
    for (int row = 0; row < rows.count; row++) {
        for (Cursor cursor = {.next = rows.items[row].text}; cursor_step(&cursor);) {
            layout.indent = min_int(layout.indent, cursor.column);
            layout.end = max_int(layout.end, cursor.column);
            if (*cursor.next && !text_is_blank(*cursor.next)) layout.pitch = 1;
        }
    }
    return layout;
}

static int grid_column(Layout layout, int text_column) {
    return (text_column - layout.indent) / layout.pitch;
}

static Place place_of(const Grid *grid, int column, int row) {
    Snippet line = grid->rows.items[row];
    Cursor cursor = {.next = line.text, .at = line.text};
    while (cursor_step(&cursor) && grid_column(grid->layout, cursor.column) < column) continue;
    return snippet_from(line, cursor.at).place;
}

/* A tab's width matters only where the rows do not all begin with the same ones. */
static void warn_of_tabs(Draft *draft, Lines rows) {
    size_t shared = strspn(rows.items[0].text, "\t");
    for (int row = 0; row < rows.count; row++) {
        size_t tabs = strspn(rows.items[row].text, "\t");
        if (tabs < shared) shared = tabs;
    }
    for (int row = 0; row < rows.count; row++) {
        const char *tab = strchr(rows.items[row].text + shared, '\t');
        if (!tab) continue;
        DRAFT_WARNING(draft, snippet_from(rows.items[row], tab).place,
                      "tabs in the grid are taken to stop every %d columns", TAB_WIDTH);
        DRAFT_MEND(draft, "if the rows do not line up, use spaces");
        return;
    }
}

static void copy_characters(Grid *grid) {
    for (int row = 0; row < grid->rows.count; row++)
        for (Cursor cursor = {.next = grid->rows.items[row].text}; cursor_step(&cursor);)
            grid->typed.rows[row][grid_column(grid->layout, cursor.column)] =
                (char)((unsigned char)*cursor.at < ASCII ? *cursor.at : NOT_ASCII);
}

static int character_at(const Grid *grid, int column, int row) {
    return (unsigned char)draft_glyph(&grid->typed, column, row);
}

static void count_character(Grid *grid, int column, int row) {
    int character = character_at(grid, column, row);
    bool at_edge = false;
    for (const Step *side = sides; side < sides + COUNT_OF(sides); side++)
        at_edge |= character_at(grid, column + side->column, row + side->row) == GLYPH_OUTSIDE;
    grid->at_edge[character] += at_edge;
}

/* One start or sprite at the edge is a slip, and not a wall. */
static bool is_wall(const Grid *grid, int character) {
    if (character == '1' || character == '#' || character == GLYPH_OUTSIDE) return true;
    if (character == '0' || character == '.') return false;
    int at_edge = grid->at_edge[character];
    return at_edge > 2 || (at_edge > 0 && !strchr(COMPASS "2" DOORS, character));
}

static void warn_once(Grid *grid, int column, int row, const char *outcome, const char *mend) {
    int character = character_at(grid, column, row);
    if (grid->warned[character]) return;
    grid->warned[character] = true;
    DRAFT_WARNING(grid->draft, place_of(grid, column, row), "'%c' %s", character, outcome);
    DRAFT_MEND(grid->draft, "%s", mend);
}

/* It looks past other doors, to the far jamb of a double door. */
static bool has_jamb(const Grid *grid, int column, int row, Step side) {
    int character = 0;
    do {
        column += side.column;
        row += side.row;
        character = character_at(grid, column, row);
    } while (strchr(DOORS, character) && !is_wall(grid, character));
    return is_wall(grid, character);
}

static char translate_door(Grid *grid, int column, int row) {
    for (int side = 0; side < COUNT_OF(sides) && grid->doors < MOST_DOORS; side += 2) {
        if (!has_jamb(grid, column, row, sides[side]) ||
            !has_jamb(grid, column, row, sides[side + 1]))
            continue;
        grid->doors++;
        return GLYPH_DOOR;
    }
    if (grid->doors < MOST_DOORS)
        warn_once(grid, column, row, "is a door only between two walls, so here it becomes floor",
                  "put walls on two opposite sides of it");
    else
        warn_once(grid, column, row, "is one door too many, so from here on it becomes floor",
                  "use fewer doors");
    return GLYPH_FLOOR;
}

/* One walks through a sprite but not a barrel, so none may stand beside a wall and bar the way. */
static char translate_sprite(Grid *grid, int column, int row) {
    if (grid->props++ >= MOST_PROPS) {
        warn_once(grid, column, row, "is one sprite too many, so from here on it becomes floor",
                  "use fewer sprites");
        return GLYPH_FLOOR;
    }
    if (character_at(grid, column, row) != '2') {
        warn_once(grid, column, row, "has no common meaning, so each one becomes a heap of scrap",
                  "write 1 for a wall, 0 for floor, 2 for a sprite or D for a door");
        return GLYPH_SCRAP;
    }
    int walls = 0;
    for (const Step *side = sides; side < sides + COUNT_OF(sides); side++)
        walls += is_wall(grid, character_at(grid, column + side->column, row + side->row));
    return walls == 0 ? GLYPH_BARREL : GLYPH_CONE;
}

static char translate_start(Grid *grid, int column, int row) {
    if (draft_start(grid->draft, column, row, (char)character_at(grid, column, row)))
        return GLYPH_PLAYER;
    warn_once(grid, column, row, "is a second start; the first is used, and this becomes floor",
              "keep only one of N, S, E and W");
    return GLYPH_FLOOR;
}

static char translate(Grid *grid, int column, int row) {
    int character = character_at(grid, column, row);
    if (character == GLYPH_OUTSIDE) return GLYPH_OUTSIDE;
    if (character == '1' || character == '#') return GLYPH_WALL;
    if (character == '0' || character == '.') return GLYPH_FLOOR;
    if (is_wall(grid, character)) {
        warn_once(grid, column, row, "is found at the map's edge, so each one becomes a wall",
                  "if it is something else, put walls round it");
        return (char)(glyph_is_solid((char)character) ? character : GLYPH_WALL);
    }
    if (strchr(COMPASS, character)) return translate_start(grid, column, row);
    return (strchr(DOORS, character) ? translate_door : translate_sprite)(grid, column, row);
}

void cub_read_grid(Draft *draft, Lines rows) {
    if (rows.count == 0) {
        DRAFT_ERROR(draft, (Place){.path = draft->path}, "this file has no grid");
        DRAFT_MEND(draft,
                   "add rows of 1 for wall and 0 for floor, with N, S, E or W for the start");
        return;
    }
    Grid grid = {draft, *draft, rows, .layout = measure(rows)};
    int width = grid_column(grid.layout, grid.layout.end) + 1;
    if (!draft_resize(draft, width, rows.count, rows.items[0].place)) return;
    draft_resize(&grid.typed, width, rows.count, rows.items[0].place);
    warn_of_tabs(draft, rows);
    copy_characters(&grid);
    for (int row = 0; row < rows.count; row++)
        for (int column = 0; column < width; column++) count_character(&grid, column, row);
    for (int row = 0; row < rows.count; row++)
        for (int column = 0; column < width; column++)
            draft->rows[row][column] = translate(&grid, column, row);
}
