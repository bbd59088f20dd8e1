/* What an author's sound would cost, found without decoding it. Its size in bytes says little:
 * silence packs into almost nothing, and a file at one sample a second is stretched 44,100 times to
 * suit the device. */
#pragma once

enum { SOUND_LOWEST_RATE = 1000, SOUND_HIGHEST_RATE = 768000 }; /* samples a second */

/* Effects and ambience are held decoded. This is for all the effects together, and for an ambience.
 */
enum { SOUND_MOST_MINUTES = 10, SOUND_MOST_SECONDS = 60 * SOUND_MOST_MINUTES };

/* Gives the length of a WAV or OGG Vorbis file. Returns NULL, or why it is not to be played. */
const char *sound_file_measure(const char *path, double *seconds);
