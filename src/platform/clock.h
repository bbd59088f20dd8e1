/* Time as it passes outside the game. */
#pragma once

/* Seconds since some fixed moment. It never runs backward. */
double clock_seconds(void);

/* Returns at once if that time has passed. */
void clock_sleep_until(double seconds);
