/* An author's replacements for the stock pictures, taken together. Sheets and animations are kept
 * at their full size, so a folder of them could fill any memory: it has a limit as a whole. */
#pragma once

#include "base/asset_folders.h"
#include "base/diagnostics.h"
#include "base/image.h"

/* Goes by the files' headers alone. If they do not fit, none is to be decoded, and `diagnostics`
 * gets a warning unless it is NULL. */
bool replacements_fit(AssetFolders folders, ImageLoader *load_image, Diagnostics *diagnostics);
