#include "world/map/synonyms.h"

#include <string.h>

enum { MOST_WORDS = 10 };

typedef struct {
    const char *words[MOST_WORDS];
    const char *advice;
    bool fills_cell;
} Synonyms;

static const Synonyms table[] = {
    {{"elevator", "platform", "hoist", "plat", "bridge", "drawbridge"},
     "write lift to=HEIGHT, as in: lift to=1",
     true},
    {{"gate", "portcullis", "shutter", "bars", "forcefield"},
     "write door waits=SIGNAL, and give a switch sends=SIGNAL",
     true},
    {{"secret", "hidden", "hidden_door", "push", "push_wall", "secret_door", "secret_wall", "fake",
      "false", "illusion"},
     "write pushwall",
     true},
    {{"locked", "lock", "red_door", "yellow_door", "blue_door", "door_red", "door_yellow",
      "door_blue"},
     "write door key=red, or yellow or blue",
     true},
    {{"lava", "acid", "slime", "poison", "toxic", "nukage", "hazard", "fire", "spikes", "damage"},
     "write floor harm=20, for the health lost in a second",
     true},
    {{"goal", "finish", "end", "win"}, "write exit", true},
    {{"empty", "ground", "space", "air", "void", "water"}, "write floor", true},
    {{"solid", "block", "brick", "stone"}, "write wall, and choose its look with texture=", true},
    {{"stairs", "stair", "steps", "ramp", "slope", "pit", "ledge"},
     "heights are drawn in [floor]: 0246 makes stairs, and 0>>4 a ramp",
     false},
    {{"sky", "outdoors", "ceiling", "roof"},
     "ceilings are drawn in [ceiling], where * is open sky",
     false},
    {{"window", "glass", "fence"},
     "leave a slit: a floor that is high in [floor], under a ceiling that is low in [ceiling]",
     false},
    {{"teleport", "teleporter", "portal", "warp", "ladder"},
     "there is none; a lift joins two heights, and an exit leads to the next map",
     false},
    {{"key", "keycard", "card"}, "write red_key, yellow_key or blue_key", false},
    {{"red", "yellow", "blue"},
     "a key is one word, as in red_key, and its door is: door key=red",
     false},
    {{"start", "player_start", "hero"}, "write player", false},
    {{"button", "lever"}, "write switch sends=SIGNAL", false},
    {{"tripwire", "sensor", "pressure_plate", "trap", "zone"}, "write trigger sends=SIGNAL", false},
    {{"sign", "text", "note", "hint"}, "write message text=\"Your words\"", false},
    {{"lamp", "torch", "lantern", "bulb", "candle"}, "write light", false},
    {{"column", "post"}, "write pillar", false},
    {{"enemy", "monster", "robot", "machine", "mob"},
     "name a machine: gunner, hound, rover, drone, arm or foreman",
     false},
    {{"guard", "soldier"}, "write gunner", false},
    {{"turret"}, "write gunner hold=yes", false},
    {{"dog"}, "write hound", false},
    {{"boss"}, "write foreman", false},
    {{"medkit", "medikit", "medpack", "heal", "food", "potion"}, "write health", false},
    {{"armor", "shield", "vest"}, "write armour", false},
    {{"ammo", "ammunition", "bullets", "clip"}, "write shells, rivets or charges", false},
    {{"weapon", "gun", "pistol", "rifle", "machinegun", "chaingun", "launcher"},
     "write scattergun, riveter or sling; the player starts with the pistol",
     false},
    {{"shotgun"}, "write scattergun", false},
    {{"box", "chest"}, "write crate", false},
    {{"explosive", "bomb", "tnt"}, "write barrel", false},
    {{"computer", "console"}, "write terminal, or switch for one that can be used", false},
};

/* Among so many short words, being part of what was typed means nothing: "blender" has "end". */
static bool is_comparable(const char *word, const char *typed) {
    return strlen(word) <= strlen(typed) + 1 && strlen(typed) <= strlen(word) + 1;
}

/* The nearer of two names, of which the first may be NULL and wins a tie. */
static const char *nearer(const char *first, const char *second, const char *typed) {
    const char *pair[] = {first ? first : second, second};
    return names_nearest(NAMES_OF(pair), typed);
}

bool synonyms_suggest(const char *typed, Names rivals, EntryHome home, Diagnostics *diagnostics) {
    if (!diagnostics->kept_latest) return false;
    const char *nearest = names_nearest(rivals, typed);
    const Synonyms *meant = NULL;
    for (const Synonyms *row = table; row < table + COUNT_OF(table); row++) {
        for (int index = 0; index < MOST_WORDS && row->words[index]; index++) {
            const char *word = row->words[index];
            if (is_comparable(word, typed) && nearer(nearest, word, typed) == word)
                nearest = word, meant = row;
        }
    }
    if (!meant) return false;
    bool is_misplaced = meant->fills_cell && home != ENTRY_IN_LEGEND;
    diagnostics_mend(diagnostics, "%s%s",
                     is_misplaced ? "it fills a cell, so give it a glyph in [legend]: " : "",
                     meant->advice);
    return true;
}
