# The Makefile's targets for the playground.

.PHONY: playground serve test-playground screenshot

playground: js
	npx vite build apps/playground

serve: playground
	npx vite preview apps/playground

test-playground: playground all
	@tools/install-packages.sh $(BROWSER_PACKAGES)
	npx playwright test --config apps/playground

# The README's picture.
screenshot: playground
	@tools/install-packages.sh $(BROWSER_PACKAGES)
	npx playwright test --config apps/playground views
	cp build/views/desktop-light-trace.png docs/playground.png
