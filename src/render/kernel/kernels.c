#include "render/kernel/kernels.h"

#include "render/kernel/avx2.h"
#include "render/kernel/plain.h"

const Kernels kernels_plain = {plain_depth, plain_light, plain_ground,   plain_wall,
                               plain_sky,   plain_card,  plain_transpose};

const Kernels *kernels_fastest(void) {
#ifdef KERNELS_HAVE_AVX2
    static const Kernels avx2 = {avx2_depth, avx2_light, avx2_ground,   avx2_wall,
                                 avx2_sky,   avx2_card,  avx2_transpose};
    if (__builtin_cpu_supports("avx2")) return &avx2;
#endif
    return &kernels_plain;
}
