/* Telling the user, on standard error, what went wrong. */
#pragma once

#include "base/diagnostics.h"

/* Prints "tangent: error: ...". Control characters in it are shown, never obeyed. */
void report_error(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Prints the findings and frees them. True if none was an error. */
bool report_findings(Diagnostics *diagnostics);

/* Says that a file could not be written, for the reason in errno. */
void report_unwritten(const char *path);
