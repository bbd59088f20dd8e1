/* A texture's name: a stock texture or, with a dot in it, an image file beside the map. */
#include "base/folder.h"
#include "world/map/reader.h"

#include <string.h>

static const char *const image_endings[] = {".png", ".jpg", ".jpeg"};

/* With forward slashes, which every system accepts, and without a leading "./". Two slashes in
 * front count as one: Windows would log in to the computer whose name follows them. */
static const char *tidy_path(char *name) {
    for (char *at = strchr(name, '\\'); at; at = strchr(at, '\\')) *at = '/';
    while (strncmp(name, "./", 2) == 0) name += 2;
    while (strncmp(name, "//", 2) == 0) name++;
    return name;
}

static const char *path_from_map(MapReader *reader, const char *name) {
    bool absolute = name[0] == '/' || (name[0] != '\0' && name[1] == ':');
    return absolute ? name : arena_print(&reader->scratch, "%s/%s", reader->level->folder, name);
}

/* A pipe or a device is not even opened, since it might never answer. */
static bool is_readable(const char *path) {
    FILE *file = file_is_plain(path) ? fopen(path, "rb") : NULL;
    if (!file) return false;
    bool readable = fgetc(file) != EOF;
    fclose(file);
    return readable;
}

static Names list_images(const char *path, Arena *arena) {
    Names files = folder_list(path, arena);
    const char **images = ARENA_NEW(arena, const char *, files.count);
    int count = 0;
    for (int index = 0; index < files.count; index++) {
        const char *name = names_at(files, index);
        if (names_find(NAMES_OF(image_endings), path_ending(name)) >= 0) images[count++] = name;
    }
    return (Names){(const void *)images, sizeof *images, count};
}

/* Suggests the nearest image in the folder that was named, or else the nearest stock texture. */
static void suggest_texture(MapReader *reader, const char *name, bool is_file) {
    if (!reader->diagnostics->kept_latest) return;
    const char *file = path_name(name);
    const char *folder = arena_print(&reader->scratch, "%.*s", (int)(file - name), name);
    const char *image =
        names_nearest(list_images(path_from_map(reader, folder), &reader->scratch), file);
    const char *stock = names_nearest(NAMES_OF(stock_textures), file);
    if (image && (is_file || !stock) && strcmp(image, file) != 0)
        MAP_MEND(reader, "did you mean '%s%s'?", folder, image);
    else if (!is_file)
        names_suggest(NAMES_OF(stock_textures), file, reader->diagnostics);
    else if (stock)
        MAP_MEND(reader, "put an image at %s, or did you mean the stock texture '%s'?",
                 path_from_map(reader, name), stock);
    else
        MAP_MEND(reader, "put an image at %s", path_from_map(reader, name));
}

static TextureId find_own_texture(MapReader *reader, const char *path, Place place) {
    Level *level = reader->level;
    for (int index = 0; index < level->own_texture_count; index++)
        if (strcmp(level->own_textures[index].path, path) == 0)
            return (TextureId)(TEXTURE_FIRST_OWN + index);
    if (!is_readable(path)) return TEXTURE_NONE;
    if (!map_has_room(reader, level->own_texture_count, MAP_MAX_OWN_TEXTURES, "images", place))
        return TEXTURE_MISSING;
    level->own_textures = arena_grow(&level->arena, level->own_textures, level->own_texture_count,
                                     &reader->own_texture_capacity, sizeof(OwnTexture));
    level->own_textures[level->own_texture_count] =
        (OwnTexture){arena_print(&level->arena, "%s", path), place};
    return (TextureId)(TEXTURE_FIRST_OWN + level->own_texture_count++);
}

static TextureId find_stock_texture(const char *name) {
    int index = names_find(NAMES_OF(stock_textures), name);
    return index >= 0 ? (TextureId)index : TEXTURE_NONE;
}

void field_texture(MapReader *reader, const Field *field, Snippet value, void *target) {
    (void)field;
    bool is_file = strchr(value.text, '.') != NULL;
    const char *name = tidy_path(arena_print(&reader->scratch, "%s", value.text));
    TextureId texture = is_file ? find_own_texture(reader, path_from_map(reader, name), value.place)
                                : find_stock_texture(name);
    if (texture == TEXTURE_NONE) {
        MAP_WARNING(reader, value.place,
                    is_file ? "missing texture file '%s'" : "unknown texture '%s'", value.text);
        suggest_texture(reader, name, is_file);
        texture = TEXTURE_MISSING;
    }
    *(TextureId *)target = texture;
}
