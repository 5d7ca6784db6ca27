# The Makefile's targets for the Godot add-on.

WITH_GODOT := tools/godot.sh
GODOT_INTERFACE := build/godot/gdextension_interface.h

# By default the extension is for this machine, over the library that `make` builds. A release sets these.
GODOT_PLATFORM ?= linux-$(subst aarch64,arm64,$(shell uname -m))
GODOT_C_LIBRARY ?= $(CURDIR)/build/lib/libsteelyard.so.0
GODOT_CMAKE_FLAGS ?= -DSTEELYARD_WARNINGS_AS_ERRORS=ON
GODOT_BIN ?= bindings/godot/addons/steelyard/bin
GODOT_BUILD ?= build/godot/$(if $(filter bindings/%,$(GODOT_BIN)),here,$(GODOT_PLATFORM))
GODOT_ZIP ?= build/godot/steelyard-godot-$(VERSION).zip

.PHONY: godot godot-library godot-zip test-godot lint-godot

$(GODOT_INTERFACE):
	mkdir -p $(@D)
	cd $(@D) && $(CURDIR)/$(WITH_GODOT) godot --headless --dump-gdextension-interface

godot: all
	$(MAKE) godot-library

# Puts the extension and the C library in $(GODOT_BIN)/$(GODOT_PLATFORM).
godot-library: $(GODOT_INTERFACE)
	cmake -S bindings/godot -B $(GODOT_BUILD) --log-level=WARNING -DCMAKE_BUILD_TYPE=MinSizeRel \
	    -DSTEELYARD_C_LIBRARY=$(GODOT_C_LIBRARY) -DGODOT_INTERFACE_DIR=$(CURDIR)/$(<D) $(GODOT_CMAKE_FLAGS)
	cmake --build $(GODOT_BUILD) --parallel $(JOBS)
	cmake --install $(GODOT_BUILD) --prefix $(abspath $(GODOT_BIN))/$(GODOT_PLATFORM)

# Packs the add-on with every platform that is in $(GODOT_BIN).
godot-zip:
	python3 tools/godot_zip.py $(GODOT_ZIP) $(GODOT_BIN) $(GODOT_NOTICES)

test-godot: godot
	@tools/install-packages.sh python3
	$(MAKE) godot-zip
	$(WITH_GODOT) python3 tests/godot/test_addon.py $(GODOT_ZIP)

lint-godot: $(GODOT_INTERFACE)
	printf '#include "%s"\n' $(abspath $(wildcard bindings/godot/src/*.cpp)) >build/godot/UnifiedSource.cpp
	clang-tidy-22 --quiet build/godot/UnifiedSource.cpp -- \
	    -std=c++20 -I$(CURDIR)/include -isystem $(<D)
