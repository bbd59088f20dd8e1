/* The textures that come with the game. The baker paints each into assets/textures/NAME.png, and
 * maps ask for them by that name. */
#pragma once

enum { STOCK_TEXTURE_SIZE = 128 };

typedef enum {
    /* The loading yard: concrete, paint and weather. */
    TEXTURE_CONCRETE,
    TEXTURE_CORRUGATED,
    TEXTURE_CONTAINER,
    TEXTURE_CONTAINER_RUST,
    TEXTURE_SHUTTER,
    TEXTURE_WINDOWS,
    TEXTURE_HAZARD,
    TEXTURE_PIER,
    TEXTURE_ASPHALT,
    TEXTURE_SLAB,
    TEXTURE_MARKINGS,
    TEXTURE_GRAVEL,
    TEXTURE_ROCK,
    /* The foundry: riveted steel, brick and heat. */
    TEXTURE_PLATE,
    TEXTURE_PIPES,
    TEXTURE_FIREBRICK,
    TEXTURE_FURNACE,
    TEXTURE_FAN,
    TEXTURE_GIRDER,
    TEXTURE_COLUMN,
    TEXTURE_DECK,
    TEXTURE_TREAD,
    TEXTURE_GRATE,
    TEXTURE_MOLTEN,
    TEXTURE_VENTS,
    TEXTURE_BEAMS,
    /* The core: clean panels and cold light. */
    TEXTURE_PANEL,
    TEXTURE_CIRCUIT,
    TEXTURE_CONDUIT,
    TEXTURE_SCREENS,
    TEXTURE_COIL,
    TEXTURE_HEX,
    TEXTURE_TILE,
    TEXTURE_COOLANT,
    TEXTURE_COFFER,
    /* Signs. */
    TEXTURE_DOOR,
    TEXTURE_DOOR_RED,
    TEXTURE_DOOR_YELLOW,
    TEXTURE_DOOR_BLUE,
    TEXTURE_JAMB,
    TEXTURE_EXIT,
    TEXTURE_EXIT_SIGN,
    TEXTURE_GATE,
    TEXTURE_LIFT,
    TEXTURE_LIFT_SIDE,
    STOCK_TEXTURE_COUNT
} StockTextureId;

/* What a footstep on it sounds like. */
typedef enum { FOOTING_CONCRETE, FOOTING_METAL, FOOTING_GRATE, FOOTING_GRAVEL } Footing;

typedef struct {
    const char *name;
    Footing footing;
} StockTexture;

extern const StockTexture stock_textures[STOCK_TEXTURE_COUNT];
