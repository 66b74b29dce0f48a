"""Who holds each seat, who is online, and what each player may do."""
