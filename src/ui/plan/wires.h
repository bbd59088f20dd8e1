/* Mechanisms in a plan. Each signal has a colour and a letter. What sends it wears the letter on a
 * filled tag, and what waits for it on a hollow one, so that a crowded plan needs few lines. */
#pragma once

#include "ui/plan.h"

#define INK_LIFT 0xffb0e8ff
#define INK_SECRET 0xffff8cf0
#define WIRES_ROOM_FOR_TAGS 9.0f /* points in a cell */

Ink wires_ink(Signal signal);

/* The signs, which a key also draws. */
void wires_mark_hazard(const Canvas *canvas, Box cell);
void wires_mark_lift(const Canvas *canvas, Box cell, bool goes_up);
void wires_mark_gate(const Canvas *canvas, Box cell, bool along_x, Ink ink);
void wires_mark_push_wall(const Canvas *canvas, Box cell);
void wires_mark_tag(const Font *font, const Canvas *canvas, Circle circle, Signal signal,
                    bool sends);

/* A hazard or a lift, if the cell is one. */
void wires_draw_cell(const Plan *plan, const Canvas *canvas, int column, int row);

/* Under the things: the boxes of triggers and messages, and a line from a switch to what it moves.
 */
void wires_draw_under(const Plan *plan, const Canvas *canvas);

/* Over them: the tags. */
void wires_draw_over(const Plan *plan, const Canvas *canvas);

/* What a mark waits for is tagged to its north-west, and what it sends to its north-east. */
Circle wires_tag_circle(const Plan *plan, Vec2 owner, bool sends);

/* The cell in which a lift is tagged and named. */
Box wires_lift_box(const Plan *plan, const Lift *lift);
