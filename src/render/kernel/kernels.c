#include "render/kernel/kernels.h"

#include "render/kernel/avx2.h"
#include "render/kernel/plain.h"

const Kernels kernels_plain = {plain_depth, plain_light,         plain_spread,
                               plain_map,   plain_locate_ground, plain_locate_wall,
                               plain_shade, plain_relief,        plain_card};

const Kernels *kernels_fastest(void) {
#ifdef KERNELS_HAVE_AVX2
    static const Kernels avx2 = {avx2_depth, avx2_light,         avx2_spread,
                                 avx2_map,   avx2_locate_ground, avx2_locate_wall,
                                 avx2_shade, avx2_relief,        avx2_card};
    if (__builtin_cpu_supports("avx2")) return &avx2;
#endif
    return &kernels_plain;
}
