#include "platform/mixer_track.h"
#include "support/testing.h"

enum { FRAMES = 3 };

static void assert_kept(const int16_t stereo[2 * FRAMES], int channels) {
    Arena arena = {0};
    Track track = track_create(&arena, stereo, FRAMES);
    assert_int_equal(track.channels, channels);
    int16_t heard[2 * FRAMES];
    track_read(&track, 0, FRAMES, heard);
    assert_memory_equal(heard, stereo, sizeof heard);
    track_read(&track, FRAMES - 1, FRAMES, heard);
    const int16_t end[2 * FRAMES] = {stereo[2 * FRAMES - 2], stereo[2 * FRAMES - 1]};
    assert_memory_equal(heard, end, sizeof heard);
    arena_free(&arena);
}

TEST(a_mono_sound_is_kept_once_and_heard_in_both_ears) {
    assert_kept((int16_t[]){5, 5, INT16_MIN, INT16_MIN, 7, 7}, 1);
}

TEST(one_frame_that_differs_keeps_a_sound_stereo) {
    assert_kept((int16_t[]){5, 5, INT16_MIN, INT16_MIN, 7, 8}, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mono_sound_is_kept_once_and_heard_in_both_ears),
        cmocka_unit_test(one_frame_that_differs_keeps_a_sound_stereo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
