"""What a game that is played over days must remember between visits."""

from sqlmodel import Field, SQLModel


class ProposalsRow(SQLModel, table=True):
    """A game's suggestions, choices made ahead and open vote. A game without any has no row."""

    __tablename__ = "proposals"

    game_id: str = Field(foreign_key="game.id", primary_key=True, ondelete="CASCADE")
    format: int
    # JSON: see `tables/play/proposals_json.py`.
    body: str


class VoterRow(SQLModel, table=True):
    """A player held the seat at this position when the game's open vote was called, and so answers for it."""

    __tablename__ = "voter"

    game_id: str = Field(foreign_key="game.id", primary_key=True, ondelete="CASCADE")
    position: int = Field(primary_key=True)
    player: str = Field(primary_key=True)
