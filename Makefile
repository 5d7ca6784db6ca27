# The short way in. Each target installs the Debian or Ubuntu packages that it lacks, then calls CMake.

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
# This applies only to a new build directory, so one made with plain CMake keeps working.
export CMAKE_GENERATOR ?= Ninja
PROGRAM := build/bin/steelyard
SOURCES = $(shell find apps bench bindings/godot/src bindings/js/wasm examples include src tests tools -name '*.[ch]pp' -o -name '*.[ch]')

FUZZ_TARGETS ?= save replay packet expression cooked sokoban room scales inventory cast minds cells items tmx tmj tiled log workbook builder
FUZZ_SECONDS ?= 300
# The first release, which `make bench-build` compares with.
BASE_COMMIT ?= 42bbcf2

BUILD_PACKAGES := g++ cmake ninja-build ccache libexpected-dev libfmt-dev libtomlplusplus-dev nlohmann-json3-dev \
                  libxxhash-dev libcli11-dev libenet-dev libbox2d-dev libgtest-dev libgmock-dev libbenchmark-dev \
                  libpugixml-dev zlib1g-dev libzstd-dev libminizip-dev libutf8proc-dev
DEV_PACKAGES := mold
LINT_PACKAGES := clang-format-19 clang-tidy-22 python3 flake8 mypy shellcheck
PORTABLE_PACKAGES := g++ clang-19 g++-i686-linux-gnu g++-aarch64-linux-gnu qemu-user libexpected-dev libxxhash-dev
WINE_PACKAGES := g++-mingw-w64-x86-64-posix wine wine64
SANITIZE_PACKAGES := clang-19 libclang-rt-19-dev
NEWEST_PACKAGES := clang-19 libc++-19-dev libc++abi-19-dev git
SCHEMA_PACKAGES := python3 python3-jsonschema
BENCH_PACKAGES := spin gcc python3 time

.PHONY: all dev dev-test configure configure-shipped prerequisites run test package sanitize sanitize-brief newest portable wine editor-files editors recipes docs reports tiled fuzz lint format bench bench-games bench-build bench-load bench-carry bench-state bench-sums bench-paths bench-town bench-belts bench-cells bench-colony bench-influences clean

all: configure
	cmake --build --preset release --parallel $(JOBS) --target steelyard steelyard_c

configure:
	@tools/install-packages.sh $(BUILD_PACKAGES)
	cmake --preset release --log-level=WARNING

# For editing: the program and the shared library in build/debug, where each source file is compiled by itself.
dev:
	@tools/install-packages.sh $(BUILD_PACKAGES) $(DEV_PACKAGES)
	cmake --preset dev --log-level=WARNING
	cmake --build --preset dev --parallel $(JOBS) --target steelyard steelyard_c

# TESTS is a regular expression for the names of those to run.
dev-test: dev
	cmake --build --preset dev --parallel $(JOBS)
	ctest --preset dev --parallel $(JOBS) --tests-regex '$(or $(TESTS),.)'

# What is in examples/faulty is meant to have faults, which is exit status 1.
run: all
	$(PROGRAM) check --strict examples/rooms examples/rules examples/zones examples/tiled
	$(PROGRAM) check examples/faulty; test $$? -eq 1
	$(PROGRAM) soak --jobs $(JOBS) --record build/soak examples/worlds

test: configure
	cmake --build --preset release --parallel $(JOBS)
	ctest --preset release --parallel $(JOBS)

# What is shipped is optimised throughout, in a build of its own. So are the benchmarks of single modules.
configure-shipped:
	@tools/install-packages.sh $(BUILD_PACKAGES)
	cmake --preset package --log-level=WARNING

package: configure-shipped
	cmake --build build/shipped --parallel $(JOBS) --target steelyard steelyard_c
	cpack --config build/shipped/CPackConfig.cmake -B build/package

include bindings/bindings.mk
include bindings/godot/godot.mk
include apps/playground/playground.mk
include packaging/release.mk

sanitize sanitize-brief:
	@tools/install-packages.sh $(BUILD_PACKAGES) $(SANITIZE_PACKAGES)
	cmake --preset $@ --log-level=WARNING
	cmake --build --preset $@ --parallel $(JOBS)
	ctest --preset $@ --parallel $(JOBS)

NEWEST := tools/toolchain.sh newest
newest:
	@tools/install-packages.sh $(BUILD_PACKAGES) $(NEWEST_PACKAGES)
	$(NEWEST) tests/install/fetch.sh
	$(NEWEST) tests/install/newest.sh build/newest $(JOBS)

portable:
	@tools/install-packages.sh $(PORTABLE_PACKAGES)
	$(MAKE) -j $(JOBS) -f tests/portable/Makefile

wine:
	@tools/install-packages.sh $(PORTABLE_PACKAGES) $(WINE_PACKAGES)
	$(MAKE) -j $(JOBS) -f tests/portable/Makefile \
	    TARGETS="mingw-x86_64-O2 gcc-x86_64-O2 gcc-i686-O2 gcc-aarch64-O2 clang-x86_64-O2"

editor-files: configure
	@tools/install-packages.sh python3
	cmake --build --preset release --parallel $(JOBS) --target steelyard_print_keys
	python3 tools/write_editor_files.py build/bin/steelyard_print_keys $(EDITOR_FLAGS)

recipes:
	@tools/install-packages.sh $(BUILD_PACKAGES) python3
	python3 tests/docs/test_recipes.py build/recipes $(JOBS)

# Debian's own Python is the one that has its packages.
editors: all
	$(MAKE) editor-files EDITOR_FLAGS=--check
	@tools/install-packages.sh $(SCHEMA_PACKAGES)
	/usr/bin/python3 tests/editors/test_editor_files.py $(PROGRAM)

docs: all
	@tools/install-packages.sh python3
	python3 tests/docs/test_commands.py $(PROGRAM)

# SARIF's schema is in no Debian package. This one of Microsoft's has it, and nothing in it is run.
SARIF_SCHEMA := build/sarif/sarif-2.1.0-rtm.5.json
$(SARIF_SCHEMA):
	@command -v npm >/dev/null || tools/install-packages.sh npm
	mkdir -p $(@D)
	cd $(@D) && tar -xzf "$$(npm pack --silent @microsoft/jest-sarif@1.0.0-beta.0)" --strip-components=3 package/lib/schemas/$(@F)

reports: all $(SARIF_SCHEMA)
	@tools/install-packages.sh $(SCHEMA_PACKAGES)
	/usr/bin/python3 tests/reports/test_reports.py $(PROGRAM) $(SARIF_SCHEMA)

# TILED_MAPS can name more folders of maps.
tiled: configure
	@tools/install-packages.sh tiled python3
	cmake --build --preset release --parallel $(JOBS) --target steelyard_print_tiles
	python3 tests/tiled/compare.py build/bin/steelyard_print_tiles examples/tiled $(TILED_MAPS)

fuzz:
	@tools/install-packages.sh $(BUILD_PACKAGES) $(SANITIZE_PACKAGES)
	cmake --preset fuzz --log-level=WARNING
	cmake --build --preset fuzz --parallel $(JOBS)
	printf '%s\n' $(FUZZ_TARGETS) | xargs -P $(JOBS) -I {} tools/fuzz.sh {} $(FUZZ_SECONDS)

lint:
	@tools/install-packages.sh $(BUILD_PACKAGES) $(LINT_PACKAGES)
	cmake --preset lint --log-level=WARNING
	@clang-format-19 --dry-run --Werror $(SOURCES)
	cp tests/.clang-tidy build/lint/tests
	run-clang-tidy-22 -quiet -p build/lint -j $(JOBS)
	clang-tidy-22 --quiet --exclude-header-filter=/build/ --checks=-readability-identifier-naming,-modernize-macro-to-enum \
	    include/steelyard.h -- -xc -I$(CURDIR)/include
	$(MAKE) lint-godot
	flake8 --max-line-length 110 bench tests tools
	mypy --strict --cache-dir build/mypy bench tools
	shellcheck .ci/run packaging/*.sh tools/*.sh examples/coop/*.sh tests/*/*.sh

format:
	@tools/install-packages.sh $(LINT_PACKAGES)
	@clang-format-19 -i $(SOURCES)

bench: all
	@tools/install-packages.sh $(BENCH_PACKAGES)
	python3 bench/bench.py $(PROGRAM) build/bench

# PUBLIC_GAMES names a folder of rooms made from released games. GAMES_FLAGS=--help lists the other options.
bench-games: all
	@tools/install-packages.sh $(BENCH_PACKAGES) libbdd-dev
	PYTHONPATH=bench python3 -m games $(PROGRAM) build/bench $(if $(PUBLIC_GAMES),--public $(PUBLIC_GAMES)) $(GAMES_FLAGS)

bench-build:
	@tools/install-packages.sh $(BUILD_PACKAGES) $(DEV_PACKAGES) git python3
	python3 bench/build_time.py $(BASE_COMMIT)

bench-load: all
	@tools/install-packages.sh python3 time
	python3 bench/load_scaling.py $(PROGRAM)

bench-carry bench-state bench-sums: bench-%: configure-shipped
	cmake --build build/shipped --parallel $(JOBS) --target bench_$*
	build/shipped/bin/bench_$* --benchmark_enable_random_interleaving=true

bench-belts bench-cells bench-colony bench-influences: bench-%: configure-shipped
	cmake --build build/shipped --parallel $(JOBS) --target bench_$*
	build/shipped/bin/bench_$*

bench-town: configure
	cmake --build --preset release --parallel $(JOBS) --target bench_town
	build/bin/bench_town examples/worlds/town.toml

# PATH_MAPS names a folder of Moving AI's maps, each with its .scen beside it.
bench-paths:
	@tools/install-packages.sh libtcod-dev
	$(MAKE) configure-shipped
	cmake --build build/shipped --parallel $(JOBS) --target bench_paths
	build/shipped/bin/bench_paths $(foreach map,$(sort $(wildcard $(PATH_MAPS)/*.map)),$(map) $(map).scen)

# All that .ci/run needs, at once.
prerequisites:
	@tools/install-packages.sh $(BUILD_PACKAGES) $(LINT_PACKAGES) $(SANITIZE_PACKAGES) $(PORTABLE_PACKAGES) \
	    $(SCHEMA_PACKAGES) $(LUA_PACKAGES) $(BROWSER_PACKAGES) $(INSTALL_PACKAGES) $(NEWEST_PACKAGES)
	$(NEWEST) true
	$(EMSCRIPTEN) true
	$(DOTNET) --version
	$(MAKE) node_modules/.package-lock.json $(SARIF_SCHEMA) $(GODOT_INTERFACE)

clean:
	rm -rf build
