#include "app/settings/settings_file.h"

#include "app/settings/settings_table.h"

#include <string.h>

#define FILE_NAME "settings"
#define SEPARATORS " \t,"
enum { MOST_BYTES = 1 << 16 };

/* An action's slots are stored in two fields: `keys.use = e space` and `pad.use = pad_a`. */
typedef struct {
    const char *prefix;
    int first, count;
    const char *wanted;
} SlotGroup;

static const SlotGroup groups[] = {
    {"keys", 0, CONTROLS_PER_ACTION, "up to three keys or mouse buttons, such as left_shift"},
    {"pad", PAD_SLOT, 1, "one of the controller's buttons, such as pad_a"}};

static const char *field_name(Record *record, const SlotGroup *group, Action action) {
    return arena_print(&record->arena, "%s.%s", group->prefix, action_names[action].word);
}

/* CONTROL_COUNT if there is none. */
static Control control_of_word(const char *typed) {
    Control control = CONTROL_NONE;
    for (char word[CONTROL_WORD_BYTES]; control < CONTROL_COUNT; control++) {
        control_word(control, word);
        if (names_equal(word, typed)) break;
    }
    return control;
}

/* Fills the group's slots, which start empty. Returns NULL, or what the text should have been. */
static const char *parse_slots(const char *text, const SlotGroup *group, Control *slots,
                               Arena *arena) {
    for (int count = 0; *(text += strspn(text, SEPARATORS)); count++) {
        const char *word = arena_print(arena, "%.*s", (int)strcspn(text, SEPARATORS), text);
        Control control = control_of_word(word);
        bool fits =
            control == CONTROL_NONE || control_is_on_pad(control) == (group->first == PAD_SLOT);
        if (count == group->count) return group->wanted;
        if (control == CONTROL_COUNT || !fits)
            return arena_print(arena, "%s, and not '%.*s'", group->wanted, CONTROL_WORD_BYTES,
                               word);
        slots[count] = control;
        text += strlen(word);
    }
    return NULL;
}

static const char *check_fixed(Action action, const SlotGroup *group, const Control *slots) {
    for (int index = 0; index < group->count; index++)
        if (binding_is_fixed(slots[index]) != (action == ACTION_PAUSE && index == 0))
            return action == ACTION_PAUSE ? "led by escape or pad_start, which always pause"
                                          : "other than escape or pad_start, which always pause";
    return NULL;
}

/* False if the record has no such field, or a bad one. */
static bool read_slots(Record *record, Action action, const SlotGroup *group, Settings *settings) {
    const char *name = field_name(record, group, action), *text = record_text(record, name, NULL);
    if (!text) return false;
    Control slots[BINDING_SLOTS] = {CONTROL_NONE};
    const char *wanted = parse_slots(text, group, slots, &record->arena);
    if (!wanted) wanted = check_fixed(action, group, slots);
    if (wanted) {
        record_refuse(record, name, wanted);
        return false;
    }
    memcpy(&settings->bindings[action][group->first], slots, (size_t)group->count * sizeof *slots);
    return true;
}

/* A default gives way to what the file says, so a key that a new action comes with is not doubled
 * on a player who already had a use for it. */
static void read_bindings(Record *record, const SlotGroup *group, Settings *settings) {
    bool given[ACTION_COUNT];
    for (Action action = 0; action < ACTION_COUNT; action++)
        given[action] = read_slots(record, action, group, settings);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        Control *slots = &settings->bindings[action][group->first];
        for (int index = 0; index < group->count && !given[action]; index++)
            if (action_of_control(settings, slots[index], action) != ACTION_COUNT)
                slots[index] = CONTROL_NONE;
    }
}

static float read_value(Record *record, const SettingType *type) {
    float usual = setting_get(&default_settings, type);
    if (type->kind == SETTING_SWITCH) return record_bool(record, type->word, usual != 0);
    if (type->kind == SETTING_NUMBER)
        return record_float(record, type->word, type->low, type->high, usual);
    if (type->kind == SETTING_WHOLE)
        return (float)record_int(record, type->word, (int)type->low, (int)type->high, (int)usual);
    Names words = {type->choices, sizeof *type->choices, type->choice_count};
    int index = record_choice(record, type->word, words, setting_choice(&default_settings, type));
    return (float)type->choices[index].value;
}

static Settings settings_of(Record *record) {
    Settings settings = default_settings;
    for (const SettingType *type = setting_types; type < setting_types + setting_count; type++)
        setting_set(&settings, type, read_value(record, type));
    for (int group = 0; group < COUNT_OF(groups); group++)
        read_bindings(record, &groups[group], &settings);
    return settings;
}

static void inspect(Record *record) { settings_of(record); }

static const RecordKind settings_kind = {"settings", 1, MOST_BYTES, inspect};

static void write_value(Record *record, const Settings *settings, const SettingType *type) {
    if (type->kind == SETTING_SWITCH)
        record_set_bool(record, type->word, setting_get(settings, type) != 0);
    else if (type->kind == SETTING_CHOICE)
        record_set_text(record, type->word, type->choices[setting_choice(settings, type)].word);
    else
        record_set_float(record, type->word, setting_get(settings, type));
}

static void write_slots(Record *record, const Settings *settings, Action action,
                        const SlotGroup *group) {
    const Control *slots = &settings->bindings[action][group->first];
    int count = group->count;
    while (count > 1 && slots[count - 1] == CONTROL_NONE) count--;
    const char *text = "";
    for (int index = 0; index < count; index++) {
        char word[CONTROL_WORD_BYTES];
        control_word(slots[index], word);
        text = arena_print(&record->arena, "%s%s%s", text, index > 0 ? " " : "", word);
    }
    record_set_text(record, field_name(record, group, action), text);
}

Settings settings_load(Store *store) {
    Record record = record_create(&settings_kind);
    store_read(store, FILE_NAME, &record);
    Settings settings = settings_of(&record);
    record_free(&record);
    return settings;
}

static bool bindings_differ(const Settings *first, const Settings *second) {
    return memcmp(first->bindings, second->bindings, sizeof first->bindings) != 0;
}

bool settings_differ(const Settings *first, const Settings *second) {
    for (const SettingType *type = setting_types; type < setting_types + setting_count; type++)
        if (setting_get(first, type) != setting_get(second, type)) return true;
    return bindings_differ(first, second);
}

bool settings_save_changes(Store *store, const Settings *before, const Settings *now) {
    Record record = record_create(&settings_kind);
    store_read(store, FILE_NAME, &record);
    Settings stored = settings_of(&record);
    for (const SettingType *type = setting_types; type < setting_types + setting_count; type++)
        write_value(&record, setting_get(before, type) != setting_get(now, type) ? now : &stored,
                    type);
    for (int group = 0; group < COUNT_OF(groups); group++)
        for (Action action = 0; action < ACTION_COUNT; action++)
            write_slots(&record, bindings_differ(before, now) ? now : &stored, action,
                        &groups[group]);
    bool written = store_write(store, FILE_NAME, &record);
    record_free(&record);
    return written;
}
