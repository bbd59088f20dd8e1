#include "ui/font.h"

#include "base/utf8.h"

/* Lengths are in the font's units. */
#define LETTER_GAP 2.2f
#define SPACE_WIDTH 3.6f
#define KERNING_SHARE 0.6f /* of the spare room between two letters that is closed up */
#define KERNING_MOST 2.0f
#define OUTLINE_LEVEL 127.5f
enum {
    CELL_TEXELS = FONT_CELL_WIDTH * FONT_CELL_HEIGHT,
    BAND_ROWS = (FONT_CELL_HEIGHT + GLYPH_BANDS - 1) / GLYPH_BANDS
};

static void glyph_add_ink(Glyph *glyph, int x, int y) {
    float left = (float)(x - FONT_ORIGIN_X) / FONT_TEXELS_PER_UNIT;
    float right = left + 1.0f / FONT_TEXELS_PER_UNIT;
    glyph->width = max_float(glyph->width, right);
    glyph->top = min_int(glyph->top, y);
    glyph->bottom = y + 1;
    /* Ink near a band counts as in it, so that letters keep apart at a slant too. */
    int first = max_int(y - BAND_ROWS / 3, 0) / BAND_ROWS;
    int last = min_int((y + BAND_ROWS / 3) / BAND_ROWS, GLYPH_BANDS - 1);
    for (int band = first; band <= last; band++) {
        glyph->left[band] = min_float(glyph->left[band], left);
        glyph->right[band] = max_float(glyph->right[band], right);
    }
}

static Glyph glyph_measure(const uint8_t *texels) {
    Glyph glyph = {.top = FONT_CELL_HEIGHT};
    for (int band = 0; band < GLYPH_BANDS; band++) glyph.left[band] = FONT_CELL_WIDTH;
    for (int index = 0; index < CELL_TEXELS; index++)
        if (texels[index] > OUTLINE_LEVEL)
            glyph_add_ink(&glyph, index % FONT_CELL_WIDTH, index / FONT_CELL_WIDTH);
    for (int band = 0; band < GLYPH_BANDS; band++)
        glyph.right[band] = glyph.width - glyph.right[band];
    return glyph;
}

static void copy_cell(Image sheet, int cell, uint8_t *texels) {
    int left = cell % FONT_COLUMNS * FONT_CELL_WIDTH, top = cell / FONT_COLUMNS * FONT_CELL_HEIGHT;
    for (int y = 0; y < FONT_CELL_HEIGHT; y++)
        for (int x = 0; x < FONT_CELL_WIDTH; x++)
            *texels++ = (uint8_t)*image_at(sheet, left + x, top + y);
}

const char *font_load(Font *font, const char *path, ImageLoader *load_image) {
    Arena scratch = {0};
    Image sheet = {0};
    const char *problem = load_image(path, &scratch, &sheet);
    if (!problem && (sheet.width != FONT_COLUMNS * FONT_CELL_WIDTH ||
                     sheet.height != FONT_ROWS * FONT_CELL_HEIGHT))
        problem = "it is not the size of the stock font";
    *font = (Font){0};
    if (!problem) font->texels = ARENA_NEW(&font->arena, uint8_t, FONT_CELL_COUNT * CELL_TEXELS);
    for (int cell = 0; cell < FONT_CELL_COUNT && !problem; cell++) {
        copy_cell(sheet, cell, font->texels + cell * CELL_TEXELS);
        font->glyphs[cell] = glyph_measure(font->texels + cell * CELL_TEXELS);
    }
    font->glyphs[font_cell_of(' ')] = (Glyph){.width = SPACE_WIDTH};
    arena_free(&scratch);
    return problem;
}

void font_free(Font *font) { arena_free(&font->arena); }

/* Steps along a line of text, letter by letter. */
typedef struct {
    const char *text;
    const Glyph *glyph;
    float left, right; /* of that glyph, in units from the start */
} Cursor;

static float kerning(const Glyph *first, const Glyph *second) {
    float room = INFINITY;
    for (int band = 0; band < GLYPH_BANDS; band++)
        room = min_float(room, first->right[band] + second->left[band]);
    return min_float(room * KERNING_SHARE, KERNING_MOST);
}

static bool cursor_advance(Cursor *cursor, const Font *font, TextStyle style) {
    if (!*cursor->text) return false;
    const Glyph *glyph = &font->glyphs[font_cell_of(utf8_next(&cursor->text))];
    if (glyph->width == 0) glyph = &font->glyphs[font_cell_of(FONT_STAND_IN)];
    if (cursor->glyph)
        cursor->left = cursor->right + LETTER_GAP + style.tracking + 2 * style.weight -
                       kerning(cursor->glyph, glyph);
    cursor->right = cursor->left + glyph->width;
    cursor->glyph = glyph;
    return true;
}

static float width_in_units(const Font *font, const char *text, TextStyle style) {
    Cursor cursor = {.text = text};
    while (cursor_advance(&cursor, font, style)) continue;
    return cursor.right;
}

static float points_per_unit(float units_wide, TextStyle style) {
    float unit = style.size / FONT_CAPITAL_UNITS;
    return style.limit > 0 && units_wide * unit > style.limit ? style.limit / units_wide : unit;
}

float font_width(const Font *font, const char *text, TextStyle style) {
    float units = width_in_units(font, text, style);
    return units * points_per_unit(units, style);
}

/* The inner loop counts in whole numbers: places in 65536ths of a texel, and shares in 256ths. */
enum { PLACE_BITS = 16, SHARE_BITS = 8, WHOLE = 1 << SHARE_BITS };

/* From the field's level, in 256ths, to the opacity of ink. */
typedef struct {
    int clear, solid; /* the levels at which an edge begins and ends */
    int gain;         /* opacity for each level between them, in 65536ths */
} Ramp;

/* An edge fades over one pixel, or over as much as the field reaches if that is less. */
static Ramp ramp_of(float unit, TextStyle style) {
    float per_unit = OUTLINE_LEVEL * WHOLE / FONT_REACH_UNITS;
    float half = min_float(0.5f / unit, FONT_REACH_UNITS - style.weight) * per_unit;
    float middle = OUTLINE_LEVEL * WHOLE - style.weight * per_unit;
    Ramp ramp = {(int)(middle - half), (int)(middle + half) + 1, 0};
    ramp.gain = (int)(style.ink >> 24 << PLACE_BITS) / (ramp.solid - ramp.clear);
    return ramp;
}

/* How one line is laid on the canvas, in pixels. */
typedef struct {
    Vec2 origin; /* the left end of the baseline */
    float unit;
    TextStyle style;
    Ramp ramp;
} Setting;

/* The level between four texels. */
static int sample(const uint8_t *row, int place, int down) {
    const uint8_t *texel = row + (place >> PLACE_BITS);
    int across = place >> (PLACE_BITS - SHARE_BITS) & (WHOLE - 1);
    int above = texel[0] * (WHOLE - across) + texel[1] * across;
    int below = texel[FONT_CELL_WIDTH] * (WHOLE - across) + texel[FONT_CELL_WIDTH + 1] * across;
    return (above * (WHOLE - down) + below * down) >> SHARE_BITS;
}

static void draw_row(const Canvas *canvas, const uint8_t *texels, const Setting *setting,
                     PixelBox area, int y) {
    float step = FONT_TEXELS_PER_UNIT / setting->unit, below = (float)y + 0.5f - setting->origin.y;
    float texel_y = FONT_ORIGIN_Y - 0.5f + below * step;
    if (texel_y < 0 || texel_y >= FONT_CELL_HEIGHT - 1) return;
    const uint8_t *row = texels + (int)texel_y * FONT_CELL_WIDTH;
    int down = (int)(texel_y * WHOLE) % WHOLE;
    float across = (float)area.left + 0.5f - setting->origin.x + below * setting->style.slant;
    int place = (int)((FONT_ORIGIN_X - 0.5f + across * step) * (1 << PLACE_BITS));
    int stride = (int)(step * (1 << PLACE_BITS));
    Ramp ramp = setting->ramp;
    Ink ink = setting->style.ink;
    uint32_t *pixels = image_at(canvas->image, 0, y);
    for (int x = area.left; x < area.right; x++, place += stride) {
        if (place < 0 || place >= (FONT_CELL_WIDTH - 1) << PLACE_BITS) continue;
        int level = sample(row, place, down);
        if (level <= ramp.clear) continue;
        uint32_t edge =
            (uint32_t)((min_int(level, ramp.solid) - ramp.clear) * ramp.gain >> PLACE_BITS);
        ink_blend(pixels + x, level >= ramp.solid ? ink : (ink & 0xffffff) | edge << 24);
    }
}

static void draw_glyph(const Font *font, const Canvas *canvas, const Glyph *glyph,
                       const Setting *setting) {
    float texel = setting->unit / FONT_TEXELS_PER_UNIT, slant = setting->style.slant;
    float top = (float)(glyph->top - FONT_ORIGIN_Y) * texel;
    float bottom = (float)(glyph->bottom - FONT_ORIGIN_Y) * texel;
    float margin = setting->style.weight * setting->unit + texel + 1;
    Vec2 low = vec2(-margin - bottom * slant, top - margin);
    Vec2 high = vec2(glyph->width * setting->unit + margin - top * slant, bottom + margin);
    PixelBox area = canvas_pixels_between(canvas, vec2_add(setting->origin, low),
                                          vec2_add(setting->origin, high));
    const uint8_t *texels = font->texels + (glyph - font->glyphs) * CELL_TEXELS;
    if (area.left == area.right) return;
    for (int y = area.top; y < area.bottom; y++) draw_row(canvas, texels, setting, area, y);
}

static void draw_line(const Font *font, const Canvas *canvas, const char *text, Setting line) {
    for (Cursor cursor = {.text = text}; cursor_advance(&cursor, font, line.style);) {
        Setting letter = line;
        letter.origin.x += cursor.left * line.unit;
        if (cursor.glyph->bottom > 0) draw_glyph(font, canvas, cursor.glyph, &letter);
    }
}

/* So that text which measures exactly its limit is not taken for wider. */
#define LIMIT_ROUNDING 1e-3f

void font_draw(const Font *font, const Canvas *canvas, Vec2 place, const char *text,
               TextStyle style) {
    float units = width_in_units(font, text, style);
    /* With the baseline and the capitals' tops between pixels, small text stays sharp. */
    float capital = roundf(points_per_unit(units, style) * FONT_CAPITAL_UNITS * canvas->scale);
    if (style.limit > 0 && units > 0)
        capital =
            min_float(capital, floorf(style.limit / units * FONT_CAPITAL_UNITS * canvas->scale +
                                      LIMIT_ROUNDING));
    if (capital < 1) return;
    Setting line = {.unit = capital / FONT_CAPITAL_UNITS, .style = style};
    line.origin = vec2(roundf(place.x * canvas->scale - units * line.unit * (float)style.align / 2),
                       roundf(place.y * canvas->scale + capital / 2));
    line.ramp = ramp_of(line.unit, style);
    draw_line(font, canvas, text, line);
}
