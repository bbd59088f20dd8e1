/* A record to and from the text of its file. */
#include "base/record.h"

#include "base/folder.h"
#include "base/number.h"
#include "base/utf8.h"
#include "base/words.h"

#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define PROGRAM "tangent"
#define ENDING "end"
#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-."
#define ESCAPED "\n\r\t\\"
#define ESCAPE_LETTERS "nrt\\"

enum { LONGEST_PIECE = 800, HEXADECIMAL = 16 }; /* even if all escaped, a piece fits on a line */

/* A field takes far more memory than its line. Real ones are much longer than this on average. */
enum { LEAST_BYTES_A_FIELD = 16 };

/* Text that grows at its end, and is always terminated. */
typedef struct {
    Arena *arena;
    char *text;
    size_t length, room;
} Buffer;

static void append(Buffer *buffer, const char *bytes, size_t length) {
    if (buffer->length + length >= buffer->room) {
        buffer->room = 2 * (buffer->length + length + 1);
        char *larger = ARENA_NEW(buffer->arena, char, buffer->room);
        buffer->text = buffer->text ? memcpy(larger, buffer->text, buffer->length) : larger;
    }
    memcpy(buffer->text + buffer->length, bytes, length);
    buffer->length += length;
    buffer->text[buffer->length] = '\0';
}

static void append_text(Buffer *buffer, const char *text) { append(buffer, text, strlen(text)); }

/* Whether it comes back from a quoted value as it is: base/text.h takes several characters for
 * quotes, and others for spaces. */
static bool is_plain(uint32_t code) {
    if (utf8_is_control(code)) return false;
    if (code <= '~') return code != '"' && code != '\\';
    return code > 0xa0 && (code < 0x2000 || code > 0x202f) && code != 0x3000;
}

static void append_escape(Buffer *buffer, char byte) {
    const char *known = strchr(ESCAPED, byte);
    char escape[sizeof "\\xff"];
    if (known)
        snprintf(escape, sizeof escape, "\\%c",
                 ESCAPE_LETTERS[strcspn(ESCAPED, (char[]){byte, 0})]);
    else
        snprintf(escape, sizeof escape, "\\x%02x", (unsigned char)byte);
    append_text(buffer, escape);
}

/* Up to the end of its first line, or as much as fits. Returns what is left. */
static const char *append_piece(Buffer *buffer, const char *text) {
    const char *at = text;
    append_text(buffer, "\"");
    for (uint32_t code = 0; *at && code != '\n' && at - text < LONGEST_PIECE;) {
        const char *start = at;
        code = utf8_next(&at);
        if (is_plain(code))
            append(buffer, start, (size_t)(at - start));
        else
            while (start < at) append_escape(buffer, *start++);
    }
    append_text(buffer, "\"");
    return at;
}

static bool needs_no_quotes(const char *value) {
    size_t length = strlen(value);
    return length > 0 && length < LONGEST_PIECE && value[0] != ' ' && value[length - 1] != ' ' &&
           strspn(value, NAME_CHARACTERS " +,") == length;
}

static void append_field(Buffer *buffer, RecordField field) {
    append_text(buffer, field.name);
    append_text(buffer, " = ");
    if (needs_no_quotes(field.value))
        append_text(buffer, field.value);
    else
        for (const char *rest = field.value; *(rest = append_piece(buffer, rest));)
            append_text(buffer, "\n+= ");
    append_text(buffer, "\n");
}

const char *record_print(Record *record) {
    Buffer buffer = {.arena = &record->arena};
    append_text(&buffer, arena_print(&record->arena, PROGRAM " %s %d\n", record->kind->name,
                                     record->kind->version));
    for (int index = 0; index < record->count; index++)
        if (!record->fields[index].is_refused) append_field(&buffer, record->fields[index]);
    append_text(&buffer, ENDING "\n");
    return buffer.text;
}

/* The byte that the escape at *text stands for, stepping over it. A backslash that begins no escape
 * stands for itself, as in a path typed by hand. */
static char take_escape(const char **text) {
    const char *at = *text;
    size_t letter = strcspn(ESCAPE_LETTERS, (char[]){at[1], 0});
    if (letter < strlen(ESCAPE_LETTERS)) {
        *text += 2;
        return ESCAPED[letter];
    }
    bool has_digits =
        at[1] == 'x' && isxdigit((unsigned char)at[2]) && isxdigit((unsigned char)at[3]);
    long byte = has_digits ? strtol((char[]){at[2], at[3], 0}, NULL, HEXADECIMAL) : 0;
    *text += byte != 0 ? strlen("\\xff") : 1;
    return (char)(byte != 0 ? byte : '\\');
}

/* Blanks inside its quotes count, at either end too. */
static void append_value(Buffer *buffer, Snippet value) {
    const char *inside = text_past_quote(value.text);
    const char *closing = inside ? text_find_quote(inside) : NULL;
    bool is_quoted = closing && *text_past_quote(closing) == '\0';
    if (is_quoted) value.text[closing - value.text] = '\0';
    const char *at = is_quoted ? inside : value.text;
    for (;;) {
        size_t plain = strcspn(at, is_quoted ? "\\" : "");
        append(buffer, at, plain);
        at += plain;
        if (*at == '\0') return;
        append(buffer, (char[]){take_escape(&at)}, 1);
    }
}

static RecordState find_fault(Record *record, int line, const char *what) {
    if (record->fault) return RECORD_DAMAGED;
    record->fault = line > 0 ? arena_print(&record->arena, "line %d: %s", line, what)
                             : arena_print(&record->arena, "%s", what);
    return RECORD_DAMAGED;
}

/* The version that the first line gives, or 0 if it is not the heading of this kind of record. */
static int read_heading(const RecordKind *kind, Text *text, Diagnostics *diagnostics) {
    Snippet line;
    Word program, name, version;
    double number = 0;
    bool is_heading =
        text_next_line(text, &line) && words_next(&line, &program, diagnostics) &&
        words_next(&line, &name, diagnostics) && words_next(&line, &version, diagnostics) &&
        names_equal(program.name.text, PROGRAM) && names_equal(name.name.text, kind->name) &&
        number_parse(version.name.text, &number);
    return is_heading && number >= 1 && number == floor(number) ? (int)fmin(number, INT_MAX) : 0;
}

/* A field is held back until the next begins, since more of its value may follow. */
typedef struct {
    Record *record;
    Snippet name;
    Buffer value;
    size_t fields_read;
} Reader;

static void finish_field(Reader *reader) {
    Record *record = reader->record;
    if (!reader->name.text) return;
    const char *earlier = record_text(record, reader->name.text, NULL);
    if (earlier && strcmp(earlier, reader->value.text) != 0)
        find_fault(record, reader->name.place.line,
                   arena_print(&record->arena, "%s is given twice", reader->name.text));
    record_set_text(record, reader->name.text, reader->value.text);
    if (!earlier) record->fields[record->count - 1].line = reader->name.place.line;
    reader->name.text = NULL;
}

static bool read_field(Reader *reader, Snippet line) {
    const char *sign = strchr(line.text, '=');
    if (!sign) return false;
    Snippet value = snippet_skip_blanks(snippet_from(line, sign + 1));
    snippet_cut(line, sign);
    if (!reader->name.text || strcmp(line.text, "+") != 0) {
        if (*line.text == '\0' || line.text[strspn(line.text, NAME_CHARACTERS)]) return false;
        finish_field(reader);
        reader->fields_read++;
        reader->name = line;
        reader->value.length = 0;
    }
    append_value(&reader->value, value);
    return true;
}

/* Fields after the ending count too, since that is where a person would add one. */
static void read_fields(Record *record, Text *text, Arena *scratch) {
    Reader reader = {.record = record, .value.arena = scratch};
    bool has_ended = false;
    for (Snippet line; text_next_line(text, &line);) {
        if (reader.fields_read > record->kind->max_bytes / LEAST_BYTES_A_FIELD) {
            find_fault(record, line.place.line, "it has too many fields");
            return;
        }
        line = snippet_skip_blanks(line);
        if (names_equal(line.text, ENDING))
            has_ended = true;
        else if (!read_field(&reader, line) && (has_ended || *text->original))
            find_fault(record, line.place.line, "this is not of the form name = value");
    }
    if (has_ended)
        finish_field(&reader);
    else /* so its last value may be only the start of one */
        find_fault(record, 0, "it is cut short: its last line should be '" ENDING "'");
}

static RecordState read_text(Record *record, Text *text, Diagnostics *diagnostics) {
    const RecordKind *kind = record->kind;
    record->version = read_heading(kind, text, diagnostics);
    if (record->version > kind->version) return RECORD_NEWER;
    if (record->version == 0)
        return find_fault(record, 0,
                          arena_print(&record->arena, "it does not begin '" PROGRAM " %s %d'",
                                      kind->name, kind->version));
    read_fields(record, text, &diagnostics->arena);
    if (kind->inspect) kind->inspect(record);
    return record->fault ? RECORD_DAMAGED : RECORD_SOUND;
}

/* `text` is NULL if there was none to be had, and the diagnostics then say why. */
static RecordState conclude(Record *record, Text *text, Diagnostics *diagnostics) {
    const Finding *why = &diagnostics->findings[0];
    RecordState state = text ? read_text(record, text, diagnostics)
                             : find_fault(record, why->place.line, why->message);
    diagnostics_free(diagnostics);
    return state;
}

RecordState record_parse(Record *record, const char *bytes, size_t length) {
    Diagnostics diagnostics = {0};
    Text text;
    bool is_text = text_from_bytes(record->kind->name, bytes, length, record->kind->max_bytes,
                                   &diagnostics.arena, &diagnostics, &text);
    return conclude(record, is_text ? &text : NULL, &diagnostics);
}

RecordState record_read_file(Record *record, const char *path) {
    if (file_stamp(path) == 0) return RECORD_MISSING;
    if (!file_is_plain(path)) return find_fault(record, 0, "it is not a file");
    Diagnostics diagnostics = {0};
    Text text;
    bool is_text =
        text_read_file(path, record->kind->max_bytes, &diagnostics.arena, &diagnostics, &text);
    return conclude(record, is_text ? &text : NULL, &diagnostics);
}
