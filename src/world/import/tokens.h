/* A program, cut into just enough kinds of token to find its arrays. C, Java, JavaScript, Python
 * and JSON are alike enough for one set of rules. Comments and commas are left out. */
#pragma once

#include "base/diagnostics.h"

typedef enum {
    TOKEN_END,
    TOKEN_NUMBER,
    TOKEN_NAME,
    TOKEN_STRING, /* without its quotes; one that spans lines gives a token for each */
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_SIGN
} TokenKind;

typedef struct {
    const char *text; /* in the source */
    int length, line;
    float value; /* of a number, or of a name that was given one; else NaN */
    TokenKind kind;
} Token;

enum { TOKENS_MAX_CONSTANTS = 500 };

typedef struct {
    const char *source;
    Token *items; /* with a TOKEN_END before the first and after the last */
    int count;
    int constants[TOKENS_MAX_CONSTANTS]; /* the names in `#define N 8`, `N = 8` and `"N": 8` */
    int constant_count;
} Tokens;

Tokens tokens_read(const char *source, Arena *arena);

static inline bool token_is_sign(const Token *token, char sign) {
    return token->kind != TOKEN_STRING && token->length == 1 && *token->text == sign;
}

/* In small letters and without underscores, so that MAP_WIDTH is mapwidth. */
const char *token_plain_name(const Token *token, Arena *arena);

/* Of a character in the source. It counts the lines afresh, so it is for findings only. */
Place tokens_place(const Tokens *tokens, const char *path, const char *at, Arena *arena);
