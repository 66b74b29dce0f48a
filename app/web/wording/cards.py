"""A card's text. It is made from the card's data, so the two cannot disagree."""

from typing import NamedTuple

from app.rules.big_tiles.box import Yield
from app.rules.cards import Bounds, Card, Condition, Kind, Reward, Service
from app.rules.conditions import Reading, verdicts
from app.rules.tracks import NUISANCES, Effects, Track
from app.web.language import N_, _, figure, listed, ngettext
from app.web.wording.names import term_name


class Chip(NamedTuple):
    """One change, shown as an icon and a number."""

    term: str
    steps: int
    tone: str


def chips(effects: Effects, money: int = 0) -> list[Chip]:
    def tone(track: Track, steps: int) -> str:
        if track is Track.EMPLOYMENT:
            return "plain"
        return "good" if (steps > 0) != (track in NUISANCES) else "bad"

    paid = [Chip("money", money, "good" if money > 0 else "bad")] if money else []
    return paid + [Chip(track.key, steps, tone(track, steps)) for track, steps in effects if steps]


def cost_chips(card: Card) -> list[Chip]:
    votes = [Chip("votes", -card.blueprint.votes, "bad")] if card.blueprint and card.blueprint.votes else []
    return chips((), -card.cost) + votes + chips(card.effects)


def reward_chips(reward: Reward) -> list[Chip]:
    return chips(reward.effects, reward.money)


def yield_chips(brings: Yield) -> list[Chip]:
    votes = [Chip("votes", brings.votes, "good")] if brings.votes else []
    return votes + chips(((Track.POLLUTION, brings.pollution),), brings.money)


def colour_of(card: Card) -> str:
    """The class that colours the card and its tile."""
    return card.blueprint.sort if card.blueprint and card.kind is Kind.BIG_TILE else card.kind


def emblem(card: Card) -> str:
    """The term whose icon marks the card and its tile."""
    return card.service or (card.kind if card.utility is None else card.utility.key)


_REACHES = {
    Service.HEALTH: N_("Health reaches it"),
    Service.EDUCATION: N_("Education reaches it"),
    Service.TRANSPORT: N_("Transport reaches it"),
    Service.FIRE: N_("A fire service reaches it"),
    Service.POLICE: N_("Police reach it"),
    Service.PARKS: N_("A park reaches it"),
}


def _zones(kind: Kind, count: int) -> str:
    words = {
        Kind.RESIDENTIAL: ngettext("%(count)s residential", "%(count)s residential", count),
        Kind.COMMERCIAL: ngettext("%(count)s commercial", "%(count)s commercial", count),
        Kind.INDUSTRIAL: ngettext("%(count)s industrial", "%(count)s industrial", count),
    }
    return words[kind] % {"count": count}


def _in_district(zones: tuple[tuple[Kind, int], ...]) -> str:
    return _("District has %(zones)s") % {"zones": listed(_zones(kind, count) for kind, count in zones)}


def stands(track: Track, bounds: Bounds) -> str:
    low, high = bounds.min, bounds.max
    if low is not None and high is not None and low != high:
        sentence = _("%(track)s from %(low)s to %(high)s")
    elif low == high or (high == 0 and track in NUISANCES):
        sentence = _("%(track)s at %(high)s")
    else:
        sentence = _("%(track)s %(low)s or more") if high is None else _("%(track)s %(high)s or less")
    return sentence % {"track": term_name(track.key), "low": figure(low or 0), "high": figure(high or 0)}


def condition_lines(condition: Condition) -> list[str]:
    return [
        *(_(_REACHES[service]) for service in condition.services if (service, True) not in condition.ruled),
        *([_in_district(condition.zones)] if condition.zones else []),
        *(stands(track, bounds) for track, bounds in condition.tracks),
    ]


def condition_in_brief(condition: Condition) -> list[str]:
    """What `condition_lines` says, in as few words as fit on a line of a hand."""
    return [
        *(term_name(service) for service in condition.services if (service, True) not in condition.ruled),
        *(_zones(kind, count) for kind, count in condition.zones),
        *(stands(track, bounds) for track, bounds in condition.tracks),
    ]


def unmet_lines(condition: Condition, reading: Reading) -> list[str]:
    """What keeps a place from earning the reward, with the figures found there."""
    lines = [
        *(_("%(service)s does not reach here") % {"service": term_name(s)} for s in condition.services),
        *(
            _("the district needs %(zones)s and has %(found)s") % {"zones": _zones(kind, count), "found": found}
            for (kind, count), found in zip(condition.zones, reading.zones, strict=True)
        ),
        *(
            _("needs %(need)s; it would be %(found)s") % {"need": stands(*part), "found": figure(found)}
            for part, found in zip(condition.tracks, reading.tracks, strict=True)
        ),
    ]
    return [line for line, met in zip(lines, verdicts(condition, reading), strict=True) if not met]


def tile_note(card: Card) -> str:
    """What a card without a reward says in its place."""
    if card.kind is Kind.UTILITY:
        return _("May be a district’s second utility") if card.may_be_second else _("A district takes only one utility")
    sentence = (
        _("%(service)s for the tiles next to it")
        if not card.reaches_district
        else _("%(service)s for its whole district")
    )
    return sentence % {"service": term_name(emblem(card))}
