"""The map’s geometry, as SVG paths."""
