#include "render/figure/kinds.h"

void figure_foreman(const Stage *stage, const Actor *actor) { (void)stage, (void)actor; }
