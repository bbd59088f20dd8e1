#include "base/words.h"

#include <string.h>

static char *word_end(char *text) { return text + strcspn(text, " \t="); }

/* Ends the front of `rest` at `end`, and goes on from `resume`. */
static Snippet take(Snippet *rest, const char *end, const char *resume) {
    Snippet taken = *rest;
    *rest = snippet_from(taken, resume);
    taken.text[end - taken.text] = '\0';
    return taken;
}

static Snippet take_up_to(Snippet *rest, const char *end) {
    return take(rest, end, *end ? end + 1 : end);
}

static bool take_quoted_value(Snippet *rest, Word *word, Diagnostics *diagnostics) {
    Place opening = rest->place;
    *rest = snippet_from(*rest, text_past_quote(rest->text));
    const char *closing = text_find_quote(rest->text);
    if (closing) {
        word->value = take(rest, closing, text_past_quote(closing));
        return true;
    }
    diagnostics_report(diagnostics, SEVERITY_ERROR, opening, "this quote is never closed");
    diagnostics_mend(diagnostics, "end the value with \"");
    take_up_to(rest, rest->text + strlen(rest->text));
    return false;
}

/* In `hold= alert=yes`, what follows the blank is the next key and not a value. */
static bool is_value_missing(Snippet after_sign) {
    Snippet value = snippet_skip_blanks(after_sign);
    if (*value.text == '\0') return true;
    return value.text != after_sign.text &&
           *snippet_skip_blanks(snippet_from(value, word_end(value.text))).text == '=';
}

static bool take_value(Snippet *rest, Word *word, Diagnostics *diagnostics) {
    Snippet after_sign = *rest;
    *rest = snippet_skip_blanks(*rest);
    if (text_past_quote(rest->text)) return take_quoted_value(rest, word, diagnostics);
    if (is_value_missing(after_sign)) {
        diagnostics_report(diagnostics, SEVERITY_ERROR, word->name.place, "'%s=' has no value",
                           word->name.text);
        diagnostics_mend(diagnostics, "put a value after the =, or remove it");
        return false;
    }
    word->value = take_up_to(rest, rest->text + strcspn(rest->text, " \t"));
    return true;
}

static bool take_word(Snippet *rest, Word *word, Diagnostics *diagnostics) {
    char *end = word_end(rest->text);
    const char *sign = end + strspn(end, " \t");
    if (*sign != '=') {
        *word = (Word){.name = take_up_to(rest, end)};
        return true;
    }
    *word = (Word){.name = take(rest, end, sign + 1)};
    if (!take_value(rest, word, diagnostics)) return false;
    if (*word->name.text) return true;
    diagnostics_report(diagnostics, SEVERITY_ERROR, word->name.place, "this = has no key");
    diagnostics_mend(diagnostics, "write key=value");
    return false;
}

bool words_next(Snippet *rest, Word *word, Diagnostics *diagnostics) {
    for (;;) {
        *rest = snippet_skip_blanks(*rest);
        if (*rest->text == '\0') return false;
        if (take_word(rest, word, diagnostics)) return true;
    }
}
