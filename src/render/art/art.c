#include "render/art/art.h"

#include <string.h>

/* Authors' textures keep up to 512 texels a side, or 256 when there are many, to bound memory. */
enum { LARGE_TEXTURE_BITS = 9, MANY_OWN_TEXTURES = 16, STAND_IN_SIZE = 128, STAND_IN_SQUARE = 16 };

typedef enum { REQUEST_TEXTURE, REQUEST_SPRITE, REQUEST_SKY } RequestKind;

/* One file to load. Threads only note their problems; they are reported afterwards, in order. */
typedef struct {
    RequestKind kind;
    int id;
    const char *path; /* NULL asks for the stand-in */
    Place place;
    const char *problem;
} Request;

typedef struct {
    Art *art;
    const Level *level;
    AssetFolders folders;
    ImageLoader *load_image;
    Arena scratch;
    Request *requests;
    int request_count;
} Loader;

static Image stand_in(Arena *arena) {
    Image image = image_create(arena, STAND_IN_SIZE, STAND_IN_SIZE);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            *image_at(image, x, y) =
                (x / STAND_IN_SQUARE + y / STAND_IN_SQUARE) % 2 ? 0xffff00ff : 0xff202020;
    return image;
}

/* So that a stand-in is noticed in a dark corner too. */
static Image dim_glow(Arena *arena) {
    Image image = image_create(arena, 1, 1);
    image.pixels[0] = 0xffa0a0a0;
    return image;
}

/* NAME.glow.png beside NAME.png, if there is one. */
static Image load_glow(const Loader *loader, const char *path, Arena *arena) {
    const char *extension = strrchr(path, '.');
    int stem_length = (int)(extension ? (size_t)(extension - path) : strlen(path));
    Image glow = {0};
    if (loader->load_image(arena_print(arena, "%.*s.glow.png", stem_length, path), arena, &glow))
        return (Image){0};
    return glow;
}

static Texture make_texture(const Loader *loader, int id, Image color, Image glow, Arena *arena) {
    bool is_strip = id < STOCK_TEXTURE_COUNT && color.height % color.width == 0;
    int most_bits = LARGE_TEXTURE_BITS - (loader->level->own_texture_count > MANY_OWN_TEXTURES);
    return texture_create(arena, color, glow, is_strip ? color.height / color.width : 1, most_bits);
}

static Picture *make_sprite(const SpriteSheet *sheet, Image color, Image glow, Arena *arena) {
    int rows = sheet->frames * sheet->elevations;
    Picture *pictures = ARENA_NEW(arena, Picture, sheet->views * rows);
    for (int index = 0; index < sheet->views * rows; index++)
        pictures[index] = picture_create(arena, color, glow, sheet->views, rows, index);
    return pictures;
}

static const char *layout_problem(const Request *request, Image image, Arena *arena) {
    if (request->kind != REQUEST_SPRITE) return NULL;
    const SpriteSheet *sheet = &stock_sprites[request->id];
    int rows = sheet->frames * sheet->elevations;
    if (image.width % sheet->views == 0 && image.height % rows == 0) return NULL;
    return arena_print(arena, "%d by %d pixels do not divide into %d columns and %d rows",
                       image.width, image.height, sheet->views, rows);
}

static void serve_request(void *context, int index, int worker) {
    const Loader *loader = context;
    Request *request = &loader->requests[index];
    Art *art = loader->art;
    Arena scratch = {0}, *arena = &art->arenas[worker];
    Image color = {0}, glow = {0};
    if (request->path) request->problem = loader->load_image(request->path, &scratch, &color);
    if (request->path && !request->problem)
        request->problem = layout_problem(request, color, arena);
    if (!request->path || request->problem)
        color = stand_in(&scratch), glow = dim_glow(&scratch);
    else
        glow = load_glow(loader, request->path, &scratch);

    switch (request->kind) {
    case REQUEST_TEXTURE:
        art->textures[request->id] = make_texture(loader, request->id, color, glow, arena);
        break;
    case REQUEST_SPRITE:
        art->sprites[request->id] = make_sprite(&stock_sprites[request->id], color, glow, arena);
        break;
    case REQUEST_SKY: art->sky = panorama_create(arena, color); break;
    }
    arena_free(&scratch);
}

static void request_stock(Loader *loader, RequestKind kind, int id, const char *folder,
                          const char *name) {
    const char *file = arena_print(&loader->scratch, "%s%s.png", folder, name);
    const char *path = asset_path(loader->folders, file, &loader->scratch);
    loader->requests[loader->request_count++] = (Request){kind, id, path, {.path = path}, NULL};
}

static void mark_used_textures(const Level *level, bool *used) {
    for (int index = 0; index < level_stride(level) * (level->height + 2); index++) {
        const Cell *cell = &level->cells[index];
        used[cell->texture] = true;
        if (cell->kind == CELL_WALL) continue;
        used[cell->ceiling_texture] = used[cell->side_texture] = true;
        if (cell->steep_texture != TEXTURE_NONE) used[cell->steep_texture] = true;
    }
    for (int index = 0; index < level->pillar_count; index++)
        used[level->pillars[index].texture] = true;
    for (int index = 0; index < level->door_count; index++)
        used[level->doors[index].texture] = true;
    if (level->door_count > 0) used[TEXTURE_JAMB] = true;
}

static void request_textures(Loader *loader, int count) {
    bool *used = ARENA_NEW(&loader->scratch, bool, count);
    mark_used_textures(loader->level, used);
    for (int id = 0; id < STOCK_TEXTURE_COUNT; id++)
        if (used[id])
            request_stock(loader, REQUEST_TEXTURE, id, "textures/", stock_textures[id].name);
    loader->requests[loader->request_count++] =
        (Request){.kind = REQUEST_TEXTURE, .id = TEXTURE_MISSING};
    for (int id = TEXTURE_FIRST_OWN; id < count; id++) {
        const OwnTexture *own = &loader->level->own_textures[id - TEXTURE_FIRST_OWN];
        if (used[id])
            loader->requests[loader->request_count++] =
                (Request){REQUEST_TEXTURE, id, own->path, own->place, NULL};
    }
}

/* Sheets are named after what they show: "gunner_head" is no use in a level without gunners. */
static bool is_sheet_needed(const SpriteSheet *sheet, const bool present[THING_KIND_COUNT]) {
    size_t length = strcspn(sheet->name, "_");
    for (int kind = 0; kind < THING_KIND_COUNT; kind++) {
        const ThingType *type = &thing_types[kind];
        if (type->role != ROLE_MACHINE && type->role != ROLE_PROP) continue;
        if (strlen(type->name) == length && strncmp(type->name, sheet->name, length) == 0)
            return present[kind];
    }
    return true;
}

static void request_sprites(Loader *loader) {
    bool present[THING_KIND_COUNT] = {false};
    for (int index = 0; index < loader->level->thing_count; index++)
        present[loader->level->things[index].kind] = true;
    for (int id = 0; id < SPRITE_COUNT; id++)
        if (is_sheet_needed(&stock_sprites[id], present))
            request_stock(loader, REQUEST_SPRITE, id, "sprites/", stock_sprites[id].name);
}

static void report_problems(const Loader *loader, Diagnostics *diagnostics) {
    for (int index = 0; index < loader->request_count; index++) {
        const Request *request = &loader->requests[index];
        if (!request->problem) continue;
        diagnostics_report(diagnostics, SEVERITY_WARNING, request->place,
                           "cannot use the picture %s: %s", request->path, request->problem);
        diagnostics_mend(
            diagnostics,
            "save it again as a PNG of a fitting size; a stand-in is drawn until then");
    }
}

void art_load(Art *art, const Level *level, AssetFolders folders, ImageLoader *load_image,
              Workers *workers, Diagnostics *diagnostics) {
    *art = (Art){0};
    int texture_count = TEXTURE_FIRST_OWN + level->own_texture_count;
    art->textures = ARENA_NEW(&art->arenas[0], Texture, texture_count);
    Loader loader = {.art = art, .level = level, .folders = folders, .load_image = load_image};
    loader.requests = ARENA_NEW(&loader.scratch, Request, texture_count + SPRITE_COUNT + 1);
    if (level->has_sky) request_stock(&loader, REQUEST_SKY, 0, "", "sky");
    request_sprites(&loader);
    request_textures(&loader, texture_count);
    workers_run(workers, serve_request, &loader, loader.request_count);
    report_problems(&loader, diagnostics);
    arena_free(&loader.scratch);
}

void art_free(Art *art) {
    for (int worker = 0; worker < WORKERS_MAX; worker++) arena_free(&art->arenas[worker]);
}
