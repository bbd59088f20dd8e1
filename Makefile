# make            builds the game, as build/tangent
# make run        ... and plays it; ARGS=maps/hill.map passes arguments
# make install    installs it under PREFIX, which is /usr/local; DESTDIR goes in front of that
# make uninstall  removes it again
# make dist       packs it into an archive that runs from wherever it is unpacked
# make first      builds the one-file raycaster of the tutorial, as build/first
# make test       runs the tests; ONLY=world runs those whose path has that in it
# make sanitize   runs them under AddressSanitizer and UndefinedBehaviorSanitizer
# make race       runs the threaded ones under ThreadSanitizer
# make fuzz       feeds every reader of files with libFuzzer; SECONDS=60 and ONLY=maps choose
# make soak       plays, draws and saves at random for a million ticks, under the sanitizers
# make portable   replays recordings with gcc and clang, and runs the core's tests on aarch64
# make bench      times frames, ticks and loading beside their targets; keep the machine quiet
# make playtest   lets the bot play every level twenty times; SKILL=hard sets the skill
# make lint       checks source and tests with clang-format and clang-tidy
# make assets     bakes assets/ afresh; ONLY=font bakes the files whose path has that in it
# make docs       refreshes the listings, figures and pictures in docs/; ONLY=03 does one chapter
# make listings   ... only the listings, which needs no build
# make pictures   ... only the manual's pictures
# make clean      removes all that was built
#
# Put `deps` in front of any of these, as in `make deps run`, to install the packages that it
# needs first. Nothing else installs anything.

BUILD ?= build
CFLAGS ?= -O2 -g
export PKG_CONFIG ?= pkg-config
export CC CPPFLAGS

FOR_WINDOWS := $(filter %-mingw32 %-windows-gnu,$(shell $(CC) -dumpmachine 2>/dev/null))
PROGRAM = $(BUILD)/tangent$(if $(FOR_WINDOWS),.exe)

# Use every processor, unless `clean` could then run beside a build.
ifeq ($(MAKELEVEL)$(filter clean,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif
MAKEFLAGS += --no-builtin-rules --no-print-directory

# Fused multiply-adds round differently from one processor to the next, which would break replays.
STANDARD := -std=c11 -ffp-contract=off -fno-math-errno -Isrc
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
            -Wmissing-prototypes -Wvla -Wformat=2 -Wundef $(WERROR)
SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
SANITIZED := BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g1 -fno-omit-frame-pointer $(SANITIZERS)'
TEST_FLAGS := -Itests -DTANGENT_PROGRAM='"$(PROGRAM)"'

# These are expanded only inside recipes, by which time `deps` has installed what they ask about.
library_flags = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(1)))
libraries = $(shell $(PKG_CONFIG) --libs $(1))
# Not every system gives stb a pkg-config file, but they all put it in the same place.
STB_FLAGS = -isystem $(shell $(PKG_CONFIG) --variable=includedir sdl2)/stb
GAME_LIBRARIES = $(call libraries,sdl2 SDL2_mixer) -lm

find = $(sort $(shell find $(1) -name '$(2)'))
is_wanted = $(if $(ONLY),$(strip $(foreach word,$(ONLY),$(findstring $(word),$(1)))),yes)
only = $(foreach path,$(1),$(if $(call is_wanted,$(path)),$(path)))
objects = $(patsubst %.c,$(BUILD)/objects/%.o,$(1))

CODE := $(call find,src tests,*.[ch])
SOURCES := $(filter %.c,$(CODE))
GAME_SOURCES := $(filter-out src/main.c src/bake/% src/first/% tests/%,$(SOURCES))
BAKE_SOURCES := $(filter src/bake/% src/base/% src/math/% src/stock/%,$(SOURCES))
SUPPORT_SOURCES := $(filter tests/support/%,$(SOURCES))
TESTS := $(patsubst %.c,$(BUILD)/%,$(call only,$(call find,tests,test_*.c)))

.PHONY: first docs listings pictures
.PHONY: all run test sanitize race playtest bench lint format-check assets clean deps FORCE
.SECONDARY:
.DELETE_ON_ERROR:
all: $(PROGRAM)

run: $(PROGRAM)
	$(PROGRAM) $(ARGS)

first: $(BUILD)/first

assets: $(BUILD)/bake
	$(BUILD)/bake assets $(ONLY)

PAGES = $(call only,README.md $(call find,docs,*.md))
docs: listings $(PROGRAM) $(if $(call is_wanted,docs/pictures),pictures) | needs-pictures
	+@$(if $(PAGES),sh .make/docs.sh figures $(PROGRAM) $(PAGES))

listings:
	@$(if $(PAGES),sh .make/docs.sh listings $(PAGES))

pictures: $(PROGRAM) | needs-pictures
	sh .make/pictures.sh $(PROGRAM) docs/pictures

clean:
	rm -rf $(BUILD)

# Packages: .make/packages.sh lists them in groups, and each goal waits for its own.

GOALS := $(or $(filter-out deps,$(MAKECMDGOALS)),all)
GROUPS := $(filter first,$(GOALS)) $(if $(filter-out first,$(GOALS)),game) \
          $(if $(filter test sanitize race bench lint portable fuzz soak,$(MAKECMDGOALS)),test) \
          $(if $(filter assets lint,$(MAKECMDGOALS)),assets) $(filter lint fuzz portable,$(MAKECMDGOALS)) \
          $(if $(filter docs pictures,$(MAKECMDGOALS)),pictures)
NEEDS := needs-first needs-game needs-test needs-assets needs-lint needs-pictures needs-fuzz needs-portable
.PHONY: $(NEEDS)

deps:
	@sh .make/packages.sh install $(GROUPS)

$(NEEDS): needs-%: $(filter deps,$(MAKECMDGOALS))
	@sh .make/packages.sh check $*

# Building

# Rewrites a file only if its text has changed, so that what depends on it is remade only then.
remember = @mkdir -p $(@D); text='$(subst ','\'',$(1))'; \
           [ "$$text" = "$$(cat $@ 2>/dev/null)" ] || printf '%s\n' "$$text" > $@

FLAGS := $(CC) $(STANDARD) $(WARNINGS) $(TEST_FLAGS) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)
$(BUILD)/flags: FORCE | needs-game
	$(call remember,$(FLAGS))

$(BUILD)/sources: FORCE
	$(call remember,$(SOURCES))

$(BUILD)/objects/src/platform/%.o: EXTRA = $(call library_flags,sdl2 SDL2_mixer) $(STB_FLAGS)
$(BUILD)/objects/src/bake/%.o: EXTRA = $(call library_flags,vorbisenc) $(STB_FLAGS)
$(BUILD)/objects/tests/%.o: EXTRA = $(TEST_FLAGS) $(call library_flags,cmocka sdl2 SDL2_mixer)
$(BUILD)/objects/tests/%.o: private WARNINGS = -Wall -Wextra
$(call objects,$(filter src/bake/%,$(SOURCES))): | needs-assets
$(call objects,$(filter tests/%,$(SOURCES))): | needs-test

$(BUILD)/objects/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	@echo "  CC $<"
	@$(CC) $(STANDARD) $(WARNINGS) $(EXTRA) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/libtangent.a: $(call objects,$(GAME_SOURCES))
$(BUILD)/libsupport.a: $(call objects,$(SUPPORT_SOURCES))
$(BUILD)/libtangent.a $(BUILD)/libsupport.a: $(BUILD)/sources
	@rm -f $@
	@$(AR) rcs $@ $(filter %.o,$^)

# The game looks for its files in its own folder and those above it, so a build outside this tree
# gets links to them.
$(PROGRAM): $(call objects,src/main.c) $(BUILD)/libtangent.a
	@echo "  LINK $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(GAME_LIBRARIES)
	@$(if $(filter /% ../%,$(BUILD)),ln -sf "$(CURDIR)/assets" "$(CURDIR)/maps" $(BUILD))

$(BUILD)/first: src/first/first.c | needs-first
	@mkdir -p $(@D)
	@echo "  CC $<"
	@$(CC) $(STANDARD) $(WARNINGS) $(call library_flags,sdl2) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) \
	    -o $@ $< $(call libraries,sdl2) -lm

$(BUILD)/bake: $(call objects,$(BAKE_SOURCES))
	@echo "  LINK $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) -pthread -o $@ $^ $(call libraries,vorbisenc vorbis ogg zlib) -lm

$(BUILD)/tests/%: $(BUILD)/objects/tests/%.o $(BUILD)/libsupport.a $(BUILD)/libtangent.a
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(call libraries,cmocka) $(GAME_LIBRARIES)

# Testing

# This test counts allocations by having them sent through its own functions.
$(BUILD)/tests/render/test_kernels: private override LDFLAGS += \
    -Wl,--wrap=malloc,--wrap=calloc,--wrap=arena_allocate

RESULTS := $(TESTS:=.result)
$(RESULTS): %.result: % $(PROGRAM) FORCE
	@sh .make/tests.sh run $<

test: $(RESULTS)
	@sh .make/tests.sh total $^

sanitize: | needs-game needs-test
	@$(MAKE) test $(SANITIZED)

race: | needs-game needs-test
	@$(MAKE) test BUILD=$(BUILD)/race CFLAGS='-O1 -g1 -fsanitize=thread' \
	    ONLY='test_kernels test_live test_editor'

playtest: $(PROGRAM)
	$(PROGRAM) sim maps/campaign --bot --runs 20 $(if $(SKILL),--skill $(SKILL))

# Measuring

# The yardstick is built as its own header says, whatever the game's flags are.
$(BUILD)/bench/baseline: tests/bench/baseline.c | needs-game
	@mkdir -p $(@D)
	@$(CC) -std=c11 -O2 -o $@ $< -lm

$(BUILD)/bench/vast.map: tests/bench/vast.awk tests/bench/room.map
	@mkdir -p $(@D)
	@awk -f $^ > $@

bench: $(PROGRAM) $(BUILD)/bench/baseline $(BUILD)/bench/vast.map $(BUILD)/tests/bench/costs
	@sh tests/bench/frames.sh $(PROGRAM) $(BUILD)/bench/baseline $(BUILD)/bench
	@echo
	@$(BUILD)/tests/bench/costs

# Linting: a file is checked again only when it, a header that it includes or the rules change.

LINTED := $(patsubst %.c,$(BUILD)/lint/%.passed,$(call only,$(SOURCES)))
LINT_FLAGS = $(STANDARD) $(TEST_FLAGS) $(call library_flags,sdl2 SDL2_mixer vorbisenc cmocka) $(STB_FLAGS)
lint: format-check $(LINTED)

format-check: | needs-lint
	@clang-format --dry-run --Werror $(call only,$(CODE))

$(BUILD)/lint/%.passed: %.c .clang-tidy | needs-game needs-test needs-assets needs-lint
	@mkdir -p $(@D)
	@echo "  LINT $<"
	@$(CC) $(LINT_FLAGS) -MM -MP -MT $@ -MF $(@:.passed=.d) $<
	@clang-tidy --quiet $< -- $(LINT_FLAGS) $(if $(filter src/%,$<),$(WARNINGS)) -fno-caret-diagnostics
	@touch $@

include $(if $(FOR_WINDOWS),.make/windows.mk) .make/install.mk .make/portable.mk .make/fuzz.mk
include .make/soak.mk

-include $(wildcard $(patsubst %.o,%.d,$(call objects,$(SOURCES))) $(LINTED:.passed=.d))
