/* A running fingerprint of numbers. They go in one at a time and by value, never as the bytes of a
 * struct, so padding and byte order cannot make two machines disagree. A zeroed Hash is ready. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t value;
} Hash;

void hash_bits(Hash *hash, uint64_t bits);
void hash_int(Hash *hash, int number);
void hash_text(Hash *hash, const char *text);

/* 0 and -0 are the same number. */
void hash_float(Hash *hash, float number);
