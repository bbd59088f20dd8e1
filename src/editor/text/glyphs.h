/* From what a cell should be to a glyph that says so. A meaning is what follows the = of a legend
 * entry, such as `floor texture=grate`. Two meanings are the same if the reader makes the same of
 * them, however they are spelt, so a map gains an entry only when it has none that will do. */
#pragma once

#include "editor/text/sheet.h"

/* An unknown glyph is floor, as the reader takes it, and 0 is wall. */
Entry glyphs_entry(const Draft *draft, uint32_t glyph);
const char *glyphs_meaning(Draft *draft, uint32_t glyph);

Entry glyphs_interpret(Draft *draft, const char *meaning);

/* `meaning`, on the same ground and under the same ceiling as an open cell's glyph. */
const char *glyphs_on_ground_of(Draft *draft, const char *meaning, uint32_t glyph);

/* A thing's meaning with none of the keys for the cell that it stands in. */
const char *glyphs_without_ground(Draft *draft, const char *meaning);

bool glyphs_has_meaning(Draft *draft, uint32_t glyph, const char *meaning);

/* Of several glyphs that mean it, the one that the grid uses most. 0 if there is none. */
uint32_t glyphs_find(Draft *draft, const Sheet *grid, const char *meaning);
uint32_t glyphs_find_or_add(Draft *draft, const Sheet *grid, const char *meaning);

/* Removes the entries that the editor added and the grid no longer uses. */
void glyphs_drop_unused(Draft *draft, const Sheet *grid);

/* As a map names it; "" for none, or for one that is missing. */
const char *glyphs_texture_name(const Level *level, TextureId texture);
