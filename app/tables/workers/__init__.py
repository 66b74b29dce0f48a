"""Worker processes, which do whatever would hold up the event loop."""
