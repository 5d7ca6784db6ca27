# The short way in. Each target installs the Debian or Ubuntu packages that it lacks, then calls CMake.

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
# This applies only to a new build directory, so one made with plain CMake keeps working.
export CMAKE_GENERATOR ?= Ninja
PROGRAM := build/bin/steelyard
SOURCES = $(shell find apps examples include src tests -name '*.[ch]pp')

BUILD_PACKAGES := g++ cmake ninja-build libexpected-dev libfmt-dev libtomlplusplus-dev nlohmann-json3-dev \
                  libcli11-dev libgtest-dev libgmock-dev
LINT_PACKAGES := clang-format-19 clang-tidy-19 python3 flake8 mypy shellcheck
BENCH_PACKAGES := spin gcc python3 time

.PHONY: all configure run test sanitize lint format bench clean

all: configure
	cmake --build --preset release --parallel $(JOBS) --target steelyard

configure:
	@tools/install-packages.sh $(BUILD_PACKAGES)
	cmake --preset release --log-level=WARNING

# The second check is meant to find faults, which is exit status 1.
run: all
	$(PROGRAM) check examples/rooms
	$(PROGRAM) check examples/faulty; test $$? -eq 1

test: configure
	cmake --build --preset release --parallel $(JOBS)
	ctest --preset release --parallel $(JOBS)

sanitize:
	@tools/install-packages.sh $(BUILD_PACKAGES)
	cmake --preset sanitize --log-level=WARNING
	cmake --build --preset sanitize --parallel $(JOBS)
	ctest --preset sanitize --parallel $(JOBS)

lint: configure
	@tools/install-packages.sh $(LINT_PACKAGES)
	@clang-format-19 --dry-run --Werror $(SOURCES)
	run-clang-tidy-19 -quiet -p build -j $(JOBS) '^$(CURDIR)/(apps|examples|src|tests)/'
	flake8 --max-line-length 110 bench
	mypy --strict --cache-dir build/mypy bench
	shellcheck .ci/run tools/*.sh

format:
	@tools/install-packages.sh $(LINT_PACKAGES)
	@clang-format-19 -i $(SOURCES)

bench: all
	@tools/install-packages.sh $(BENCH_PACKAGES)
	python3 bench/bench.py $(PROGRAM) build/bench

clean:
	rm -rf build
