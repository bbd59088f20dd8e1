#include "base/text.h"

#include "base/utf8.h"

#include <errno.h>
#include <string.h>

enum { FIRST_READ_BYTES = 16 * 1024, BYTES_PER_MEGABYTE = 1024 * 1024 };

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

size_t text_mark_length(const char *text) {
    size_t length = 0, mark = strlen(BYTE_ORDER_MARK);
    while (strncmp(text + length, BYTE_ORDER_MARK, mark) == 0) length += mark;
    return length;
}

/* Word processors curl quotes, each language in its own way. */
const char *text_past_quote(const char *text) {
    uint32_t code = utf8_next(&text);
    return code == '"' || (code >= 0x201c && code <= 0x201e) ? text : NULL;
}

const char *text_find_quote(const char *text) {
    for (; *text; text++)
        if (text_past_quote(text)) return text;
    return NULL;
}

Snippet snippet_from(Snippet snippet, const char *position) {
    snippet.place.column += utf8_count(snippet.text, position);
    snippet.text += position - snippet.text;
    return snippet;
}

Snippet snippet_skip_blanks(Snippet snippet) {
    return snippet_from(snippet, snippet.text + strspn(snippet.text, " \t"));
}

void snippet_cut(Snippet snippet, const char *position) {
    while (position > snippet.text && text_is_blank(position[-1])) position--;
    snippet.text[position - snippet.text] = '\0';
}

/* Windows ends a line with CR LF, Unix with LF, and old Macs with CR. */
size_t text_line_ending_length(const char *text) {
    if (*text == '\r') return text[1] == '\n' ? 2 : 1;
    return *text == '\n';
}

static bool refuse_encoding(Diagnostics *diagnostics, Place place) {
    diagnostics_report(diagnostics, SEVERITY_ERROR, place, "this file is not UTF-8 text");
    diagnostics_mend(diagnostics, "open it in a text editor and save it as UTF-8");
    return false;
}

static bool refuse_long_line(Diagnostics *diagnostics, Place place) {
    diagnostics_report(diagnostics, SEVERITY_ERROR, place, "this line is longer than %d characters",
                       TEXT_LONGEST_LINE);
    diagnostics_mend(diagnostics, "shorten it, or split it into several");
    return false;
}

/* A zero byte is refused too: no text holds one, and UTF-16 is full of them. */
static bool check_characters(Text text, const char *end, Diagnostics *diagnostics) {
    Place place = {text.place.path, text.original, 1, 1};
    for (const char *at = text.original; at < end;) {
        size_t ending = text_line_ending_length(at);
        if (ending > 0) {
            at += ending;
            place = (Place){place.path, at, place.line + 1, 1};
            continue;
        }
        uint32_t code = utf8_next(&at);
        bool malformed = code == 0 || code == UTF8_MALFORMED;
        if (malformed || place.column > TEXT_LONGEST_LINE) {
            text.original[place.text - text.original + (ptrdiff_t)strcspn(place.text, "\r\n")] = 0;
            return (malformed ? refuse_encoding : refuse_long_line)(diagnostics, place);
        }
        place.column++;
    }
    return true;
}

bool text_from_bytes(const char *path, const char *bytes, size_t length, size_t max_bytes,
                     Arena *arena, Diagnostics *diagnostics, Text *text) {
    Place file = {.path = arena_print(arena, "%s", path)};
    if (length > max_bytes) {
        diagnostics_report(diagnostics, SEVERITY_ERROR, file, "this file is larger than %g MB",
                           (double)max_bytes / BYTES_PER_MEGABYTE);
        diagnostics_mend(diagnostics, "check that it is the file you meant, or make it smaller");
        return false;
    }
    *text = (Text){file, ARENA_NEW(arena, char, length + 1), ARENA_NEW(arena, char, length + 1)};
    const char *end = (char *)memcpy(text->original, bytes, length) + length;
    text->original += text_mark_length(text->original);
    return check_characters(*text, end, diagnostics);
}

/* Stops once it is past the limit. It never asks for the size, which a pipe does not know. */
static char *read_bytes(FILE *file, size_t max_bytes, Arena *arena, size_t *length) {
    char *bytes = ARENA_NEW(arena, char, FIRST_READ_BYTES);
    *length = 0;
    for (size_t capacity = FIRST_READ_BYTES;; capacity *= 2) {
        *length += fread(bytes + *length, 1, capacity - *length, file);
        if (*length < capacity || *length > max_bytes) return bytes;
        bytes = memcpy(ARENA_NEW(arena, char, capacity * 2), bytes, capacity);
    }
}

static void refuse_unreadable(Diagnostics *diagnostics, const char *path, int reason) {
    diagnostics_report(diagnostics, SEVERITY_ERROR, (Place){.path = path},
                       "cannot read this file: %s", strerror(reason));
    diagnostics_mend(diagnostics, reason == EISDIR   ? "name a file inside this folder"
                                  : reason == EACCES ? "check its permissions"
                                                     : "check its name and folder");
}

static const char *load(const char *path, size_t max_bytes, Arena *arena, Diagnostics *diagnostics,
                        size_t *length) {
    FILE *file = fopen(path, "rb");
    const char *bytes = file ? read_bytes(file, max_bytes, arena, length) : NULL;
    bool failed = !file || ferror(file);
    if (failed) refuse_unreadable(diagnostics, path, errno);
    if (file) fclose(file);
    return failed ? NULL : bytes;
}

bool text_read_file(const char *path, size_t max_bytes, Arena *arena, Diagnostics *diagnostics,
                    Text *text) {
    Arena scratch = {0};
    size_t length = 0;
    const char *bytes = load(path, max_bytes, &scratch, diagnostics, &length);
    bool read = bytes && text_from_bytes(path, bytes, length, max_bytes, arena, diagnostics, text);
    arena_free(&scratch);
    return read;
}

const char *text_read_exactly(const char *path, size_t max_bytes, Arena *arena,
                              Diagnostics *diagnostics) {
    Arena scratch = {0};
    Text text;
    size_t length = 0;
    const char *bytes = load(path, max_bytes, &scratch, diagnostics, &length);
    bool read =
        bytes && text_from_bytes(path, bytes, length, max_bytes, &scratch, diagnostics, &text);
    const char *copy = read ? memcpy(ARENA_NEW(arena, char, length + 1), bytes, length) : NULL;
    arena_free(&scratch);
    return copy;
}

/* Spaces that come with text pasted from a web page, or typed in another script. */
static bool is_special_space(uint32_t code) {
    return code == 0xa0 || (code >= 0x2000 && code <= 0x200a) || code == 0x202f || code == 0x3000;
}

/* Character for character, so that columns agree. Returns the end of the copy. */
static char *copy_with_plain_spaces(char *copy, const char *line) {
    while (*line) {
        const char *start = line;
        if (is_special_space(utf8_next(&line)))
            *copy++ = ' ';
        else
            while (start < line) *copy++ = *start++;
    }
    *copy = '\0';
    return copy;
}

/* Where the comment begins, or else the line's end. Only a quote after = can hide a comment, since
 * anywhere else it may be a glyph. */
static const char *find_comment(const char *line) {
    const char *at = line;
    for (; *at; at++) {
        if (at[0] == '/' && at[1] == '/' && (at == line || text_is_blank(at[-1]))) break;
        if (*at != '=') continue;
        const char *quoted = text_past_quote(at + 1 + strspn(at + 1, " \t"));
        const char *closing = quoted ? text_find_quote(quoted) : NULL;
        if (closing) at = closing;
    }
    return at;
}

bool text_next_line(Text *text, Snippet *line) {
    while (*text->original) {
        char *start = text->original, *end = start + strcspn(start, "\r\n");
        text->original = end + text_line_ending_length(end);
        *end = '\0';
        text->place = (Place){text->place.path, start, text->place.line + 1, 1};
        *line = (Snippet){text->working, text->place};
        text->working = copy_with_plain_spaces(text->working, start) + 1;
        snippet_cut(*line, find_comment(line->text));
        if (*line->text) return true;
    }
    return false;
}

Snippet snippet_unquote(Snippet value) {
    const char *inside = text_past_quote(value.text);
    const char *closing = inside ? text_find_quote(inside) : NULL;
    if (!closing || *text_past_quote(closing) != '\0') return value;
    value = snippet_from(value, inside);
    snippet_cut(value, closing);
    return value;
}
