"""The game's content as TOML: reading and checking a pack, and the standard one."""
