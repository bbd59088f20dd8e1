#include "soak/rounds.h"

#include "base/random.h"
#include "support/hostile.h"
#include "support/levels.h"
#include "support/testing.h"
#include "world/campaign.h"
#include "world/map_reader.h"

#include <string.h>

enum { STOCK_TICKS = 12000, RANDOM_TICKS = 2000 };

static Level stock_level(int number) {
    static const char *const arenas[] = {"maps/arena/core.map", "maps/arena/court.map",
                                         "maps/arena/pit.map"};
    Diagnostics diagnostics = {0};
    Campaign campaign;
    assert_true(campaign_read("maps/campaign", &campaign, &diagnostics));
    int index = number % (campaign.map_count + COUNT_OF(arenas));
    Level level = level_from_file(index < campaign.map_count ? campaign.maps[index]
                                                             : arenas[index - campaign.map_count]);
    campaign_free(&campaign);
    diagnostics_free(&diagnostics);
    return level;
}

/* One with errors is passed over. */
static Level random_level(int round) {
    Random random = {(uint64_t)round};
    Level level;
    for (bool read = false; !read;) {
        char text[HOSTILE_MAP_SIZE];
        Diagnostics diagnostics = {0};
        hostile_busy_map(random_below(&random, 1 << 30), text);
        read = map_read_text("random.map", text, strlen(text), &level, &diagnostics);
        diagnostics_free(&diagnostics);
    }
    return level;
}

Level round_level(int round) {
    return round_is_stock(round) ? stock_level(round / ROUNDS_PER_STOCK_LEVEL)
                                 : random_level(round);
}

int round_ticks(int round) { return round_is_stock(round) ? STOCK_TICKS : RANDOM_TICKS; }
