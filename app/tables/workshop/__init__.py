"""The workshop, in which players make packs of their own."""
