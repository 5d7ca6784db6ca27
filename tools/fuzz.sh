#!/bin/sh
# Runs one libFuzzer target for so many seconds. What it learns, and any input that fails, stay in build/fuzz.
set -eu
export STEELYARD_FUZZ="$1"
export STEELYARD_CORPUS="build/fuzz/corpus/$1"
log="build/fuzz/$1.log"

mkdir -p "$STEELYARD_CORPUS"
if build/fuzz/bin/steelyard_fuzz -max_total_time="$2" -max_len=8192 -timeout=20 \
    -artifact_prefix="build/fuzz/$1-" "$STEELYARD_CORPUS" >"$log" 2>&1; then
    echo "$1: $(tail -n 1 "$log")"
else
    tail -n 60 "$log"
    exit 1
fi
