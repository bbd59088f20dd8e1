# The core (base, math, stock, world and sim) needs no SDL, so its tests can run wherever there is a
# C compiler and cmocka. They include recordings that must end on one hash everywhere.

CORE_FOLDERS := base math stock world sim
CORE_SOURCES := $(filter $(CORE_FOLDERS:%=src/%/%),$(SOURCES)) \
                $(patsubst %,tests/support/%.c,grounds hostile levels play testing)
CORE_TESTS := $(patsubst %.c,$(BUILD)/core/%,$(call only,$(shell \
    grep -LE '"(platform/|render/|support/(shell|studio))' $(filter-out tests/stock/%,$(CORE_FOLDERS:%=tests/%/test_*.c)))))
.PHONY: core-test portable

# The flags for SDL would lead a cross-compiler to this machine's headers.
$(CORE_TESTS): library_flags =

$(BUILD)/libcore.a: $(call objects,$(CORE_SOURCES)) $(BUILD)/sources
	@rm -f $@
	@$(AR) rcs $@ $(filter %.o,$^)

$(CORE_TESTS): $(BUILD)/core/%: $(BUILD)/objects/%.o $(BUILD)/libcore.a
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lcmocka -lm

$(CORE_TESTS:=.result): %.result: % FORCE
	@sh .make/tests.sh run $< $(EMULATOR)

core-test: $(CORE_TESTS:=.result)
	@sh .make/tests.sh total $^

replay_with = $(MAKE) core-test ONLY=test_replay BUILD=$(BUILD)/portable/$(1)$(2) CC=$(1) CFLAGS=$(2) \
              WERROR=-Werror

portable: | needs-portable
	+@$(call replay_with,gcc,-O0)
	+@$(call replay_with,gcc,-O2)
	+@$(call replay_with,clang,-O0)
	+@$(call replay_with,clang,-O2)
	@$(MAKE) core-test BUILD=$(BUILD)/portable/aarch64 CC=aarch64-linux-gnu-gcc CFLAGS=-O2 \
	    WERROR=-Werror EMULATOR=qemu-aarch64
