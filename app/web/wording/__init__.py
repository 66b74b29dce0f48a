"""The rules’ data in words, in the viewer’s language."""
