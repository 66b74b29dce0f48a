"""The optional Big Tiles.

Each module has a file, beside the files for the rules that the modules share. Section numbers in this package cite
`docs/big-tiles.md`.
"""
