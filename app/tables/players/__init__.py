"""Players: one person on any number of devices."""
