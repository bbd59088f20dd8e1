/* Repeatable random numbers: the same seed gives the same stream on every machine. Each user owns
 * a stream, so that a spark more or less on screen cannot change what a machine decides.
 * The generator is a counter passed through a mixing function (the SplitMix64 construction). */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t counter; /* any value is a good seed */
} Random;

/* Scatters the bits of a number: neighbouring inputs give unrelated outputs. */
static inline uint64_t random_scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

static inline uint32_t random_bits(Random *random) {
    random->counter += 0x9e3779b97f4a7c15U;
    return (uint32_t)(random_scramble(random->counter) >> 32);
}

/* From `low` up to `high`. C leaves the order of a call's arguments open, so never draw twice in
 * one expression: compilers would disagree. */
static inline float random_between(Random *random, float low, float high) {
    return low + (high - low) * ((float)(random_bits(random) >> 8) / (float)(1 << 24));
}

/* One of 0 .. count - 1. */
static inline int random_below(Random *random, int count) {
    return (int)((uint64_t)random_bits(random) * (uint64_t)count >> 32);
}
