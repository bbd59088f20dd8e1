#include "world/import/table_line.h"

#include "base/number.h"
#include "world/import/draft.h"

#include <string.h>

enum { LONGEST_NUMBER = 64 };

#define PADDING " \t\"'"

/* A comma comes after the others, since beside them it is a decimal mark. */
static const char *find_separators(const char *text) {
    text += strspn(text, " \t");
    if (strchr(text, ';')) return ";";
    if (strchr(text, '|')) return "|";
    if (strchr(text, '\t') && !strstr(text, ",\t") && !strstr(text, "\t,"))
        return strchr(text, ' ') && !strpbrk(text, "abcdefghijklmnopqrstuvwxyz") ? " \t" : "\t";
    return strchr(text, ',') ? "," : " \t";
}

static const char *find_field_end(const char *text, const char *separators) {
    for (bool quoted = false; *text && (quoted || !strchr(separators, *text)); text++)
        if (*text == '"') quoted = !quoted;
    return text;
}

static Field read_field(const char *start, const char *end) {
    while (start < end && strchr(PADDING, *start)) start++;
    while (end > start && strchr(PADDING, end[-1])) end--;
    Field field = {start, (int)(end - start), start < end ? FIELD_WORD : FIELD_EMPTY, NAN};
    char plain[LONGEST_NUMBER];
    if (field.length >= LONGEST_NUMBER) return field;
    snprintf(plain, sizeof plain, "%.*s", field.length, start);
    char *comma = strchr(plain, ',');
    if (comma) *comma = '.';
    if (number_parse(plain, &field.number)) field.kind = FIELD_NUMBER;
    return field;
}

static TableLine split(Snippet source, Arena *arena) {
    const char *separators = find_separators(source.text);
    int most = 1;
    for (const char *at = source.text; *at; at++) most += strchr(separators, *at) != NULL;
    TableLine line = {source, .fields = ARENA_NEW(arena, Field, most)};
    for (const char *start = source.text, *end = start; *end; start = end + 1) {
        end = find_field_end(start, separators);
        Field field = read_field(start, end);
        if (field.kind == FIELD_EMPTY && *separators == ' ') continue;
        line.indent += field.kind == FIELD_EMPTY && line.numbers + line.words == 0;
        line.numbers += field.kind == FIELD_NUMBER;
        line.words += field.kind == FIELD_WORD;
        line.fields[line.count++] = field;
    }
    return line;
}

/* Without the separators at its end, or quotes round the whole of it. */
static Snippet trim(Snippet source) {
    char *end = source.text + strlen(source.text);
    while (end > source.text && strchr(",;| \t", end[-1])) end--;
    *end = '\0';
    Snippet inside = snippet_skip_blanks(source);
    if (*inside.text != '"' || strchr(inside.text + 1, '"') != end - 1) return source;
    end[-1] = '\0';
    return snippet_from(inside, inside.text + 1);
}

/* A spreadsheet's errors, such as #N/A, begin with # too. */
static bool is_comment(const TableLine *line, const char *text) {
    return *text == '#' && !line->characters.text &&
           (text_is_blank(text[1]) || line->numbers <= line->words);
}

TableLine table_line_read(Snippet source, Arena *arena) {
    source = trim(source);
    Snippet bare = snippet_skip_blanks(source);
    if (!*bare.text) return (TableLine){.source = source};
    TableLine line = split(source, arena);
    while (line.count > 0 && line.fields[line.count - 1].kind == FIELD_EMPTY) line.count--;
    bool is_unbroken = line.count == 1 || (*bare.text == '#' && !strpbrk(bare.text, ",;|\t"));
    if (is_unbroken && is_row_of_characters(bare.text, (int)strlen(bare.text))) {
        line.characters = bare;
        line.indent = (int)(bare.text - source.text);
    }
    return is_comment(&line, bare.text) ? (TableLine){.source = source} : line;
}

Place table_line_place(const TableLine *line, int field) {
    return snippet_from(line->source, line->fields[field].text).place;
}
