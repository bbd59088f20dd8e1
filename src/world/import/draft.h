/* A map in the making. One of three readers fills it in, and draft_to_map turns it into text:
 *
 *     cub.c    .cub files; cub_grid.c reads their grid, and look.c their colours
 *     table.c  CSV, and rows of numbers or digits
 *     code.c   arrays in a program; tokens.c cuts it into words, and arrays.c finds them
 */
#pragma once

#include "math/color.h"
#include "world/import.h"
#include "world/level.h"

/* Stock glyphs, and then those that the written legend defines. */
enum {
    GLYPH_OUTSIDE = ' ',
    GLYPH_WALL = '#',
    GLYPH_FLOOR = '.',
    GLYPH_DOOR = 'D',
    GLYPH_PLAYER = '@',
    GLYPH_BARREL = 'o',
    GLYPH_CONE = 'c',
    GLYPH_SCRAP = 's'
};

typedef struct {
    StockTextureId wall, floor, ceiling;
    const char *wall_image; /* takes the place of `wall`; may be NULL */
    bool sky;
    Color tint;
} Look;

typedef struct {
    const char *path;
    ImportOptions options;
    Arena *arena;
    Diagnostics *diagnostics;
    int earlier_errors;

    char (*rows)[LEVEL_MAX_SIDE + 1]; /* glyphs; zero where nothing was put */
    int width, height;
    Place place;        /* where the grid begins */
    const char *facing; /* NULL until there is a start */
    bool wants_start;   /* whether the format has a way to mark one */
    Look look;
    const char *note;
} Draft;

typedef struct {
    Snippet *items;
    int count;
} Lines;

#define DRAFT_ERROR(draft, ...)                                                                    \
    diagnostics_report((draft)->diagnostics, SEVERITY_ERROR, __VA_ARGS__)
#define DRAFT_WARNING(draft, ...)                                                                  \
    diagnostics_report((draft)->diagnostics, SEVERITY_WARNING, __VA_ARGS__)
#define DRAFT_MEND(draft, ...) diagnostics_mend((draft)->diagnostics, __VA_ARGS__)

Draft draft_begin(const char *path, ImportOptions options, Arena *arena, Diagnostics *diagnostics);

/* Gives the grid its size. False, with an error, if no map can be that large. */
bool draft_resize(Draft *draft, int width, int height, Place place);

/* Any column and row may be asked for. */
char draft_glyph(const Draft *draft, int column, int row);
bool draft_is_solid(const Draft *draft, int column, int row);

/* Puts the player here, unless there is one already. The mark is one that is_start_mark knows. */
bool draft_start(Draft *draft, int column, int row, char mark);

void draft_warn_of_uneven_row(Draft *draft, Place place, int cells, int usual);

/* Sees to it that there is a start. False after any error. */
bool draft_finish(Draft *draft);
const char *draft_to_map(const Draft *draft);

char glyph_of_number(double number);

/* In a row that is written one character to a cell. 0 if it has no common meaning. */
char glyph_of_character(char character);
bool glyph_is_solid(char glyph);
bool is_start_mark(char character);

/* Whether text looks like such a row. */
bool is_row_of_characters(const char *text, int length);

/* Returns the first character that it could not make sense of, and took for floor; or NULL. */
const char *draft_put_characters(Draft *draft, int column, int row, const char *text, int length);
void draft_warn_of_character(Draft *draft, Place place);

bool cub_has_keys(Lines lines);
void cub_read(Draft *draft, Lines lines);
void cub_read_grid(Draft *draft, Lines rows);
void table_read(Draft *draft, Lines lines);

/* False, with nothing reported, if the text holds no array that could be a map. */
bool code_read(Draft *draft, const char *source);

Look look_default(void);
void look_match_floor(Look *look, Color color);
void look_match_ceiling(Look *look, Color color);
