#include "render/figure/kinds.h"

void figure_rover(const Stage *stage, const Actor *actor) { (void)stage, (void)actor; }
