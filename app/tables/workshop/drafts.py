"""Opening a draft, and the one path by which it is changed."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from cachetools import TTLCache

from app.packs.diagnosis import Diagnosis
from app.packs.drafting import Contents, Reading, contents_of, read_draft
from app.packs.faults import Fault
from app.packs.playability import FaultAt
from app.store.drafts import Description, DraftSummary, ListedDraft, StoredDraft
from app.tables.async_store import AsyncStore
from app.tables.errors import Problem, TableError
from app.tables.tokens import digest, new_key
from app.tables.workers.queues import DEADLINE_SECONDS, WorkerQueues

DRAFTS_OF_A_PLAYER = 20
# A draft is deleted this many days after its last change.
DRAFT_DAYS = 400
# For this many texts, and so many seconds, memory holds the result of a check and the request that made the text.
_RECENT_TEXTS = 32
_RECENT_SECONDS = 600


@dataclass(frozen=True)
class Draft:
    """A draft at one version, as one player sees it. It holds no player's id, so a template may be given it."""

    id: str
    version: int
    text: str
    contents: Contents
    diagnosis: Diagnosis
    is_own: bool
    owner_name: str | None
    undo: Description | None
    redo: Description | None

    @property
    def name(self) -> str:
        return self.contents.name

    @property
    def is_playable(self) -> bool:
        return not self.diagnosis.faults

    def item(self, part: str, index: int) -> dict[str, Any]:
        if not 0 <= index < len(items := self.contents.items(part)):
            raise TableError(Problem.NO_SUCH_ITEM)
        return items[index]

    def playable_text(self) -> str:
        if not self.is_playable:
            raise TableError(Problem.DRAFT_UNPLAYABLE)
        return self.text


class Attempt(NamedTuple):
    """A request to change a draft."""

    draft_id: str
    player_id: str
    # The version that the player saw.
    version: int
    # It is the same for two requests that ask for the same, which is how a second tap is recognised.
    fingerprint: str


class Drafts:
    def __init__(self, store: AsyncStore, workers: WorkerQueues) -> None:
        self._store, self._workers = store, workers
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._readings: TTLCache[str, Reading] = TTLCache(_RECENT_TEXTS, _RECENT_SECONDS)
        # The latest changes, each with the draft as it was before.
        self._done: TTLCache[Attempt, Draft] = TTLCache(_RECENT_TEXTS, _RECENT_SECONDS)

    async def visible_to(self, player_id: str | None) -> list[ListedDraft]:
        return await self._store.run(lambda store: store.drafts.visible_to(player_id)) if player_id else []

    async def open(self, draft_id: str, player_id: str | None) -> Draft:
        """To anyone but its player and the members of their groups, a draft does not exist."""
        stored = await self._stored(draft_id, player_id)
        listed, reading = stored.listed, await self.read(stored.text)
        return Draft(
            listed.id, stored.version, stored.text, *reading, listed.is_own, listed.owner_name, stored.undo, stored.redo
        )

    async def read(self, text: str) -> Reading:
        """Checks a text in a worker process. Raises `FileError` if it cannot be a draft."""
        if (reading := self._readings.get(text)) is None:
            try:
                reading = await self._workers.for_draft(read_draft, text)
            except TableError:
                # The draft must still open, so that the change which made it slow can be undone.
                fault = Fault("checking the pack takes more than %(limit)s seconds", limit=DEADLINE_SECONDS)
                reading = Reading(await asyncio.to_thread(contents_of, text), Diagnosis((FaultAt((), fault),)))
            self._readings[text] = reading
        return reading

    async def create(self, player_id: str, text: str) -> str:
        """Returns the new draft's id."""
        await self._store.must_have_space()
        draft_id, summary = new_key(), await self._summary(text)
        if not await self._store.run(
            lambda store: store.drafts.add(draft_id, player_id, text, summary, DRAFTS_OF_A_PLAYER)
        ):
            raise TableError(Problem.TOO_MANY_DRAFTS, limit=DRAFTS_OF_A_PLAYER)
        return draft_id

    async def seen_by(self, attempt: Attempt) -> Draft:
        """Returns the draft as the player saw it. Raises unless it is theirs, and nothing else has changed it since."""
        draft = await self.open(attempt.draft_id, attempt.player_id)
        if not draft.is_own:
            raise TableError(Problem.DRAFT_NOT_YOURS)
        if draft.version == attempt.version:
            return draft
        if draft.version == attempt.version + 1 and (before := self._done.get(attempt)):
            return before
        raise TableError(Problem.DRAFT_CHANGED)

    async def change(self, attempt: Attempt, edit: Callable[[str], str], description: Description) -> Draft:
        """Saves what `edit` makes of the text as one step that can be undone, and returns the draft after it.

        `edit` runs in a thread. A text that stays the same makes no step, and nor does the same attempt made again.
        """
        async with self._turn_of(attempt) as draft:
            if draft and (text := await asyncio.to_thread(edit, draft.text)) != draft.text:
                await self._store.must_have_space()
                summary = await self._summary(text)
                await self._store.run(lambda store: store.drafts.change(attempt.draft_id, text, summary, description))
                self._done[attempt] = draft
            return await self.open(attempt.draft_id, attempt.player_id)

    async def step(self, attempt: Attempt, is_redo: bool) -> Draft:
        """Undoes the latest step, or redoes the latest that was undone. It works on a full server too."""
        async with self._turn_of(attempt) as draft:
            if draft:
                text = await self._store.run(lambda store: store.drafts.text_after_step(attempt.draft_id, is_redo))
                if text is None:
                    raise TableError(Problem.NO_SUCH_STEP)
                summary = await self._summary(text)
                await self._store.run(lambda store: store.drafts.take_step(attempt.draft_id, text, summary, is_redo))
                self._done[attempt] = draft
            return await self.open(attempt.draft_id, attempt.player_id)

    async def delete(self, attempt: Attempt) -> None:
        async with self._turn_of(attempt):
            await self._store.run(lambda store: store.drafts.delete(attempt.draft_id))

    async def expire(self, now: float) -> None:
        await self._store.run(lambda store: store.drafts.expire(now - DRAFT_DAYS * 24 * 3600))

    @asynccontextmanager
    async def _turn_of(self, attempt: Attempt) -> AsyncIterator[Draft | None]:
        """Holds the draft's lock. Gives None if this very attempt has been carried out already."""
        async with self._locks.setdefault(attempt.draft_id, asyncio.Lock()):
            draft = await self.seen_by(attempt)
            yield None if attempt in self._done else draft

    async def _stored(self, draft_id: str, player_id: str | None) -> StoredDraft:
        if player_id and (stored := await self._store.run(lambda store: store.drafts.get(draft_id, player_id))):
            return stored
        raise TableError(Problem.NO_SUCH_DRAFT)

    async def _summary(self, text: str) -> DraftSummary:
        contents, diagnosis = await self.read(text)
        cards = len(contents.items("card")) + len(contents.items("special"))
        return DraftSummary(digest(text), contents.name, cards, len(contents.items("board")), len(diagnosis.faults))
