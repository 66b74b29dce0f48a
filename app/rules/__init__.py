"""The game, pure: no I/O, clock or global randomness. Section numbers cite docs/rules.md."""
