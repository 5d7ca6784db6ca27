# The Makefile's targets for JavaScript, C# and Lua, and for Steelyard as others install it.

VERSION := $(shell sed -n 's/^\#define SY_VERSION_[A-Z]* //p' include/steelyard/c/base.h | paste -sd .)
NPM_TARBALL := build/package/steelyard-$(VERSION).tgz
CONFORMANCE := cmake -P tests/conformance/run.cmake --
EMSCRIPTEN := tools/toolchain.sh emscripten
DOTNET := tools/toolchain.sh dotnet dotnet
WITH_LIBRARY := LD_LIBRARY_PATH=$(CURDIR)/build/lib
EXAMPLE := tests/docs/example.sh
DOTNET_BUILD := $(DOTNET) build --artifacts-path build/csharp --configuration Release --disable-build-servers
LUA_PACKAGES := luajit lua-check love xvfb xauth libgl1-mesa-dri
INSTALL_PACKAGES := git pkg-config
BROWSER_PACKAGES := chromium fonts-dejavu-core
WEB_SOURCES := '{apps,bindings,examples}/**/*.{js,ts,css}' eslint.config.js

.PHONY: test-all bindings generated js love test-js test-csharp test-lua test-install lint-js format-js

test-all: test-godot test-lua test-csharp test-js test-install test-playground lint-js

bindings:
	python3 tools/bindings/generate.py

generated:
	@command -v python3 >/dev/null || tools/install-packages.sh python3
	python3 tools/bindings/generate.py --check

node_modules/.package-lock.json: package-lock.json
	@command -v npm >/dev/null || tools/install-packages.sh npm
	npm ci --no-audit --no-fund

js: generated node_modules/.package-lock.json
	@tools/install-packages.sh $(BUILD_PACKAGES)
	$(EMSCRIPTEN) emcmake cmake -S bindings/js/wasm -B build/wasm --log-level=WARNING
	$(EMSCRIPTEN) cmake --build build/wasm --parallel $(JOBS)
	mkdir -p bindings/js/dist/wasm build/package
	cp $(foreach module,runtime tools,build/wasm/$(module).js build/wasm/$(module).wasm) bindings/js/dist/wasm
	npm run --prefix bindings/js build
	cp LICENSE bindings/js/dist
	$(EMSCRIPTEN) packaging/wasm_notices.sh >bindings/js/dist/THIRD-PARTY-NOTICES.txt
	cd bindings/js && npm pack --silent --pack-destination ../../build/package

test-js: js
	@tools/install-packages.sh $(BROWSER_PACKAGES)
	npm test --prefix bindings/js
	$(CONFORMANCE) node bindings/js/test/conformance.js
	$(EXAMPLE) docs/javascript.md js build/docs/page.mjs node build/docs/page.mjs
	mkdir -p build/wasm/played
	node build/wasm/portable.cjs play tests/fixtures build/wasm/played | diff tests/portable/expected.txt -

lint-js: js
	npx tsc -p apps/playground
	npx eslint
	npx prettier --check $(WEB_SOURCES)

format-js: node_modules/.package-lock.json
	npx prettier --write --log-level warn $(WEB_SOURCES)

test-csharp: generated all
	$(DOTNET_BUILD) tests/csharp -warnaserror -p:AnalysisLevel=8-recommended -p:EnableNETAnalyzers=true
	$(DOTNET) format whitespace bindings/csharp --folder --verify-no-changes
	$(DOTNET) format whitespace tests/csharp --folder --verify-no-changes
	$(WITH_LIBRARY) $(DOTNET) build/csharp/bin/Tests/release/Tests.dll
	$(WITH_LIBRARY) $(CONFORMANCE) $(DOTNET) build/csharp/bin/Tests/release/Tests.dll conformance
	$(WITH_LIBRARY) $(EXAMPLE) docs/csharp.md csharp build/docs/page.cs \
	    sh -c '$(DOTNET_BUILD) tests/docs >&2 && $(DOTNET) build/csharp/bin/Page/release/Page.dll'
	cmake --build --preset release --target steelyard_c_static
	tests/csharp/unity.sh build/lib/libsteelyard_c_static.a $(DOTNET)

test-lua: generated all
	@tools/install-packages.sh $(LUA_PACKAGES)
	luacheck --quiet --std luajit+love --no-max-comment-line-length bindings/lua examples/love tests/lua tests/love
	$(WITH_LIBRARY) LUA_PATH='bindings/lua/?.lua' luajit tests/lua/binding_test.lua
	$(WITH_LIBRARY) LUA_PATH='bindings/lua/?.lua' $(CONFORMANCE) luajit tests/lua/conformance.lua
	$(WITH_LIBRARY) LUA_PATH='bindings/lua/?.lua' $(EXAMPLE) docs/lua.md lua build/docs/page.lua luajit build/docs/page.lua
	$(WITH_LIBRARY) timeout 300 xvfb-run --auto-servernum love tests/love build/love.png

love: all
	@tools/install-packages.sh love
	$(WITH_LIBRARY) love examples/love

# It packs the quicker build by the rules of `make package`.
test-install: all js
	cpack --config build/CPackConfig.cmake -B build/package
	@tools/install-packages.sh $(INSTALL_PACKAGES)
	tests/install/fetch.sh
	tests/install/run.sh build/package/steelyard-$(VERSION)-*.tar.gz $(NPM_TARBALL)
