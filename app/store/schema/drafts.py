"""The packs that players are working on in the workshop, and the steps that can be undone in them."""

from sqlmodel import Field, SQLModel


class DraftRow(SQLModel, table=True):
    __tablename__ = "draft"

    id: str = Field(primary_key=True)
    player: str = Field(index=True)
    # It rises with every change, undo and redo.
    version: int
    changed_at: float
    # These follow from the text. They are stored so that a list of drafts needs to parse none.
    hash: str
    name: str
    cards: int
    boards: int
    faults: int
    text: str


class DraftStepRow(SQLModel, table=True):
    """One change to a draft's text: at the offset `start`, `removed` was replaced by `inserted`."""

    __tablename__ = "draft_step"

    draft_id: str = Field(foreign_key="draft.id", primary_key=True, ondelete="CASCADE")
    # The version that it led to.
    number: int = Field(primary_key=True)
    is_undone: bool
    # What it did: a sentence in English, which is translated when it is shown, and that sentence's figures as JSON.
    sentence: str
    figures: str
    start: int
    removed: str
    inserted: str
