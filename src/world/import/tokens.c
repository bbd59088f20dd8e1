#include "world/import/tokens.h"

#include "base/number.h"
#include "base/utf8.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NUMBER = 64, NO_BREAK_SPACE = 0xa0, HEXADECIMAL = 16 };

static const struct {
    const char *name;
    float value;
} keywords[] = {{"false", 0}, {"False", 0}, {"None", 0}, {"null", 0}, {"true", 1}, {"True", 1}};

typedef struct {
    Tokens tokens;
    int capacity, line;
    const char *at;
    Arena *arena;
} Scanner;

static bool begins_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static bool is_digit(char character) { return isdigit((unsigned char)character); }
static bool is_in_name(char character) {
    return isalnum((unsigned char)character) || character == '_';
}
static bool ends_line(const char *at) { return *at == '\n' || (*at == '\r' && at[1] != '\n'); }

static void move_to(Scanner *scanner, const char *end) {
    for (; scanner->at < end; scanner->at++) scanner->line += ends_line(scanner->at);
}

static Token *take(Scanner *scanner, TokenKind kind, const char *end) {
    Tokens *tokens = &scanner->tokens;
    tokens->items =
        arena_grow(scanner->arena, tokens->items, tokens->count, &scanner->capacity, sizeof(Token));
    Token *token = &tokens->items[tokens->count++];
    *token = (Token){scanner->at, (int)(end - scanner->at), scanner->line, NAN, kind};
    move_to(scanner, end);
    return token;
}

/* Past a blank, a comma or a comment; or `at` itself. Only the # of a #define is dropped. */
static const char *past_filler(const char *at) {
    const char *next = at;
    if (utf8_next(&next) == NO_BREAK_SPACE || strchr(", \t\r\n\\", *at)) return next;
    if (*at == '#' && begins_with(next + strspn(next, " \t"), "define")) return next;
    if (*at == '#' || begins_with(at, "//")) return at + strcspn(at, "\r\n");
    if (!begins_with(at, "/*")) return at;
    const char *end = strstr(at + 2, "*/");
    return end ? end + 2 : at + strlen(at);
}

static void take_number(Scanner *scanner) {
    const char *end = scanner->at + 1;
    while (is_in_name(*end) || *end == '.') end++;
    Token *token = take(scanner, TOKEN_NUMBER, end);
    char plain[LONGEST_NUMBER], *rest = NULL;
    snprintf(plain, sizeof plain, "%.*s", token->length, token->text);
    if (strpbrk(plain, "xX")) {
        long number = strtol(plain, &rest, HEXADECIMAL);
        if (strspn(rest, "uUlL") == strlen(rest)) token->value = (float)number;
        return;
    }
    double number = 0;
    plain[strcspn(plain, "uUlLfFi")] = '\0'; /* a suffix that names its type */
    if (number_parse(plain, &number)) token->value = (float)number;
}

static void take_long_string(Scanner *scanner, const char *quotes) {
    move_to(scanner, scanner->at + strlen(quotes));
    const char *closing = strstr(scanner->at, quotes);
    while (closing && scanner->at < closing) {
        move_to(scanner, scanner->at + strspn(scanner->at, " \t\r\n"));
        const char *end = scanner->at;
        while (end < closing && *end != '\r' && *end != '\n') end++;
        if (end > scanner->at) take(scanner, TOKEN_STRING, end);
    }
    if (closing) move_to(scanner, closing + strlen(quotes));
}

/* A quote that its line does not close is only an apostrophe. */
static void take_string(Scanner *scanner) {
    const char *end = scanner->at + 1;
    while (*end != *scanner->at && !strchr("\r\n", *end)) end += *end == '\\' && end[1] ? 2 : 1;
    if (*end != *scanner->at) {
        take(scanner, TOKEN_SIGN, scanner->at + 1);
        return;
    }
    scanner->at++;
    bool ends_in_newline = end - scanner->at >= 2 && begins_with(end - 2, "\\n");
    take(scanner, TOKEN_STRING, ends_in_newline ? end - 2 : end);
    move_to(scanner, end + 1);
}

static void take_token(Scanner *scanner) {
    static const char *const long_quotes[] = {"\"\"\"", "'''", "`"};
    const char *at = scanner->at, *end = at;
    for (int index = 0; index < COUNT_OF(long_quotes); index++) {
        if (!begins_with(at, long_quotes[index])) continue;
        take_long_string(scanner, long_quotes[index]);
        return;
    }
    if (is_digit(*at) || (*at == '-' && is_digit(at[1]))) {
        take_number(scanner);
    } else if (*at == '"' || *at == '\'') {
        take_string(scanner);
    } else if (is_in_name(*at)) {
        while (is_in_name(*end)) end++;
        take(scanner, TOKEN_NAME, end);
    } else {
        utf8_next(&end);
        take(scanner,
             strchr("([{", *at)   ? TOKEN_OPEN
             : strchr(")]}", *at) ? TOKEN_CLOSE
                                  : TOKEN_SIGN,
             end);
    }
}

static bool is_spelled(const Token *token, const char *text, size_t length) {
    return (size_t)token->length == length && memcmp(token->text, text, length) == 0;
}

static float value_of_name(const Tokens *tokens, const Token *name) {
    for (int index = 0; index < COUNT_OF(keywords); index++)
        if (is_spelled(name, keywords[index].name, strlen(keywords[index].name)))
            return keywords[index].value;
    for (int index = 0; index < tokens->constant_count; index++) {
        const Token *constant = &tokens->items[tokens->constants[index]];
        if (is_spelled(name, constant->text, (size_t)constant->length)) return constant->value;
    }
    return NAN;
}

/* If `value` is the whole of what a name is given, that name; or NULL. */
static Token *name_given(Token *value) {
    if (isnan(value->value) || (value[1].kind == TOKEN_SIGN && !token_is_sign(value + 1, ';')))
        return NULL;
    if (token_is_sign(value - 1, '=') || token_is_sign(value - 1, ':')) return value - 2;
    bool is_defined =
        value[-1].kind == TOKEN_NAME && is_spelled(value - 2, "define", strlen("define"));
    return is_defined ? value - 1 : NULL;
}

static void resolve_names(Tokens *tokens) {
    for (Token *token = tokens->items + 1; token->kind != TOKEN_END; token++) {
        if (token->kind == TOKEN_NAME) token->value = value_of_name(tokens, token);
        Token *name = name_given(token);
        if (!name || (name->kind != TOKEN_NAME && name->kind != TOKEN_STRING)) continue;
        if (!isnan(name->value) || tokens->constant_count == TOKENS_MAX_CONSTANTS) continue;
        name->value = token->value;
        tokens->constants[tokens->constant_count++] = (int)(name - tokens->items);
    }
}

Tokens tokens_read(const char *source, Arena *arena) {
    Scanner scanner = {.tokens.source = source, .at = source, .arena = arena};
    take(&scanner, TOKEN_END, source);
    while (*scanner.at) {
        const char *next = past_filler(scanner.at);
        if (next > scanner.at)
            move_to(&scanner, next);
        else
            take_token(&scanner);
    }
    take(&scanner, TOKEN_END, scanner.at);
    resolve_names(&scanner.tokens);
    return scanner.tokens;
}

const char *token_plain_name(const Token *token, Arena *arena) {
    char *plain = ARENA_NEW(arena, char, token->length + 1), *end = plain;
    for (int index = 0; index < token->length; index++)
        if (token->text[index] != '_') *end++ = (char)tolower((unsigned char)token->text[index]);
    return plain;
}

Place tokens_place(const Tokens *tokens, const char *path, const char *at, Arena *arena) {
    const char *start = tokens->source;
    int line = 1;
    for (const char *passed = start; passed < at; passed++) {
        if (!ends_line(passed)) continue;
        line++;
        start = passed + 1;
    }
    return (Place){path, arena_print(arena, "%.*s", (int)strcspn(start, "\r\n"), start), line,
                   utf8_count(start, at) + 1};
}
