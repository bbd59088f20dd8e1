#include "support/inks.h"

int count_ink(Image image, Box box, Ink ink) {
    Canvas canvas = canvas_of(image);
    PixelBox area = canvas_clipped(&canvas, box).clip;
    int count = 0;
    for (int y = area.top; y < area.bottom; y++)
        for (int x = area.left; x < area.right; x++)
            count += ((*image_at(image, x, y) ^ ink) & 0xffffff) == 0;
    return count;
}
