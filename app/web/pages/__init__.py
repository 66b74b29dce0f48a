"""The routes that a browser uses."""
