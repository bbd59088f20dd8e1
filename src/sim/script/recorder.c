#include "sim/script/recorder.h"

#include "sim/script/script.h"
#include "sim/weapon.h"

#include <inttypes.h>

/* Keeps the total of a turn within what the reader takes. */
enum { LONGEST_LINE_TICKS = 60 * TICKS_PER_SECOND };

static void write_kit(FILE *stream, Kit kit) {
    for (WeaponKind weapon = WEAPON_SCATTERGUN; weapon < WEAPON_COUNT; weapon++) {
        const WeaponType *type = &weapon_types[weapon];
        if (kit.holds[weapon]) fprintf(stream, "%s = yes\n", type->name);
        if (kit.ammo[weapon] > 0)
            fprintf(stream, "%s = %d\n", thing_types[type->ammo.pickup].name, kit.ammo[weapon]);
    }
    if (kit.armour > 0) fprintf(stream, "armour = %d\n", kit.armour);
    if (kit.in_hand != WEAPON_PISTOL)
        fprintf(stream, "in_hand = %s\n", weapon_types[kit.in_hand].name);
}

Recorder recorder_start(FILE *stream, GameOptions options) {
    fprintf(stream,
            "// A Tangent recording\nrules = %d\nseed = %" PRIu64 "\nskill = %s\ngod = %s\n",
            RULES_VERSION, options.seed, skill_names[options.skill], options.god ? "yes" : "no");
    write_kit(stream, options.kit);
    return (Recorder){.stream = stream};
}

/* The reader divides the total by the ticks and rounds to a float. Nine digits put the quotient
 * within 5e-9 of the true share, and floats lie at least 6e-8 apart, so it gets the same bits. */
static void write_angle(const Recorder *recorder, const char *key, float each_tick) {
    if (each_tick != 0)
        fprintf(recorder->stream, " %s=%.9g", key, (double)each_tick * recorder->ticks);
}

static void write_line(Recorder *recorder) {
    if (recorder->ticks == 0) return;
    Command command = recorder->command;
    fprintf(recorder->stream, "%d", recorder->ticks);
    for (int bit = 0; bit < BUTTON_COUNT; bit++)
        if (command.buttons >> bit & 1) fprintf(recorder->stream, " %s", script_button_names[bit]);
    write_angle(recorder, "turn", command.turn);
    write_angle(recorder, "look", command.look);
    if (command.weapon) fprintf(recorder->stream, " weapon=%d", command.weapon);
    fputc('\n', recorder->stream);
    recorder->ticks = 0;
}

static bool are_equal(Command a, Command b) {
    return a.buttons == b.buttons && a.weapon == b.weapon && a.turn == b.turn && a.look == b.look;
}

void recorder_add(Recorder *recorder, Command command) {
    if (!are_equal(command, recorder->command) || recorder->ticks == LONGEST_LINE_TICKS)
        write_line(recorder);
    recorder->command = command;
    recorder->ticks++;
}

bool recorder_finish(Recorder *recorder) {
    write_line(recorder);
    return fflush(recorder->stream) == 0 && !ferror(recorder->stream);
}
