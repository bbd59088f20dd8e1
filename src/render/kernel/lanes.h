/* Eight lanes at a time. With the compiler's vector types, + * & >> and < work lane by lane and a
 * plain number stands for eight of itself, so the twins read much like the plain kernels. What has
 * no operator gets a name here. */
#pragma once

#include "render/haze.h"
#include "render/kernel/avx2.h"

#ifdef KERNELS_HAVE_AVX2
#include <immintrin.h>
#include <string.h>

#define AVX2 __attribute__((target("avx2")))
#define LANEWISE static inline __attribute__((target("avx2"), always_inline))

typedef float Floats __attribute__((vector_size(32)));
typedef int32_t Ints __attribute__((vector_size(32)));    /* a comparison gives -1 for true */
typedef uint32_t Pixels __attribute__((vector_size(32))); /* or any unsigned words */
typedef uint16_t Halves __attribute__((vector_size(32))); /* sixteen channels: four pixels */

/* A strip's rows are far apart in the frame, so the processor cannot guess the next one. */
enum { PREFETCH_ROWS = 40 };

#define LANE_NUMBERS ((Ints){0, 1, 2, 3, 4, 5, 6, 7})

LANEWISE Floats floats_all(float value) { return _mm256_set1_ps(value); }
LANEWISE Floats floats_load(const float *from) { return _mm256_loadu_ps(from); }
LANEWISE void floats_store(float *to, Floats value) { _mm256_storeu_ps(to, value); }
LANEWISE Floats floats_min(Floats a, Floats b) { return _mm256_min_ps(a, b); }
LANEWISE Floats floats_max(Floats a, Floats b) { return _mm256_max_ps(a, b); }
LANEWISE Floats floats_from(Ints value) { return _mm256_cvtepi32_ps((__m256i)value); }
LANEWISE Floats floats_clamp(Floats value, float low, float high) {
    return floats_min(floats_max(value, floats_all(low)), floats_all(high));
}

LANEWISE Ints ints_all(int value) { return (Ints)_mm256_set1_epi32(value); }
LANEWISE Ints ints_from(Floats value) { return (Ints)_mm256_cvttps_epi32(value); }
LANEWISE Ints ints_min(Ints a, Ints b) { return (Ints)_mm256_min_epi32((__m256i)a, (__m256i)b); }
LANEWISE Ints ints_max(Ints a, Ints b) { return (Ints)_mm256_max_epi32((__m256i)a, (__m256i)b); }
/* Quicker than `*`, for numbers from 0 to 32767. */
LANEWISE Ints ints_times_short(Ints value, int factor) {
    return (Ints)_mm256_madd_epi16((__m256i)value, _mm256_set1_epi32(factor));
}
LANEWISE bool ints_none(Ints value) { return _mm256_testz_si256((__m256i)value, (__m256i)value); }

LANEWISE Pixels pixels_load(const void *from) { return (Pixels)_mm256_loadu_si256(from); }
LANEWISE void pixels_store(void *to, Pixels value) { _mm256_storeu_si256(to, (__m256i)value); }

/* Byte by byte, stopping at 255. */
LANEWISE Pixels pixels_add(Pixels a, Pixels b) {
    return (Pixels)_mm256_adds_epu8((__m256i)a, (__m256i)b);
}

/* Lanes 0, 1, 4 and 5, or the other four, each twice over. */
LANEWISE Pixels pixels_double_low(Pixels pixels) {
    return (Pixels)_mm256_unpacklo_epi32((__m256i)pixels, (__m256i)pixels);
}
LANEWISE Pixels pixels_double_high(Pixels pixels) {
    return (Pixels)_mm256_unpackhi_epi32((__m256i)pixels, (__m256i)pixels);
}

/* The even lanes of two chunks, in the order that doubling puts right again. */
#define EVEN_LANES ((Ints){0, 2, 8, 10, 4, 6, 12, 14})
LANEWISE Floats floats_evens(Floats first, Floats second) {
    return _mm256_shuffle_ps(first, second, 0x88);
}

/* Copies each pixel's lowest byte to its other three. */
LANEWISE Pixels pixels_spread_lowest(Pixels pixels) {
    return (Pixels)_mm256_shuffle_epi8((__m256i)pixels, (__m256i)((LANE_NUMBERS & 3) * 0x04040404));
}

/* Even lanes take the first of two texels, and odd lanes the second. The two indices come in one
 * load, since loads are what the loop runs short of; the empty assembly stops the compiler from
 * splitting it again. */
LANEWISE Floats fetch_two(const float *texels, const uint32_t *at) {
    uint64_t both;
    memcpy(&both, at, sizeof both);
    __asm__("" : "+r"(both));
    return _mm256_blend_ps(_mm256_broadcast_ss(texels + (uint32_t)both),
                           _mm256_broadcast_ss(texels + (both >> 32)), 0xaa);
}

/* Each lane takes texels[at[lane]]. On Zen 3 this is faster than the processor's own gather. */
LANEWISE Pixels pixels_fetch(const void *texels, const uint32_t at[CHUNK]) {
    Floats low = _mm256_blend_ps(fetch_two(texels, at), fetch_two(texels, at + 2), 0xcc);
    Floats high = _mm256_blend_ps(fetch_two(texels, at + 4), fetch_two(texels, at + 6), 0xcc);
    return (Pixels)_mm256_blend_ps(low, high, 0xf0);
}

/* Loading indices back from memory is cheaper than taking them out of a vector one by one. The
 * empty assembly stops the compiler from undoing that. */
typedef struct {
    uint32_t at[CHUNK];
} Indices;

LANEWISE void indices_store(Indices *stored, Ints indices) {
    pixels_store(stored->at, (Pixels)indices);
    __asm__("" : "+m"(*stored));
}

LANEWISE Pixels pixels_gather(const void *texels, Ints indices) {
    Indices stored;
    indices_store(&stored, indices);
    return pixels_fetch(texels, stored.at);
}

/* Four channels, for each of four pixels. */
LANEWISE Halves halves_repeat(const void *four_channels) {
    int64_t bits;
    memcpy(&bits, four_channels, sizeof bits);
    return (Halves)_mm256_set1_epi64x(bits);
}

/* Each lane takes texels[at[lane]] and the texel after it, with one load for the two. */
typedef struct {
    Pixels first, second;
} PixelPairs;

LANEWISE PixelPairs pixels_fetch_pairs(const uint32_t *texels, const uint32_t at[CHUNK]) {
#define SPREAD(lane) (__m256i) halves_repeat(texels + at[lane])
    __m256i low = _mm256_blend_epi32(_mm256_blend_epi32(SPREAD(0), SPREAD(1), 0x0c),
                                     _mm256_blend_epi32(SPREAD(4), SPREAD(5), 0xc0), 0xf0);
    __m256i high = _mm256_blend_epi32(_mm256_blend_epi32(SPREAD(2), SPREAD(3), 0x0c),
                                      _mm256_blend_epi32(SPREAD(6), SPREAD(7), 0xc0), 0xf0);
#undef SPREAD
    return (PixelPairs){(Pixels)_mm256_shuffle_ps((__m256)low, (__m256)high, 0x88),
                        (Pixels)_mm256_shuffle_ps((__m256)low, (__m256)high, 0xdd)};
}

/* To be multiplied, bytes need 16 bits each, so a chunk is worked on in two halves. The low half
 * holds lanes 0, 1, 4 and 5, and the high half the others. Each byte comes out times 257. */
LANEWISE Halves halves_low(Pixels pixels) {
    return (Halves)_mm256_unpacklo_epi8((__m256i)pixels, (__m256i)pixels);
}
LANEWISE Halves halves_high(Pixels pixels) {
    return (Halves)_mm256_unpackhi_epi8((__m256i)pixels, (__m256i)pixels);
}

/* Back to bytes, stopping at 255. */
LANEWISE Pixels halves_join(Halves low, Halves high) {
    return (Pixels)_mm256_packus_epi16((__m256i)low, (__m256i)high);
}

/* Copies two bytes of each 8 to every channel of its pixel; a byte numbered ZERO_BYTE gives 0. */
enum { ZERO_BYTE = 0x80 };
LANEWISE Halves halves_spread(Halves from, int first_low, int first_high, int second_low,
                              int second_high) {
    const uint64_t four_times = 0x0001000100010001;
    int64_t first = (int64_t)((uint64_t)(first_high << 8 | first_low) * four_times);
    int64_t second = (int64_t)((uint64_t)(second_high << 8 | second_low) * four_times);
    return (Halves)_mm256_shuffle_epi8((__m256i)from,
                                       _mm256_setr_epi64x(first, second, first, second));
}

/* The top byte of each pixel in the low half, or the high one, in all of its channels. */
LANEWISE Halves halves_top_low(Pixels pixels) {
    return halves_spread((Halves)pixels, 3, ZERO_BYTE, 7, ZERO_BYTE);
}
LANEWISE Halves halves_top_high(Pixels pixels) {
    return halves_spread((Halves)pixels, 11, ZERO_BYTE, 15, ZERO_BYTE);
}

LANEWISE Halves halves_max(Halves a, Halves b) {
    return (Halves)_mm256_max_epi16((__m256i)a, (__m256i)b);
}

/* fixed_scale, fixed_share and fixed_lerp of plain.h. */
LANEWISE Halves halves_scale(Halves bytes, Halves factor) {
    return (Halves)_mm256_mulhi_epu16((__m256i)bytes, (__m256i)factor);
}
LANEWISE Halves halves_share(Halves value, Halves share) {
    return (Halves)_mm256_mulhrs_epi16((__m256i)value, (__m256i)share);
}
LANEWISE Halves halves_lerp(Halves from, Halves to, Halves share) {
    return from + halves_share(to - from, share);
}

/* haze_share, in LIGHT_FULL. */
LANEWISE Ints haze_at(float density, Floats depth) {
    Floats thickness = density * depth, blocked = thickness + thickness * thickness;
    Floats fade = (depth - HAZE_FADE_FROM) * (1 / (CAMERA_FAR - HAZE_FADE_FROM));
    return ints_from(floats_min(floats_max(blocked / (1 + blocked), fade), floats_all(1)) *
                     (float)LIGHT_FULL);
}

/* Which of a chunk's lanes have this row. */
LANEWISE Ints lanes_with_row(const Swath *swath, int lane, int row) {
    return ((Ints)pixels_load(swath->tops + lane) <= row) &
           ((Ints)pixels_load(swath->bottoms + lane) > row);
}

/* Stores only the lanes of the mask. (The processor's own masked store is very slow on Zen.) */
LANEWISE void pixels_store_some(void *to, Pixels value, Ints mask) {
    pixels_store(
        to, (Pixels)_mm256_blendv_epi8((__m256i)pixels_load(to), (__m256i)value, (__m256i)mask));
}
#endif
