#include "sim/script/outline.h"

#include "sim/script/script.h"

static bool ends_line(char character) {
    return character == '\n' || character == '\r' || character == '\0';
}

/* Only plain digits count here. Anything odder, such as 1e3, is left for the reader to add up. */
static int plain_ticks(const char *word) {
    int ticks = 0;
    for (; *word >= '0' && *word <= '9'; word++)
        ticks = min_int(10 * ticks + (*word - '0'), SCRIPT_MAX_TICKS + 1);
    if (!text_is_blank(*word) && !ends_line(*word)) return 0;
    while (text_is_blank(*word)) word++;
    return *word == '=' ? 0 : ticks;
}

Outline outline_of_script(Text text, Arena *arena) {
    Outline outline = {0};
    int ticks = 0, number = text.place.line;
    for (const char *at = text.original; *at; at += text_line_ending_length(at)) {
        const char *line = at;
        while (text_is_blank(*at)) at++;
        const char *word = at;
        while (!ends_line(*at)) at++;
        number++;
        outline.lines += at > word;
        ticks += plain_ticks(word);
        if (ticks <= SCRIPT_MAX_TICKS) continue;
        outline.too_long =
            (Place){text.place.path, arena_print(arena, "%.*s", (int)(at - line), line), number,
                    (int)(word - line) + 1};
        break;
    }
    return outline;
}
