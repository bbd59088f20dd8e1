#include "base/utf8.h"

/* 10xxxxxx: six more bits of the character before. */
static bool is_continuation(char byte) { return ((unsigned char)byte & 0xc0) == 0x80; }

static bool is_surrogate(uint32_t code) { return code >= 0xd800 && code <= 0xdfff; }

uint32_t utf8_next(const char **text) {
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000}; /* each has only one spelling */
    uint32_t code = (unsigned char)*(*text)++;
    if (code < 0x80) return code;
    if (code < 0xc0 || code >= 0xf8) return UTF8_MALFORMED;
    int following = code < 0xe0 ? 1 : code < 0xf0 ? 2 : 3;
    code &= 0x3fU >> following;
    for (int index = 0; index < following; index++) {
        if (!is_continuation(**text)) return UTF8_MALFORMED;
        code = code << 6 | ((unsigned char)*(*text)++ & 0x3fU);
    }
    bool valid = code >= smallest[following] && code < UTF8_MALFORMED && !is_surrogate(code);
    return valid ? code : UTF8_MALFORMED;
}

bool utf8_is_control(uint32_t code) {
    static const uint32_t ranges[][2] = {{0, 0x1f},        {0x7f, 0x9f},     {0x61c, 0x61c},
                                         {0x200b, 0x200f}, {0x2028, 0x202e}, {0x2060, 0x2069},
                                         {0xfeff, 0xfeff}};
    for (unsigned index = 0; index < sizeof ranges / sizeof *ranges; index++)
        if (code <= ranges[index][1]) return code >= ranges[index][0];
    return code == UTF8_MALFORMED;
}

void utf8_blank_controls(char *text) {
    char *kept = text;
    for (const char *next = text; *next;) {
        uint32_t code = utf8_next(&next);
        kept = utf8_put(kept, utf8_is_control(code) ? ' ' : code);
    }
    *kept = '\0';
}

int utf8_count(const char *start, const char *end) {
    int count = 0;
    for (; start < end; start++) count += !is_continuation(*start);
    return count;
}

char *utf8_put(char *text, uint32_t code) {
    static const uint32_t leads[UTF8_LONGEST] = {0x00, 0xc0, 0xe0, 0xf0};
    int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *text++ = (char)(leads[following] | code >> 6 * following);
    while (following-- > 0) *text++ = (char)(0x80 | (code >> 6 * following & 0x3f));
    return text;
}
