#include "cli/usage.h"

#include "app/report.h"
#include "base/names.h"

#include <string.h>

enum { LONGEST_NAME = 64, HELP_COLUMN = 24 };

static bool is_spelled(const char *name, const char *word, size_t length) {
    return name && strlen(name) == length && strncmp(name, word, length) == 0;
}

static const char *placeholder_of(const Usage *usage, OptionId id) {
    if (id == OPTION_OUTPUT) return usage->output;
    return options[id].placeholder ? options[id].placeholder : "";
}

static OptionId find_option(const Usage *usage, const char *word, size_t length) {
    const OptionId *id = usage->options;
    while (*id && !is_spelled(options[*id].name, word, length) &&
           !is_spelled(options[*id].short_name, word, length))
        id++;
    return *id;
}

static void report_unknown(const Usage *usage, const char *word, size_t length) {
    char typed[LONGEST_NAME];
    const char *names[OPTION_COUNT];
    int count = 0;
    snprintf(typed, sizeof typed, "%.*s", (int)length, word);
    for (; usage->options[count]; count++)
        names[count] = options[usage->options[count]].name + strlen("--");
    const char *nearest =
        names_nearest((Names){names, sizeof *names, count}, typed + strspn(typed, "-"));
    if (nearest)
        report_error("%s has no option %s; did you mean --%s?", usage->name, typed, nearest);
    else
        report_error("%s has no option %s", usage->name, typed);
}

static bool read_value(const Option *option, const char *text, Arguments *arguments) {
    if (text && option->read(option, text, (char *)arguments + option->offset)) return true;
    char range[LONGEST_NAME] = "";
    if (option->low < option->high)
        snprintf(range, sizeof range, " from %.0f to %.0f", option->low, option->high);
    if (text)
        report_error("%s needs %s%s, not '%s'", option->name, option->wants, range, text);
    else
        report_error("%s needs %s%s", option->name, option->wants, range);
    return false;
}

/* Returns how many words it took, or 0 after a mistake. `next` may be NULL. */
static int read_option(const Usage *usage, const char *word, const char *next,
                       Arguments *arguments) {
    size_t length = strcspn(word, "=");
    OptionId id = find_option(usage, word, length);
    if (id == OPTION_NONE) {
        report_unknown(usage, word, length);
        return 0;
    }
    const Option *option = &options[id];
    arguments->given[id] = true;
    if (!option->read) {
        if (word[length]) report_error("%s takes no value", option->name);
        return word[length] ? 0 : 1;
    }
    if (word[length]) return read_value(option, word + length + 1, arguments) ? 1 : 0;
    if (next && strncmp(next, "--", 2) == 0) next = NULL; /* another option: the value is missing */
    return read_value(option, next, arguments) ? 2 : 0;
}

static bool has_files(const Usage *usage, const Arguments *arguments) {
    const char *input = usage->input ? usage->input : "map";
    if (arguments->file_count < usage->least_files)
        report_error("%s needs a %s", usage->name, input);
    else if (arguments->file_count > usage->most_files && !arguments->given[OPTION_RUNS])
        report_error("%s takes one %s, but got both '%s' and '%s'", usage->name, input,
                     arguments->files[0], arguments->files[1]);
    else
        return true;
    return false;
}

static bool has_needed_option(const Usage *usage, const Arguments *arguments) {
    const OptionId *needed = usage->needed;
    char list[LONGEST_NAME] = "";
    for (int index = 0, length = 0; needed[index]; index++) {
        if (arguments->given[needed[index]]) return true;
        const Option *option = &options[needed[index]];
        const char *joint = index == 0 ? "" : needed[index + 1] ? ", " : " or ";
        length += snprintf(list + length, sizeof list - (size_t)length, "%s%s%s%s", joint,
                           option->short_name ? option->short_name : option->name,
                           option->read ? " " : "", placeholder_of(usage, needed[index]));
    }
    if (needed[0]) report_error("%s needs %s", usage->name, list);
    return !needed[0];
}

static bool has_no_clash(const Arguments *arguments) {
    static const OptionId clashes[][2] = {
        {OPTION_BOT, OPTION_SCRIPT}, {OPTION_RUNS, OPTION_TRACE}, {OPTION_RUNS, OPTION_RECORD}};
    for (int index = 0; index < COUNT_OF(clashes); index++) {
        OptionId first = clashes[index][0], second = clashes[index][1];
        if (!arguments->given[first] || !arguments->given[second]) continue;
        report_error("%s cannot be used with %s", options[first].name, options[second].name);
        return false;
    }
    bool lacks_bot = arguments->given[OPTION_RUNS] && !arguments->given[OPTION_BOT];
    if (lacks_bot) report_error("--runs needs --bot");
    return !lacks_bot;
}

bool usage_parse(const Usage *usage, char **words, int count, Arguments *arguments) {
    *arguments = arguments_defaults();
    arguments->files = words;
    bool only_files = false;
    for (int index = 0, taken = 1; index < count; index += taken) {
        char *word = words[index];
        taken = 1;
        if (only_files || word[0] != '-')
            words[arguments->file_count++] = word;
        else if (strcmp(word, "--") == 0)
            only_files = true;
        else
            taken =
                read_option(usage, word, index + 1 < count ? words[index + 1] : NULL, arguments);
        if (taken == 0) return false;
        if (arguments->given[OPTION_HELP] || arguments->given[OPTION_VERSION]) return true;
    }
    return has_files(usage, arguments) && has_no_clash(arguments) &&
           has_needed_option(usage, arguments);
}

static void print_option(const Usage *usage, OptionId id) {
    const Option *option = &options[id];
    int width = printf("  ");
    if (option->short_name) width += printf("%s, ", option->short_name);
    width += printf("%s %s", option->name, placeholder_of(usage, id));
    printf("%*s%s\n", max_int(HELP_COLUMN - width, 1), "",
           id == OPTION_TICKS && usage->ticks ? usage->ticks : option->help);
}

void usage_print_help(const Usage *usage) {
    printf("usage: tangent %s\n\n%s\n", usage->synopsis, usage->summary);
    if (usage->details) puts(usage->details);
    puts("\noptions:");
    for (const OptionId *id = usage->options; *id; id++) print_option(usage, *id);
}
