/* Characters in UTF-8 text, where one character takes from one to four bytes. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { UTF8_MALFORMED = 0x110000 }; /* one past the last code point */

enum { UTF8_LONGEST = 4 };

/* Decodes the character at *text and steps over it. A stray byte gives UTF8_MALFORMED. It never
 * reads past a terminating zero. */
uint32_t utf8_next(const char **text);

/* Whether a terminal or a title bar would obey it, reorder the line for it, or show nothing at all.
 * Also true of UTF8_MALFORMED. No such character of a user's is ever passed on as it is. */
bool utf8_is_control(uint32_t code);

/* Puts a space in the place of each of those. */
void utf8_blank_controls(char *text);

/* The number of characters from `start` up to `end`. */
int utf8_count(const char *start, const char *end);

/* Writes a character, in up to UTF8_LONGEST bytes and with no terminating zero. Returns its end. */
char *utf8_put(char *text, uint32_t code);
