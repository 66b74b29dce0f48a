"""What the operator's page can do: its sessions, and the server's backups."""
