#include "render/art/picture_file.h"

#include "base/folder.h"
#include "world/plural.h"

enum { STAND_IN_SIZE = 128, STAND_IN_SQUARE = 16 };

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

/* NAME.glow.png, beside NAME.png. */
static const char *glow_path(const char *path, Arena *arena) {
    return arena_print(arena, "%.*s.glow.png", (int)(path_ending(path) - path), path);
}

FileStamp picture_request_stamp(const PictureRequest *request) {
    if (!request->path) return 0;
    Arena arena = {0};
    FileStamp stamp = file_stamp(request->path) + 3 * file_stamp(glow_path(request->path, &arena));
    arena_free(&arena);
    return stamp + (request->rival ? 5 * file_stamp(request->rival) : 0);
}

int picture_strip_frames(Image strip) {
    return strip.height % strip.width == 0 ? strip.height / strip.width : 1;
}

static int pixels_in(const char *path, ImageLoader *load_image) {
    Image header;
    return load_image(path, NULL, &header) ? 0 : header.width * header.height;
}

int picture_file_pixels(const char *path, ImageLoader *load_image) {
    Arena arena = {0};
    int pixels = pixels_in(path, load_image) + pixels_in(glow_path(path, &arena), load_image);
    arena_free(&arena);
    return pixels;
}

static Picture *make_sprite(const SpriteSheet *sheet, Image color, Image glow, Arena *arena) {
    int rows = sheet->frames * sheet->elevations;
    Picture *pictures = ARENA_NEW(arena, Picture, sheet->views * rows);
    for (int index = 0; index < sheet->views * rows; index++)
        pictures[index] = picture_create(arena, color, glow, sheet->views, rows, index);
    return pictures;
}

static const char *layout_problem(const PictureRequest *request, Image image, Arena *arena) {
    if (request->use != USE_AS_SPRITE) return NULL;
    const SpriteSheet *sheet = &stock_sprites[request->id];
    int rows = sheet->frames * sheet->elevations;
    if (image.width % sheet->views == 0 && image.height % rows == 0) return NULL;
    return arena_print(arena, "%d by %d pixels do not divide into %d column%s and %d row%s",
                       image.width, image.height, sheet->views, plural_ending(sheet->views), rows,
                       plural_ending(rows));
}

const char *picture_file_decode(const PictureRequest *request, ImageLoader *load_image,
                                Arena *arena, Image *color) {
    const char *problem = load_image(request->path, arena, color);
    return problem ? problem : layout_problem(request, *color, arena);
}

static void prepare(LoadedPicture *loaded, const PictureRequest *request, Image color, Image glow) {
    Arena *arena = &loaded->arena;
    int frames = request->is_strip ? picture_strip_frames(color) : 1;
    switch (request->use) {
    case USE_AS_TEXTURE:
        loaded->texture = texture_create(arena, color, glow, frames, request->most_bits);
        break;
    case USE_AS_SPRITE:
        loaded->sprite = make_sprite(&stock_sprites[request->id], color, glow, arena);
        break;
    case USE_AS_SKY: loaded->sky = panorama_create(arena, color); break;
    }
}

void picture_file_load(PictureFile *file, ImageLoader *load_image) {
    const char *path = file->request.path;
    Arena scratch = {0}, arena = {0};
    Image color = {0}, glow = {0};
    const char *problem =
        path ? picture_file_decode(&file->request, load_image, &scratch, &color) : NULL;
    if (!path || problem)
        color = stand_in(&scratch), glow = dim_glow(&scratch);
    else if (load_image(glow_path(path, &scratch), &scratch, &glow))
        glow = (Image){0}; /* most pictures have none */

    LoadedPicture *loaded = file->loaded = ARENA_NEW(&arena, LoadedPicture, 1);
    loaded->problem = problem ? arena_print(&arena, "%s", problem) : NULL;
    loaded->arena = arena;
    loaded->users = 1;
    prepare(loaded, &file->request, color, glow);
    arena_free(&scratch);
}

void picture_file_release(PictureFile *file) {
    if (!file->loaded || --file->loaded->users > 0) return;
    Arena arena = file->loaded->arena;
    arena_free(&arena);
}
