"""A pack's chapters and commissions."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, Field, StringConstraints, ValidationInfo, field_validator, model_validator

from app.packs.big_tiles import CountTable
from app.packs.drawings import read_terrain, read_tiles
from app.packs.faults import Fault, unknown
from app.packs.fields import (
    MOST_ITEMS,
    Amount,
    Count,
    Id,
    Name,
    Number,
    Section,
    TrackName,
    UtilityName,
    ZoneName,
    check_fields,
    one_line,
    track_named,
)
from app.rules.big_tiles.box import Measure, Module
from app.rules.boards import Board, Position
from app.rules.cards import SPECIALS, Bounds, Card, Cards, Kind, Service
from app.rules.commissions.printed import Commission, Goals, OldTile, Part, Tally, TallyGoal
from app.rules.layouts import MOST_BOARDS_LAID
from app.rules.shapes import joined_to, shape_of
from app.rules.tracks import Limits, Track, Tracks

MOST_CHAPTERS = 10
MOST_COMMISSIONS = 40
LONGEST_BRIEF = 300
# The most parts in one star's goal. More would not fit the table.
MOST_PARTS = 3

Brief = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_BRIEF), AfterValidator(one_line)
]

# The name of an inherited tile, by the word for it in a pack.
OLD_NAMES = {
    "residential": "Old homes",
    "commercial": "Old shops",
    "industrial": "Old works",
    "power": "Old power station",
    "water": "Old waterworks",
    "garbage": "Old tip",
    "health": "Old infirmary",
    "education": "Old school",
    "transport": "Old station",
    "fire": "Old fire station",
    "police": "Old police station",
    "parks": "Old park",
}


def _known(words: Sequence[str]) -> AfterValidator:
    def check(word: str) -> str:
        if word.lower() not in words:
            raise unknown(word, words)
        return word.lower()

    return AfterValidator(check)


class PartTable(CountTable):
    count: Annotated[str, _known([*Measure, *Tally])]

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if self.min is None and self.max is None:
            raise Fault("a goal needs a min or a max")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise Fault("its min is above its max: %(min)s and %(max)s", min=self.min, max=self.max)
        if self.count == Tally.SCORE:
            check_fields(self, f'count = "{self.count}"', {"max": False})
        return self

    def part(self) -> Part:
        is_tally = self.count in list(Tally)
        return TallyGoal(Tally(self.count), Bounds(self.min, self.max)) if is_tally else self.goal()


class LandTable(Section):
    """One of a commission's own boards. With a `city`, it is developed from the start."""

    name: Name
    x: Number = 0
    y: Number = 0
    cost: Amount = 0
    face: str
    city: str | None = None
    tiles: dict[str, Annotated[str, _known(list(OLD_NAMES))]] = {}

    @field_validator("face")
    @classmethod
    def _is_a_board(cls, drawing: str) -> str:
        read_terrain(drawing)
        return drawing

    @field_validator("city")
    @classmethod
    def _fits_its_board(cls, drawing: str, info: ValidationInfo) -> str:
        if "face" in info.data:
            read_tiles(drawing, read_terrain(info.data["face"]))
        return drawing

    @model_validator(mode="after")
    def _has_its_tiles(self) -> Self:
        drawn = read_tiles(self.city, read_terrain(self.face)) if self.city is not None else []
        for mark, cells in drawn:
            if mark not in self.tiles:
                raise Fault("the city has a tile %(mark)s, and “tiles” does not say what it is", mark=mark).at(
                    "city", cells[0][1]
                )
        if unused := sorted(set(self.tiles) - {mark for mark, _ in drawn}):
            raise Fault("“tiles” names %(mark)s, and the city has no such tile", mark=unused[0]).at("tiles")
        return self

    def old_tiles(self, board: str) -> tuple[OldTile, ...]:
        """The cards' ids begin with _, as no id in a pack can. An inherited service reaches its whole district."""
        tiles = []
        for number, (mark, cells) in enumerate(read_tiles(self.city or "", read_terrain(self.face)), start=1):
            word = self.tiles[mark]
            service = Service(word) if word in list(Service) else None
            utility = track_named(word) if word in get_args(UtilityName) else None
            is_zone = word in get_args(ZoneName)
            kind = Kind(word) if is_zone else Kind.SERVICE if service else Kind.UTILITY
            id, stage = f"_old-{board}{number}", 2 if service else 1
            card = Card(id, OLD_NAMES[word], stage, kind, service, utility, None if is_zone else shape_of(cells))
            tiles.append(OldTile(card, cells))
        return tuple(tiles)


class ChapterTable(Section):
    name: Name


class CommissionTable(Section):
    id: Id
    name: Name
    chapter: Count
    brief: Brief
    money: Amount
    turns: Count | None = None
    race: bool = False
    specials: list[Literal["unique", "roles", "policies", "news"]] = []
    modules: list[Module] = Field(default=[], max_length=len(Module))
    markers: dict[TrackName, Number] = {}
    exchange: list[Id] = Field(default=[], max_length=MOST_ITEMS)
    news: Id | None = None
    goal: list[PartTable] = Field(min_length=1, max_length=MOST_PARTS)
    second_star: list[PartTable] = Field(min_length=1, max_length=MOST_PARTS)
    third_star: list[PartTable] = Field(min_length=1, max_length=MOST_PARTS)
    land: list[LandTable] = Field(min_length=1, max_length=MOST_BOARDS_LAID)

    @model_validator(mode="after")
    def _a_race_has_a_limit(self) -> Self:
        if self.race:
            check_fields(self, "race = true", {"turns": True})
        return self

    @model_validator(mode="after")
    def _is_one_map(self) -> Self:
        places = [(each.x, each.y) for each in self.land]
        sizes = [read_terrain(each.face).size for each in self.land]
        for index, each in enumerate(self.land):
            if places[index] in places[:index] or places[index] not in joined_to(places[0], places):
                raise Fault(
                    "a layout is one connected shape, with one board in each place, "
                    "so %(board)s cannot lie at x = %(x)s, y = %(y)s",
                    board=each.name,
                    x=each.x,
                    y=each.y,
                ).at("land", index)
            if sizes[index] != sizes[0]:
                raise Fault(
                    "all boards have the same size, but %(board)s is %(found)s×%(found)s "
                    "and %(other)s is %(size)s×%(size)s",
                    board=each.name,
                    found=sizes[index],
                    other=self.land[0].name,
                    size=sizes[0],
                ).at("land", index, "face")
        return self

    def _markers(self, limits: Limits) -> Tracks:
        for name, value in self.markers.items():
            low, high = limits[track := track_named(name)]
            # Happiness at the bottom of its track has already lost the game.
            if not low + (track is Track.HAPPINESS) <= value <= high:
                raise Fault(
                    "this marker can start from %(low)s to %(high)s, not at %(found)s",
                    low=low + (track is Track.HAPPINESS),
                    high=high,
                    found=value,
                ).at("markers", name)
        return Tracks._make(dict[str, int](self.markers.items()).get(track.key, 0) for track in Track)

    def _open_cards(self, cards: Cards) -> Cards:
        """A word is a card's id, or else a service or a utility, which stands for all of its cards."""
        held = [card for card in cards if card.kind not in (Kind.ROLE, Kind.NEWS)]
        groups: dict[str, list[Card]] = {}
        for card in held:
            if word := card.service or (card.utility is not None and card.utility.key):
                groups.setdefault(word, []).append(card)
        groups |= {card.id.lower(): [card] for card in held}
        for index, word in enumerate(self.exchange):
            if word.lower() not in (*groups, *Service, *get_args(UtilityName)):
                raise unknown(word, groups).at("exchange", index)
        return tuple(dict.fromkeys(card for word in self.exchange for card in groups.get(word.lower(), ())))

    def _news(self, cards: Cards) -> Cards:
        news: Mapping[str, Card] = {card.id.lower(): card for card in cards if card.kind is Kind.NEWS}
        if self.news and self.news.lower() not in news:
            raise unknown(self.news, news).at("news")
        return (news[self.news.lower()],) if self.news else ()

    def commission(self, cards: Cards, limits: Limits, chapters: int) -> Commission:
        """The boards are lettered in their order. Raises `Fault` for what does not suit the rest of the pack."""
        land = dict(zip("ABCDEF", self.land, strict=False))
        stars = tuple(tuple(each.part() for each in star) for star in (self.goal, self.second_star, self.third_star))
        if self.chapter > chapters:
            raise Fault(
                "there is no chapter %(found)s: the pack has %(count)s of [[chapter]]",
                found=self.chapter,
                count=chapters,
            ).at("chapter")
        return Commission(
            self.id,
            self.name,
            self.chapter,
            self.brief,
            Goals(stars, self.turns, self.race),
            self.money,
            boards={id: Board(id, each.name, each.cost, *read_terrain(each.face)) for id, each in land.items()},
            layout=tuple(Position(id, each.x, each.y) for id, each in land.items()),
            inherited={id: each.old_tiles(id) for id, each in land.items() if each.city is not None},
            markers=self._markers(limits),
            specials=tuple(name for name in SPECIALS if name in self.specials),
            modules=tuple(module.value for module in Module if module in self.modules),
            exchange=self._open_cards(cards),
            news=self._news(cards),
        )
