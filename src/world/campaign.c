#include "world/campaign.h"

#include "base/folder.h"
#include "base/text.h"

#include <string.h>

enum { MOST_GUESSES = 20 }; /* at missing maps, since each goes through a whole folder */

enum { SETTING_NAME, SETTING_ACT, SETTING_ENDING };
static const char *const setting_names[] = {"name", "act", "ending"};

typedef struct {
    Campaign *campaign;
    Diagnostics *diagnostics;
    Arena scratch;
    const char *folder;
    int listed; /* maps, whether they are there or not */
} Reader;

bool campaign_is_meant(const char *path) {
    return folder_exists(path) || names_equal(path_name(path), CAMPAIGN_LIST);
}

static bool is_map_name(const char *name) { return names_equal(path_ending(name), ".map"); }

static const char *name_at(Names names, int index) {
    return ((const char *const *)names.rows)[index];
}

static void refuse_folder(Reader *reader, Names files) {
    const char *nearest = names_nearest(files, CAMPAIGN_LIST), *map = NULL;
    if (names_find(files, CAMPAIGN_LIST ".txt") >= 0) nearest = CAMPAIGN_LIST ".txt";
    for (int index = files.count - 1; index >= 0; index--)
        if (is_map_name(name_at(files, index))) map = name_at(files, index);
    diagnostics_report(reader->diagnostics, SEVERITY_ERROR, (Place){.path = reader->folder},
                       "this folder has no " CAMPAIGN_LIST ", so it is not a campaign");
    if (nearest && !is_map_name(nearest))
        diagnostics_mend(reader->diagnostics, "rename %s to " CAMPAIGN_LIST, nearest);
    else
        diagnostics_mend(reader->diagnostics,
                         "list its maps in a " CAMPAIGN_LIST
                         " there, one a line; or name one map, such as %s/%s",
                         reader->folder, map ? map : "level.map");
}

/* Also settles the folder. NULL after an error. */
static const char *find_list(Reader *reader, const char *path) {
    if (!folder_exists(path)) {
        reader->folder = path_folder(path, &reader->scratch);
        return path;
    }
    int length = (int)strlen(path);
    while (length > 1 && path[length - 1] == '/') length--;
    reader->folder = arena_print(&reader->scratch, "%.*s", length, path);
    Names files = folder_list(path, &reader->scratch);
    int index = names_find(files, CAMPAIGN_LIST);
    if (index < 0) {
        refuse_folder(reader, files);
        return NULL;
    }
    const char *list =
        arena_print(&reader->scratch, "%s/%s", reader->folder, name_at(files, index));
    if (file_is_plain(list)) return list;
    diagnostics_report(reader->diagnostics, SEVERITY_ERROR, (Place){.path = list},
                       "this is a folder, a pipe, a device or a broken link");
    diagnostics_mend(reader->diagnostics, "put a text file in its place");
    return NULL;
}

static void read_ending(Reader *reader, Snippet key, const char *line) {
    Campaign *campaign = reader->campaign;
    if (campaign->ending_count < CAMPAIGN_MOST_ENDING_LINES)
        campaign->ending[campaign->ending_count++] = arena_print(&campaign->arena, "%s", line);
    else
        diagnostics_report(reader->diagnostics, SEVERITY_WARNING, key.place,
                           "an ending shows only its first %d lines", CAMPAIGN_MOST_ENDING_LINES);
}

/* An unknown setting is only a warning, so that a list for a later version still plays. */
static void read_setting(Reader *reader, Snippet key, const char *equals) {
    Campaign *campaign = reader->campaign;
    Snippet value = snippet_unquote(snippet_skip_blanks(snippet_from(key, equals + 1)));
    snippet_cut(key, equals);
    int setting = names_find(NAMES_OF(setting_names), key.text);
    if (setting < 0) {
        diagnostics_report(reader->diagnostics, SEVERITY_WARNING, key.place, "unknown setting '%s'",
                           key.text);
        names_suggest(NAMES_OF(setting_names), key.text, reader->diagnostics);
    } else if (setting == SETTING_ACT) {
        if (*value.text)
            campaign->acts[campaign->map_count] = arena_print(&campaign->arena, "%s", value.text);
    } else if (setting == SETTING_ENDING) {
        if (*value.text) read_ending(reader, key, value.text);
    } else if (campaign->name) {
        diagnostics_report(reader->diagnostics, SEVERITY_ERROR, key.place,
                           "the campaign has a name already");
        diagnostics_mend(reader->diagnostics, "keep only one");
    } else if (*value.text) {
        campaign->name = arena_print(&campaign->arena, "%s", value.text);
    }
}

static const char *nearest_file(const char *path, Arena *scratch) {
    Names files = folder_list(path_folder(path, scratch), scratch);
    const char *nearest = names_nearest(files, path_name(path));
    if (nearest && is_map_name(nearest)) return nearest;
    return names_nearest(files, arena_print(scratch, "%s.map", path_name(path)));
}

static void refuse_missing_map(Reader *reader, Snippet line, const char *path) {
    bool may_guess = reader->listed - reader->campaign->map_count <= MOST_GUESSES;
    const char *nearest = may_guess ? nearest_file(path, &reader->scratch) : NULL;
    diagnostics_report(reader->diagnostics, SEVERITY_ERROR, line.place, "there is no map '%s'",
                       line.text);
    if (line.text[0] == '#')
        diagnostics_mend(reader->diagnostics, "begin a comment with //");
    else if (nearest && is_map_name(nearest))
        diagnostics_mend(reader->diagnostics, "did you mean '%.*s%s'?",
                         (int)(path_name(line.text) - line.text), line.text, nearest);
    else
        diagnostics_mend(reader->diagnostics, "write one file's name a line, as seen from %s",
                         reader->folder);
}

static void read_map(Reader *reader, Snippet line) {
    Campaign *campaign = reader->campaign;
    if (++reader->listed > CAMPAIGN_MOST_MAPS) {
        diagnostics_report(reader->diagnostics, SEVERITY_ERROR, line.place,
                           "a campaign may have at most %d maps", CAMPAIGN_MOST_MAPS);
        diagnostics_mend(reader->diagnostics, "split it in two");
        return;
    }
    for (char *slash = line.text; (slash = strchr(slash, '\\'));) *slash = '/';
    const char *path = arena_print(&campaign->arena, "%s/%s", reader->folder, line.text);
    if (file_is_plain(path))
        campaign->maps[campaign->map_count++] = path;
    else
        refuse_missing_map(reader, line, path);
}

static void read_lines(Reader *reader, Text *text) {
    Campaign *campaign = reader->campaign;
    Place file = text->place;
    campaign->maps = ARENA_NEW(&campaign->arena, const char *, CAMPAIGN_MOST_MAPS);
    campaign->acts = ARENA_NEW(&campaign->arena, const char *, CAMPAIGN_MOST_MAPS + 1);
    campaign->ending = ARENA_NEW(&campaign->arena, const char *, CAMPAIGN_MOST_ENDING_LINES);
    for (Snippet line; reader->listed <= CAMPAIGN_MOST_MAPS && text_next_line(text, &line);) {
        line = snippet_skip_blanks(line);
        const char *equals = text_past_quote(line.text) ? NULL : strchr(line.text, '=');
        if (equals)
            read_setting(reader, line, equals);
        else
            read_map(reader, snippet_unquote(line));
    }
    if (!campaign->name) campaign->name = CAMPAIGN_UNNAMED;
    if (reader->listed > 0) return;
    diagnostics_report(reader->diagnostics, SEVERITY_ERROR, file, "this list names no maps");
    diagnostics_mend(reader->diagnostics, "write each map's file name on a line, in order of play");
}

bool campaign_read(const char *path, Campaign *campaign, Diagnostics *diagnostics) {
    *campaign = (Campaign){0};
    campaign->path = arena_print(&campaign->arena, "%s", path);
    Reader reader = {.campaign = campaign, .diagnostics = diagnostics};
    int earlier_errors = diagnostics->errors;
    const char *list = find_list(&reader, path);
    Text text;
    if (list && text_read_file(list, CAMPAIGN_MAX_BYTES, &reader.scratch, diagnostics, &text))
        read_lines(&reader, &text);
    arena_free(&reader.scratch);
    if (diagnostics->errors > earlier_errors) campaign_free(campaign);
    return diagnostics->errors == earlier_errors;
}

void campaign_free(Campaign *campaign) {
    arena_free(&campaign->arena);
    *campaign = (Campaign){0};
}
