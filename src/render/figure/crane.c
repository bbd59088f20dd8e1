#include "render/figure/kinds.h"

void figure_crane(const Stage *stage, const Actor *actor) { (void)stage, (void)actor; }
