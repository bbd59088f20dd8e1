/* State described by tables, so that one description serves to write it, read it and check it.
 *
 *     FIELD(Patrol, ends, plan_shape),           gunner.2.patrol.ends.1 = 3.5 1.5
 *                                                gunner.2.patrol.ends.2 = 6.5 1.5
 *     FIELD(Patrol, wait_ticks, ticks_shape),    gunner.2.patrol.wait_ticks = 12
 *
 * A member that is larger than its shape is an array of them. A FIELD is saved under its member's
 * name, so a member that is renamed must keep its old one through FIELD_NAMED. What a table leaves
 * out, and what a file leaves out, stays as game_start made it. */
#pragma once

#include "base/record.h"
#include "sim/game.h"

typedef enum {
    SHAPE_IS_GROUP,
    SHAPE_IS_FLAG,
    SHAPE_IS_WHOLE,  /* an int */
    SHAPE_IS_BITS,   /* a uint64_t */
    SHAPE_IS_FLOATS, /* one or several, on one line */
    SHAPE_IS_CHOICE, /* an enum, saved by name */
} ShapeKind;

typedef struct Shape Shape;

typedef struct {
    const char *name;
    size_t offset, size;
    const Shape *shape;
} ShapeField;

struct Shape {
    ShapeKind kind;
    size_t size;
    double low, high; /* of a number; the first of `names` stands for `low` */
    Names names;
    const ShapeField *fields;
    int field_count;
    bool starts_zeroed; /* so that one which is still all zeros need not be written */
    /* Once it is read: works out what follows from it, and says whether the game can go on with it.
     * May be NULL. */
    bool (*settle)(void *value, const Game *game);
};

#define FIELD_NAMED(name, Type, member, shape)                                                     \
    { name, offsetof(Type, member), sizeof(((Type *)0)->member), &(shape) }
#define FIELD(Type, member, shape) FIELD_NAMED(#member, Type, member, shape)

/* These go between a Shape's braces. */
#define SHAPE_GROUP(Type, table)                                                                   \
    SHAPE_IS_GROUP, sizeof(Type), .fields = (table), .field_count = COUNT_OF(table)
#define SHAPE_WHOLE(least, most) SHAPE_IS_WHOLE, sizeof(int), .low = (least), .high = (most)
#define SHAPE_FLOATS(Type, least, most)                                                            \
    SHAPE_IS_FLOATS, sizeof(Type), .low = (least), .high = (most)
#define SHAPE_CHOICE(array)                                                                        \
    SHAPE_IS_CHOICE, sizeof(int), .names = {array, sizeof((array)[0]), COUNT_OF(array)}

enum { SHAPE_LONGEST_NAME = 128 };

void shape_write(Record *record, const char *name, const Shape *shape, const void *value);

/* Whatever is out of range or does not settle is the record's fault. `game` is for the settling. */
void shape_read(Record *record, const char *name, const Shape *shape, void *value,
                const Game *game);

/* A list of numbers, in which a run is written short: "7 0-3 9". */
void shape_write_list(Record *record, const char *name, const int *numbers, int count);

/* Reads up to `limit` numbers, each below `limit`. Returns their count, or -1 for no such field. */
int shape_read_list(Record *record, const char *name, int *numbers, int limit);

/* An array of flags, as the list of those that are set. */
void shape_write_set(Record *record, const char *name, const bool *flags, int count);
void shape_read_set(Record *record, const char *name, bool *flags, int count);
