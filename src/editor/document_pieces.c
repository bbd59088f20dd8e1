/* The player, pillars and things. One that has a line of [things] is edited on that line. One that
 * a glyph places is lifted off the grid and put down again: as a glyph where the legend has one
 * that says it all, and otherwise as a new line. */
#include "base/number.h"
#include "base/utf8.h"
#include "editor/document_state.h"
#include "editor/text/phrase.h"

#include <string.h>

enum { X_WORD = 1, Y_WORD = 2 };
static const double PRECISION = 1000; /* numbers are written to a thousandth */

/* Where a piece is written. A column of 0 means the whole line. */
typedef struct {
    const Line *line;
    int column;
} Mention;

int document_piece_count(const Document *document) {
    const Level *level = document_level(document);
    return level ? 1 + level->pillar_count + level->thing_count : 0;
}

Piece document_piece(const Document *document, int piece) {
    const Level *level = &document->reading.level;
    if (piece <= PIECE_PLAYER || piece >= document_piece_count(document))
        return (Piece){THING_PLAYER, vec3_plan(level->start), level->start_facing,
                       thing_types[THING_PLAYER].radius, level->start_place};
    if (piece <= level->pillar_count) {
        const Pillar *pillar = &level->pillars[piece - 1];
        return (Piece){THING_PILLAR, pillar->circle.center, 0, pillar->circle.radius,
                       pillar->place};
    }
    const Thing *thing = &level->things[piece - 1 - level->pillar_count];
    return (Piece){thing->kind, vec3_plan(thing->position), thing->facing, thing->radius,
                   thing->place};
}

const char *document_key_name(ThingKind kind, int index) { return entry_key_name(kind, index); }

static bool is_piece(const Document *document, int piece) {
    return !document->level_is_stale && piece >= 0 && piece < document_piece_count(document);
}

static bool check_piece(Document *document, int piece) {
    return document_check_grid(document) &&
           (is_piece(document, piece) || document_refuse(document, "nothing is chosen"));
}

static Spot cell_of(Vec2 point) { return (Spot){floor_to_int(point.x), floor_to_int(point.y)}; }

static Vec2 middle_of(Spot cell) { return cell_center(cell.column, cell.row); }

/* The cell of its glyph, or a row of -1 if it has a line. A player that is moved out of a pillar
 * does not stand where its glyph is. */
static Spot glyph_cell(const Level *level, Place place) {
    for (int row = 0; row < level->height; row++)
        if (level_cell_place(level, 0, row).line == place.line)
            return (Spot){place.column - 1, row};
    return (Spot){-1, -1};
}

static const char *number_text(Arena *arena, float number) {
    return arena_print(arena, "%.10g", round((double)number * PRECISION) / PRECISION + 0.0);
}

static Line *add_line(Draft *draft, const char *meaning, Vec2 position) {
    Arena *arena = &draft->arena;
    int kind_end = (int)strcspn(meaning, " \t");
    const char *numbers = arena_print(arena, " %s %s", number_text(arena, position.x),
                                      number_text(arena, position.y));
    return draft_append(draft, SECTION_THINGS,
                        phrase_splice(arena, meaning, kind_end, kind_end, numbers));
}

void document_list_glyph(Draft *draft, uint32_t glyph, Spot cell) {
    add_line(draft, glyphs_without_ground(draft, glyphs_meaning(draft, glyph)), middle_of(cell));
}

/* The piece's kind and keys. A player that the map does not mention has only its kind. */
static const char *glyph_meaning(const Document *document, Draft *draft, Spot cell) {
    uint32_t glyph = sheet_get(document_sheet(document, draft, LAYER_GRID), cell.column, cell.row);
    if (!glyphs_entry(draft, glyph).has_thing) return thing_types[THING_PLAYER].name;
    return glyphs_without_ground(draft, glyphs_meaning(draft, glyph));
}

/* Leaves the ground that it stood on. */
static void lift_glyph(const Document *document, Draft *draft, Spot cell) {
    Sheet *grid = document_sheet(document, draft, LAYER_GRID);
    uint32_t glyph = sheet_get(grid, cell.column, cell.row);
    if (glyphs_entry(draft, glyph).has_thing)
        sheet_set(grid, cell.column, cell.row,
                  glyphs_find_or_add(draft, grid, glyphs_on_ground_of(draft, "floor", glyph)));
}

static Mention put_down(const Document *document, Draft *draft, const char *meaning,
                        Vec2 position) {
    Sheet *grid = document_sheet(document, draft, LAYER_GRID);
    Spot cell = cell_of(position);
    uint32_t ground = sheet_get(grid, cell.column, cell.row), glyph = 0;
    Entry entry = glyphs_entry(draft, ground);
    if (entry.cell == CELL_FLOOR && !entry.has_thing && !entry.is_lift &&
        vec2_distance(position, middle_of(cell)) == 0)
        glyph = glyphs_find(draft, grid, glyphs_on_ground_of(draft, meaning, ground));
    if (glyph == 0) return (Mention){add_line(draft, meaning, position), 0};
    sheet_set(grid, cell.column, cell.row, glyph);
    return (Mention){grid->rows[cell.row], cell.column + 1};
}

/* Commits the draft, and finds the piece's new number by where it is written. */
static bool finish(Document *document, Draft *draft, Mention mention, int *piece) {
    bool kept = document_commit(document, draft);
    if (kept) *piece = PIECE_NONE;
    for (int index = 0; kept && index < document_piece_count(document); index++) {
        Place place = document_piece(document, index).place;
        if (place.line == mention.line->number &&
            (mention.column == 0 || place.column == mention.column))
            *piece = index;
    }
    draft_free(draft);
    return kept;
}

static bool check_position(Document *document, ThingKind kind, Vec2 position) {
    const Level *level = &document->reading.level;
    if (!(position.x >= 0 && position.x <= (float)level->width && position.y >= 0 &&
          position.y <= (float)level->height))
        return document_refuse(document, "that is outside the grid");
    return kind != THING_PLAYER || level_cell_at(level, position)->kind != CELL_WALL ||
           document_refuse(document, "the player cannot start inside a wall");
}

bool document_add_piece(Document *document, ThingKind kind, Vec2 position, int *piece) {
    if (kind == THING_PLAYER) {
        *piece = PIECE_PLAYER;
        return document_move_piece(document, piece, position);
    }
    if (!document_check_grid(document) || !check_position(document, kind, position)) return false;
    Draft draft;
    document_draft(document, &draft);
    return finish(document, &draft, put_down(document, &draft, thing_types[kind].name, position),
                  piece);
}

bool document_delete_piece(Document *document, int piece) {
    if (!check_piece(document, piece)) return false;
    if (piece == PIECE_PLAYER)
        return document_refuse(document, "a level needs its player: move it instead");
    Place place = document_piece(document, piece).place;
    Spot cell = glyph_cell(&document->reading.level, place);
    Draft draft;
    document_draft(document, &draft);
    if (cell.row >= 0)
        lift_glyph(document, &draft, cell);
    else
        draft_remove(&draft, &draft.lines[place.line]);
    return document_finish(document, &draft);
}

/* A number that is as it was keeps its spelling. */
static void set_coordinate(Arena *arena, Line *line, int index, float coordinate) {
    PhraseWord word = phrase_split(arena, line->body).words[index];
    double old = 0;
    if (!number_parse(word.name, &old) || (float)old != coordinate)
        line->body =
            phrase_splice(arena, line->body, word.start, word.end, number_text(arena, coordinate));
}

bool document_move_piece(Document *document, int *piece, Vec2 position) {
    Piece old = document_piece(document, *piece);
    if (!check_piece(document, *piece) || !check_position(document, old.kind, position))
        return false;
    Spot cell = glyph_cell(&document->reading.level, old.place);
    Draft draft;
    document_draft(document, &draft);
    if (cell.row >= 0) {
        const char *meaning = glyph_meaning(document, &draft, cell);
        lift_glyph(document, &draft, cell);
        return finish(document, &draft, put_down(document, &draft, meaning, position), piece);
    }
    Line *line = &draft.lines[old.place.line];
    set_coordinate(&draft.arena, line, Y_WORD, position.y);
    set_coordinate(&draft.arena, line, X_WORD, position.x);
    return finish(document, &draft, (Mention){line, 0}, piece);
}

static bool check_key(Document *document, ThingKind kind, const char *key) {
    for (int index = 0; entry_key_name(kind, index); index++)
        if (names_equal(entry_key_name(kind, index), key)) return true;
    return document_refuse(document, "the %s has no %s", thing_types[kind].name, key);
}

bool document_set_key(Document *document, int *piece, const char *key, const char *value) {
    if (!value) value = "";
    Piece old = document_piece(document, *piece);
    if (!check_piece(document, *piece) || !check_key(document, old.kind, key) ||
        !document_check_value(document, value))
        return false;
    Spot cell = glyph_cell(&document->reading.level, old.place);
    Draft draft;
    document_draft(document, &draft);
    if (cell.row >= 0) {
        const char *meaning =
            phrase_with_key(&draft.arena, glyph_meaning(document, &draft, cell), key, value);
        lift_glyph(document, &draft, cell);
        return finish(document, &draft, put_down(document, &draft, meaning, middle_of(cell)),
                      piece);
    }
    Line *line = &draft.lines[old.place.line];
    line->body = phrase_with_key(&draft.arena, line->body, key, value);
    return finish(document, &draft, (Mention){line, 0}, piece);
}

bool document_set_number(Document *document, int *piece, const char *key, float value) {
    Arena scratch = {0};
    bool kept = document_set_key(document, piece, key, number_text(&scratch, value));
    arena_free(&scratch);
    return kept;
}

/* The line that holds a piece's keys: its own, or its glyph's legend entry. A stock glyph has none.
 */
static const char *line_of_keys(const Document *document, Place place) {
    if (glyph_cell(&document->reading.level, place).row < 0) return place.text;
    const char *glyph = phrase_skip(place.text, place.column - 1);
    const Entry *entry = legend_find(&document_outline(document)->legend, utf8_next(&glyph));
    return entry ? entry->place.text : NULL;
}

Value document_key(const Document *document, int piece, const char *key) {
    Value value = {""};
    const char *line = is_piece(document, piece)
                           ? line_of_keys(document, document_piece(document, piece).place)
                           : NULL;
    Arena scratch = {0};
    if (line) snprintf(value.text, sizeof value.text, "%s", phrase_key(&scratch, line, key));
    arena_free(&scratch);
    return value;
}
