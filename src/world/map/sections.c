/* The first pass: which section each line belongs to. Since = is never a glyph, a setting or a
 * legend entry can be told from a row wherever it stands, and is accepted there. */
#include "base/utf8.h"
#include "world/map/reader.h"

#include <string.h>

enum { LONGEST_NAME = 40, NO_SECTION = -1 };

static const struct {
    const char *name;
    bool is_layer; /* a picture of the level, which cannot be given twice */
    int most_lines;
} section_types[SECTION_COUNT] = {
    [SECTION_SETTINGS] = {"settings", false, 2 * LEVEL_MAX_SIDE},
    [SECTION_GRID] = {"grid", true, 2 * LEVEL_MAX_SIDE},
    [SECTION_LEGEND] = {"legend", false, 0},
    [SECTION_FLOOR] = {"floor", true, 2 * LEVEL_MAX_SIDE},
    [SECTION_TERRAIN] = {"terrain", true, 2 * LEVEL_MAX_SIDE},
    [SECTION_CEILING] = {"ceiling", true, 2 * LEVEL_MAX_SIDE},
    [SECTION_THINGS] = {"things", false, MAP_MAX_THINGS + MAP_MAX_PILLARS + 2},
};

typedef struct {
    char text[LONGEST_NAME];
} Name;

/* Every line is tried with these, and strspn is slow with so many characters. */
typedef bool CharacterTest(char character);

static bool is_letter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

static bool is_in_kind(char character) { return is_letter(character) || character == '_'; }

static bool is_in_name(char character) {
    return is_in_kind(character) || (character >= '0' && character <= '9') || character == '-' ||
           text_is_blank(character);
}

static int run_length(const char *text, CharacterTest *belongs) {
    int length = 0;
    while (belongs(text[length])) length++;
    return length;
}

/* A copy of the run that the text begins with, without its trailing blanks. */
static Name leading_name(const char *text, CharacterTest *belongs) {
    Name name = {""};
    memcpy(name.text, text, (size_t)min_int(run_length(text, belongs), LONGEST_NAME - 1));
    snippet_cut((Snippet){.text = name.text}, name.text + strlen(name.text));
    return name;
}

/* A misspelt name is an error, but its lines are read as what was surely meant. */
static int find_section(MapReader *reader, Snippet name) {
    Names names = NAMES_OF(section_types);
    int kind = names_find(names, name.text);
    if (kind >= 0) return kind;
    MAP_ERROR(reader, name.place, "unknown section '[%s]'", name.text);
    names_suggest(names, name.text, reader->diagnostics);
    const char *nearest = names_nearest(names, name.text);
    if (!nearest) reader->has_lost_lines = true;
    return nearest ? names_find(names, nearest) : NO_SECTION;
}

static int read_header(MapReader *reader, Snippet line) {
    Snippet name = snippet_skip_blanks(snippet_from(line, line.text + 1));
    Snippet end = snippet_from(name, name.text + strcspn(name.text, "]"));
    if (strcmp(end.text, "]") != 0) {
        MAP_ERROR(reader, end.place, "a section's line must end with its ]");
        MAP_MEND(reader, "put the name in brackets on a line of its own, as in: [grid]");
    }
    snippet_cut(name, end.text);
    int kind = find_section(reader, name);
    if (kind == NO_SECTION) return kind;
    Section *section = &reader->sections[kind];
    if (section->header.line == 0 || !section_types[kind].is_layer) {
        section->header = line.place;
        return kind;
    }
    MAP_ERROR(reader, line.place, "there is already a [%s], on line %d", section->name,
              section->header.line);
    MAP_MEND(reader, "keep one of the two");
    return NO_SECTION;
}

/* The = of a line that has one character before it, or NULL. */
static const char *sign_after_glyph(const char *text) {
    utf8_next(&text);
    text += strspn(text, " \t");
    return *text == '=' ? text : NULL;
}

static bool is_legend_entry(const char *text) {
    const char *sign = sign_after_glyph(text);
    if (!sign) return false;
    return entry_names_kind(leading_name(sign + 1 + strspn(sign + 1, " \t"), is_in_kind).text);
}

/* The = of a line that is a setting, or NULL. Where other lines have one too, the name must be
 * known. */
static char *sign_of_setting(char *text, int section) {
    char *sign = text + run_length(text, is_in_name);
    if (*sign != '=' || !is_letter(text[0])) return NULL;
    if (settings_has_name(leading_name(text, is_in_name).text)) return sign;
    if (section == SECTION_LEGEND || section == SECTION_THINGS) return NULL;
    bool is_thing = strcspn(text, "0123456789") < (size_t)(sign - text) &&
                    entry_names_kind(leading_name(text, is_in_kind).text);
    return is_thing ? NULL : sign;
}

static void read_setting(MapReader *reader, Snippet line, const char *sign) {
    Snippet value = snippet_skip_blanks(snippet_from(line, sign + 1));
    snippet_cut(line, sign);
    settings_read(reader, line, value);
}

/* In the order of the file. */
static void insert_line(MapReader *reader, Section *section, Snippet line) {
    section->lines = arena_grow(&reader->scratch, section->lines, section->count,
                                &section->capacity, sizeof line);
    Snippet *slot = &section->lines[section->count++];
    for (; slot > section->lines && slot[-1].place.line > line.place.line; slot--) *slot = slot[-1];
    *slot = line;
}

/* A section keeps somewhat more lines than it can use, so its stage sees that and says so. */
static void keep_line(MapReader *reader, int kind, Snippet line) {
    Section *section = &reader->sections[kind];
    if (section->count < section_types[kind].most_lines) insert_line(reader, section, line);
}

static bool is_doubtful(const MapReader *reader, int section, const char *text) {
    return (section == SECTION_SETTINGS || section == SECTION_GRID) &&
           reader->doubtful.count < LEVEL_MAX_SIDE &&
           !settings_has_name(leading_name(text, is_in_name).text);
}

static void read_line(MapReader *reader, int section, Snippet line) {
    Snippet content = snippet_skip_blanks(line);
    const char *sign = sign_of_setting(content.text, section);
    if (is_legend_entry(content.text) || (section == SECTION_LEGEND && !sign))
        legend_read_line(reader, line);
    else if (sign && is_doubtful(reader, section, content.text))
        insert_line(reader, &reader->doubtful, line);
    else if (sign)
        read_setting(reader, content, sign);
    else
        keep_line(reader, section, line);
}

/* Lines at the top that are not settings are the grid, unless the map has a [grid]. */
static void settle_loose_lines(MapReader *reader) {
    const Section *loose = &reader->sections[SECTION_SETTINGS];
    Section *grid = &reader->sections[SECTION_GRID];
    if (loose->count == 0) return;
    if (grid->header.line == 0) {
        *grid =
            (Section){grid->name, loose->lines[0].place, loose->lines, loose->count, loose->count};
        return;
    }
    for (int index = 0; index < loose->count; index++) {
        Place place = snippet_skip_blanks(loose->lines[index]).place;
        if (index > 0 && loose->lines[index - 1].place.line == place.line - 1) continue;
        MAP_ERROR(reader, place, "this line is not a setting, and is in no section");
        MAP_MEND(reader, "write name = value, put // before a comment, or move it to its section");
    }
}

/* `WW=WW` is a row with a slip in it if it touches the grid and is otherwise all glyphs, or if it
 * is one word between two rows. The grid then reports its =. */
static bool is_spoilt_row(const MapReader *reader, Snippet line) {
    const Section *grid = &reader->sections[SECTION_GRID];
    if (grid->count == 0) return false;
    int first = grid->lines[0].place.line, last = grid->lines[grid->count - 1].place.line;
    if (line.place.line < first - 1 || line.place.line > last + 1) return false;
    if (line.place.line > first && line.place.line < last && !strchr(line.text, ' ')) return true;
    for (const char *text = line.text; *text;) {
        uint32_t glyph = utf8_next(&text);
        if (glyph != '=' && !legend_find(&reader->legend, glyph)) return false;
    }
    return true;
}

static void settle_doubtful_lines(MapReader *reader) {
    for (int index = 0; index < reader->doubtful.count; index++) {
        Snippet line = reader->doubtful.lines[index];
        if (is_spoilt_row(reader, line))
            insert_line(reader, &reader->sections[SECTION_GRID], line);
        else
            read_setting(reader, snippet_skip_blanks(line), strchr(line.text, '='));
    }
}

void sections_read(MapReader *reader, Text *text) {
    for (int kind = 0; kind < SECTION_COUNT; kind++)
        reader->sections[kind].name = section_types[kind].name;
    int section = SECTION_SETTINGS;
    for (Snippet line; !map_is_hopeless(reader) && text_next_line(text, &line);) {
        Snippet content = snippet_skip_blanks(line);
        if (content.text[0] == '[' && !sign_after_glyph(content.text))
            section = read_header(reader, content);
        else if (section != NO_SECTION)
            read_line(reader, section, line);
    }
    settle_loose_lines(reader);
    settle_doubtful_lines(reader);
}
