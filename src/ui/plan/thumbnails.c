#include "ui/plan/thumbnails.h"

#include "render/art/replacements.h"

#include <string.h>

enum { THUMBNAIL_BITS = 7 };

static PictureRequest request_for(TextureId id, const Level *level, AssetFolders folders,
                                  Arena *arena) {
    PictureRequest request = {USE_AS_TEXTURE, id, .most_bits = THUMBNAIL_BITS};
    if (id < STOCK_TEXTURE_COUNT) {
        const char *file = arena_print(arena, "textures/%s.png", stock_textures[id].name);
        request.path = asset_path(folders, file, arena);
        request.is_strip = true;
    } else if (id >= TEXTURE_FIRST_OWN) {
        request.path = arena_print(arena, "%s", level->own_textures[id - TEXTURE_FIRST_OWN].path);
    }
    return request;
}

static bool is_same_file(const PictureFile *a, const PictureFile *b) {
    return a->stamp == b->stamp && a->request.path && b->request.path &&
           strcmp(a->request.path, b->request.path) == 0;
}

static void free_textures(Thumbnails *thumbnails) {
    for (int id = 0; id < thumbnails->texture_count; id++)
        picture_file_release(&thumbnails->textures[id]);
    arena_free(&thumbnails->arena);
}

void thumbnails_load(Thumbnails *thumbnails, const Level *level, AssetFolders folders,
                     ImageLoader *load_image) {
    if (!replacements_fit(folders, load_image, NULL)) folders.own = NULL;
    if (!thumbnails->textures) icons_load(&thumbnails->icons, folders, load_image);
    Arena arena = {0};
    int count = TEXTURE_FIRST_OWN + level->own_texture_count;
    PictureFile *files = ARENA_NEW(&arena, PictureFile, count);
    for (int id = 0; id < count; id++) {
        PictureRequest request = request_for((TextureId)id, level, folders, &arena);
        files[id] = (PictureFile){request, .stamp = picture_request_stamp(&request)};
        if (id < thumbnails->texture_count && is_same_file(&files[id], &thumbnails->textures[id])) {
            files[id].loaded = thumbnails->textures[id].loaded;
            files[id].loaded->users++;
        } else {
            picture_file_load(&files[id], load_image);
        }
    }
    free_textures(thumbnails);
    thumbnails->arena = arena;
    thumbnails->textures = files;
    thumbnails->texture_count = count;
}

void thumbnails_free(Thumbnails *thumbnails) {
    free_textures(thumbnails);
    arena_free(&thumbnails->icons.arena);
    *thumbnails = (Thumbnails){0};
}

void thumbnails_draw_texture(const Thumbnails *thumbnails, const Canvas *canvas, TextureId texture,
                             Box box) {
    Vec2 corner = vec2_scale(vec2(box.x, box.y), canvas->scale);
    Vec2 size = vec2_scale(vec2(box.width, box.height), canvas->scale);
    PixelBox area = canvas_clipped(canvas, box).clip;
    Swatch swatch = thumbnails_swatch(thumbnails, texture, size.x);
    int side = 1 << swatch.bits;
    for (int y = area.top; y < area.bottom; y++) {
        int v = min_int((int)(((float)y + 0.5f - corner.y) / size.y * (float)side), side - 1);
        for (int x = area.left; x < area.right; x++) {
            int u = min_int((int)(((float)x + 0.5f - corner.x) / size.x * (float)side), side - 1);
            *image_at(canvas->image, x, y) = swatch.texels[u * side + v];
        }
    }
}
