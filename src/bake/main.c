/* The baker: a separate program that makes everything in assets/ from code, the same on every run.
 */
#include "bake/audio/bake_audio.h"
#include "bake/font/bake_font.h"
#include "bake/sprite/bake_sprites.h"
#include "bake/texture/bake_textures.h"

#include <stdio.h>

int main(int count, char **arguments) {
    if (count < 2 || count > 3 || arguments[1][0] == '-' || arguments[1][0] == '\0') {
        fputs("usage: bake FOLDER [FILTER]\n"
              "Makes the assets in FOLDER: all, or those whose path contains FILTER.\n",
              stderr);
        return 2;
    }
    Output output = output_open(arguments[1], count == 3 ? arguments[2] : "");
    bake_font(&output);
    bake_textures(&output);
    bake_sprites(&output);
    bake_audio(&output);
    return 0;
}
