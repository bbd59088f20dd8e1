#include "render/figure/kinds.h"

void figure_drone(const Stage *stage, const Actor *actor) { (void)stage, (void)actor; }
