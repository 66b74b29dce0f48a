"""Links to this server's own pages."""

from contextvars import ContextVar

prefix: ContextVar[str] = ContextVar("prefix", default="")


def url(path: str) -> str:
    """Every link goes through here, so that the game can be served under a path of a larger site."""
    return prefix.get() + path
