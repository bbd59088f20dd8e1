/* The arrays in a program that could be maps. There is no grammar here, only rows: a row is a list
 * of numbers with no list inside it, or a string of digits. Rows that follow one another are a
 * nested array, and one long row alone is a flat one. */
#pragma once

#include "world/import/tokens.h"

typedef struct {
    const Token *first; /* its first cell, or else its string */
    int count;          /* cells */
    bool is_string;
} Row;

typedef struct {
    Row *rows;
    int row_count;
    const Token *start, *end; /* its first token, and the one after its last */
    const Token *name;        /* or NULL */
} Array;

typedef struct {
    Array *items;
    int count;
} Arrays;

Arrays arrays_find(const Tokens *tokens, Arena *arena);

/* 0 if it is not a number, or a character with no common meaning. */
char row_glyph(Row row, int index);

/* What a flat array's surroundings say of the length of its rows. Each is 0 if they do not. */
typedef struct {
    int declared;      /* the 8 in map[6][8] */
    int width, height; /* constants with names such as mapX and MAP_HEIGHT */
    int by_lines;      /* if each of its lines holds as many */
    int square;
} Clues;

Clues array_clues(const Array *array, const Tokens *tokens, Arena *arena);
