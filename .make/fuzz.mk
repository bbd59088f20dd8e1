# `make fuzz`: docs/testing.md describes it.

FUZZ_TARGETS := maps saves imports scripts settings campaigns sounds
# Tracing comparisons would halve the speed, and the dictionaries supply the words that it finds.
FUZZ_FLAGS := -O1 -g1 -fno-omit-frame-pointer $(SANITIZERS) -fsanitize=fuzzer-no-link \
              -fno-sanitize-coverage=trace-cmp

.PHONY: fuzz
fuzz: | needs-game needs-test needs-fuzz
	@$(MAKE) $(BUILD)/fuzz/fuzzer BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(FUZZ_FLAGS)'
	@sh .make/fuzz.sh $(BUILD)/fuzz $(or $(SECONDS),300) $(call only,$(FUZZ_TARGETS))

$(BUILD)/fuzzer: $(call objects,tests/fuzz/fuzzer.c tests/fuzz/targets.c tests/support/studio.c) \
                 $(BUILD)/libtangent.a
	@echo "  LINK $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) -fsanitize=fuzzer -o $@ $^ $(GAME_LIBRARIES)

$(BUILD)/libsupport.a: $(call objects,tests/fuzz/targets.c)
