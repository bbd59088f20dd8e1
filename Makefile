# Everything is built into $(BUILD).
BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

# Fused multiply-adds round differently from one processor to the next, which would break replays.
STANDARD := -std=c11 -ffp-contract=off -fno-math-errno -Isrc
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
            -Wmissing-prototypes -Wvla -Wformat=2 -Wundef $(WERROR)
library_flags = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(1) 2>/dev/null))
libraries = $(shell $(PKG_CONFIG) --libs $(1) 2>/dev/null)
objects = $(patsubst %.c,$(BUILD)/objects/%.o,$(1))

GAME_SOURCES := $(filter-out src/bake/%,$(wildcard src/*/*.c src/*/*/*.c))
BAKE_SOURCES := $(wildcard src/bake/*.c src/bake/*/*.c src/base/*.c src/math/*.c src/stock/*.c)
TEST_SOURCES := $(wildcard tests/*/test_*.c)
SUPPORT_SOURCES := $(wildcard tests/support/*.c)
TESTS := $(patsubst %.c,$(BUILD)/%,$(TEST_SOURCES))
GAME_LIBRARIES = $(call libraries,sdl2 SDL2_mixer) -lm

.PHONY: all test assets clean
.SECONDARY:
all: $(BUILD)/tangent

$(BUILD)/tangent: $(call objects,src/main.c) $(BUILD)/libtangent.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(GAME_LIBRARIES)

$(BUILD)/libtangent.a: $(call objects,$(GAME_SOURCES))
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/libsupport.a: $(call objects,$(SUPPORT_SOURCES))
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/bake: $(call objects,$(BAKE_SOURCES))
	$(CC) $(CFLAGS) $(LDFLAGS) -pthread -o $@ $^ $(call libraries,vorbisenc vorbis ogg) -lm

$(BUILD)/tests/%: $(BUILD)/objects/tests/%.o $(BUILD)/libsupport.a $(BUILD)/libtangent.a
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(call libraries,cmocka) $(GAME_LIBRARIES)

$(BUILD)/objects/src/platform/%.o: EXTRA = $(call library_flags,sdl2 SDL2_mixer stb)
$(BUILD)/objects/src/bake/%.o: EXTRA = $(call library_flags,vorbisenc stb)
$(BUILD)/objects/tests/%.o: EXTRA = -Itests $(call library_flags,cmocka sdl2 SDL2_mixer)
$(BUILD)/objects/tests/%.o: WARNINGS = -Wall -Wextra
$(BUILD)/objects/%.o: %.c
	@mkdir -p $(@D)
	@echo "  CC $<"
	@$(CC) $(STANDARD) $(WARNINGS) $(EXTRA) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

test: $(TESTS)
	@for program in $(TESTS); do $$program || exit 1; done

assets: $(BUILD)/bake
	$(BUILD)/bake assets

clean:
	rm -rf $(BUILD)

-include $(shell find $(BUILD) -name '*.d' 2>/dev/null)
