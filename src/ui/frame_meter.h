/* The frame-time display: how long the latest frames lasted, and how much of that was work rather
 * than waiting for the next. A zeroed FrameMeter is ready. */
#pragma once

#include "ui/font.h"

enum { FRAME_METER_SAMPLES = 100 };

typedef struct {
    float whole, work; /* seconds */
} FrameSample;

typedef struct {
    FrameSample samples[FRAME_METER_SAMPLES]; /* a ring */
    int next;
    FrameSample sum, shown; /* the figures are means, and change slowly enough to be read */
    int summed;
} FrameMeter;

void frame_meter_add(FrameMeter *meter, FrameSample sample);
void frame_meter_draw(const FrameMeter *meter, const Canvas *canvas, const Font *font);
