#include "base/diagnostics.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <string.h>

enum {
    LONGEST_MESSAGE = 1000, /* bytes */
    QUOTE_WIDTH = 72,       /* characters of a long line that are shown */
    CONTROL_PICTURES = 0x80 /* the last byte of U+2400, the first picture of a control character */
};

#define INDENT "    "
#define ELLIPSIS "\xe2\x80\xa6" /* one character, since three dots would look like floor */

typedef struct {
    uint32_t first, last;
} CodeRange;

/* Accents take no column of a terminal; East Asian scripts and emoji take two. */
static const CodeRange narrow[] = {{0x300, 0x36f}, {0xfe00, 0xfe0f}};
static const CodeRange wide[] = {{0x1100, 0x115f},   {0x2b1b, 0x2b1c},  {0x2e80, 0xa4cf},
                                 {0xac00, 0xd7a3},   {0xf900, 0xfaff},  {0xff01, 0xff60},
                                 {0x1f300, 0x1faff}, {0x20000, 0x3fffd}};

static const char *format_text(Arena *arena, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

static const char *format_text(Arena *arena, const char *format, va_list arguments) {
    char text[LONGEST_MESSAGE];
    vsnprintf(text, sizeof text, format, arguments);
    return arena_print(arena, "%s", text);
}

/* A flood of warnings must not hide the error that stops the file from loading. */
static void drop_last_warning(Diagnostics *diagnostics) {
    for (int index = diagnostics->count - 1; index >= 0; index--) {
        Finding *finding = &diagnostics->findings[index];
        if (finding->severity != SEVERITY_WARNING) continue;
        diagnostics->count--;
        memmove(finding, finding + 1, (size_t)(diagnostics->count - index) * sizeof *finding);
        return;
    }
}

void diagnostics_report(Diagnostics *diagnostics, Severity severity, Place place,
                        const char *format, ...) {
    *(severity == SEVERITY_ERROR ? &diagnostics->errors : &diagnostics->warnings) += 1;
    if (diagnostics->count == DIAGNOSTICS_MAX && severity == SEVERITY_ERROR)
        drop_last_warning(diagnostics);
    diagnostics->kept_latest = diagnostics->count < DIAGNOSTICS_MAX;
    if (!diagnostics->kept_latest) return;

    Arena *arena = &diagnostics->arena;
    place.path = arena_print(arena, "%s", place.path);
    if (place.text) place.text = arena_print(arena, "%s", place.text);
    va_list arguments;
    va_start(arguments, format);
    diagnostics->findings[diagnostics->count++] = (Finding){
        .severity = severity, .place = place, .message = format_text(arena, format, arguments)};
    va_end(arguments);
}

void diagnostics_mend(Diagnostics *diagnostics, const char *format, ...) {
    if (!diagnostics->kept_latest) return;
    va_list arguments;
    va_start(arguments, format);
    diagnostics->findings[diagnostics->count - 1].mend =
        format_text(&diagnostics->arena, format, arguments);
    va_end(arguments);
}

void diagnostics_locate(Diagnostics *diagnostics, float x, float y) {
    if (!diagnostics->kept_latest) return;
    Finding *finding = &diagnostics->findings[diagnostics->count - 1];
    finding->is_located = true;
    finding->x = x;
    finding->y = y;
}

static bool is_among(uint32_t code, const CodeRange *ranges, int count) {
    for (int index = 0; index < count; index++)
        if (code >= ranges[index].first && code <= ranges[index].last) return true;
    return false;
}

/* Prints the character at *text and steps over it. Returns the columns that it takes. */
static int print_character(const char **text, FILE *stream) {
    const char *start = *text;
    uint32_t code = utf8_next(text);
    if (code == '\t')
        fputc(' ', stream);
    else if (code < ' ')
        fprintf(stream, "\xe2\x90%c", (int)(CONTROL_PICTURES + code));
    else if (utf8_is_control(code))
        fputs("\xef\xbf\xbd", stream); /* the replacement character */
    else
        fwrite(start, 1, (size_t)(*text - start), stream);
    return 1 + is_among(code, wide, COUNT_OF(wide)) - is_among(code, narrow, COUNT_OF(narrow));
}

void diagnostics_print_text(const char *text, FILE *stream) {
    while (*text) print_character(&text, stream);
}

/* The line, or a window on it round the column, and a caret under that column. */
static void print_quote(Place place, FILE *stream) {
    const char *text = place.text;
    int first = place.column < QUOTE_WIDTH ? 1 : place.column - QUOTE_WIDTH / 2;
    int column = 1, caret = first > 1;
    for (; column < first && *text; column++) utf8_next(&text);
    fputs(first > 1 ? INDENT ELLIPSIS : INDENT, stream);
    for (; column < first + QUOTE_WIDTH && *text; column++) {
        int width = print_character(&text, stream);
        if (column < place.column) caret += width;
    }
    if (column < place.column) caret += place.column - column;
    fprintf(stream, "%s\n" INDENT "%*s^\n", *text ? ELLIPSIS : "", caret, "");
}

static void print_finding(const Finding *finding, FILE *stream) {
    Place place = finding->place;
    diagnostics_print_text(place.path, stream);
    if (place.line > 0) fprintf(stream, ":%d:%d", place.line, place.column);
    fputs(finding->severity == SEVERITY_ERROR ? ": error: " : ": warning: ", stream);
    diagnostics_print_text(finding->message, stream);
    fputc('\n', stream);
    if (place.line > 0 && place.text) print_quote(place, stream);
    if (!finding->mend) return;
    fputs(INDENT "mend: ", stream);
    diagnostics_print_text(finding->mend, stream);
    fputc('\n', stream);
}

static bool comes_before(Place a, Place b) {
    if (strcmp(a.path, b.path) != 0) return false;
    return a.line != b.line ? a.line < b.line : a.column < b.column;
}

void diagnostics_print(const Diagnostics *diagnostics, FILE *stream) {
    const Finding *sorted[DIAGNOSTICS_MAX];
    for (int index = 0; index < diagnostics->count; index++) {
        const Finding *finding = &diagnostics->findings[index];
        int slot = index;
        for (; slot > 0 && comes_before(finding->place, sorted[slot - 1]->place); slot--)
            sorted[slot] = sorted[slot - 1];
        sorted[slot] = finding;
    }
    for (int index = 0; index < diagnostics->count; index++) print_finding(sorted[index], stream);
    int unshown = diagnostics->errors + diagnostics->warnings - diagnostics->count;
    const char *bound =
        diagnostics->errors > DIAGNOSTICS_MAX ? "at least " : ""; /* readers stop there */
    if (unshown > 0) fprintf(stream, "... and %s%d more\n", bound, unshown);
}

void diagnostics_free(Diagnostics *diagnostics) {
    arena_free(&diagnostics->arena);
    *diagnostics = (Diagnostics){0};
}
