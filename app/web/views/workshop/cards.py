"""A draft's cards, grouped by stage."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple

from app.packs.drafting import Contents, card_from
from app.rules.cards import SPECIALS, STAGES, ZONES, Card, Kind, Service
from app.web.views.workshop.faults import PAGES_OF_ITEMS, FaultLine, item_name
from app.web.views.workshop.frame import DraftFrame, DraftPage

_KINDS = (*ZONES, Kind.UTILITY, Kind.SERVICE, *SPECIALS.values())


class ListedCard(NamedTuple):
    # The id of its element, such as "card-3", and its page below the draft's address.
    anchor: str
    path: str
    name: str
    # None if its table has a fault, so that it has no face.
    card: Card | None
    # The filters go by these. Each is empty where the card has no valid one.
    kind: str
    stage: str
    # The services that it gives or asks for.
    services: list[str]
    # Further words by which it is found.
    words: str
    faults: list[FaultLine]


class CardGroup(NamedTuple):
    # A stage, "special", or "" for the cards that have no valid stage.
    key: str
    cards: list[ListedCard]

    @property
    def kinds(self) -> list[tuple[Kind, int]]:
        counts = Counter(each.kind for each in self.cards)
        return [(kind, counts[kind]) for kind in _KINDS if counts[kind]]


@dataclass(frozen=True)
class CardsTab(DraftPage):
    template = "workshop/cards.html"
    groups: list[CardGroup]
    kinds: tuple[Kind, ...] = _KINDS
    services: tuple[Service, ...] = tuple(Service)


def _listed(contents: Contents, part: str, index: int, fields: dict[str, Any], faults: list[FaultLine]) -> ListedCard:
    card = card_from(part, fields)
    stage = str(card.stage if card else fields.get("stage"))
    named = [fields.get("service")]
    if card:
        named += [*card.condition.services, *(service for clause in card.clauses for service in clause.services)]
    return ListedCard(
        anchor=f"{part}-{index}",
        path=f"{PAGES_OF_ITEMS[part]}/{index}",
        name=item_name(contents, part, index),
        card=card,
        kind=fields["kind"] if fields.get("kind") in _KINDS else "",
        stage=stage if stage in map(str, STAGES) else "",
        services=[service for service in Service if service in named],
        words=f"{fields.get('id', '')} {fields.get('name', '')}"[:100],
        faults=faults,
    )


def cards_tab(frame: DraftFrame, contents: Contents) -> CardsTab:
    faults: dict[object, list[FaultLine]] = {}
    for line in frame.faults_at():
        faults.setdefault(line.keys[:2], []).append(line)
    groups = {key: CardGroup(key, []) for key in ("", *map(str, STAGES), "special")}
    for part in ("card", "special"):
        for index, fields in enumerate(contents.items(part)):
            card = _listed(contents, part, index, fields, faults.get((part, index), []))
            groups[card.stage if part == "card" else part].cards.append(card)
    return CardsTab(frame, list(groups.values()))
