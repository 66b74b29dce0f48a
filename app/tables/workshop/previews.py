"""Spreadsheets that have been read, and wait for their player to confirm what they would change."""

import asyncio
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

from cachetools import TTLCache

from app.packs.diagnosis import MOST_FINDINGS
from app.tables.tokens import new_key
from app.tables.workers.queues import WorkerQueues
from app.tables.workshop.drafts import Draft, Drafts

if TYPE_CHECKING:
    from app.packs.spreadsheets.importing import CardImport

# Memory holds each draft's latest preview, for this many drafts and this long.
MOST_PREVIEWS = 64
PREVIEW_SECONDS = 3600


@dataclass(frozen=True)
class ImportPreview:
    key: str
    file_name: str
    # The draft's text that the sheet was compared with.
    base: str
    found: "CardImport"
    # The number of faults that the draft would have afterwards.
    faults: int


class Previews:
    def __init__(self, drafts: Drafts, workers: WorkerQueues) -> None:
        self._drafts, self._workers = drafts, workers
        self._latest: TTLCache[str, ImportPreview] = TTLCache(MOST_PREVIEWS, PREVIEW_SECONDS)

    async def make(self, draft: Draft, data: bytes, file_name: str) -> ImportPreview:
        """Raises `FileError` with the sheet's faults."""
        # Loading openpyxl is slow, so neither the server's start nor its event loop waits for that.
        importing = await asyncio.to_thread(import_module, "app.packs.spreadsheets.importing")
        found = await self._workers.for_file(importing.import_cards, draft.text, data, MOST_FINDINGS)
        faults = len((await self._drafts.read(found.text)).diagnosis.faults)
        preview = self._latest[draft.id] = ImportPreview(new_key(), file_name, draft.text, found, faults)
        return preview

    def get(self, draft: Draft, key: str) -> ImportPreview | None:
        """Returns None too if the draft is no longer as it was when the sheet was read."""
        preview = self._latest.get(draft.id)
        return preview if preview and (preview.key, preview.base) == (key, draft.text) else None
