#include "app/recording.h"

#include "app/report.h"

#include <inttypes.h>

static void fail(Recording *recording) {
    report_unwritten(recording->path);
    recording->failed = true;
}

void recording_begin(Recording *recording, GameOptions options) {
    if (!recording->path) return;
    FILE *file = fopen(recording->path, "w");
    if (!file) {
        fail(recording);
        return;
    }
    /* Line by line, so that even after a crash the file is a script up to that moment. */
    setvbuf(file, NULL, _IOLBF, BUFSIZ);
    recording->writer = script_writer_start(file, options);
    if (recording->level > 0) fprintf(file, "level = %d\n", recording->level);
    if (!ferror(file)) return;
    fail(recording);
    fclose(file);
    recording->writer.stream = NULL;
}

void recording_add(Recording *recording, Command command) {
    if (recording->writer.stream) script_writer_add(&recording->writer, command);
}

void recording_remark(Recording *recording, const char *remark) {
    if (recording_is_open(recording) && script_writer_finish(&recording->writer))
        fprintf(recording->writer.stream, "// %s\n", remark);
}

void recording_end(Recording *recording, const Game *game) {
    FILE *file = recording->writer.stream;
    if (!file) return;
    bool written = script_writer_finish(&recording->writer);
    written &= fprintf(file, "// ends at tick %d with hash %016" PRIx64 "\n", game->tick,
                       game_hash(game)) > 0;
    written &= fclose(file) == 0;
    if (!written) fail(recording);
    recording->writer.stream = NULL;
}
