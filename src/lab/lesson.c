#include "lab/lesson.h"

#include "base/names.h"

static const Lesson *const lessons[] = {
    &lesson_rays, &lesson_tangents, &lesson_paths, &lesson_tilt, &lesson_gimbal, &lesson_arm,
};

int lesson_count(void) { return COUNT_OF(lessons); }

const Lesson *lesson_at(int index) { return lessons[index]; }

const Lesson *lesson_named(const char *name) {
    for (int index = 0; index < COUNT_OF(lessons); index++)
        if (names_equal(lessons[index]->name, name)) return lessons[index];
    return NULL;
}
