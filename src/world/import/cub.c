/* A .cub file: lines of `KEY value`, in any order, and a grid. Every project adds keys of its own,
 * so a key is known by its shape. */
#include "base/folder.h"
#include "base/names.h"
#include "base/number.h"
#include "world/import/draft.h"

#include <ctype.h>
#include <string.h>

enum { CHANNELS = 3, BRIGHTEST = 255, LONGEST_KEY = 32, LONGEST_PATH = 1000 };
enum { MOST_IMAGES_TRIED = 3 }; /* a real file has one NO line, and each costs a decoding */

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_"
#define COLOR_SEPARATORS ", \t"

static const char *const wall_keys[] = {"NO", "SO", "WE", "EA"};

/* Paths in a .cub start from its project's top folder, which is often above the maps. */
static const char *const ways_up[] = {"", "../", "../../"};

typedef struct {
    char name[LONGEST_KEY];
    Snippet value;
} KeyLine;

typedef struct {
    Draft *draft;
    Lines rows;
    const char *floor, *ceiling; /* the values of F and C, once read */
    bool names_images;
    const char *north_images[MOST_IMAGES_TRIED];
    int north_image_count;
} Cub;

static KeyLine split_key(Snippet line) {
    line = snippet_skip_blanks(line);
    int length = (int)strspn(line.text, LETTERS);
    KeyLine key = {.value = snippet_skip_blanks(snippet_from(line, line.text + length))};
    snprintf(key.name, sizeof key.name, "%.*s", length, line.text);
    return key;
}

static bool names_a_file(const char *text) {
    for (const char *at = strpbrk(text, "./"); at; at = strpbrk(at + 1, "./"))
        if (isalpha((unsigned char)at[1]) && isalpha((unsigned char)at[2])) return true;
    return false;
}

bool cub_has_keys(Lines lines) {
    for (int index = 0; index < lines.count; index++) {
        const char *text = snippet_skip_blanks(lines.items[index]).text;
        for (int key = 0; key < COUNT_OF(wall_keys); key++)
            if (strncmp(text, wall_keys[key], 2) == 0 && names_a_file(text)) return true;
    }
    return false;
}

static bool is_wall_key(KeyLine key) { return names_find(NAMES_OF(wall_keys), key.name) >= 0; }

static bool is_color_key(KeyLine key) {
    return names_equal(key.name, "F") || names_equal(key.name, "C");
}

/* Some projects draw walls with letters, so a row may begin with any character. */
static bool is_row(const Cub *cub, Snippet line, KeyLine key) {
    const char *text = snippet_skip_blanks(line).text;
    if (*text == '1' && !names_a_file(text)) return true;
    if (names_a_file(text) || strchr(text, ',')) return false;
    size_t length = strlen(key.name);
    if (length > 0 && text_is_blank(text[length]))
        return cub->rows.count > 0 && !is_wall_key(key) && !is_color_key(key) &&
               !names_equal(key.name, "R");
    if (*text == '#') return strpbrk(text, LETTERS) == NULL || text[strlen(text) - 1] == '#';
    bool repeats_a_letter = length > 2 && text[0] == text[1] && text[1] == text[2];
    bool goes_on_in_capitals = cub->rows.count > 0 && length > 2 && isupper((unsigned char)text[1]);
    return strpbrk(text, "01") || repeats_a_letter || goes_on_in_capitals;
}

static bool parse_color(const char *text, Arena *arena, Color *color) {
    float levels[CHANNELS];
    for (int channel = 0; channel < CHANNELS; channel++) {
        text += strspn(text, COLOR_SEPARATORS);
        int length = (int)strcspn(text, COLOR_SEPARATORS);
        double level = 0;
        if (!number_parse(arena_print(arena, "%.*s", length, text), &level)) return false;
        if (level < 0 || level > BRIGHTEST) return false;
        levels[channel] = (float)level / BRIGHTEST;
        text += length;
    }
    *color = (Color){levels[0], levels[1], levels[2]};
    return text[strspn(text, COLOR_SEPARATORS)] == '\0';
}

static void read_color(Cub *cub, KeyLine key) {
    Draft *draft = cub->draft;
    bool is_floor = names_equal(key.name, "F");
    const char **earlier = is_floor ? &cub->floor : &cub->ceiling;
    Color color;
    if (!parse_color(key.value.text, draft->arena, &color)) {
        DRAFT_WARNING(draft, key.value.place, "this is not a colour, so it is left out");
        DRAFT_MEND(draft, "give three numbers from 0 to 255, as in: %s 220,100,0", key.name);
    } else if (!*earlier) {
        *earlier = key.value.text;
        (is_floor ? look_match_floor : look_match_ceiling)(&draft->look, color);
    } else if (strcmp(*earlier, key.value.text) != 0) {
        DRAFT_WARNING(draft, key.value.place, "%s is given twice, and the first is used", key.name);
        DRAFT_MEND(draft, "remove one of them");
    }
}

/* Whether a map can name it between quotes. */
static bool is_plain_png(const char *path) {
    const char *dot = strrchr(path, '.');
    for (const char *at = path; *at; at++)
        if (iscntrl((unsigned char)*at) || *at == '\\') return false;
    return dot && names_equal(dot, ".png") && dot - path < LONGEST_PATH && *path != '/' &&
           !text_find_quote(path);
}

static const char *find_image(const Draft *draft, const char *path) {
    if (!draft->options.load_image || !is_plain_png(path)) return NULL;
    if (strncmp(path, "./", 2) == 0) path += 2;
    const char *map = draft->options.map_path;
    int folder = (int)(path_name(map) - map);
    for (int index = 0; index < COUNT_OF(ways_up); index++) {
        const char *name = arena_print(draft->arena, "%s%s", ways_up[index], path);
        Arena scratch = {0};
        Image image;
        const char *problem = draft->options.load_image(
            arena_print(&scratch, "%.*s%s", folder, map, name), &scratch, &image);
        arena_free(&scratch);
        if (!problem) return name;
    }
    return NULL;
}

static void read_key(Cub *cub, Snippet line, KeyLine key) {
    Draft *draft = cub->draft;
    if (is_wall_key(key) || names_a_file(line.text)) {
        cub->names_images = true;
        if (names_equal(key.name, "NO") && cub->north_image_count < MOST_IMAGES_TRIED)
            cub->north_images[cub->north_image_count++] = key.value.text;
    } else if (is_color_key(key)) {
        read_color(cub, key);
    } else if (!names_equal(key.name, "R") && *snippet_skip_blanks(line).text != '#') {
        DRAFT_WARNING(draft, snippet_skip_blanks(line).place,
                      "this line is neither a known key nor a row, so it is left out");
        DRAFT_MEND(draft, "remove it, or if it is a row, begin it with 1");
    }
}

void cub_read(Draft *draft, Lines lines) {
    Cub cub = {draft, .rows = {ARENA_NEW(draft->arena, Snippet, lines.count), 0}};
    for (int index = 0; index < lines.count; index++) {
        Snippet line = lines.items[index];
        KeyLine key = split_key(line);
        if (is_row(&cub, line, key))
            cub.rows.items[cub.rows.count++] = line;
        else
            read_key(&cub, line, key);
    }
    draft->wants_start = true;
    cub_read_grid(draft, cub.rows);
    if (draft->diagnostics->errors > draft->earlier_errors) return;
    for (int index = 0; index < cub.north_image_count && !draft->look.wall_image; index++)
        draft->look.wall_image = find_image(draft, cub.north_images[index]);
    if (draft->look.wall_image)
        draft->note = "every wall has the NO texture, and the other textures became stock ones";
    else if (cub.names_images)
        draft->note = "its textures became stock ones; to use your own, save them as PNG and "
                      "name them in the map's [legend]";
}
