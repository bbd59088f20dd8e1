/* The program that `make soak` runs. */
#include "soak/soak.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

/* Negative for anything but a count. */
static int count_in(const char *word) {
    char *end = NULL;
    long count = strtol(word, &end, 10);
    return end == word || *end || count < 0 || count > INT_MAX / 2 ? -1 : (int)count;
}

int main(int count, char **words) {
    if (count != 3 || count_in(words[1]) < 1 || count_in(words[2]) < 0) {
        fputs("usage: make soak [TICKS=1000000] [ROUND=0]\n", stderr);
        return 2;
    }
    SoakTally tally = soak_run(count_in(words[2]), count_in(words[1]));
    printf("%d rounds, %d ticks, %d frames, %d saves: %d faults\n", tally.rounds, tally.ticks,
           tally.frames, tally.saves, tally.faults);
    return tally.faults > 0;
}
