#include "render/art/mipmap.h"

enum { SMALLEST_TEXTURE_BITS = 3, PAGE_BYTES = 4096 };

typedef struct {
    int left, top, width, height;
} Region;

/* Adds up texels channel by channel, two channels to a word. */
typedef struct {
    uint64_t blue_red, green_top;
    uint32_t count;
} Sum;

static void sum_add(Sum *sum, uint32_t texel) {
    sum->blue_red += (texel & 0xff) | (uint64_t)(texel & 0xff0000) << 16;
    sum->green_top += (texel >> 8 & 0xff) | (uint64_t)(texel & 0xff000000) << 8;
    sum->count++;
}

static uint32_t sum_mean(Sum sum) {
    uint32_t half = sum.count / 2;
    return ((uint32_t)sum.blue_red + half) / sum.count |
           ((uint32_t)sum.green_top + half) / sum.count << 8 |
           ((uint32_t)(sum.blue_red >> 32) + half) / sum.count << 16 |
           ((uint32_t)(sum.green_top >> 32) + half) / sum.count << 24;
}

static uint32_t glow_at(Image color, Image glow, int x, int y) {
    if (!glow.pixels) return 0;
    if (glow.width == color.width && glow.height == color.height)
        return *image_at(glow, x, y) >> 8 & 0xff;
    return *image_at(glow, x * glow.width / color.width, y * glow.height / color.height) >> 8 &
           0xff;
}

/* The mean of the source pixels that texel (u, v) of a square of `size` covers. */
static uint32_t resample(Image color, Image glow, Region region, int size, int u, int v) {
    int left = region.left + u * region.width / size, top = region.top + v * region.height / size;
    int right = max_int(left + 1, region.left + (u + 1) * region.width / size);
    int bottom = max_int(top + 1, region.top + (v + 1) * region.height / size);
    Sum sum = {0};
    for (int y = top; y < bottom; y++)
        for (int x = left; x < right; x++)
            sum_add(&sum, (*image_at(color, x, y) & 0xffffff) | glow_at(color, glow, x, y) << 24);
    return sum_mean(sum);
}

/* The two by two texels at (2u, 2v); an odd edge repeats its last. */
typedef struct {
    uint32_t texels[4];
} Block;

static inline Block block_at(const uint32_t *texels, int width, int height, int u, int v) {
    const uint32_t *left = texels + 2 * u * height,
                   *right = 2 * u + 1 < width ? left + height : left;
    int lower = min_int(2 * v + 1, height - 1);
    return (Block){{left[2 * v], left[lower], right[2 * v], right[lower]}};
}

/* The mean of the bits in `mask`. Alternate bytes are summed together, with room to carry. */
static inline uint32_t block_mean(Block block, uint32_t mask) {
    uint32_t even = 0x00020002, odd = 0x00020002; /* to round */
    for (int index = 0; index < 4; index++) {
        even += block.texels[index] & mask & 0x00ff00ff;
        odd += (block.texels[index] & mask) >> 8 & 0x00ff00ff;
    }
    return (even >> 2 & 0x00ff00ff) | (odd >> 2 & 0x00ff00ff) << 8;
}

static void fill_texture_levels(uint32_t *texels, Image color, Image glow, Region region,
                                int bits) {
    uint32_t *level = texels + texture_level_start(bits);
    for (int size = 1 << bits, u = 0; u < size; u++)
        for (int v = 0; v < size; v++)
            level[u * size + v] = resample(color, glow, region, size, u, v);
    while (bits-- > 0) {
        const uint32_t *larger = level;
        level = texels + texture_level_start(bits);
        for (int size = 1 << bits, u = 0; u < size; u++)
            for (int v = 0; v < size; v++)
                level[u * size + v] =
                    block_mean(block_at(larger, 2 * size, 2 * size, u, v), UINT32_MAX);
    }
}

/* The gaps between levels are never touched, so they cost no memory where they are whole pages. */
static uint32_t *texels_on_page_boundary(Arena *arena, int count) {
    uint32_t *texels = ARENA_NEW(arena, uint32_t, (size_t)count + PAGE_BYTES / sizeof *texels);
    return texels + -(uintptr_t)texels % PAGE_BYTES / sizeof *texels;
}

int texture_bits(Image color, int frames, int most_bits) {
    int bits = SMALLEST_TEXTURE_BITS;
    while (bits < most_bits && 1 << bits < max_int(color.width, color.height / frames)) bits++;
    return bits;
}

Texture texture_create(Arena *arena, Image color, Image glow, int frames, int most_bits) {
    Region region = {0, 0, color.width, color.height / frames};
    int bits = texture_bits(color, frames, most_bits);
    int frame_length = 2 * texture_level_start(bits);
    uint32_t *texels = texels_on_page_boundary(arena, frames * frame_length);
    for (int frame = 0; frame < frames; frame++, region.top += region.height)
        fill_texture_levels(texels + (ptrdiff_t)frame * frame_length, color, glow, region, bits);
    return (Texture){texels, bits, frames, .glows = glow.pixels != NULL};
}

static uint32_t pack_top_byte(uint32_t coverage, uint32_t glow_eighths) {
    uint32_t rounded = (uint32_t)min_int((int)coverage + 4, 255) & SPRITE_COVERAGE_MASK;
    return (rounded | glow_eighths) << 24;
}

static uint32_t sprite_texel(Image color, Image glow, int x, int y) {
    uint32_t pixel = *image_at(color, x, y), alpha = pixel >> 24, scale = alpha + (alpha >> 7);
    if (alpha == 0) return 0;
    uint32_t premultiplied =
        ((pixel & 0xff00ff) * scale >> 8 & 0xff00ff) | ((pixel & 0xff00) * scale >> 8 & 0xff00);
    return premultiplied |
           pack_top_byte(alpha * SPRITE_COVERAGE_MASK / 255, glow_at(color, glow, x, y) >> 5);
}

static Region covered_part(Image color, Region cell) {
    int left = cell.left + cell.width, right = 0, top = cell.top + cell.height, bottom = 0;
    for (int y = cell.top; y < cell.top + cell.height; y++) {
        int first = cell.left, end = cell.left + cell.width;
        while (first < end && *image_at(color, first, y) >> 24 == 0) first++;
        while (first < end && *image_at(color, end - 1, y) >> 24 == 0) end--;
        if (first == end) continue;
        left = min_int(left, first), right = max_int(right, end);
        top = min_int(top, y), bottom = y + 1;
    }
    return (Region){left, top, right - left, bottom - top};
}

static void add_picture_level(Arena *arena, Picture *picture, int level) {
    const uint32_t *larger = picture->levels[level - 1].texels;
    int larger_width = picture->levels[level - 1].width,
        larger_height = picture->levels[level - 1].height;
    int width = (larger_width + 1) / 2, height = (larger_height + 1) / 2;
    uint32_t *texels = ARENA_NEW(arena, uint32_t, width * height);
    for (int u = 0; u < width; u++)
        for (int v = 0; v < height; v++) {
            Block block = block_at(larger, larger_width, larger_height, u, v);
            uint32_t glow_bits = (uint32_t)SPRITE_GLOW_MASK << 24;
            uint32_t mean = block_mean(block, ~glow_bits), glow = block_mean(block, glow_bits);
            texels[u * height + v] = (mean & 0xffffff) | pack_top_byte(mean >> 24, glow >> 24);
        }
    picture->levels[level].texels = texels;
    picture->levels[level].width = width;
    picture->levels[level].height = height;
}

static bool is_solid_disc(const uint32_t *texels, int width, int height) {
    for (int u = 0; u < width; u++)
        for (int v = 0; v < height; v++) {
            if (texels[u * height + v] >> 24 >= SPRITE_COVERAGE_MASK) continue;
            Vec2 inner_corner = vec2(
                max_float(fabsf((float)u + 0.5f - (float)width / 2) - 0.5f, 0) / (float)width,
                max_float(fabsf((float)v + 0.5f - (float)height / 2) - 0.5f, 0) / (float)height);
            if (vec2_length(inner_corner) < PICTURE_DISC_RADIUS) return false;
        }
    return true;
}

Picture picture_create(Arena *arena, Image color, Image glow, int columns, int rows, int index) {
    int width = color.width / columns, height = color.height / rows;
    Region cell = {index % columns * width, index / columns * height, width, height};
    Region part = covered_part(color, cell);
    if (part.width <= 0) return (Picture){.size = {0, 0}};

    uint32_t *texels = ARENA_NEW(arena, uint32_t, part.width * part.height);
    for (int v = 0; v < part.height; v++)
        for (int u = 0; u < part.width; u++)
            texels[u * part.height + v] = sprite_texel(color, glow, part.left + u, part.top + v);
    Picture picture = {
        .levels = {{texels, part.width, part.height}},
        .corner = {(float)(part.left - cell.left) / (float)width,
                   (float)(part.top - cell.top) / (float)height},
        .size = {(float)part.width / (float)width, (float)part.height / (float)height},
        .is_solid_disc = is_solid_disc(texels, part.width, part.height)};
    for (int level = 1; level < PICTURE_LEVELS; level++) add_picture_level(arena, &picture, level);
    return picture;
}

Image panorama_create(Arena *arena, Image color) {
    Image turned = image_create(arena, color.height + PANORAMA_PADDING, color.width);
    turned.width = color.height;
    for (int x = 0; x < color.width; x++)
        for (int y = 0; y < turned.stride; y++)
            *image_at(turned, y, x) = *image_at(color, x, min_int(y, color.height - 1));
    return turned;
}
