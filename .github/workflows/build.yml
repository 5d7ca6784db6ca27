# Builds and tests on Linux, Windows and macOS. A tag such as v0.1.0 also gets a draft release with the downloads.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
      - run: make test run

  # Each system's own compiler. CMake fetches the libraries. The unit tests need POSIX and in places Linux, so these
  # run the tests that hold everywhere.
  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, suffix: .exe }
          - { os: macos-latest, suffix: "" }
    runs-on: ${{ matrix.os }}
    env:
      MACOSX_DEPLOYMENT_TARGET: "14.0"
      SUFFIX: ${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Build
        run: |
          cmake -S . -B build -DCMAKE_UNITY_BUILD=ON -DCMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE="$GITHUB_WORKSPACE/build/bin"
          cmake --build build --config Release --parallel 3 \
            --target steelyard steelyard_portable steelyard_conformance_c steelyard_conformance_cpp
      - name: Compare the hashes and the bindings' script with Linux's
        run: |
          mkdir build/played
          "build/bin/steelyard_portable$SUFFIX" play tests/fixtures build/played |
            diff --strip-trailing-cr tests/portable/expected.txt -
          ctest --test-dir build --build-config Release --tests-regex '^Conformance' --no-tests=error --output-on-failure
      - name: Use the program
        run: python tests/release/test_program.py "build/bin/steelyard$SUFFIX" --verbose

  downloads:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git make
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      # Wine refuses a folder that belongs to another user.
      - run: chown -R root . && make release test-release
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: build/downloads
          if-no-files-found: error

  # The archives that were cross-compiled, on the real systems.
  archives:
    needs: downloads
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, unpack: unzip -q downloads/*-windows-x86_64.zip, suffix: .exe }
          - { os: ubuntu-24.04-arm, unpack: tar -xf downloads/*-linux-arm64.tar.gz, suffix: "" }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v4
        with:
          name: downloads
          path: downloads
      - run: ${{ matrix.unpack }}
      - run: python tests/release/test_program.py steelyard-*/bin/steelyard${{ matrix.suffix }} --verbose

  release:
    if: github.ref_type == 'tag'
    needs: [linux, native, archives]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: downloads
          path: downloads
      - name: Check that the tag is the version
        run: test -e "downloads/steelyard-${GITHUB_REF_NAME#v}-windows-x86_64.zip"
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --draft --verify-tag --notes "See CHANGELOG.md."
