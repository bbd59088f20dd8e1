/* lay_over of plain_card.c, eight texels at a time and in two steps: what the texels do to the
 * pixels under them is worked out once, and serves a whole block of pixels. */
#pragma once

#include "render/kernel/lanes.h"

#ifdef KERNELS_HAVE_AVX2

typedef struct {
    Halves light, tint, glow, cover;
    Pixels opaque_top; /* the top byte of a texel that hides what is under it, and has no glow */
    Pixels full_tint;
} Factors;

LANEWISE Factors factors_of(const CardPaint *paint) {
    Halves tint = halves_repeat(paint->tint), full_tint = halves_scale(~(Halves){0}, tint);
    return (Factors){halves_repeat(paint->light),
                     tint,
                     (Halves){0} + paint->glow,
                     (Halves){0} + paint->cover,
                     (Pixels)ints_all(paint->cover == LIGHT_FULL ? SPRITE_COVERAGE_MASK : -1),
                     halves_join(full_tint, full_tint)};
}

/* pixel = added + pixel * kept. Most coats keep all of the pixel or none of it. Which it is, is
 * known when this is compiled, and saves multiplying. */
typedef struct {
    enum { KEEPS_NONE, KEEPS_SOME, KEEPS_ALL } keeps;
    Pixels added, kept; /* `kept` is in both halves of its lane */
} Coat;

/* For a card that is pure light. */
LANEWISE Coat coat_of_light(const Factors *factors, Pixels texels) {
    return (Coat){KEEPS_ALL,
                  .added = halves_join(halves_scale(halves_low(texels), factors->light),
                                       halves_scale(halves_high(texels), factors->light))};
}

LANEWISE bool texels_are_opaque(const Factors *factors, Pixels texels) {
    return ints_none((Ints)(texels >> 24 ^ factors->opaque_top));
}

LANEWISE Coat coat_of_opaque(const Factors *factors, Pixels texels) {
    return (Coat){KEEPS_NONE,
                  .added = pixels_add(coat_of_light(factors, texels).added, factors->full_tint)};
}

LANEWISE Halves half_added(const Factors *factors, Halves texels, Halves glow, Pixels coverage) {
    return halves_scale(texels, halves_max(factors->light, glow)) +
           halves_scale((Halves)coverage, factors->tint);
}

/* For any texels at all. */
LANEWISE Coat coat_of(const Factors *factors, Pixels texels) {
    Pixels top = texels >> 24;
    Pixels coverage = pixels_spread_lowest((top & SPRITE_COVERAGE_MASK) | top >> 5);
    Halves glow = (Halves)(top & SPRITE_GLOW_MASK) * factors->glow;
    Halves low = half_added(factors, halves_low(texels), halves_spread(glow, 0, 1, 4, 5),
                            pixels_double_low(coverage));
    Halves high = half_added(factors, halves_high(texels), halves_spread(glow, 8, 9, 12, 13),
                             pixels_double_high(coverage));
    return (Coat){KEEPS_SOME, halves_join(low, high),
                  (Pixels)(LIGHT_FULL - halves_scale((Halves)coverage, factors->cover))};
}

/* Half of a coat, stretched over a whole chunk. */
LANEWISE Coat coat_double_low(Coat coat) {
    return (Coat){coat.keeps, pixels_double_low(coat.added), pixels_double_low(coat.kept)};
}
LANEWISE Coat coat_double_high(Coat coat) {
    return (Coat){coat.keeps, pixels_double_high(coat.added), pixels_double_high(coat.kept)};
}

LANEWISE void coat_lay(Coat coat, uint32_t *chunk, Ints showing) {
    Pixels under = coat.keeps == KEEPS_NONE ? (Pixels){0} : pixels_load(chunk);
    if (coat.keeps == KEEPS_SOME)
        under =
            halves_join(halves_scale(halves_low(under), (Halves)pixels_double_low(coat.kept)),
                        halves_scale(halves_high(under), (Halves)pixels_double_high(coat.kept)));
    pixels_store_some(chunk, coat.keeps == KEEPS_NONE ? coat.added : pixels_add(coat.added, under),
                      showing);
}
#endif
