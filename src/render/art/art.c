#include "render/art/art.h"
#include "render/art/replacements.h"
#include "sim/waves.h"

#include <string.h>

/* Authors' textures keep up to 512 texels a side, or 256 when there are many, to bound memory. */
enum { MANY_OWN_TEXTURES = 16 };

/* Decoding takes many times the memory that is kept, so large pictures wait for one another. */
enum { MOST_PIXELS_AT_ONCE = IMAGE_MAX_SIDE * IMAGE_MAX_SIDE };

typedef struct {
    Art *art;
    const Level *level;
    AssetFolders folders;
    bool replacements_fit;
} Loader;

typedef struct {
    PictureFile *files;
    ImageLoader *load_image;
} Batch;

static void add_request(const Loader *loader, PictureRequest request) {
    request.most_bits = TEXTURE_MOST_BITS - (loader->level->own_texture_count > MANY_OWN_TEXTURES);
    loader->art->files[loader->art->file_count++] =
        (PictureFile){.request = request, .stamp = picture_request_stamp(&request)};
}

static void request_stock(const Loader *loader, PictureUse use, int id, const char *folder,
                          const char *name) {
    Arena *arena = &loader->art->arena;
    const char *file = arena_print(arena, "%s%s.png", folder, name);
    const char *own =
        loader->replacements_fit ? asset_own_path(loader->folders, file, arena) : NULL;
    const char *path = own ? own : arena_print(arena, "%s/%s", loader->folders.stock, file);
    const char *rival =
        loader->folders.own ? arena_print(arena, "%s/%s", loader->folders.own, file) : NULL;
    add_request(loader, (PictureRequest){use, id, .is_strip = true, .is_own = own != NULL,
                                         .path = path, .rival = rival, .place = {.path = path}});
}

static void mark_used_textures(const Level *level, bool *used) {
    for (int index = 0; index < level_cell_count(level); index++) {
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

static void request_textures(const Loader *loader, int count) {
    Arena *arena = &loader->art->arena;
    bool *used = ARENA_NEW(arena, bool, count);
    mark_used_textures(loader->level, used);
    for (int id = 0; id < STOCK_TEXTURE_COUNT; id++)
        if (used[id])
            request_stock(loader, USE_AS_TEXTURE, id, "textures/", stock_textures[id].name);
    add_request(loader, (PictureRequest){.use = USE_AS_TEXTURE, .id = TEXTURE_MISSING});
    for (int id = TEXTURE_FIRST_OWN; id < count; id++) {
        const OwnTexture *own = &loader->level->own_textures[id - TEXTURE_FIRST_OWN];
        if (used[id])
            add_request(loader, (PictureRequest){USE_AS_TEXTURE, id, .is_own = true,
                                                 .path = arena_print(arena, "%s", own->path),
                                                 .place = own->place});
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

static void request_sprites(const Loader *loader) {
    bool present[THING_KIND_COUNT] = {false};
    for (int index = 0; index < loader->level->thing_count; index++)
        present[loader->level->things[index].kind] = true;
    for (int place = 0; loader->level->is_arena && place < WAVES_PLACES; place++)
        present[waves_kind_at(place)] = true;
    for (int id = 0; id < SPRITE_COUNT; id++)
        if (is_sheet_needed(&stock_sprites[id], present))
            request_stock(loader, USE_AS_SPRITE, id, "sprites/", stock_sprites[id].name);
}

static bool is_same_picture(const PictureFile *a, const PictureFile *b) {
    const PictureRequest *first = &a->request, *second = &b->request;
    return a->stamp == b->stamp && first->use == second->use &&
           first->is_strip == second->is_strip && first->most_bits == second->most_bits &&
           first->path && second->path && strcmp(first->path, second->path) == 0;
}

static void take_over(PictureFile *file, const Art *old) {
    for (int index = 0; index < old->file_count && !file->loaded; index++)
        if (is_same_picture(file, &old->files[index])) file->loaded = old->files[index].loaded;
    if (file->loaded) file->loaded->users++;
}

static void load_file(void *context, int index, int worker) {
    (void)worker;
    const Batch *batch = context;
    if (!batch->files[index].loaded) picture_file_load(&batch->files[index], batch->load_image);
}

static void load_files(Art *art, ImageLoader *load_image, Workers *workers) {
    int first = 0, pixels = 0;
    for (int index = 0; index < art->file_count; index++) {
        const PictureFile *file = &art->files[index];
        if (file->loaded || !file->request.is_own) continue;
        int more = picture_file_pixels(file->request.path, load_image);
        if (pixels > 0 && pixels + more > MOST_PIXELS_AT_ONCE) {
            workers_run(workers, load_file, &(Batch){art->files + first, load_image},
                        index - first);
            first = index, pixels = 0;
        }
        pixels += more;
    }
    workers_run(workers, load_file, &(Batch){art->files + first, load_image},
                art->file_count - first);
}

static void put_to_use(Art *art, const PictureFile *file, Diagnostics *diagnostics) {
    if (!file->loaded) return; /* the work was called off: see base/brake.h */
    switch (file->request.use) {
    case USE_AS_TEXTURE: art->textures[file->request.id] = file->loaded->texture; break;
    case USE_AS_SPRITE: art->sprites[file->request.id] = file->loaded->sprite; break;
    case USE_AS_SKY: art->sky = file->loaded->sky; break;
    }
    if (!file->loaded->problem) return;
    diagnostics_report(diagnostics, SEVERITY_WARNING, file->request.place,
                       "cannot use the picture %s: %s", file->request.path, file->loaded->problem);
    diagnostics_mend(diagnostics,
                     "save it again as a PNG of a fitting size; a stand-in is drawn until then");
}

void art_load(Art *art, const Level *level, AssetFolders folders, ImageLoader *load_image,
              Workers *workers, Diagnostics *diagnostics) {
    Art old = *art;
    *art = (Art){0};
    int texture_count = TEXTURE_FIRST_OWN + level->own_texture_count;
    art->textures = ARENA_NEW(&art->arena, Texture, texture_count);
    art->files = ARENA_NEW(&art->arena, PictureFile, texture_count + SPRITE_COUNT + 1);
    Loader loader = {art, level, folders, replacements_fit(folders, load_image, diagnostics)};
    if (level->has_sky) request_stock(&loader, USE_AS_SKY, 0, "", "sky");
    request_sprites(&loader);
    request_textures(&loader, texture_count);
    for (int index = 0; index < art->file_count; index++) take_over(&art->files[index], &old);
    art_free(&old);
    load_files(art, load_image, workers);
    for (int index = 0; index < art->file_count; index++)
        put_to_use(art, &art->files[index], diagnostics);
}

void art_borrow(Art *art, const Art *lender) {
    Art old = *art;
    *art = (Art){.file_count = lender->file_count};
    art->files = ARENA_NEW(&art->arena, PictureFile, lender->file_count);
    for (int index = 0; index < art->file_count; index++) {
        PictureFile *file = &art->files[index];
        *file = lender->files[index];
        if (file->request.path)
            file->request.path = arena_print(&art->arena, "%s", file->request.path);
        file->loaded->users++;
    }
    art_free(&old);
}

bool art_has_changed(const Art *art) {
    for (int index = 0; index < art->file_count; index++)
        if (picture_request_stamp(&art->files[index].request) != art->files[index].stamp)
            return true;
    return false;
}

void art_free(Art *art) {
    for (int index = 0; index < art->file_count; index++) picture_file_release(&art->files[index]);
    arena_free(&art->arena);
}
