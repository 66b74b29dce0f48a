"""What a batch's games say about a draft: win rates, scores, losses and the use of its cards."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from itertools import count
from statistics import median
from typing import NamedTuple

from app.packs.drafting import Contents
from app.rules.cards import Kind
from app.rules.results import WINNING_SCORE, Reason, Result
from app.simulate.intervals import Estimate, paired_difference, share
from app.simulate.summary import Tally
from app.web.language import N_, _
from app.web.views.workshop.faults import PAGES_OF_ITEMS, item_name
from app.web.wording.names import verdict

# Nothing is claimed about a difference, or about a card, from fewer games than this.
ENOUGH_GAMES = 20
# Two win rates count as alike once they are known to lie this close together.
ALIKE = 0.1
# A card is listed if it is played in at most, or at least, this share of the games in which it is held.
SELDOM, MOSTLY = 0.1, 0.95
MOST_BARS = 12

# These endings lose only by their score.
_SCORED_LOSSES = {
    Reason.FINISHED: N_("Finished with too few points"),
    Reason.PILES_EMPTY: N_("The piles ran out, with too few points"),
}
_ADVICE = {
    Reason.PILES_EMPTY: N_("Most games ran out of cards. Add more cards, or use fewer boards or districts."),
    Reason.BANKRUPT: N_("Most games ended in bankruptcy. Let more zones pay money, or make cards and boards cheaper."),
    Reason.STUCK: N_("Most games ended with no move left. Add cheap cards with mild effects, or more tiles and room."),
    Reason.UNHAPPY: N_("Most games were lost to unhappiness. Add utilities, and cards that bring happiness."),
    Reason.FINISHED: N_(
        "Most cities were finished with too few points. "
        "Let cards bring more happiness, or less pollution, traffic and crime."
    ),
}
# The skyline sinks when the happiness that is scored is below 0.
_ADVICE[Reason.SKYLINE] = _ADVICE[Reason.UNHAPPY]


class Wins(NamedTuple):
    wins: int
    games: int
    rate: Estimate


def wins_in(results: Sequence[Result]) -> Wins | None:
    won = [result.won for result in results]
    return Wins(sum(won), len(won), share(won)) if won else None


class Finding(StrEnum):
    TOO_FEW = auto()
    IDENTICAL = auto()
    EASIER = auto()
    HARDER = auto()
    ALIKE = auto()
    UNCLEAR = auto()


class Comparison(NamedTuple):
    finding: Finding
    games: int
    gap: Estimate


def compared(own: Sequence[Result], other: Sequence[Result]) -> Comparison | None:
    """Only the deals that both have played count."""
    if not (pairs := list(zip(own, other, strict=False))):
        return None
    gap = paired_difference([(one.won, two.won) for one, two in pairs])
    if len(pairs) < ENOUGH_GAMES:
        finding = Finding.TOO_FEW
    elif all(one == two for one, two in pairs):
        finding = Finding.IDENTICAL
    elif gap.low > 0 or gap.high < 0:
        finding = Finding.EASIER if gap.value > 0 else Finding.HARDER
    else:
        finding = Finding.ALIKE if max(-gap.low, gap.high) <= ALIKE else Finding.UNCLEAR
    return Comparison(finding, len(pairs), gap)


class Bar(NamedTuple):
    low: int
    high: int
    own: int
    standard: int


class Spread(NamedTuple):
    lowest: int
    median: float
    highest: int


def spread_of(results: Sequence[Result]) -> Spread | None:
    scores = [result.score for result in results]
    return Spread(min(scores), median(scores), max(scores)) if scores else None


def bars_of(own: Sequence[Result], standard: Sequence[Result]) -> list[Bar]:
    """One bar begins at the winning score, so that none holds scores from both sides of it."""
    scores = [result.score for result in (*own, *standard)]

    def places(width: int) -> range:
        return range((min(scores) - WINNING_SCORE) // width, (max(scores) - WINNING_SCORE) // width + 1)

    width = next(width for width in count(5, 5) if len(places(width)) <= MOST_BARS)
    first, second = (Counter((each.score - WINNING_SCORE) // width for each in side) for side in (own, standard))
    return [Bar(low := WINNING_SCORE + at * width, low + width - 1, first[at], second[at]) for at in places(width)]


class Loss(NamedTuple):
    cause: str
    own: int
    standard: int


def losses_of(own: Sequence[Result], standard: Sequence[Result]) -> list[Loss]:
    first, second = (Counter(each.reason for each in side if not each.won) for side in (own, standard))
    reasons = sorted(first | second, key=lambda reason: (-first[reason], -second[reason]))
    return [
        Loss(_(_SCORED_LOSSES[each]) if each in _SCORED_LOSSES else verdict(None, each), first[each], second[each])
        for each in reasons
    ]


def advice_for(own: Sequence[Result]) -> str | None:
    """Says what to change if more than half of all games were lost by one cause."""
    for reason, games in Counter(each.reason for each in own if not each.won).most_common(1):
        if len(own) >= ENOUGH_GAMES and 2 * games > len(own) and reason in _ADVICE:
            return _(_ADVICE[reason])
    return None


class UsedCard(NamedTuple):
    name: str
    # It is empty unless another card has the same name.
    shown_id: str
    kind: str
    # Its form, below the draft's address.
    path: str
    held: int
    played: int

    @property
    def share(self) -> float:
        return self.played / self.held if self.held else 0


class CardUses(NamedTuple):
    seldom: list[UsedCard]
    mostly: list[UsedCard]
    between: list[UsedCard]
    # These were held in too few games for a claim.
    unknown: list[UsedCard]


def card_uses(tally: Tally, ids: Iterable[str], contents: Contents) -> CardUses:
    """Cards are found by their ids in the draft as it is now, where they may have moved or been removed."""
    wanted, uses = set(ids), CardUses([], [], [], [])
    names = Counter(
        item_name(contents, part, at) for part in ("card", "special") for at in range(len(contents.items(part)))
    )
    cards = [
        UsedCard(
            name := item_name(contents, part, index),
            id if names[name] > 1 else "",
            fields["kind"] if fields.get("kind") in list(Kind) else Kind.UTILITY,
            f"{PAGES_OF_ITEMS[part]}/{index}",
            tally.held[id],
            tally.played[id],
        )
        for part in ("card", "special")
        for index, fields in enumerate(contents.items(part))
        if (id := str(fields.get("id")).strip()) in wanted
    ]
    for card in sorted(cards, key=lambda card: card.share):
        if card.held < ENOUGH_GAMES:
            uses.unknown.append(card)
        elif card.share <= SELDOM:
            uses.seldom.append(card)
        else:
            (uses.mostly if card.share >= MOSTLY else uses.between).append(card)
    uses.mostly.sort(key=lambda card: (-card.share, -card.held))
    uses.unknown.sort(key=lambda card: card.held)
    return uses
