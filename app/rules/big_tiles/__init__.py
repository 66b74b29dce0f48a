"""The optional Big Tiles modules: one file each, beside what they share. `docs/big-tiles.md` numbers the sections."""
