#include "base/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { INT_DIGITS = 10, FLOAT_DIGITS = 7 }; /* enough to print a limit of either type */

enum { LONGEST_NUMBER = 64, LONGEST_EXPONENT = 4 };

static int count_digits(const char *text) { return (int)strspn(text, "0123456789"); }
static int count_sign(const char *text) { return *text == '-' || *text == '+'; }

static bool parse_exponent(const char *text, long *exponent) {
    if (*text == '\0') return true;
    if (*text != 'e' && *text != 'E') return false;
    const char *digits = text + 1 + count_sign(text + 1);
    int count = count_digits(digits);
    *exponent = strtol(text + 1, NULL, 10);
    return count > 0 && count <= LONGEST_EXPONENT && digits[count] == '\0';
}

/* Most numbers are short and whole, and a grid may hold millions. A double has these exactly. */
static bool parse_short_whole(const char *text, double *value) {
    const char *at = text;
    int whole = 0;
    for (; *at >= '0' && *at <= '9' && at - text < INT_DIGITS - 1; at++)
        whole = 10 * whole + (*at - '0');
    if (at == text || *at) return false;
    *value = whole;
    return true;
}

/* strtod rounds correctly but takes its decimal mark from the locale. So it is never shown one:
 * 1.25 is handed over as 125e-2. */
bool number_parse(const char *text, double *value) {
    if (parse_short_whole(text, value)) return true;
    int sign = count_sign(text), whole = count_digits(text + sign);
    const char *fraction = text + sign + whole + (text[sign + whole] == '.');
    int decimals = count_digits(fraction);
    long exponent = 0;
    if (whole + decimals == 0 || whole + decimals > LONGEST_NUMBER) return false;
    if (!parse_exponent(fraction + decimals, &exponent)) return false;
    char plain[2 * LONGEST_NUMBER];
    snprintf(plain, sizeof plain, "%.*s%.*se%ld", sign + whole, text, decimals, fraction,
             exponent - decimals);
    *value = strtod(plain, NULL);
    return true;
}

static void mend_comma(const char *text, Diagnostics *diagnostics) {
    const char *comma = strchr(text, ',');
    if (!comma) return;
    if (!strchr(text, '.') && count_digits(comma + 1) > 0 && !strchr(comma + 1, ','))
        diagnostics_mend(diagnostics, "write decimals with a point, not a comma: %.*s.%s",
                         (int)(comma - text), text, comma + 1);
    else
        diagnostics_mend(diagnostics, "separate values with spaces, not commas");
}

static bool read_in_range(Snippet snippet, const char *what, double low, double high, bool whole,
                          double *value, Diagnostics *diagnostics) {
    const char *kind = whole ? "a whole number" : "a number";
    bool parsed = number_parse(snippet.text, value) && (!whole || *value == floor(*value));
    if (parsed && !whole) *value = (float)*value; /* as the limits were rounded */
    if (parsed && *value >= low && *value <= high) return true;
    if (parsed)
        diagnostics_report(diagnostics, SEVERITY_ERROR, snippet.place, "%s cannot be %s", what,
                           snippet.text);
    else
        diagnostics_report(diagnostics, SEVERITY_ERROR, snippet.place, "%s must be %s, not '%s'",
                           what, kind, snippet.text);
    int precision = whole ? INT_DIGITS : FLOAT_DIGITS;
    diagnostics_mend(diagnostics, "use %s from %.*g to %.*g", kind, precision, low, precision,
                     high);
    mend_comma(snippet.text, diagnostics);
    return false;
}

bool number_read(Snippet snippet, const char *what, float low, float high, float *value,
                 Diagnostics *diagnostics) {
    double number = 0;
    if (!read_in_range(snippet, what, low, high, false, &number, diagnostics)) return false;
    *value = (float)number;
    return true;
}

bool number_read_whole(Snippet snippet, const char *what, int low, int high, int *value,
                       Diagnostics *diagnostics) {
    double number = 0;
    if (!read_in_range(snippet, what, low, high, true, &number, diagnostics)) return false;
    *value = (int)number;
    return true;
}
