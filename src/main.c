/* Tangent: a raycasting shooter. To follow one frame through the program, start at app/app.c. */
#include "cli/cli.h"
#include "platform/system.h"

int main(int count, char **words) {
    system_prepare();
    return cli_run(words + 1, count - 1);
}
