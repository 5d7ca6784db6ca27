# Builds portable.cpp and the runtime with each compiler, for each processor, at -O0 and -O2. Every build must
# print expected.txt, write the same files, and open them. `make portable` and `make wine` call this.

TARGETS ?= $(foreach compiler,gcc clang,$(foreach cpu,x86_64 i686 aarch64,$(compiler)-$(cpu)-O0 $(compiler)-$(cpu)-O2))
OUT := build/portable
FIXTURES := tests/fixtures
MODULES := $(shell sed -n 's/^set(STEELYARD_RUNTIME_MODULES \(.*\))/\1/p' cmake/modules.cmake)
RUNTIME := $(sort $(shell find $(addprefix src/,$(MODULES)) -name '*.cpp'))
HEADERS := $(shell find src include -name '*.hpp') tests/support/random_cells.hpp

# A target is COMPILER-PROCESSOR-LEVEL.
part = $(word $1,$(subst -, ,$2))
gcc = $1-linux-gnu-g++
clang = clang++-19 --target=$1-linux-gnu
mingw = $1-w64-mingw32-g++-posix -Wa,-muse-unaligned-vector-move -DSTEELYARD_UNALIGNED_VECTOR_MOVES
compile = $(call $(call part,1,$1),$(call part,2,$1)) -$(call part,3,$1)
emulator_i686 = qemu-i386
emulator_aarch64 = qemu-aarch64
wine = WINEPREFIX=$(abspath $(OUT))/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' wine
run = $(if $(filter mingw-%,$1),$(wine),$(emulator_$(call part,2,$1))) $(OUT)/$1/portable.exe

.PHONY: all
.SECONDARY:
.DELETE_ON_ERROR:

all: $(TARGETS:%=open-%)
	@echo "The same hashes, and each opens the others' saves: $(TARGETS)"

# One translation unit builds several times faster. The libraries' headers are copied, because a cross compiler
# must not see the rest of the system's.
$(OUT)/all.cpp: $(RUNTIME)
	@mkdir -p $(OUT)/include
	@cp -r /usr/include/tl /usr/include/xxhash.h $(OUT)/include
	@printf '#include "%s"\n' $(RUNTIME) tests/portable/portable.cpp >$@

# See cmake/targets.cmake for the deprecated declarations.
$(OUT)/%/portable.exe: $(OUT)/all.cpp tests/portable/portable.cpp $(HEADERS)
	@mkdir -p $(@D)
	$(call compile,$*) -std=c++20 -static -Wno-psabi -Wno-deprecated-declarations -I. -Iinclude -Isrc -Itests -isystem $(OUT)/include $< -o $@

$(OUT)/%/hashes.txt: $(OUT)/%/portable.exe tests/portable/expected.txt
	$(call run,$*) play $(FIXTURES) $(@D) >$@
	diff --strip-trailing-cr tests/portable/expected.txt $@

# The files are the same to the byte, so to open the first build's is to open them all.
FIRST := $(OUT)/$(firstword $(TARGETS))
open-%: $(OUT)/%/hashes.txt $(FIRST)/hashes.txt
	@diff --brief --exclude=portable.exe --exclude=hashes.txt $(FIRST) $(OUT)/$*
	@$(call run,$*) open $(FIXTURES) $(FIRST)
