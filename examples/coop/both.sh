#!/bin/sh
# Starts both players on a free loopback port, and fails unless both win and tell the same story.
set -eu
program=${1:-build/bin/steelyard_coop}
room=$(dirname "$0")/room.toml
out=$(mktemp -d)
trap 'kill "$host" 2>/dev/null || true; rm -rf "$out"' EXIT

"$program" host "$room" 0 >"$out/host" 2>"$out/log" &
host=$!
until [ -s "$out/log" ]; do
    kill -0 "$host"
    sleep 0.1
done
port=$(sed -n 's/^waiting on port //p' "$out/log")
[ -n "$port" ] || { cat "$out/log" >&2; exit 1; }

"$program" join "$room" "$port" >"$out/guest" || { cat "$out/guest"; exit 1; }
wait "$host"
cat "$out/host"
diff "$out/host" "$out/guest"
