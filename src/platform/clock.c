#include "platform/clock.h"

#include <SDL.h>

double clock_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void clock_sleep_until(double seconds) {
    double milliseconds = (seconds - clock_seconds()) * 1000;
    if (milliseconds >= 1) SDL_Delay((Uint32)milliseconds);
}
