#include "bake/audio/audio_file.h"

#include "math/scalar.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <vorbis/vorbisenc.h>

enum { STREAM_SERIAL = 1 }; /* usually random, which would make every bake differ */
enum { FRAMES_AT_ONCE = 4096 };

typedef struct {
    Arena arena;
    uint8_t *bytes;
    int count, capacity;
} Bytes;

static void put_bytes(Bytes *file, const void *bytes, long count) {
    for (long index = 0; index < count; index++) {
        file->bytes = arena_grow(&file->arena, file->bytes, file->count, &file->capacity, 1);
        file->bytes[file->count++] = ((const uint8_t *)bytes)[index];
    }
}

/* Lowest byte first. */
static void put_number(Bytes *file, long number, int size) {
    for (int index = 0; index < size; index++)
        put_bytes(file, &(uint8_t){(uint8_t)((unsigned long)number >> 8 * index)}, 1);
}

static void write_and_free(const Output *output, const char *name, Bytes *file) {
    output_write_bytes(output, name, file->bytes, (size_t)file->count);
    arena_free(&file->arena);
}

void audio_write_wav(const Output *output, const char *name, Signal signal, int stride) {
    enum { HEADER_REST = 36, FORMAT_SIZE = 16, PCM = 1, CHANNELS = 1, WIDTH = 2 };
    int count = signal.count / stride, rate = SOUND_SAMPLE_RATE / stride;
    Bytes file = {0};
    put_bytes(&file, "RIFF", 4);
    put_number(&file, HEADER_REST + WIDTH * count, 4);
    put_bytes(&file, "WAVEfmt ", 8);
    put_number(&file, FORMAT_SIZE, 4);
    put_number(&file, PCM, 2);
    put_number(&file, CHANNELS, 2);
    put_number(&file, rate, 4);
    put_number(&file, rate * WIDTH, 4);
    put_number(&file, WIDTH, 2);
    put_number(&file, 8 * WIDTH, 2);
    put_bytes(&file, "data", 4);
    put_number(&file, WIDTH * count, 4);
    for (int index = 0; index < count * stride; index += stride)
        put_number(&file, lrintf(signal.samples[index] * INT16_MAX), WIDTH);
    write_and_free(output, name, &file);
}

typedef struct {
    vorbis_info info;
    vorbis_dsp_state state;
    vorbis_block block;
    ogg_stream_state stream;
    Bytes file;
} Encoder;

static void put_pages(Encoder *encoder, int (*next_page)(ogg_stream_state *, ogg_page *)) {
    for (ogg_page page; next_page(&encoder->stream, &page);) {
        put_bytes(&encoder->file, page.header, page.header_len);
        put_bytes(&encoder->file, page.body, page.body_len);
    }
}

static void encoder_start(Encoder *encoder, float quality) {
    vorbis_info_init(&encoder->info);
    if (vorbis_encode_init_vbr(&encoder->info, 2, SOUND_SAMPLE_RATE, quality) != 0) {
        fprintf(stderr, "bake: libvorbis has no quality %g\n", quality);
        exit(EXIT_FAILURE);
    }
    vorbis_analysis_init(&encoder->state, &encoder->info);
    vorbis_block_init(&encoder->state, &encoder->block);
    ogg_stream_init(&encoder->stream, STREAM_SERIAL);
    vorbis_comment comment;
    ogg_packet headers[3];
    vorbis_comment_init(&comment);
    vorbis_analysis_headerout(&encoder->state, &comment, &headers[0], &headers[1], &headers[2]);
    for (int index = 0; index < COUNT_OF(headers); index++)
        ogg_stream_packetin(&encoder->stream, &headers[index]);
    vorbis_comment_clear(&comment);
    put_pages(encoder, ogg_stream_flush);
}

/* A count of 0 ends the stream. */
static void encoder_feed(Encoder *encoder, Stereo stereo, int first, int count) {
    float **sides = vorbis_analysis_buffer(&encoder->state, FRAMES_AT_ONCE);
    for (int side = 0; side < 2; side++)
        memcpy(sides[side], stereo.side[side].samples + first, (size_t)count * sizeof(float));
    vorbis_analysis_wrote(&encoder->state, count);
    while (vorbis_analysis_blockout(&encoder->state, &encoder->block) == 1) {
        ogg_packet packet;
        vorbis_analysis(&encoder->block, &packet);
        ogg_stream_packetin(&encoder->stream, &packet);
        put_pages(encoder, ogg_stream_pageout);
    }
}

void audio_write_ogg(const Output *output, const char *name, Stereo stereo, float quality) {
    Encoder encoder = {0};
    encoder_start(&encoder, quality);
    int total = stereo.side[0].count;
    for (int first = 0; first < total; first += FRAMES_AT_ONCE)
        encoder_feed(&encoder, stereo, first, min_int(FRAMES_AT_ONCE, total - first));
    encoder_feed(&encoder, stereo, 0, 0);
    ogg_stream_clear(&encoder.stream);
    vorbis_block_clear(&encoder.block);
    vorbis_dsp_clear(&encoder.state);
    vorbis_info_clear(&encoder.info);
    write_and_free(output, name, &encoder.file);
}
