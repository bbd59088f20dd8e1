/* The threads behind base/workers.h. They sleep between jobs. Any thread may give them one; if
 * they are busy with another, it does the whole job itself. */
#pragma once

#include "base/workers.h"

/* `count` includes the calling thread; 0 means one for each processor. At most WORKERS_MAX. */
Workers *threads_start(int count);
void threads_stop(Workers *workers);
