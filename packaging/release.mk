# The Makefile's targets for the downloads. They are all cross-compiled on x86-64 Debian 12.

PLATFORMS := linux-x86_64 linux-arm64 windows-x86_64
# More options for CMake. -DSTEELYARD_FULL_OPTIMISATION=OFF makes a trial quicker.
RELEASE_FLAGS ?=
DOWNLOADS := build/downloads
BUILDS := $(CURDIR)/build/cross
NOTICES := $(BUILDS)/sources/THIRD-PARTY-NOTICES.txt
CROSS := tools/toolchain.sh cross
CROSS_FLAGS = --toolchain $(CURDIR)/packaging/toolchain.cmake -DSTEELYARD_PLATFORM=$* -DSTEELYARD_SOURCES=$(BUILDS)/sources
RELEASE_PACKAGES := dpkg-dev debian-archive-keyring mingw-w64-common llvm-14 python3 zip
RELEASE_TEST_PACKAGES := wine wine64 qemu-user binutils python3 unzip

.PHONY: release release-packages test-release lint-windows lint-workflows

release:
	rm -rf $(DOWNLOADS) $(BUILDS)/godot
	$(MAKE) $(PLATFORMS:%=archive-%) $(PLATFORMS:%=godot-for-%)
	$(MAKE) release-packages

$(NOTICES): packaging/sources.sh
	@tools/install-packages.sh $(BUILD_PACKAGES) $(RELEASE_PACKAGES)
	$(CROSS) packaging/sources.sh $(@D)

cross-%: $(NOTICES)
	$(CROSS) cmake --preset package -B $(BUILDS)/$* --log-level=WARNING $(CROSS_FLAGS) -DSTEELYARD_BUILD_TESTS=OFF \
	    -DSTEELYARD_FULL_OPTIMISATION=ON -DCMAKE_INSTALL_LIBDIR=lib $(RELEASE_FLAGS)
	$(CROSS) cmake --build $(BUILDS)/$* --parallel $(JOBS) --target steelyard steelyard_c

archive-%: cross-%
	packaging/archive.sh $(BUILDS)/$* steelyard-$(VERSION)-$* $(NOTICES) $(DOWNLOADS)

godot-for-%: cross-%
	$(CROSS) $(MAKE) godot-library GODOT_PLATFORM=$* GODOT_BIN=$(BUILDS)/godot GODOT_CMAKE_FLAGS='$(CROSS_FLAGS)' \
	    GODOT_C_LIBRARY=$(BUILDS)/$*/$(if $(filter windows-%,$*),bin/steelyard.dll,lib/libsteelyard.so.0)

# These take the libraries that the archives were made with.
release-packages: generated js
	$(MAKE) godot-zip GODOT_BIN=$(BUILDS)/godot GODOT_NOTICES=$(NOTICES) GODOT_ZIP=$(DOWNLOADS)/steelyard-godot-$(VERSION).zip
	python3 tools/bindings/unity_package.py $(DOWNLOADS)/steelyard-unity-$(VERSION).tgz $(NOTICES) \
	    $(BUILDS)/windows-x86_64/native/steelyard.dll $(BUILDS)/linux-x86_64/native/libsteelyard.so
	$(DOTNET) pack bindings/csharp --artifacts-path $(BUILDS)/nuget --output $(DOWNLOADS) --disable-build-servers \
	    -p:Version=$(VERSION) -p:Builds=$(BUILDS) -p:DirectoryBuildPropsPath=$(CURDIR)/packaging/nuget.props
	cp $(NPM_TARBALL) $(DOWNLOADS)
	cd $(DOWNLOADS) && sha256sum -- [sS]teelyard* >SHA256SUMS

# It tests what `make release` left.
test-release:
	@tools/install-packages.sh $(RELEASE_TEST_PACKAGES)
	$(CROSS) python3 tests/release/test_downloads.py $(DOWNLOADS) $(VERSION)

# No other quick build sees this code.
lint-windows:
	@tools/install-packages.sh $(BUILD_PACKAGES)
	$(CROSS) x86_64-w64-mingw32-g++ -std=c++20 -fsyntax-only -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Werror \
	    -DNOMINMAX=1 -Iinclude -Isrc -Iapps -idirafter /usr/include $$(grep -rlE '^#if(def)? .*_WIN32' --include='*.cpp' apps/cli src)

lint-workflows:
	tools/toolchain.sh actionlint actionlint .github/workflows/*.yml examples/ci/*.yml
