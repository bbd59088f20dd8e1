#include "base/arena.h"
#include "sound/sound_file.h"
#include "support/shell.h"
#include "support/testing.h"

/* Mono, with a byte a sample. An odd chunk comes first, and the data claims to go on for ever. */
static const char *measure_wav(const char *rate_bytes, int samples, double *seconds) {
    shell_run(
        "printf 'RIFF....WAVEnote\\1\\0\\0\\0..fmt \\20\\0\\0\\0\\1\\0\\1\\0%s....\\1\\0\\10\\0"
        "data\\377\\377\\377\\377' >a.wav && head -c %d /dev/zero >>a.wav",
        rate_bytes, samples);
    return sound_file_measure("a.wav", seconds);
}

TEST(a_wav_lasts_as_long_as_the_data_that_is_there) {
    double seconds = 0;
    assert_null(measure_wav("\\350\\3\\0\\0", 2500, &seconds));
    assert_near(seconds, 2.5, 1e-9);
}

TEST(a_sample_rate_has_limits) {
    double seconds = 0;
    assert_contains(measure_wav("\\347\\3\\0\\0", 10, &seconds), "from 1,000 to 768,000 Hz");
    assert_null(measure_wav("\\0\\270\\13\\0", 10, &seconds));
    assert_contains(measure_wav("\\1\\270\\13\\0", 10, &seconds), "from 1,000 to 768,000 Hz");
}

/* Copies that are joined end to end all state the position of one. */
TEST(an_ogg_cannot_hide_its_length) {
    double seconds = 0;
    shell_run("cp \"$TOP/assets/ambience/yard.ogg\" one.ogg;"
              " for copy in $(seq 12); do cat one.ogg; done >many.ogg");
    assert_null(sound_file_measure("one.ogg", &seconds));
    assert_near(seconds, 20, 0.01);
    assert_null(sound_file_measure("many.ogg", &seconds));
    assert_true(seconds >= 12 * 20 / 4.0);
}

TEST(other_formats_are_not_handed_to_a_decoder) {
    double seconds = 0;
    const char *beginnings[] = {"", "RIFF", "OggS", "MThd", "fLaC"};
    for (int index = 0; index < COUNT_OF(beginnings); index++) {
        file_write("a.ogg", beginnings[index]);
        assert_contains(sound_file_measure("a.ogg", &seconds), "neither WAV nor OGG Vorbis");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wav_lasts_as_long_as_the_data_that_is_there),
        cmocka_unit_test(a_sample_rate_has_limits),
        cmocka_unit_test(an_ogg_cannot_hide_its_length),
        cmocka_unit_test(other_formats_are_not_handed_to_a_decoder),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
