/* Tangent: a raycasting shooter. To follow one frame through the program, start at app/app.c. */
#include "cli/cli.h"

#include <signal.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

int main(int count, char **words) {
    /* A closed pipe or a full quota is then a failed write, which is reported like any other. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
#ifdef __GLIBC__
    /* Or glibc would keep the 14 MB that decoding the pictures has finished with. */
    mallopt(M_MMAP_THRESHOLD, 64 * 1024);
#endif
    return cli_run(words + 1, count - 1);
}
