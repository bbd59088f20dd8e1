#include "support/grounds.h"

#include <stdio.h>

enum { SIDE = 14, ROW_OF_MACHINES = 6 };

static char glyph_at(GroundKind kind, Random *random, int column, int row) {
    if (column % (SIDE - 1) == 0 || row % (SIDE - 1) == 0) return '#';
    bool may_block =
        kind == GROUND_PILLARS && column % 2 == 1 && row % 2 == 1 && row > 3 && row < 11;
    return may_block ? "#OO."[random_below(random, 4)] : '.';
}

static void write_heights(FILE *stream, Random *random, const char *section, int side, int levels) {
    fprintf(stream, "[%s]\n", section);
    for (int index = 1; index <= side * side; index++)
        fprintf(stream, "%d%s", random_below(random, levels), index % side ? "" : "\n");
}

void play_start_on_ground(Play *play, GroundKind kind, int seed, const char *machine, int count,
                          const char *keys) {
    char text[16384] = "";
    Random random = {random_scramble((uint64_t)seed)};
    FILE *stream = tmpfile();
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++)
            fputc(glyph_at(kind, &random, column, row), stream);
        fputc('\n', stream);
    }
    if (kind == GROUND_HILLS) write_heights(stream, &random, "terrain", SIDE + 1, 5);
    if (kind == GROUND_STEPS) write_heights(stream, &random, "floor", SIDE, 3);
    fprintf(stream, "[things]\nplayer %f 11.5\n", random_between(&random, 8, 12));
    for (int index = 0; index < count; index++) {
        int column = index % ROW_OF_MACHINES, row = index / ROW_OF_MACHINES;
        fprintf(stream, "%s %f %f facing=%d %s\n", machine, 1.5 + column * 0.7, 1.5 + row * 0.7,
                random_below(&random, 360), keys);
    }
    rewind(stream);
    text[fread(text, 1, sizeof text - 1, stream)] = '\0';
    fclose(stream);
    play_start(play, "%s", text);
}
