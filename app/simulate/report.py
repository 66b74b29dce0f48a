"""A summary, for reading in a terminal."""

from itertools import zip_longest

from rich.console import Group
from rich.table import Column, Table
from rich.text import Text

from app.rules.cards import SPECIALS, STAGES, Card, Cards, Kind
from app.simulate.intervals import wilson_interval
from app.simulate.summary import Summary


def report(in_use: Cards, summary: Summary, title: str) -> Group:
    games = summary.games
    outcomes = Table("", *(Column(heading, justify="right") for heading in ("Games", "Share", "95 % interval")))
    rows = {"Won": summary.wins, "Lost before the first milestone": summary.lost_before_first_milestone}
    rows |= {f"Stars: {count}": games for count, games in enumerate(summary.stars or ()) if count}
    for label, count in (rows | {f"Ending: {reason}": n for reason, n in summary.endings.items()}).items():
        low, high = wilson_interval(count, games)
        outcomes.add_row(label, str(count), f"{count / games:.1%}", f"{low:.1%} to {high:.1%}")

    def use(card: Card) -> list[Text]:
        counts = summary.cards[card.id]
        return [
            Text(card.name),
            Text(f"{counts.played / counts.held:.0%}" if counts.held else "not held", justify="right"),
        ]

    def table(caption: str, columns: dict[str, list[Card]]) -> Table:
        made = Table(*(heading for name in columns for heading in (name, "Played")), title=caption)
        for row in zip_longest(*columns.values()):
            made.add_row(*(cell for card in row for cell in (use(card) if card else ("", ""))))
        return made

    plain = [card for card in in_use if card.kind not in SPECIALS.values() and not card.pledge]
    stages = {f"Stage {stage}": [card for card in plain if card.stage == stage] for stage in STAGES}
    cards = table("How often a card is played, in the games in which it is held", stages)
    # News is left out, because it takes effect when it is drawn and nobody chooses to play it.
    kinds = {
        name.title(): [card for card in in_use if card.kind is kind]
        for name, kind in SPECIALS.items()
        if kind is not Kind.NEWS
    }
    kinds["Big Tiles"] = [card for card in in_use if card.blueprint]
    kinds["Promises"] = [card for card in in_use if card.pledge]
    specials = {name: column for name, column in kinds.items() if column}
    played = [sum(summary.cards[card.id].played for card in column) for column in stages.values()]
    shares = [f"{count / max(1, sum(played)):.0%}" for count in played]
    cards.add_section()
    cards.add_row(*(cell for share in shares for cell in ("Of all played", Text(share, justify="right"))))
    run = f"{games} games, {summary.moves} moves, {summary.seconds:.1f} s"
    headline = f"{title}: {run}. Median score {summary.median_score:g}."
    return Group(cards, *([table("Special cards and modules", specials)] if specials else []), outcomes, Text(headline))
