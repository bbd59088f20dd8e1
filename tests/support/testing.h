/* cmocka with the headers that it needs, and assertions on geometry that say what they saw. */
#pragma once

#include "math/vector.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Defines a test that needs no fixture. */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* These fail on NaN. */
#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
#define assert_near(value, expected, tolerance)                                                    \
    check_near(value, expected, tolerance, #value, __FILE__, __LINE__)
#define assert_vec2_near(value, expected, tolerance)                                               \
    assert_near(vec2_distance(value, expected), 0, tolerance)
#define assert_vec3_near(value, expected, tolerance)                                               \
    assert_near(vec3_distance(value, expected), 0, tolerance)

void check_between(double value, double low, double high, const char *text, const char *file,
                   int line);
void check_near(double value, double expected, double tolerance, const char *text, const char *file,
                int line);
