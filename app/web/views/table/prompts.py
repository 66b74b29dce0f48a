"""The prompt, which asks for the step that is due. Each kind of step has an input and a template of its own."""

from dataclasses import dataclass
from typing import NamedTuple

from app.rules.big_tiles.promises import Progress, progress
from app.rules.boards import Plot
from app.rules.cards import STAGES, Adjustments, Card, Cards, Kind
from app.rules.developing import board_price, develop_refusal
from app.rules.drawing import cards_on_offer, pile_refusal
from app.rules.events import NewsDrawn, Scored
from app.rules.exchanging import swap_price, swap_refusal
from app.rules.moves import Choose, Develop, Swap
from app.rules.plans import choices_ahead
from app.rules.specials.in_force import Figure
from app.rules.state import Phase, Public, Topic
from app.web.views.inputs import TemplateInput
from app.web.views.memo import Memo
from app.web.views.table.dead_ends import draw_warning
from app.web.views.table.ending import over_prompt
from app.web.views.table.mover import Mover, mover_of
from app.web.views.table.staffing import staff_prompt
from app.web.views.table.turns import turn_prompt
from app.web.views.table_view import TableView
from app.web.wording.hazards import warning_about
from app.web.wording.refusals import why_refused

Names = tuple[str, ...]


@dataclass(frozen=True)
class DamagedPrompt(TemplateInput):
    template = "prompts/damaged.html"
    phase: Phase


@dataclass(frozen=True)
class StepPrompt(TemplateInput):
    mover: Mover
    # The name of the player who owes the step.
    name: str


class BoardChoice(NamedTuple):
    plot: Plot
    price: Figure
    refusal: str | None
    warning: str | None


@dataclass(frozen=True)
class DevelopPrompt(StepPrompt):
    template = "prompts/develop.html"
    # The scoring that has just been done. The first board follows none.
    scored: Scored | None
    milestone: int
    treasury: int
    boards: list[BoardChoice]


def _develop(public: Public, names: Names, mover: Mover) -> DevelopPrompt:
    boards = []
    for plot in public.city.plots:
        if not plot.developed:
            refusal = develop_refusal(public, plot)
            warning = None if refusal else warning_about(public, Develop(plot.id), names)
            boards.append(
                BoardChoice(plot, board_price(public, plot), why_refused(refusal) if refusal else None, warning)
            )
    scored = public.scorings[-1] if public.scorings else None
    return DevelopPrompt(mover, names[public.active_seat], scored, len(public.scorings), public.treasury, boards)


class PileChoice(NamedTuple):
    stage: int
    left: int
    news: int
    refusal: str | None
    warning: str | None


@dataclass(frozen=True)
class DrawPrompt(StepPrompt):
    template = "prompts/draw.html"
    owed: int
    bot_to_move: bool
    follows_news: bool
    piles: list[PileChoice]
    # How many cards of the exchange pile may be taken.
    offered: int


def _piles(public: Public, names: Names) -> list[PileChoice]:
    choices = []
    for stage, pile in zip(STAGES, public.piles, strict=True):
        news, refusal = [card.kind for card in pile].count(Kind.NEWS), pile_refusal(public, stage)
        warning = None if refusal else draw_warning(public, stage, names)
        choices.append(PileChoice(stage, len(pile), news, why_refused(refusal) if refusal else None, warning))
    return choices


def _draw(view: TableView, memo: Memo) -> DrawPrompt:
    public, last = view.public, view.table.started.in_force[-1:]
    return DrawPrompt(
        mover_of(view),
        view.names[public.active_seat],
        owed=sum(step.phase is Phase.DRAW and step.seat == public.active_seat for step in public.pending),
        bot_to_move=view.table.bot_to_move,
        follows_news=any(isinstance(event, NewsDrawn) for entry in last for event in entry.events),
        piles=memo.of(_piles, public, view.names),
        offered=len(cards_on_offer(public)),
    )


@dataclass(frozen=True)
class PlacePrompt(StepPrompt):
    template = "prompts/place.html"
    card: Card


def _place(public: Public, names: Names, mover: Mover) -> PlacePrompt:
    return PlacePrompt(mover, names[public.active_seat], public.pending[0].offer[0])


class RoleOffer(NamedTuple):
    name: str
    roles: Cards


class OwnRoles(NamedTuple):
    """The roles from which a viewer can choose ahead of their turn."""

    seat: int
    name: str
    roles: Cards
    # The id of the role that they have chosen.
    chosen: str | None


@dataclass(frozen=True)
class RolePrompt(StepPrompt):
    template = "prompts/role.html"
    phase: Phase
    # There are none while the active player draws the cards that their role has brought.
    roles: Cards
    later: list[RoleOffer]
    own: OwnRoles | None


def _own_roles(view: TableView) -> OwnRoles | None:
    """A viewer with several seats chooses for one after the other."""
    if view.may_act:
        return None
    chosen = {seat: move.option for seat, move in view.proposals.choices.items() if isinstance(move, Choose)}
    steps = [step for step in choices_ahead(view.public) if step.seat in view.mine and not view.seats[step.seat].bot]
    step = min(steps, key=lambda step: step.seat in chosen, default=None)
    return OwnRoles(step.seat, view.names[step.seat], step.offer, chosen.get(step.seat)) if step else None


def _role(view: TableView, own: OwnRoles | None) -> RolePrompt:
    (due, *steps), names = view.public.pending, view.names
    others = [step for step in steps if step.topic is Topic.ROLE and not (own and own.seat == step.seat)]
    later = [RoleOffer(names[step.seat], step.offer) for step in others]
    roles = due.offer if due.topic is Topic.ROLE else ()
    return RolePrompt(mover_of(view), names[due.seat], view.public.phase, roles, later, own)


@dataclass(frozen=True)
class PromisePrompt(StepPrompt):
    template = "prompts/promise.html"
    promises: list[tuple[Card, Progress]]
    votes_for_a_point: int
    has_tiles: bool


def _promise(public: Public, names: Names, mover: Mover) -> PromisePrompt:
    promises = [(card, progress(public, card)) for card in public.pending[0].offer]
    votes = public.big.figures.votes_for_a_point
    return PromisePrompt(mover, names[public.active_seat], promises, votes, bool(public.city.tiles))


class Swapper(NamedTuple):
    """The seat whose swap a viewer chooses, whether it is due or chosen ahead."""

    seat: int
    name: str
    is_due: bool
    chosen: Swap | None
    refusal: str | None
    adjustments: Adjustments


@dataclass(frozen=True)
class SwapPrompt(StepPrompt):
    template = "prompts/swap.html"
    phase: Phase
    swapper: Swapper | None


def _swap(view: TableView, seat: int | None) -> SwapPrompt:
    public, swapper = view.public, None
    if seat is not None:
        turn = public.for_seat(seat)
        refusal, chosen = swap_refusal(turn, 1), view.proposals.choices.get(seat)
        swapper = Swapper(
            seat,
            view.names[seat],
            is_due=seat == public.active_seat,
            chosen=chosen if isinstance(chosen, Swap) else None,
            refusal=why_refused(refusal) if refusal else None,
            adjustments=() if refusal else swap_price(turn, 1).adjustments,
        )
    return SwapPrompt(mover_of(view), view.names[public.active_seat], public.phase, swapper)


_FROM_THE_POSITION = {
    Phase.DEVELOP: _develop,
    Phase.PLACE: _place,
    Topic.PROMISE: _promise,
    Topic.STAFF: staff_prompt,
}


def prompt_of(view: TableView, swapper: int | None, memo: Memo) -> TemplateInput:
    public = view.public
    if view.damaged:
        return DamagedPrompt(public.phase)
    if swapper is not None or public.phase is Phase.SWAP:
        return _swap(view, swapper)
    if Topic.ROLE in [step.topic for step in public.pending]:
        own = _own_roles(view)
        if public.pending[0].topic is Topic.ROLE or (own and not own.chosen):
            return _role(view, own)
    match public.phase:
        case Phase.TURN:
            return turn_prompt(view, memo)
        case Phase.DRAW:
            return _draw(view, memo)
        case Phase.OVER:
            return over_prompt(view)
    make, mover = _FROM_THE_POSITION[public.pending[0].topic or public.phase], mover_of(view)
    return memo.of(make, public, view.names, mover, slot=(mover.may_act, mover.is_seated))
