"""Showing a form's page again, with what was wrong with the form."""

from typing import NamedTuple

from app.tables.errors import Problem, TableError
from app.web.wording.errors import status_of, what_is_wrong


class FormOutcome(NamedTuple):
    status: int
    problem: str | None


def outcome_of(error: TableError | None) -> FormOutcome:
    """A missing password is raised again, because it is asked for on a page of its own."""
    if error is None:
        return FormOutcome(200, None)
    if error.code is Problem.PASSWORD_NEEDED:
        raise error
    return FormOutcome(status_of(error), what_is_wrong(error))
