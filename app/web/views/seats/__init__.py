"""What the pages show of the seats, and of the links that lead to one."""
