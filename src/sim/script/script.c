#include "sim/script/script.h"

#include "base/names.h"
#include "base/number.h"
#include "base/words.h"
#include "sim/script/outline.h"
#include "sim/weapon.h"
#include "world/campaign.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define GREATEST_ANGLE 1e9f
enum { HIGHEST_WEAPON = 9 };

const char *const script_button_names[BUTTON_COUNT] = {"forward", "back", "left", "right",
                                                       "run",     "fire", "use"};

typedef enum { VALUE_TURN, VALUE_LOOK, VALUE_WEAPON, VALUE_AHEAD, VALUE_ASIDE } ValueKey;
static const char *const value_names[] = {"turn", "look", "weapon", "ahead", "aside"};

typedef enum {
    SETTING_RULES,
    SETTING_SEED,
    SETTING_SKILL,
    SETTING_GOD,
    SETTING_LEVEL,
    SETTING_ARMOUR,
    SETTING_IN_HAND,
    SETTING_SCATTERGUN, /* and the later weapons, in their order */
    SETTING_SHELLS = SETTING_SCATTERGUN + WEAPON_COUNT - WEAPON_SCATTERGUN /* likewise */
} Setting;
static const char *const setting_names[] = {"rules",  "seed",    "skill",      "god",     "level",
                                            "armour", "in_hand", "scattergun", "riveter", "sling",
                                            "shells", "rivets",  "charges"};
static const char *const answer_names[] = {"no", "yes"};

typedef struct {
    Script *script;
    Diagnostics *diagnostics;
    unsigned settings_given; /* a bit for each Setting */
} Reader;

static void refuse(Reader *reader, Snippet word, const char *complaint, const char *mend) {
    diagnostics_report(reader->diagnostics, SEVERITY_ERROR, word.place, "'%s' %s", word.text,
                       complaint);
    diagnostics_mend(reader->diagnostics, "%s", mend);
}

/* The index of a word in a table; or -1, after a report. */
static int choose(Reader *reader, Names names, Snippet word, const char *what, Severity severity) {
    int index = names_find(names, word.text);
    if (index >= 0) return index;
    diagnostics_report(reader->diagnostics, severity, word.place, "unknown %s '%s'", what,
                       word.text);
    names_suggest(names, word.text, reader->diagnostics);
    return -1;
}

static bool is_first_mention(Reader *reader, Snippet name, int index, unsigned *given) {
    bool first = !(*given >> index & 1);
    if (!first) refuse(reader, name, "is given twice", "keep only one");
    *given |= 1U << index;
    return first;
}

static void read_rules(Reader *reader, Snippet value) {
    int version = RULES_VERSION;
    number_read_whole(value, "rules", 0, INT32_MAX, &version, reader->diagnostics);
    if (version == RULES_VERSION) return;
    diagnostics_report(reader->diagnostics, SEVERITY_WARNING, value.place,
                       "this was recorded under %s rules (%d, not %d), so the replay may drift",
                       version < RULES_VERSION ? "older" : "newer", version, RULES_VERSION);
    diagnostics_mend(reader->diagnostics, "record it again for an exact replay");
}

/* A double cannot hold every seed, so this is not read as other numbers are. */
static void read_seed(Reader *reader, Snippet value) {
    size_t digits = strspn(value.text, "0123456789");
    errno = 0;
    reader->script->options.seed = strtoull(value.text, NULL, 10);
    if (digits == 0 || value.text[digits] || errno)
        refuse(reader, value, "is not a seed", "use a whole number from 0 to 18446744073709551615");
}

static bool read_answer(Reader *reader, Snippet value) {
    return choose(reader, NAMES_OF(answer_names), value, "answer", SEVERITY_ERROR) > 0;
}

static void read_belonging(Reader *reader, int setting, Snippet value) {
    Kit *kit = &reader->script->options.kit;
    const char *name = setting_names[setting];
    if (setting == SETTING_ARMOUR) {
        number_read_whole(value, name, 0, PLAYER_FULL_ARMOUR, &kit->armour, reader->diagnostics);
    } else if (setting == SETTING_IN_HAND) {
        kit->in_hand = (WeaponKind)max_int(
            choose(reader, NAMES_OF(weapon_types), value, "weapon", SEVERITY_ERROR), 0);
    } else if (setting < SETTING_SHELLS) {
        kit->holds[WEAPON_SCATTERGUN + setting - SETTING_SCATTERGUN] = read_answer(reader, value);
    } else {
        int weapon = WEAPON_SCATTERGUN + setting - SETTING_SHELLS;
        number_read_whole(value, name, 0, weapon_types[weapon].ammo.most, &kit->ammo[weapon],
                          reader->diagnostics);
    }
}

/* An unknown setting is only a warning, so that recordings from later versions still play. */
static void read_setting(Reader *reader, Word word) {
    GameOptions *options = &reader->script->options;
    if (names_find(NAMES_OF(value_names), word.name.text) >= 0) {
        refuse(reader, word.name, "needs a number of ticks before it", "write, say: 30 turn=90");
        return;
    }
    int setting = choose(reader, NAMES_OF(setting_names), word.name, "setting", SEVERITY_WARNING);
    if (setting < 0 || !is_first_mention(reader, word.name, setting, &reader->settings_given))
        return;
    if (setting == SETTING_RULES) read_rules(reader, word.value);
    if (setting == SETTING_SEED) read_seed(reader, word.value);
    if (setting == SETTING_SKILL)
        options->skill = (Skill)max_int(
            choose(reader, NAMES_OF(skill_names), word.value, "skill", SEVERITY_ERROR), 0);
    if (setting == SETTING_GOD) options->god = read_answer(reader, word.value);
    if (setting == SETTING_LEVEL)
        number_read_whole(word.value, "level", 1, CAMPAIGN_MOST_MAPS, &reader->script->level,
                          reader->diagnostics);
    if (setting >= SETTING_ARMOUR) read_belonging(reader, setting, word.value);
}

static void read_settings(Reader *reader, Word word, Snippet rest) {
    do {
        if (word.value.text)
            read_setting(reader, word);
        else
            refuse(reader, word.name, "is not a setting", "put actions on a line of their own");
    } while (words_next(&rest, &word, reader->diagnostics));
}

/* Divided as a double: sim/script/writer.c relies on that to get its own floats back. */
static float read_angle(Reader *reader, Word word, int ticks) {
    float checked = 0;
    double total = 0;
    if (number_read(word.value, word.name.text, -GREATEST_ANGLE, GREATEST_ANGLE, &checked,
                    reader->diagnostics))
        number_parse(word.value.text, &total);
    return (float)(total / max_int(ticks, 1));
}

static int8_t read_lean(Reader *reader, Word word) {
    int share = 0;
    number_read_whole(word.value, word.name.text, -LEAN_FULL, LEAN_FULL, &share,
                      reader->diagnostics);
    return (int8_t)share;
}

static void read_value(Reader *reader, Word word, int ticks, Command *command, unsigned *given) {
    if (names_find(NAMES_OF(script_button_names), word.name.text) >= 0) {
        refuse(reader, word.name, "takes no value",
               "write it alone: it is held for the whole line");
        return;
    }
    int key = choose(reader, NAMES_OF(value_names), word.name, "key", SEVERITY_ERROR), weapon = 0;
    if (key < 0 || !is_first_mention(reader, word.name, key, given)) return;
    if (key == VALUE_TURN) command->turn = read_angle(reader, word, ticks);
    if (key == VALUE_LOOK) command->look = read_angle(reader, word, ticks);
    if (key == VALUE_AHEAD) command->lean.ahead = read_lean(reader, word);
    if (key == VALUE_ASIDE) command->lean.aside = read_lean(reader, word);
    if (key == VALUE_WEAPON &&
        number_read_whole(word.value, "weapon", 1, HIGHEST_WEAPON, &weapon, reader->diagnostics))
        command->weapon = (uint8_t)weapon;
}

/* False if the next word is likely the value that this one lacks, and would only be blamed too. */
static bool read_button(Reader *reader, Snippet name, Command *command) {
    if (names_find(NAMES_OF(value_names), name.text) >= 0) {
        refuse(reader, name, "needs a value", "join it on with =, as in turn=90 or weapon=1");
        return false;
    }
    int bit = choose(reader, NAMES_OF(script_button_names), name, "action", SEVERITY_ERROR);
    if (bit >= 0) command->buttons |= (uint8_t)(1 << bit);
    return true;
}

static void refuse_length(Place place, Diagnostics *diagnostics) {
    diagnostics_report(diagnostics, SEVERITY_ERROR, place,
                       "this makes the script longer than %d ticks", SCRIPT_MAX_TICKS);
    diagnostics_mend(diagnostics, "shorten it");
}

/* 0 after an error. */
static int read_ticks(Reader *reader, Snippet word) {
    int ticks = 0;
    if (!strchr("0123456789+-.", word.text[0]))
        refuse(reader, word, "is not a number of ticks",
               "begin the line with one, as in: 30 forward (a comment begins with //)");
    else
        number_read_whole(word, "the number of ticks", 1, SCRIPT_MAX_TICKS, &ticks,
                          reader->diagnostics);
    if (ticks <= SCRIPT_MAX_TICKS - reader->script->ticks) return ticks;
    refuse_length(word.place, reader->diagnostics);
    return 0;
}

static void read_stretch(Reader *reader, Snippet count, Snippet rest) {
    Script *script = reader->script;
    int ticks = read_ticks(reader, count);
    if (ticks == 0) return;
    Command command = {0};
    unsigned given = 0;
    for (Word word; words_next(&rest, &word, reader->diagnostics);) {
        if (word.value.text)
            read_value(reader, word, ticks, &command, &given);
        else if (!read_button(reader, word.name, &command))
            break;
    }
    script->stretches[script->stretch_count++] = (Stretch){script->ticks, command};
    script->ticks += ticks;
}

static bool read_lines(Text *text, Script *script, Diagnostics *diagnostics) {
    Reader reader = {.script = script, .diagnostics = diagnostics};
    int earlier_errors = diagnostics->errors;
    Outline outline = outline_of_script(*text, &script->arena);
    if (outline.too_long.line > 0) {
        refuse_length(outline.too_long, diagnostics);
        script_free(script);
        return false;
    }
    script->options = GAME_DEFAULT_OPTIONS;
    script->stretches = ARENA_NEW(&script->arena, Stretch, outline.lines);
    for (Snippet line;
         diagnostics->errors - earlier_errors <= DIAGNOSTICS_MAX && text_next_line(text, &line);) {
        Word first;
        if (!words_next(&line, &first, diagnostics)) continue;
        if (first.value.text)
            read_settings(&reader, first, line);
        else
            read_stretch(&reader, first.name, line);
    }
    if (diagnostics->errors > earlier_errors) script_free(script);
    return diagnostics->errors == earlier_errors;
}

bool script_read_file(const char *path, Script *script, Diagnostics *diagnostics) {
    Arena scratch = {0};
    Text text;
    *script = (Script){0};
    bool whole = text_read_file(path, SCRIPT_MAX_BYTES, &scratch, diagnostics, &text) &&
                 read_lines(&text, script, diagnostics);
    arena_free(&scratch);
    return whole;
}

bool script_read_text(const char *path, const char *text, size_t length, Script *script,
                      Diagnostics *diagnostics) {
    Arena scratch = {0};
    Text lines;
    *script = (Script){0};
    bool whole =
        text_from_bytes(path, text, length, SCRIPT_MAX_BYTES, &scratch, diagnostics, &lines) &&
        read_lines(&lines, script, diagnostics);
    arena_free(&scratch);
    return whole;
}

Command script_command(const Script *script, int tick) {
    if (tick < 0 || tick >= script->ticks) return (Command){0};
    int low = 0, high = script->stretch_count - 1;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (script->stretches[middle].first_tick <= tick)
            low = middle;
        else
            high = middle - 1;
    }
    return script->stretches[low].command;
}

void script_free(Script *script) {
    arena_free(&script->arena);
    *script = (Script){0};
}
