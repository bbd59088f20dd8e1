#include "render/kernel/kernels.h"

#include "render/kernel/plain.h"

const Kernels kernels_plain = {plain_depth, plain_light, plain_ground,   plain_wall,
                               plain_sky,   plain_card,  plain_transpose};

const Kernels *kernels_fastest(void) { return &kernels_plain; }
