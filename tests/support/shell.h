/* Running real programs from a test, in a scratch folder, cut off from the user's display and
 * speakers. In a command, "$TANGENT" is the game and "$TOP" is the project's folder. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    int status; /* 128 and up for a signal */
    char *out, *err;
} Ran;

/* A group's set-up and tear-down. In between, the scratch folder is the working folder. */
int shell_enter(void **state);
int shell_leave(void **state);

Ran shell_run(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Starts a command beside the test. End it with shell_stop, which returns its status. */
pid_t shell_start(const char *command);
int shell_stop(pid_t process, int signal);

/* Text lasts until shell_leave. A missing file reads as empty. */
char *file_read(const char *path);
void file_write(const char *path, const char *text);

/* Sleeps for a moment between two looks at something, and fails the test once it has waited for
 * far longer than the slowest machine needs. */
void wait_patiently(int *waits, const char *what_for);
#define WAIT_UNTIL(condition)                                                                      \
    for (int waits = 0; !(condition);) wait_patiently(&waits, #condition)

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);
