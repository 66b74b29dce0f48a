"""The rules as a page of the app. They are the manual's own files, translated and with their diagrams drawn."""
