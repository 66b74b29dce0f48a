"""Proposals in the form in which they are stored."""

import logging
from dataclasses import replace

from pydantic import TypeAdapter, ValidationError

from app.store.records import StoredProposals
from app.tables.play.proposals import NO_PROPOSALS, PlayerRequest, Proposals

logger = logging.getLogger(__name__)

# This rises when a field of `Proposals`, or of anything in it, is renamed or changes its meaning.
PROPOSALS_FORMAT = 1

_JSON = TypeAdapter(Proposals)


def as_stored(proposals: Proposals) -> StoredProposals | None:
    """The voters get rows of their own, so that they follow when two players become one."""
    if proposals == NO_PROPOSALS:
        return None
    voters = proposals.vote.voters if isinstance(proposals.vote, PlayerRequest) else frozenset()
    body = _JSON.dump_json(proposals, exclude={"vote": {"voters"}}).decode()
    return StoredProposals(PROPOSALS_FORMAT, body, voters)


def from_stored(stored: StoredProposals | None) -> Proposals:
    """Proposals that cannot be read are dropped. The game is whole without them."""
    if stored is None or stored.format != PROPOSALS_FORMAT:
        return NO_PROPOSALS
    try:
        proposals = _JSON.validate_json(stored.body)
    except ValidationError:
        logger.warning("A game's suggestions and vote cannot be read, and are dropped")
        return NO_PROPOSALS
    if isinstance(proposals.vote, PlayerRequest):
        return replace(proposals, vote=replace(proposals.vote, voters=stored.voters))
    return proposals
