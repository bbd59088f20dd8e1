/* How time passes, and how the player moves and reaches, in cells, seconds and degrees. The
 * simulation plays by these, and the checker judges a level by them. The rest is in sim/rules.h. */
#pragma once

enum { TICKS_PER_SECOND = 60 };
#define SECONDS_PER_TICK (1.0f / TICKS_PER_SECOND)

#define PLAYER_RUN_SPEED 6.0f
#define PLAYER_ACCELERATION 50.0f     /* also brakes */
#define PLAYER_AIR_ACCELERATION 20.0f /* while falling */
#define PLAYER_EYE_HEIGHT 0.5f
#define PLAYER_MAX_PITCH 35.0f
#define PLAYER_USE_REACH 1.5f
#define PLAYER_PICKUP_REACH 0.5f
#define PLAYER_PICKUP_HEIGHT 0.55f /* above or below the feet */
enum { PLAYER_FULL_HEALTH = 100 };
