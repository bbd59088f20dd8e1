#include "world/import/record.h"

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

static Record split(Snippet line, Arena *arena) {
    const char *separators = find_separators(line.text);
    int most = 1;
    for (const char *at = line.text; *at; at++) most += strchr(separators, *at) != NULL;
    Record record = {line, .fields = ARENA_NEW(arena, Field, most)};
    for (const char *start = line.text, *end = start; *end; start = end + 1) {
        end = find_field_end(start, separators);
        Field field = read_field(start, end);
        if (field.kind == FIELD_EMPTY && *separators == ' ') continue;
        record.indent += field.kind == FIELD_EMPTY && record.numbers + record.words == 0;
        record.numbers += field.kind == FIELD_NUMBER;
        record.words += field.kind == FIELD_WORD;
        record.fields[record.count++] = field;
    }
    return record;
}

/* Without the separators at its end, or quotes round the whole of it. */
static Snippet trim(Snippet line) {
    char *end = line.text + strlen(line.text);
    while (end > line.text && strchr(",;| \t", end[-1])) end--;
    *end = '\0';
    Snippet inside = snippet_skip_blanks(line);
    if (*inside.text != '"' || strchr(inside.text + 1, '"') != end - 1) return line;
    end[-1] = '\0';
    return snippet_from(inside, inside.text + 1);
}

/* A spreadsheet's errors, such as #N/A, begin with # too. */
static bool is_comment(const Record *record, const char *text) {
    return *text == '#' && !record->characters.text &&
           (text_is_blank(text[1]) || record->numbers <= record->words);
}

Record record_read(Snippet line, Arena *arena) {
    line = trim(line);
    Snippet bare = snippet_skip_blanks(line);
    if (!*bare.text) return (Record){.line = line};
    Record record = split(line, arena);
    while (record.count > 0 && record.fields[record.count - 1].kind == FIELD_EMPTY) record.count--;
    bool is_unbroken = record.count == 1 || (*bare.text == '#' && !strpbrk(bare.text, ",;|\t"));
    if (is_unbroken && is_row_of_characters(bare.text, (int)strlen(bare.text))) {
        record.characters = bare;
        record.indent = (int)(bare.text - line.text);
    }
    return is_comment(&record, bare.text) ? (Record){.line = line} : record;
}

Place record_place(const Record *record, int field) {
    return snippet_from(record->line, record->fields[field].text).place;
}
