#include "base/hash.h"

#include "base/random.h"

#include <string.h>

/* The 1 keeps a run of zeros from leaving a zeroed Hash as it was. */
void hash_bits(Hash *hash, uint64_t bits) {
    hash->value = random_scramble((hash->value + 1) ^ bits);
}

void hash_int(Hash *hash, int number) { hash_bits(hash, (uint32_t)number); }

void hash_float(Hash *hash, float number) {
    uint32_t bits = 0;
    if (number != 0) memcpy(&bits, &number, sizeof bits);
    hash_bits(hash, bits);
}

void hash_text(Hash *hash, const char *text) {
    do hash_int(hash, (unsigned char)*text);
    while (*text++);
}
