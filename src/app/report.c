#include "app/report.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

enum { LONGEST_REPORT = 2000 };

void report_error(const char *format, ...) {
    char text[LONGEST_REPORT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    fputs("tangent: error: ", stderr);
    diagnostics_print_text(text, stderr);
    fputc('\n', stderr);
}

bool report_findings(Diagnostics *diagnostics) {
    bool clean = diagnostics->errors == 0;
    diagnostics_print(diagnostics, stderr);
    diagnostics_free(diagnostics);
    return clean;
}

void report_unwritten(const char *path) {
    report_error("cannot write %s: %s", path, strerror(errno));
}
