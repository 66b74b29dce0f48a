"""A table on a big screen."""
