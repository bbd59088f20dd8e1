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
    recording->recorder = recorder_start(file, options);
    if (recording->level > 0) fprintf(file, "level = %d\n", recording->level);
    if (!ferror(file)) return;
    fail(recording);
    fclose(file);
    recording->recorder.stream = NULL;
}

void recording_add(Recording *recording, Command command) {
    if (recording->recorder.stream) recorder_add(&recording->recorder, command);
}

void recording_remark(Recording *recording, const char *remark) {
    if (recording_is_open(recording) && recorder_finish(&recording->recorder))
        fprintf(recording->recorder.stream, "// %s\n", remark);
}

void recording_end(Recording *recording, const Game *game) {
    FILE *file = recording->recorder.stream;
    if (!file) return;
    bool written = recorder_finish(&recording->recorder);
    written &= fprintf(file, "// ends at tick %d with hash %016" PRIx64 "\n", game->tick,
                       game_hash(game)) > 0;
    written &= fclose(file) == 0;
    if (!written) fail(recording);
    recording->recorder.stream = NULL;
}
