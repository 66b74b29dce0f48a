"""The answer that makes a backup and sends it to the operator."""

import asyncio
import logging
import time
from datetime import UTC, datetime

from fastapi import Request, Response
from fastapi.responses import FileResponse
from starlette.types import Message, Receive, Scope, Send

from app.tables.errors import Problem, TableError
from app.web.dependencies import registry_of
from app.web.operator_access import OperatorSession
from app.web.rate_limits import sender_of

logger = logging.getLogger(__name__)

# A client that takes no data for this long is dropped, because no other download can begin until then.
STALL_SECONDS = 60
CHECK_SECONDS = 0.25


class BackupDownload(Response):
    """It stops, and deletes the backup, as soon as the client hangs up or the session is ended.

    A download that is under way may outlast the session's hour.
    """

    def __init__(self, request: Request, session: OperatorSession) -> None:
        super().__init__()
        self._request, self._session = request, session
        self._has_begun = self._is_complete = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        sending = asyncio.create_task(self._make_and_send(scope, receive, send))
        began = time.time()
        try:
            while not sending.done() and await self._is_wanted(began):
                await asyncio.wait([sending], timeout=CHECK_SECONDS)
        finally:
            if not self._is_complete:
                sending.cancel()
            await asyncio.wait([sending])
        if not sending.cancelled():
            sending.result()
        elif not self._has_begun:
            # If the client has hung up instead, nobody reads this answer.
            raise TableError(Problem.OPERATOR_ONLY)

    async def _is_wanted(self, began: float) -> bool:
        sessions = registry_of(self._request).operator_sessions
        return bool(await sessions.expires_at(self._session.key, began)) and not await self._request.is_disconnected()

    async def _make_and_send(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_part(message: Message) -> None:
            self._has_begun = True
            async with asyncio.timeout(STALL_SECONDS):
                await send(message)
            self._is_complete = message["type"] == "http.response.body" and not message.get("more_body")

        name = f"skyline-{datetime.now(UTC):%Y-%m-%d-%H%M}.sqlite3"
        async with registry_of(self._request).backups.for_download() as file:
            logger.info("The operator downloads a backup of %d bytes from %s", file.stat().st_size, sender_of(scope))
            try:
                await FileResponse(file, media_type="application/vnd.sqlite3", filename=name)(scope, receive, send_part)
            except TimeoutError:
                logger.warning("The operator's browser took no data for %d seconds", STALL_SECONDS)
            finally:
                if not self._is_complete:
                    logger.warning("The download of the backup was broken off")
