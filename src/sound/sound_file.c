#include "sound/sound_file.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { MOST_SECONDS_HELD = 10 * 60 };
enum { TAG = 4, RIFF_HEADER = 12, CHUNK_HEADER = 8, MOST_CHUNKS = 10000 };

/* Offsets in a WAV's "fmt " chunk, an OGG page, and the header that begins a Vorbis stream. */
enum { FORMAT_CHANNELS = 2, FORMAT_RATE = 4, FORMAT_BITS = 14, FORMAT_SIZE = 16 };
enum { PAGE_POSITION = 6, PAGE_SEGMENT_COUNT = 26, PAGE_SEGMENTS = 27, FULL_SEGMENT = 255 };
enum { LONGEST_PAGE_HEADER = PAGE_SEGMENTS + UINT8_MAX };
enum { VORBIS_RATE = 12, VORBIS_BLOCK_BITS = 28 };

#define VORBIS_MARK "\x01vorbis"

/* A file may state its rate more than once. */
typedef struct {
    double frames, lowest_rate, highest_rate;
} Survey;

static uint64_t little_endian(const uint8_t *bytes, int count) {
    uint64_t value = 0;
    while (count-- > 0) value = value << CHAR_BIT | bytes[count];
    return value;
}

static void note_rate(Survey *survey, const uint8_t *bytes) {
    double rate = (double)little_endian(bytes, sizeof(uint32_t));
    survey->lowest_rate = fmin(survey->lowest_rate, rate);
    survey->highest_rate = fmax(survey->highest_rate, rate);
}

/* A WAV is a row of chunks. One that was written to a pipe claims more data than it has. */
static void survey_wav(FILE *file, Survey *survey) {
    uint64_t frame_bits = UINT64_MAX, data_bytes = 0, start = RIFF_HEADER;
    fseek(file, 0, SEEK_END);
    uint64_t end = (uint64_t)ftell(file);
    for (int count = 0; count < MOST_CHUNKS && start + CHUNK_HEADER <= end; count++) {
        uint8_t chunk[CHUNK_HEADER + FORMAT_SIZE] = {0}, *format = chunk + CHUNK_HEADER;
        if (fseek(file, (long)start, SEEK_SET) != 0 || !fread(chunk, 1, sizeof chunk, file)) break;
        uint64_t size = little_endian(chunk + TAG, sizeof(uint32_t));
        start += CHUNK_HEADER;
        if (memcmp(chunk, "data", TAG) == 0) data_bytes += size < end - start ? size : end - start;
        if (memcmp(chunk, "fmt ", TAG) == 0) {
            uint64_t bits =
                little_endian(format + FORMAT_CHANNELS, 2) * little_endian(format + FORMAT_BITS, 2);
            if (bits > 0 && bits < frame_bits) frame_bits = bits;
            note_rate(survey, format + FORMAT_RATE);
        }
        start += size + size % 2;
    }
    survey->frames = (double)data_bytes * CHAR_BIT / (double)frame_bits;
}

typedef struct {
    double last_position, packets, longest_block;
} Ogg;

static void note_page(Ogg *ogg, const uint8_t *page) {
    int64_t position = (int64_t)little_endian(page + PAGE_POSITION, sizeof position);
    ogg->last_position = fmax(ogg->last_position, (double)position);
    for (int segment = 0; segment < page[PAGE_SEGMENT_COUNT]; segment++)
        ogg->packets += page[PAGE_SEGMENTS + segment] != FULL_SEGMENT;
}

/* Pages are looked for at every byte, since a decoder skips what is damaged. They state a position,
 * but a decoder goes by the packets, and each of those gives up to half of the longest block.
 * Counting a quarter of that leaves a true position standing as a rule, and holds a false one
 * within reach. */
static void survey_ogg(FILE *file, Survey *survey) {
    uint8_t bytes[BUFSIZ + LONGEST_PAGE_HEADER];
    Ogg ogg = {0};
    for (long start = 0; fseek(file, start, SEEK_SET) == 0; start += BUFSIZ) {
        memset(bytes, 0, sizeof bytes);
        if (!fread(bytes, 1, sizeof bytes, file)) break;
        for (const uint8_t *at = bytes; at < bytes + BUFSIZ; at++) {
            if (memcmp(at, "OggS", TAG) == 0) note_page(&ogg, at);
            if (*at != *VORBIS_MARK || memcmp(at, VORBIS_MARK, strlen(VORBIS_MARK)) != 0) continue;
            note_rate(survey, at + VORBIS_RATE);
            ogg.longest_block = fmax(ogg.longest_block, 1 << (at[VORBIS_BLOCK_BITS] >> 4));
        }
    }
    survey->frames = fmax(ogg.last_position, ogg.packets * ogg.longest_block / 8);
}

const char *sound_file_measure(const char *path, double *seconds) {
    FILE *file = fopen(path, "rb");
    if (!file) return strerror(errno);
    Survey survey = {.lowest_rate = INFINITY};
    char tag[TAG];
    bool has_tag = fread(tag, sizeof tag, 1, file) == 1;
    if (has_tag && memcmp(tag, "RIFF", TAG) == 0) survey_wav(file, &survey);
    if (has_tag && memcmp(tag, "OggS", TAG) == 0) survey_ogg(file, &survey);
    fclose(file);
    if (survey.lowest_rate > survey.highest_rate) return "it is neither WAV nor OGG Vorbis";
    _Static_assert(SOUND_LOWEST_RATE == 1000 && SOUND_HIGHEST_RATE == 768000, "as it says below");
    if (survey.lowest_rate < SOUND_LOWEST_RATE || survey.highest_rate > SOUND_HIGHEST_RATE)
        return "its sample rate must be from 1,000 to 768,000 Hz";
    *seconds = survey.frames / survey.lowest_rate;
    return NULL;
}

const char *sound_file_hold(double seconds, double *seconds_held) {
    _Static_assert(MOST_SECONDS_HELD == 10 * 60, "as it says below");
    if (*seconds_held + seconds > MOST_SECONDS_HELD)
        return "an ambience may last 10 minutes, and so may all the effects together";
    *seconds_held += seconds;
    return NULL;
}
