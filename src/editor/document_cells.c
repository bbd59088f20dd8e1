/* Painting cells. What a cell becomes depends only on the paint and on its old glyph, so that is
 * worked out once for each glyph, however many cells there are. */
#include "editor/document_state.h"
#include "editor/text/phrase.h"

const char *document_texture_name(const Document *document, TextureId texture) {
    return glyphs_texture_name(&document->reading.level, texture);
}

static const char *with_texture(Draft *draft, const char *meaning, const char *key,
                                const char *name) {
    return name ? phrase_with_key(&draft->arena, meaning, key, name) : meaning;
}

/* The cell's own meaning if it stays the same kind, so that its other keys are kept. */
static const char *painted_kind(Draft *draft, uint32_t glyph, Paint paint) {
    Entry old = glyphs_entry(draft, glyph);
    bool is_lift = paint.mechanism == MECHANISM_LIFT;
    bool is_push_wall = paint.mechanism == MECHANISM_PUSH_WALL;
    bool is_alike = paint.mechanism == MECHANISM_KEPT ||
                    (is_lift == old.is_lift && is_push_wall == old.is_push_wall);
    if (paint.keeps_kind || (paint.kind == old.cell && is_alike))
        return glyphs_meaning(draft, glyph);
    return is_lift ? "lift to=0" : is_push_wall ? "pushwall" : entry_cell_name(paint.kind);
}

/* A thing keeps its own signal, whatever it stands on. */
static const char *with_mechanism(Draft *draft, const char *meaning, Paint paint) {
    if (paint.keeps_kind || paint.mechanism == MECHANISM_KEPT) return meaning;
    const char *const keys[][2] = {
        {"harm", paint.harm}, {"to", paint.to}, {"once", paint.once}, {"waits", paint.waits}};
    int count = glyphs_interpret(draft, meaning).has_thing ? 1 : COUNT_OF(keys);
    for (int index = 0; index < count; index++)
        meaning = phrase_with_key(&draft->arena, meaning, keys[index][0],
                                  keys[index][1] ? keys[index][1] : "");
    return meaning;
}

static const char *painted_meaning(Draft *draft, uint32_t glyph, Paint paint) {
    Entry old = glyphs_entry(draft, glyph);
    if (paint.mechanism == MECHANISM_HAZARD && old.harm > 0) paint.texture = NULL;
    CellKind kind = paint.keeps_kind ? old.cell : paint.kind;
    const char *meaning = painted_kind(draft, glyph, paint);
    if (kind == CELL_WALL) return with_texture(draft, meaning, "texture", paint.texture);
    if (old.cell != CELL_WALL) meaning = glyphs_on_ground_of(draft, meaning, glyph);
    meaning = with_mechanism(draft, meaning, paint);
    if (kind == CELL_DOOR && !paint.keeps_kind)
        meaning = phrase_with_key(&draft->arena, meaning, "key",
                                  paint.key == KEY_NONE ? "" : entry_door_key_name(paint.key));
    bool is_underfoot =
        kind == CELL_DOOR ? paint.keeps_kind : glyphs_interpret(draft, meaning).has_thing;
    if (kind != CELL_EXIT || !paint.keeps_kind)
        meaning = with_texture(draft, meaning, is_underfoot ? "floor" : "texture", paint.texture);
    meaning = with_texture(draft, meaning, "ceiling", paint.ceiling);
    meaning = with_texture(draft, meaning, "side", paint.side);
    return with_texture(draft, meaning, "steep", paint.steep);
}

/* A cell that already looks right keeps its glyph, even if another means the same. */
static uint32_t painted_glyph(Draft *draft, const Sheet *grid, uint32_t glyph, Paint paint) {
    if (paint.keeps_kind && glyphs_entry(draft, glyph).cell == CELL_WALL) return glyph;
    const char *meaning = painted_meaning(draft, glyph, paint);
    return glyphs_has_meaning(draft, glyph, meaning) ? glyph
                                                     : glyphs_find_or_add(draft, grid, meaning);
}

static bool walls_in_player(const Level *level, Spot cell, Paint paint) {
    return paint.kind == CELL_WALL && !paint.keeps_kind &&
           floor_to_int(level->start.x) == cell.column && floor_to_int(level->start.y) == cell.row;
}

/* Only a floor's glyph can place a thing. A wall never reaches the real start, so a player under
 * one is a second player, and an error to be rid of. */
static bool evicts(Paint paint, Entry old) {
    if (!old.has_thing || paint.keeps_kind) return false;
    if (paint.kind == CELL_FLOOR) return paint.mechanism == MECHANISM_LIFT;
    return paint.kind != CELL_WALL || old.thing.kind != THING_PLAYER;
}

static void paint_cells(const Document *document, Draft *draft, Spots cells, Paint paint) {
    Sheet *grid = document_sheet(document, draft, LAYER_GRID);
    const Legend *legend = &draft->survey.legend;
    uint32_t *painted = ARENA_NEW(&draft->arena, uint32_t, legend->count); /* by entry */
    for (int index = 0; index < cells.count; index++) {
        Spot cell = cells.spots[index];
        uint32_t old = sheet_was(grid, cell.column, cell.row);
        if (!sheet_holds(grid, cell.column, cell.row) ||
            sheet_get(grid, cell.column, cell.row) != old ||
            walls_in_player(&document->reading.level, cell, paint))
            continue;
        uint32_t glyph = old != 0 ? old : ' ', *result = &painted[legend->entry_of_glyph[glyph]];
        if (*result == 0) *result = painted_glyph(draft, grid, glyph, paint);
        if (*result == glyph) continue;
        if (evicts(paint, glyphs_entry(draft, glyph))) document_list_glyph(draft, glyph, cell);
        sheet_set(grid, cell.column, cell.row, *result);
    }
}

static bool check_texture(Document *document, Draft *draft, const char *name) {
    if (!name) return true;
    if (!document_check_value(document, name)) return false;
    Entry wall = glyphs_interpret(draft, with_texture(draft, "wall", "texture", name));
    return !*name || wall.texture != TEXTURE_MISSING ||
           document_refuse(document, "there is no texture '%s'", name);
}

/* A bad value would otherwise be read as the default, and match a glyph that lacks the key. */
static bool check_mechanism(Document *document, Draft *draft, Paint paint) {
    const char *values[] = {paint.waits, paint.to, paint.once, paint.harm};
    for (int index = 0; index < COUNT_OF(values); index++)
        if (values[index] && !document_check_value(document, values[index])) return false;
    if (paint.mechanism == MECHANISM_NONE || paint.mechanism == MECHANISM_KEPT) return true;
    Entry entry = glyphs_interpret(draft, painted_meaning(draft, ' ', paint));
    bool wants_signal = paint.mechanism == MECHANISM_GATE || (paint.waits && *paint.waits);
    if (wants_signal && entry.thing.waits == SIGNAL_NONE)
        return document_refuse(document, "it needs a signal to wait for: one word, such as power");
    return paint.mechanism != MECHANISM_LIFT || !isnan(entry.to) ||
           document_refuse(document, "a lift needs a height to go to, such as 1.5");
}

bool document_paint(Document *document, Spots cells, Paint paint) {
    if (!document_check_grid(document)) return false;
    if (cells.count == 1 && walls_in_player(&document->reading.level, cells.spots[0], paint))
        return document_refuse(document, "the player starts there: move the player first");
    Draft draft;
    document_draft(document, &draft);
    const char *names[] = {paint.texture, paint.ceiling, paint.side, paint.steep};
    bool is_sound = true;
    for (int index = 0; is_sound && index < COUNT_OF(names); index++)
        is_sound = check_texture(document, &draft, names[index]);
    if (!is_sound || !check_mechanism(document, &draft, paint)) {
        draft_free(&draft);
        return false;
    }
    paint_cells(document, &draft, cells, paint);
    return document_finish_with_headroom(document, &draft);
}
