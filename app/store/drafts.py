"""The workshop's drafts and their undo steps. Each method is one transaction."""

import json
import time
from collections.abc import Mapping
from itertools import accumulate
from os.path import commonprefix
from typing import NamedTuple

from sqlalchemy import ColumnElement, Engine, LargeBinary, cast, delete, func, or_, update
from sqlmodel import Session, col, select

from app.store.schema.drafts import DraftRow, DraftStepRow
from app.store.schema.groups import MemberRow
from app.store.schema.players import PlayerRow

# The oldest steps are dropped once a draft has more than these.
MOST_STEPS = 200
STEP_BYTES = 2**20


class Description(NamedTuple):
    """What a change does, such as "Remove %(name)s". The sentence is translated when it is shown."""

    sentence: str
    figures: Mapping[str, str | int] = {}


class DraftSummary(NamedTuple):
    """What a list shows of a draft's text."""

    hash: str
    name: str
    cards: int
    boards: int
    faults: int


class ListedDraft(NamedTuple):
    id: str
    summary: DraftSummary
    changed_at: float
    is_own: bool
    owner_name: str | None


class StoredDraft(NamedTuple):
    listed: ListedDraft
    version: int
    text: str
    undo: Description | None
    redo: Description | None


class PackDrafts:
    def __init__(self, engine: Engine, writing: Engine) -> None:
        self._engine, self._writing = engine, writing

    def visible_to(self, player_id: str) -> list[ListedDraft]:
        """Lists the player's own drafts and those of their groups' members. The last changed comes first."""
        with Session(self._engine) as session:
            return _listed(session, player_id)

    def get(self, draft_id: str, player_id: str) -> StoredDraft | None:
        """Returns None too for a draft that the player may not see."""
        with Session(self._engine) as session:
            if not (listed := _listed(session, player_id, col(DraftRow.id) == draft_id)):
                return None
            row = session.get_one(DraftRow, draft_id)
            steps = (_next_step(session, draft_id, is_redo) for is_redo in (False, True))
            undo, redo = (Description(step.sentence, json.loads(step.figures)) if step else None for step in steps)
            return StoredDraft(listed[0], row.version, row.text, undo, redo)

    def add(self, draft_id: str, player_id: str, text: str, summary: DraftSummary, most: int) -> bool:
        """Returns False if the player has `most` drafts already."""
        with Session(self._writing) as session, session.begin():
            if session.exec(select(func.count()).where(DraftRow.player == player_id)).one() >= most:
                return False
            values = summary._asdict()
            session.add(DraftRow(id=draft_id, player=player_id, version=0, changed_at=time.time(), text=text, **values))
            return True

    def change(self, draft_id: str, text: str, summary: DraftSummary, description: Description) -> None:
        """Stores the text as a step that can be undone. What had been undone can no longer be redone."""
        with Session(self._writing) as session, session.begin():
            row = session.get_one(DraftRow, draft_id)
            session.exec(delete(DraftStepRow).where(_of(draft_id), col(DraftStepRow.is_undone)))
            session.add(_step(row, text, description))
            _write(session, row, text, summary)
            _drop_old_steps(session, draft_id)

    def text_after_step(self, draft_id: str, is_redo: bool) -> str | None:
        """The text that an undo or a redo would give, or None if there is no such step."""
        with Session(self._engine) as session:
            if (step := _next_step(session, draft_id, is_redo)) is None:
                return None
            old, new = (step.removed, step.inserted) if is_redo else (step.inserted, step.removed)
            text = session.get_one(DraftRow, draft_id).text
            return text[: step.start] + new + text[step.start + len(old) :]

    def take_step(self, draft_id: str, text: str, summary: DraftSummary, is_redo: bool) -> None:
        """Stores what `text_after_step` has given."""
        with Session(self._writing) as session, session.begin():
            if step := _next_step(session, draft_id, is_redo):
                step.is_undone = not is_redo
                _write(session, session.get_one(DraftRow, draft_id), text, summary)

    def delete(self, draft_id: str) -> None:
        with Session(self._writing) as session, session.begin():
            session.exec(delete(DraftRow).where(col(DraftRow.id) == draft_id))

    def expire(self, before: float) -> None:
        with Session(self._writing) as session, session.begin():
            session.exec(delete(DraftRow).where(col(DraftRow.changed_at) < before))


def _of(draft_id: str) -> ColumnElement[bool]:
    return col(DraftStepRow.draft_id) == draft_id


def _listed(session: Session, player_id: str, *which: ColumnElement[bool]) -> list[ListedDraft]:
    groups = select(MemberRow.group_id).where(MemberRow.player == player_id).correlate(None)
    members = select(MemberRow.player).where(col(MemberRow.group_id).in_(groups))
    is_own = col(DraftRow.player) == player_id
    columns = [getattr(DraftRow, name) for name in ("id", "changed_at", *DraftSummary._fields)]
    rows = (
        select(is_own, PlayerRow.name, *columns)
        .select_from(DraftRow)
        .outerjoin(PlayerRow, col(PlayerRow.id) == DraftRow.player)
        .where(or_(is_own, col(DraftRow.player).in_(members)), *which)
        .order_by(col(DraftRow.changed_at).desc())
    )
    return [
        ListedDraft(id, DraftSummary(*summary), changed_at, bool(own), owner_name)
        for own, owner_name, id, changed_at, *summary in session.exec(rows)
    ]


def _next_step(session: Session, draft_id: str, is_redo: bool) -> DraftStepRow | None:
    number = col(DraftStepRow.number)
    steps = select(DraftStepRow).where(_of(draft_id), DraftStepRow.is_undone == is_redo)
    return session.exec(steps.order_by(number if is_redo else number.desc()).limit(1)).first()


def _step(row: DraftRow, text: str, description: Description) -> DraftStepRow:
    """A step holds only the stretch of text that differs, which is usually a line or two."""
    start = len(commonprefix([row.text, text]))  # noqa: RUF071 (these are no paths)
    old, new = row.text[start:], text[start:]
    same_end = len(commonprefix([old[::-1], new[::-1]]))  # noqa: RUF071
    return DraftStepRow(
        draft_id=row.id,
        number=row.version + 1,
        is_undone=False,
        sentence=description.sentence,
        figures=json.dumps(description.figures),
        start=start,
        removed=old[: len(old) - same_end],
        inserted=new[: len(new) - same_end],
    )


def _write(session: Session, row: DraftRow, text: str, summary: DraftSummary) -> None:
    values = summary._asdict() | {"text": text, "version": row.version + 1, "changed_at": time.time()}
    session.exec(update(DraftRow).where(col(DraftRow.id) == row.id).values(values))


def _drop_old_steps(session: Session, draft_id: str) -> None:
    """One step holds at most two texts of a pack's size, so the newest always stays."""
    size = func.length(cast(col(DraftStepRow.removed) + col(DraftStepRow.inserted), LargeBinary))
    newest_first = select(DraftStepRow.number, size).where(_of(draft_id)).order_by(col(DraftStepRow.number).desc())
    numbers, sizes = zip(*session.exec(newest_first.limit(MOST_STEPS)), strict=True)
    oldest = min(number for number, total in zip(numbers, accumulate(sizes), strict=True) if total <= STEP_BYTES)
    session.exec(delete(DraftStepRow).where(_of(draft_id), col(DraftStepRow.number) < oldest))
