#include "editor/text/glyphs.h"

#include "base/utf8.h"
#include "editor/text/phrase.h"

#include <ctype.h>
#include <string.h>

enum { GROUND_KEYS = 4 };
static const char *const ground_keys[GROUND_KEYS] = {"floor", "ceiling", "side", "steep"};

/* When no letter of a texture's name is free: heavy marks for walls and light ones for the rest. */
#define WALL_GLYPHS "%&$WMHNKEZQAFGIJLPSTUVC"
#define OPEN_GLYPHS ",:_-~;'`ceijklmnopqstuwxzf!?*^<>(){}|"
enum { FIRST_ACCENTED = 0x100, FIRST_IDEOGRAPH = 0x4e00, LAST_ACCENTED = 0x24f };

const char *glyphs_texture_name(const Level *level, TextureId texture) {
    if (texture < STOCK_TEXTURE_COUNT) return stock_textures[texture].name;
    int own = texture - TEXTURE_FIRST_OWN;
    if (own < 0 || own >= level->own_texture_count) return "";
    const char *path = level->own_textures[own].path;
    size_t folder = strlen(level->folder);
    bool is_beside = strncmp(path, level->folder, folder) == 0 && path[folder] == '/';
    return is_beside ? path + folder + 1 : path;
}

Entry glyphs_interpret(Draft *draft, const char *meaning) {
    Snippet snippet = {arena_print(&draft->arena, "%s", meaning), draft->survey.file};
    return legend_interpret(&draft->survey, snippet);
}

Entry glyphs_entry(const Draft *draft, uint32_t glyph) {
    const Legend *legend = &draft->survey.legend;
    const Entry *entry = legend_find(legend, glyph != 0 ? glyph : ' ');
    return entry ? *entry : legend->entries[LEGEND_STAND_IN];
}

const char *glyphs_meaning(Draft *draft, uint32_t glyph) {
    Arena *arena = &draft->arena;
    Entry entry = glyphs_entry(draft, glyph);
    if (entry.place.text) {
        const char *after = strchr(phrase_content(arena, entry.place.text), '=') + 1;
        return after + strspn(after, " \t");
    }
    if (entry.has_thing) return thing_types[entry.thing.kind].name;
    const char *kind = entry_cell_name(entry.cell);
    if (entry.key != KEY_NONE)
        return phrase_with_key(arena, kind, "key", entry_door_key_name((Key)entry.key));
    if (entry.cell != CELL_WALL) return kind;
    return phrase_with_key(arena, kind, "texture",
                           glyphs_texture_name(&draft->survey_level, entry.texture));
}

static TextureId ground_texture(const Entry *entry, int index) {
    const TextureId textures[GROUND_KEYS] = {entry->floor, entry->ceiling, entry->side,
                                             entry->steep};
    return textures[index];
}

/* What lies under a door or a thing is its `floor`, but a floor's or an exit's own `texture`. */
static const char *ground_key(const Entry *entry, int index) {
    return index == 0 && !entry->has_thing && entry->cell != CELL_DOOR ? "texture"
                                                                       : ground_keys[index];
}

static bool is_bare_floor(const Entry *entry) {
    return entry->cell == CELL_FLOOR && !entry->has_thing;
}

/* A floor that leaves its texture out has it only as its `floor`. */
static TextureId main_texture(const Entry *entry) {
    return is_bare_floor(entry) ? entry->floor : entry->texture;
}

static bool work_alike(const Entry *a, const Entry *b) {
    return a->is_push_wall == b->is_push_wall && a->is_lift == b->is_lift &&
           (!a->is_lift || a->to == b->to) && a->once == b->once && a->harm == b->harm &&
           a->thing.waits == b->thing.waits &&
           strcmp(a->thing.text ? a->thing.text : "", b->thing.text ? b->thing.text : "") == 0;
}

static bool look_alike(const Entry *a, const Entry *b) {
    for (int index = 0; index < GROUND_KEYS; index++)
        if (ground_texture(a, index) != ground_texture(b, index)) return false;
    return a->cell == b->cell && a->key == b->key && main_texture(a) == main_texture(b) &&
           a->has_thing == b->has_thing && work_alike(a, b);
}

static const char *with_harm(Draft *draft, const char *meaning, int harm) {
    Entry entry = glyphs_interpret(draft, meaning);
    if (entry.cell != CELL_FLOOR || entry.is_lift || entry.harm == harm) return meaning;
    return phrase_with_key(&draft->arena, meaning, "harm", arena_print(&draft->arena, "%d", harm));
}

/* An exit's own texture is its sign, and a lift's its own: not ground to pass on. A missing one is
 * known only by the name that was typed. */
const char *glyphs_on_ground_of(Draft *draft, const char *meaning, uint32_t glyph) {
    Entry from = glyphs_entry(draft, glyph), to = glyphs_interpret(draft, meaning);
    int first = from.cell == CELL_EXIT || to.cell == CELL_EXIT;
    for (int index = first; index < GROUND_KEYS; index++) {
        if (from.is_lift != to.is_lift && strcmp(ground_keys[index], "ceiling") != 0) continue;
        const char *name = glyphs_texture_name(&draft->survey_level, ground_texture(&from, index));
        if (!*name)
            name =
                phrase_key(&draft->arena, glyphs_meaning(draft, glyph), ground_key(&from, index));
        meaning = phrase_with_key(&draft->arena, meaning, ground_key(&to, index), name);
    }
    return with_harm(draft, meaning, from.harm);
}

const char *glyphs_without_ground(Draft *draft, const char *meaning) {
    for (int index = 0; index < GROUND_KEYS; index++)
        meaning = phrase_with_key(&draft->arena, meaning, ground_keys[index], "");
    return phrase_with_key(&draft->arena, meaning, "harm", "");
}

/* Without the keys that only repeat a default. */
static const char *shortened(Draft *draft, const char *meaning) {
    Entry full = glyphs_interpret(draft, meaning);
    for (int index = GROUND_KEYS - 1; index >= 0; index--) {
        const char *shorter = phrase_with_key(&draft->arena, meaning, ground_key(&full, index), "");
        Entry entry = glyphs_interpret(draft, shorter);
        if (look_alike(&entry, &full)) meaning = shorter;
    }
    return meaning;
}

static bool lacks_a_texture(const Entry *entry) {
    for (int index = 0; index < GROUND_KEYS; index++)
        if (ground_texture(entry, index) == TEXTURE_MISSING) return true;
    return entry->texture == TEXTURE_MISSING;
}

/* An Entry does not tell one missing texture from another, so then the words must agree. */
static bool means(Draft *draft, const Entry *entry, const Entry *wanted, const char *meaning) {
    if (!look_alike(entry, wanted)) return false;
    const char *own = glyphs_meaning(draft, entry->glyph);
    if (lacks_a_texture(wanted) && entry->place.text)
        return strcmp(shortened(draft, own), shortened(draft, meaning)) == 0;
    return !wanted->has_thing ||
           names_equal(glyphs_without_ground(draft, own), glyphs_without_ground(draft, meaning));
}

bool glyphs_has_meaning(Draft *draft, uint32_t glyph, const char *meaning) {
    const Entry *entry = legend_find(&draft->survey.legend, glyph);
    Entry wanted = glyphs_interpret(draft, meaning);
    return entry && means(draft, entry, &wanted, meaning);
}

/* How many cells use each entry of the legend. */
static const int *count_uses(Draft *draft, const Sheet *grid) {
    const Legend *legend = &draft->survey.legend;
    int *uses = ARENA_NEW(&draft->arena, int, legend->count);
    for (int index = 0; index < grid->width * grid->height; index++)
        uses[legend->entry_of_glyph[grid->glyphs[index]]]++;
    return uses;
}

uint32_t glyphs_find(Draft *draft, const Sheet *grid, const char *meaning) {
    const Legend *legend = &draft->survey.legend;
    const int *uses = count_uses(draft, grid);
    Entry wanted = glyphs_interpret(draft, meaning);
    int best = -1;
    for (int index = LEGEND_STAND_IN + 1; index < legend->count; index++) {
        const Entry *entry = &legend->entries[index];
        bool is_usable = entry->glyph != ' ' && legend_find(legend, entry->glyph) == entry;
        if (is_usable && (best < 0 || uses[index] > uses[best]) &&
            means(draft, entry, &wanted, meaning))
            best = index;
    }
    return best < 0 ? 0 : legend->entries[best].glyph;
}

/* A glyph that the grid uses without a meaning is the author's to mend. */
static bool is_free(const Draft *draft, const Sheet *grid, uint32_t glyph) {
    if (legend_find(&draft->survey.legend, glyph)) return false;
    for (int index = 0; index < grid->width * grid->height; index++)
        if (grid->glyphs[index] == glyph) return false;
    return true;
}

/* A letter of its name if one is free: small for a floor, and a capital for what stands out. */
static uint32_t choose_glyph(Draft *draft, const Sheet *grid, const Entry *entry) {
    const char *name = entry->has_thing
                           ? thing_types[entry->thing.kind].name
                           : glyphs_texture_name(&draft->survey_level, main_texture(entry));
    bool is_floor = is_bare_floor(entry);
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        uint32_t glyph = (uint32_t)(is_floor ? tolower(*at) : toupper(*at));
        if (isalpha(*at) && is_free(draft, grid, glyph)) return glyph;
    }
    for (const char *at = is_floor ? OPEN_GLYPHS WALL_GLYPHS : WALL_GLYPHS OPEN_GLYPHS; *at; at++)
        if (is_free(draft, grid, (uint32_t)*at)) return (uint32_t)*at;
    uint32_t glyph = FIRST_ACCENTED;
    while (!is_free(draft, grid, glyph))
        glyph = glyph == LAST_ACCENTED ? FIRST_IDEOGRAPH : glyph + 1;
    return glyph;
}

uint32_t glyphs_find_or_add(Draft *draft, const Sheet *grid, const char *meaning) {
    uint32_t glyph = glyphs_find(draft, grid, meaning);
    if (glyph != 0) return glyph;
    Entry entry = glyphs_interpret(draft, meaning);
    glyph = choose_glyph(draft, grid, &entry);
    char typed[UTF8_LONGEST + 1] = {0};
    utf8_put(typed, glyph);
    entry.place.text = arena_print(&draft->arena, "%s = %s", typed, shortened(draft, meaning));
    draft_note_addition(draft, entry.place.text);
    draft_append(draft, SECTION_LEGEND, entry.place.text);
    legend_define(&draft->survey, glyph, entry);
    return glyph;
}

void glyphs_drop_unused(Draft *draft, const Sheet *grid) {
    const Legend *legend = &draft->survey.legend;
    const int *uses = count_uses(draft, grid);
    for (int index = 0; index < legend->count; index++) {
        Place place = legend->entries[index].place;
        if (uses[index] == 0 && place.line > 0 && draft_is_addition(draft, place.text))
            draft->lines[place.line].body = NULL;
    }
    draft_drop_empty_section(draft, SECTION_LEGEND);
}
