/* What every part of the baker shares: where the files go, and which of them are wanted. */
#pragma once

#include "base/image.h"
#include "base/workers.h"

#include <stdbool.h>

typedef struct {
    const char *folder;
    const char *filter; /* only names that contain this are baked */
} Output;

Output output_open(const char *folder, const char *filter);

/* Names are paths inside the folder, such as "textures/plate.png". */
bool output_wants(const Output *output, const char *name);

/* These make any folders that are missing, and end the program if they cannot write. */
void output_write_bytes(const Output *output, const char *name, const void *bytes, size_t length);

typedef enum { PNG_GREY = 1, PNG_COLOR = 3, PNG_COLOR_ALPHA = 4 } PngChannels;
void output_write_png(const Output *output, const char *name, Image image, PngChannels channels);

/* Runs the turns of a loop on several threads. The result must not depend on their order. */
void output_in_parallel(WorkerJob *job, void *context, int turns);
