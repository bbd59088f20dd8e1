/* What an author's sound would cost, found without decoding it. Its size in bytes says little:
 * silence packs into almost nothing, and a file at one sample a second is stretched 44,100 times to
 * suit the device. */
#pragma once

enum { SOUND_LOWEST_RATE = 1000, SOUND_HIGHEST_RATE = 768000 }; /* samples a second */

/* Gives the length of a WAV or OGG Vorbis file. Returns NULL, or why it is not to be played. */
const char *sound_file_measure(const char *path, double *seconds);

/* Effects and ambience are held decoded, so there is a limit for all the effects together, and for
 * an ambience. Adds a sound to those held and returns NULL, or says why it does not fit. */
const char *sound_file_hold(double seconds, double *seconds_held);
