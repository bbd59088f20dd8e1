# Installing and packing. The game finds share/tangent from where its program is, so an installed
# tree can be moved as a whole.

PREFIX ?= /usr/local
# Not every shell expands the tilde in PREFIX=~/.local.
ROOT = $(patsubst ~/%,$(HOME)/%,$(PREFIX))
.PHONY: install uninstall dist

install: $(PROGRAM)
	@sh .make/install.sh add "$(PROGRAM)" "$(DESTDIR)$(ROOT)" "$(ROOT)/bin/tangent"

uninstall:
	@sh .make/install.sh remove "$(DESTDIR)$(ROOT)"

dist: $(PROGRAM)
	@sh .make/install.sh pack "$(PROGRAM)" "$(BUILD)"
