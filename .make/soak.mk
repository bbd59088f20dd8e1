# `make soak`: docs/testing.md describes it.

TICKS ?= 1000000
ROUND ?= 0
SOAK := $(BUILD)/sanitize/tests/soak/main

.PHONY: soak
soak: | needs-game needs-test
	@$(MAKE) $(SOAK) $(SANITIZED)
	$(SOAK) $(TICKS) $(ROUND)

$(BUILD)/libsupport.a: $(call objects,$(patsubst %,tests/soak/%.c,faults frames rounds soak))
