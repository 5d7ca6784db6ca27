# A GitHub Actions workflow to copy to .github/workflows/. It expects your rooms under rooms/, and Steelyard's
# source at tools/steelyard, as a submodule or a copy.
name: Check rooms

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      security-events: write
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true

      - name: Build Steelyard
        run: make -C tools/steelyard

      - name: Check this shard's rooms
        run: >
          tools/steelyard/build/bin/steelyard check rooms
          --strict --jobs 2 --shard ${{ matrix.shard }}/${{ strategy.job-total }}
          --sarif steelyard.sarif --junit steelyard.xml --html steelyard.html

      # This needs code scanning, which a private repository may not have. The rest works without it.
      - name: Show the findings on their lines
        if: ${{ !cancelled() }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: steelyard.sarif
          category: rooms-${{ matrix.shard }}

      - name: Keep the page and the test results
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: rooms-${{ matrix.shard }}
          path: |
            steelyard.html
            steelyard.xml
