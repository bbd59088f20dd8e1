/* Menus answer to fixed controls, so that no choice of bindings can lock a player out of them. */
#pragma once

#include "platform/input.h"
#include "ui/menu.h"

MenuInput menu_input_of(const Input *input, Vec2 canvas_size);
