#include "render/figure/kinds.h"

void figure_arm(const Stage *stage, const Actor *actor) { (void)stage, (void)actor; }
