"""The benchmark of whole dungeons and games. `make bench-games` runs it."""
