# For a compiler whose target is Windows, under MSYS2 or from another system: see docs/windows.md.

WINDRES ?= $(patsubst %gcc,%windres,$(if $(filter %gcc,$(CC)),$(CC),gcc))

# SDL's own entry point would hide the console that the commands print on.
library_flags = $(patsubst -I%,-isystem %,$(filter-out -Dmain=%,$(shell $(PKG_CONFIG) --cflags $(1)))) \
                -DSDL_MAIN_HANDLED
libraries = $(filter-out -mwindows -lSDL2main,$(shell $(PKG_CONFIG) --libs $(1))) -Wl,--stack,8388608

$(PROGRAM): $(BUILD)/objects/manifest.o
$(BUILD)/objects/manifest.o: .make/windows.manifest
	@mkdir -p $(@D)
	@echo '1 24 "$<"' | $(WINDRES) -o $@
