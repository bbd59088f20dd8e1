#include "render/figure/kinds.h"

void figure_tank(const Stage *stage, const Item *item, const ItemLook *look) {
    (void)stage, (void)item, (void)look;
}
