#include "world/import/draft.h"

#include "world/plural.h"

#include <string.h>

static const struct {
    char mark;
    const char *facing;
} starts[] = {{'N', "north"}, {'S', "south"}, {'E', "east"},
              {'W', "west"},  {'P', "east"},  {'@', "east"}};

static const char *facing_of(char mark) {
    for (int index = 0; index < COUNT_OF(starts); index++)
        if (starts[index].mark == mark) return starts[index].facing;
    return NULL;
}

bool is_start_mark(char character) { return facing_of(character) != NULL; }

char glyph_of_number(double number) {
    if (number == 0) return GLYPH_FLOOR;
    bool is_digit = number >= 1 && number <= 9 && number == floor(number);
    return (char)(is_digit ? '0' + (int)number : GLYPH_WALL);
}

char glyph_of_character(char character) {
    if (character >= '0' && character <= '9') return glyph_of_number(character - '0');
    if (character == '#' || character == 'X') return GLYPH_WALL;
    return character == '.' || character == ' ' || character == '_' ? GLYPH_FLOOR : 0;
}

bool glyph_is_solid(char glyph) {
    return glyph == GLYPH_OUTSIDE || glyph == GLYPH_WALL || (glyph >= '1' && glyph <= '9');
}

bool is_row_of_characters(const char *text, int length) {
    int known = 0, marks = 0;
    for (int index = 0; index < length; index++) {
        bool is_known = glyph_of_character(text[index]) != 0;
        known += is_known;
        marks += is_known && text[index] != ' ';
    }
    bool is_walled = length > 1 && glyph_is_solid(glyph_of_character(text[0])) &&
                     glyph_is_solid(glyph_of_character(text[length - 1]));
    return marks > 1 && 2 * known > length && (is_walled || known >= length - 1);
}

Draft draft_begin(const char *path, ImportOptions options, Arena *arena, Diagnostics *diagnostics) {
    return (Draft){.path = path,
                   .options = options,
                   .arena = arena,
                   .diagnostics = diagnostics,
                   .earlier_errors = diagnostics->errors,
                   .look = look_default()};
}

bool draft_resize(Draft *draft, int width, int height, Place place) {
    if (width > LEVEL_MAX_SIDE || height > LEVEL_MAX_SIDE) {
        DRAFT_ERROR(draft, place, "this grid is %d by %d cells, and a map is at most %d by %d",
                    width, height, LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
        DRAFT_MEND(draft, "cut it down, or split it into several files");
        return false;
    }
    draft->rows = arena_allocate(draft->arena, (size_t)height, sizeof *draft->rows);
    draft->width = width;
    draft->height = height;
    draft->place = place;
    return true;
}

char draft_glyph(const Draft *draft, int column, int row) {
    bool inside = column >= 0 && column < draft->width && row >= 0 && row < draft->height;
    return (char)(inside && draft->rows[row][column] ? draft->rows[row][column] : GLYPH_OUTSIDE);
}

bool draft_is_solid(const Draft *draft, int column, int row) {
    return glyph_is_solid(draft_glyph(draft, column, row));
}

bool draft_start(Draft *draft, int column, int row, char mark) {
    if (draft->facing) return false;
    draft->rows[row][column] = GLYPH_PLAYER;
    draft->facing = facing_of(mark);
    return true;
}

const char *draft_put_characters(Draft *draft, int column, int row, const char *text, int length) {
    const char *strange = NULL;
    for (const char *at = text; at < text + length; at++, column++) {
        char glyph = glyph_of_character(*at);
        draft->rows[row][column] = (char)(glyph ? glyph : GLYPH_FLOOR);
        if (is_start_mark(*at) && draft_start(draft, column, row, *at)) continue;
        if (!glyph && !strange) strange = at;
    }
    return strange;
}

void draft_warn_of_character(Draft *draft, Place place) {
    DRAFT_WARNING(draft, place, "this character is neither wall nor floor, and becomes floor");
    DRAFT_MEND(draft, "write 0 for floor and 1 for a wall");
}

void draft_warn_of_uneven_row(Draft *draft, Place place, int cells, int usual) {
    DRAFT_WARNING(draft, place, "this row has %d cell%s, but the first has %d", cells,
                  plural_ending(cells), usual);
    DRAFT_MEND(draft, "make them equal, unless you mean it: all past a row's end is solid");
}

static bool start_in_first_open_cell(Draft *draft) {
    for (int row = 0; row < draft->height; row++) {
        for (int column = 0; column < draft->width; column++) {
            if (draft_glyph(draft, column, row) != GLYPH_FLOOR) continue;
            bool turns =
                draft_is_solid(draft, column + 1, row) && !draft_is_solid(draft, column, row + 1);
            return draft_start(draft, column, row, turns ? 'S' : 'E');
        }
    }
    return false;
}

bool draft_finish(Draft *draft) {
    if (draft->diagnostics->errors > draft->earlier_errors) return false;
    if (draft->facing) return true;
    if (!start_in_first_open_cell(draft)) {
        DRAFT_ERROR(draft, draft->place, "this grid has no open cell to start in");
        DRAFT_MEND(draft, "write 0 for floor; any other number is a wall");
        return false;
    }
    if (draft->wants_start) {
        DRAFT_WARNING(draft, draft->place,
                      "there is no start, so the player starts in the first open cell");
        DRAFT_MEND(draft, "put N, S, E or W in the grid, or move the @ in the map");
    } else {
        draft->note = "the player starts in the first open cell; move the @ to change that";
    }
    return true;
}
