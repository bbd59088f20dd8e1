/* The ground: [floor] gives each cell a height or makes it part of a ramp, and [terrain] adds a
 * height to each corner. Walls have heights too, since a ramp may begin or end at one. */
#include "world/ground.h"
#include "world/map/reader.h"

typedef struct {
    uint32_t glyph;
    int east, south; /* one step uphill */
} Arrow;

static const Arrow arrows[] = {{'>', 1, 0}, {'<', -1, 0}, {'v', 0, 1}, {'^', 0, -1}};

/* A run of one arrow, from its lowest cell. */
typedef struct {
    const Arrow *arrow;
    int column, row, length;
} Ramp;

static const Arrow *arrow_of(uint32_t glyph) {
    for (int index = 0; index < COUNT_OF(arrows); index++)
        if (arrows[index].glyph == glyph) return &arrows[index];
    return NULL;
}

static int corner_east(int corner) { return corner == NORTH_EAST || corner == SOUTH_EAST; }
static int corner_south(int corner) { return corner == SOUTH_WEST || corner == SOUTH_EAST; }

static float height_of(const MapReader *reader, uint32_t glyph) {
    return (float)max_int(layer_steps(glyph), 0) * reader->settings.height_step;
}

static int ramp_column(Ramp ramp, int index) { return ramp.column + ramp.arrow->east * index; }
static int ramp_row(Ramp ramp, int index) { return ramp.row + ramp.arrow->south * index; }

static uint32_t ramp_glyph(const Layer *floor, Ramp ramp, int index) {
    return layer_glyph(floor, ramp_column(ramp, index), ramp_row(ramp, index));
}

/* `last` is the ramp's own cell at one end, and `beyond` the one that should give it a height. */
static bool check_end(MapReader *reader, const Layer *floor, Ramp ramp, int last, int beyond) {
    uint32_t glyph = ramp_glyph(floor, ramp, beyond);
    if (glyph != 0 && !arrow_of(glyph)) return true;
    MAP_ERROR(reader, layer_place(floor, ramp_column(ramp, last), ramp_row(ramp, last)),
              "this ramp ends at %s, so it has no height there",
              glyph == 0 ? "the grid's edge" : "another ramp");
    MAP_MEND(reader, "put a height at each end of the arrows, as in: 0>>4");
    reader->heights_are_sound = false;
    return false;
}

static void warn_if_not_uphill(MapReader *reader, const Layer *floor, Ramp ramp, float rise) {
    for (int index = 0; rise <= 0 && index < ramp.length; index++) {
        int column = ramp_column(ramp, index), row = ramp_row(ramp, index);
        if (map_cell(reader, column, row)->kind == CELL_WALL) continue;
        MAP_WARNING(reader, layer_place(floor, column, row), "this ramp %s where its arrow points",
                    rise < 0 ? "falls" : "does not rise");
        MAP_MEND(reader, "point the arrows at the higher end; in [floor], . and # are height 0");
        return;
    }
}

static void lay_ramp(MapReader *reader, const Layer *floor, Ramp ramp) {
    if (!check_end(reader, floor, ramp, 0, -1) ||
        !check_end(reader, floor, ramp, ramp.length - 1, ramp.length))
        return;
    float foot = height_of(reader, ramp_glyph(floor, ramp, -1));
    float top = height_of(reader, ramp_glyph(floor, ramp, ramp.length));
    warn_if_not_uphill(reader, floor, ramp, top - foot);
    const Arrow *arrow = ramp.arrow;
    for (int index = 0; index < ramp.length; index++) {
        Cell *cell = map_cell(reader, ramp_column(ramp, index), ramp_row(ramp, index));
        for (int corner = NORTH_WEST; corner <= SOUTH_EAST; corner++) {
            bool uphill = arrow->east != 0 ? corner_east(corner) == (arrow->east > 0)
                                           : corner_south(corner) == (arrow->south > 0);
            /* The top is set outright, so that rounding leaves no tiny step there. */
            float share = (float)(index + uphill) / (float)ramp.length;
            cell->corner[corner] = share == 1 ? top : lerp(foot, top, share);
        }
    }
}

static void lay_floor(MapReader *reader, const Layer *floor, int column, int row) {
    uint32_t glyph = layer_glyph(floor, column, row);
    Ramp ramp = {arrow_of(glyph), column, row, 0};
    if (!ramp.arrow) {
        for (int corner = NORTH_WEST; corner <= SOUTH_EAST; corner++)
            map_cell(reader, column, row)->corner[corner] = height_of(reader, glyph);
    } else if (ramp_glyph(floor, ramp, -1) != glyph) {
        while (ramp_glyph(floor, ramp, ramp.length) == glyph) ramp.length++;
        lay_ramp(reader, floor, ramp);
    }
}

static void add_terrain(MapReader *reader, const Layer *terrain, int column, int row) {
    Cell *cell = map_cell(reader, column, row);
    for (int corner = NORTH_WEST; corner <= SOUTH_EAST; corner++)
        cell->corner[corner] += height_of(
            reader, layer_glyph(terrain, column + corner_east(corner), row + corner_south(corner)));
    cell->flat = ground_lowest(cell) == ground_highest(cell);
}

void floors_read(MapReader *reader) {
    const Level *level = reader->level;
    Layer floor =
        layer_read_heights(reader, &reader->sections[SECTION_FLOOR], LAYER_OF_CELLS, "> < ^ v");
    Layer terrain =
        layer_read_heights(reader, &reader->sections[SECTION_TERRAIN], LAYER_OF_CORNERS, "");
    for (int row = 0; row < level->height; row++)
        for (int column = 0; column < level->width; column++)
            lay_floor(reader, &floor, column, row);
    for (int row = 0; row < level->height; row++)
        for (int column = 0; column < level->width; column++)
            add_terrain(reader, &terrain, column, row);
}
