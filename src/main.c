/* Tangent: a raycasting shooter. To follow one frame through the program, start at app/app.c. */
#include "cli/cli.h"

#include <signal.h>

int main(int count, char **words) {
    /* A closed pipe or a full quota is then a failed write, which is reported like any other. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return cli_run(words + 1, count - 1);
}
