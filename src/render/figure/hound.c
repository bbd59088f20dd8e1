#include "render/figure/kinds.h"

void figure_hound(const Stage *stage, const Actor *actor) { (void)stage, (void)actor; }
