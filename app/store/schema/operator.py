"""The operator's links and sessions."""
