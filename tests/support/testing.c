#include "support/testing.h"

void check_between(double value, double low, double high, const char *text, const char *file,
                   int line) {
    if (value >= low && value <= high) return;
    print_error("%s is %.7g, not between %.7g and %.7g\n", text, value, low, high);
    _fail(file, line);
}

void check_near(double value, double expected, double tolerance, const char *text, const char *file,
                int line) {
    check_between(value, expected - tolerance, expected + tolerance, text, file, line);
}
