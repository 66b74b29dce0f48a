"""What the log, the replay, the review and the postcard show."""
