"""True things to say about a finished game. Each topic has a file, and `choosing.py` picks the most telling."""
