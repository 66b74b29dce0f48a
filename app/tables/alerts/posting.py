"""Making one HTTP request to a push service or the webhook. Its URL is a secret, so no log or error repeats it."""

import asyncio
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import TYPE_CHECKING, NamedTuple

from app.store.alerts import Cause

if TYPE_CHECKING:
    import httpx

TIMEOUT_SECONDS = 10


class Post(NamedTuple):
    url: str
    headers: dict[str, str]
    body: bytes


class PostResult(NamedTuple):
    # This is None if the receiver has taken the alert.
    cause: Cause | None
    status: int | None = None
    # The seconds that the receiver has asked us to wait.
    retry_after: float = 0

    @property
    def may_pass(self) -> bool:
        """Whether it is a failure that another try could mend."""
        return self.cause is not None and (self.status is None or self.status in (408, 429) or self.status >= 500)


def seconds_in(retry_after: str, now: float) -> float:
    """Reads a Retry-After header, which holds seconds or a date. One that cannot be read asks for no wait."""
    with suppress(ValueError):
        return max(0, float(retry_after))
    with suppress(ValueError, OverflowError):
        return max(0, parsedate_to_datetime(retry_after).timestamp() - now)
    return 0


def _new_client() -> "httpx.AsyncClient":
    # httpx and the certificates take time and memory to load, so a server that sends no alert does without them.
    import httpx

    # Connections are not limited here, because those to one dead receiver would hold up the others.
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=20)
    return httpx.AsyncClient(timeout=None, limits=limits, headers={"User-Agent": "Skyline Table"})


class Poster:
    def __init__(self) -> None:
        self._client: asyncio.Task[httpx.AsyncClient] | None = None

    async def close(self) -> None:
        if self._client:
            await (await self._client).aclose()

    async def send(self, post: Post) -> PostResult:
        """Follows no redirect, and reads no body."""
        self._client = self._client or asyncio.create_task(asyncio.to_thread(_new_client))
        client = await asyncio.shield(self._client)
        from httpx import HTTPError, InvalidURL

        try:
            async with (
                asyncio.timeout(TIMEOUT_SECONDS),
                client.stream("POST", post.url, headers=post.headers, content=post.body) as reply,
            ):
                wait = seconds_in(reply.headers.get("retry-after", ""), time.time())
                return PostResult(None if reply.is_success else Cause.STATUS, reply.status_code, wait)
        except TimeoutError:
            return PostResult(Cause.TIMEOUT)
        except (HTTPError, InvalidURL, OSError):
            return PostResult(Cause.UNREACHABLE)
