#define _POSIX_C_SOURCE 200809L
#include "support/shell.h"

#include "base/arena.h"
#include "support/testing.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { LONGEST_COMMAND = 4096, WAIT_NANOSECONDS = 20 * 1000 * 1000, MOST_WAITS = 2000 };

static Arena texts;

static void cut_off_devices(void) {
    static const char *const unset[] = {"DISPLAY",         "WAYLAND_DISPLAY",   "XDG_RUNTIME_DIR",
                                        "SDL_VIDEODRIVER", "SDL_RENDER_DRIVER", "XMODIFIERS"};
    for (int index = 0; index < COUNT_OF(unset); index++) unsetenv(unset[index]);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    setenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:", 1);
}

int shell_enter(void **state) {
    char top[LONGEST_COMMAND];
    const char *temporary = getenv("TMPDIR");
    char *scratch = arena_print(&texts, "%s/tangent-test-XXXXXX", temporary ? temporary : "/tmp");
    if (!getcwd(top, sizeof top) || !mkdtemp(scratch)) return -1;
    (void)state;
    setenv("TOP", top, 1);
    setenv("SCRATCH", scratch, 1);
    setenv("XDG_DATA_HOME", scratch, 1);
    setenv("TANGENT",
           arena_print(&texts, "%s/%s", TANGENT_PROGRAM[0] == '/' ? "" : top, TANGENT_PROGRAM), 1);
    cut_off_devices();
    return chdir(scratch);
}

int shell_leave(void **state) {
    (void)state;
    int status = shell_stop(shell_start("rm -rf \"$SCRATCH\""), 0);
    arena_free(&texts);
    return status;
}

pid_t shell_start(const char *command) {
    pid_t process = fork();
    assert_true(process >= 0);
    if (process > 0) return process;
    signal(SIGINT, SIG_DFL); /* it is ignored under a test run that is in the background */
    execlp("sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

int shell_stop(pid_t process, int signal) {
    int status = 0;
    if (signal) kill(process, signal);
    assert_int_equal(waitpid(process, &status, 0), process);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

Ran shell_run(const char *format, ...) {
    char command[LONGEST_COMMAND];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    int status = shell_stop(shell_start(arena_print(&texts, "(%s) >.out 2>.err", command)), 0);
    Ran ran = {status, file_read(".out"), file_read(".err")};
    /* A sanitizer exits with 1, which a test of bad input would take for the right answer. */
    if (strstr(ran.err, "Sanitizer") || strstr(ran.err, "runtime error"))
        fail_msg("%s\n%s", command, ran.err);
    return ran;
}

char *file_read(const char *path) {
    struct stat status = {0};
    FILE *file = stat(path, &status) == 0 ? fopen(path, "rb") : NULL;
    char *text = ARENA_NEW(&texts, char, status.st_size + 1);
    if (!file) return text;
    text[fread(text, 1, (size_t)status.st_size, file)] = '\0';
    fclose(file);
    return text;
}

void file_write(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_true(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

void wait_patiently(int *waits, const char *what_for) {
    if (++*waits > MOST_WAITS) fail_msg("gave up waiting until %s", what_for);
    nanosleep(&(struct timespec){.tv_nsec = WAIT_NANOSECONDS}, NULL);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (strstr(text, part)) return;
    print_error("\"%s\" is not in:\n%s\n", part, text);
    _fail(file, line);
}
