/* Every setting but the bindings, in one table: the options screen and the stored file are both
 * made from it. Whatever its type, a setting is read and written here as a float. */
#pragma once

#include "app/settings/settings.h"

#include <stddef.h>

typedef enum { SETTING_SWITCH, SETTING_NUMBER, SETTING_WHOLE, SETTING_CHOICE } SettingKind;

typedef struct {
    const char *word, *label;
    int value;
} SettingChoice;

typedef struct {
    const char *word;  /* in the file */
    const char *label; /* NULL if it is not on the screen */
    size_t offset;     /* in Settings */
    SettingKind kind;
    float low, high, step;
    int decimals, choice_count;
    const char *unit;
    const SettingChoice *choices;
    const char *section; /* that begins with it, if one does */
    const char *help;
    float gap; /* below `high`, in which the screen offers no notch */
} SettingType;

extern const SettingType setting_types[];
extern const int setting_count;

float setting_get(const Settings *settings, const SettingType *type);
void setting_set(Settings *settings, const SettingType *type, float value);

/* The index of the choice that it is set to. */
int setting_choice(const Settings *settings, const SettingType *type);

/* One notch up (1) or down (-1). Numbers stop at their ends; switches and choices go round. */
void setting_step(Settings *settings, const SettingType *type, int way);

/* Sets a number to the notch that is nearest to a share of its range. */
void setting_slide(Settings *settings, const SettingType *type, float share);
