#include "sim/script/writer.h"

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

ScriptWriter script_writer_start(FILE *stream, GameOptions options) {
    fprintf(stream,
            "// A Tangent recording\nrules = %d\nseed = %" PRIu64 "\nskill = %s\ngod = %s\n",
            RULES_VERSION, options.seed, skill_names[options.skill], options.god ? "yes" : "no");
    write_kit(stream, options.kit);
    return (ScriptWriter){.stream = stream};
}

/* The reader divides the total by the ticks and rounds to a float. Nine digits put the quotient
 * within 5e-9 of the true share, and floats lie at least 6e-8 apart, so it gets the same bits. */
static void write_angle(const ScriptWriter *writer, const char *key, float each_tick) {
    if (each_tick != 0) fprintf(writer->stream, " %s=%.9g", key, (double)each_tick * writer->ticks);
}

static void write_line(ScriptWriter *writer) {
    if (writer->ticks == 0) return;
    Command command = writer->command;
    fprintf(writer->stream, "%d", writer->ticks);
    for (int bit = 0; bit < BUTTON_COUNT; bit++)
        if (command.buttons >> bit & 1) fprintf(writer->stream, " %s", script_button_names[bit]);
    if (command.lean.ahead) fprintf(writer->stream, " ahead=%d", command.lean.ahead);
    if (command.lean.aside) fprintf(writer->stream, " aside=%d", command.lean.aside);
    write_angle(writer, "turn", command.turn);
    write_angle(writer, "look", command.look);
    if (command.weapon) fprintf(writer->stream, " weapon=%d", command.weapon);
    fputc('\n', writer->stream);
    writer->ticks = 0;
}

static bool are_equal(Command a, Command b) {
    return a.buttons == b.buttons && a.weapon == b.weapon && a.lean.ahead == b.lean.ahead &&
           a.lean.aside == b.lean.aside && a.turn == b.turn && a.look == b.look;
}

void script_writer_add(ScriptWriter *writer, Command command) {
    if (!are_equal(command, writer->command) || writer->ticks == LONGEST_LINE_TICKS)
        write_line(writer);
    writer->command = command;
    writer->ticks++;
}

bool script_writer_finish(ScriptWriter *writer) {
    write_line(writer);
    return fflush(writer->stream) == 0 && !ferror(writer->stream);
}
