"""The form that starts a game, on the home page and on the pages of the journey."""

from typing import Literal

from pydantic import BaseModel, NonNegativeInt

from app.rules.game_options import GameOptions


class NewGameForm(BaseModel):
    player: list[str] = []
    bots: NonNegativeInt = 0
    scenario: str = "intro"
    level: int = 0
    land: str = "boxed"
    city: str = ""
    money: int | None = None
    deal: str = ""
    start: Literal["here", "lobby"] = "here"

    @property
    def options(self) -> GameOptions:
        return GameOptions(scenario=self.scenario, money=self.money, level=self.level, land=self.land)
