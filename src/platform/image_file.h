/* Pictures to and from files, through stb. */
#pragma once

#include "base/image.h"

#include <stdbool.h>

/* An ImageLoader for PNG and JPEG. */
const char *image_file_read(const char *path, Arena *arena, Image *image);

/* Writes an opaque PNG. On failure errno says why. */
bool image_file_write(const char *path, Image image);
