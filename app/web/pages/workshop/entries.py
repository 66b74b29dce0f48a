"""Checks what was entered in a field that is saved at once. A bad value is refused, so it never enters the draft."""

from collections.abc import Iterable
from typing import Any

from pydantic import ValidationError

from app.packs.document import fault_of
from app.packs.edits.values import adapter, folded_id
from app.packs.faults import Fault
from app.packs.fields import Id
from app.web.language import _
from app.web.routing import RequestRefused


def not_saved(label: str, fault: Fault) -> RequestRefused:
    message = _("“%(field)s” was not saved: %(fault)s.") % {"field": label, "fault": fault.worded(_)}
    return RequestRefused(422, "not_saved", message)


def entered(kind: Any, value: str, label: str) -> Any:  # noqa: ANN401
    """The value as the schema's type `kind` reads it."""
    if not value.strip():
        raise not_saved(label, Fault("it is empty"))
    try:
        return adapter(kind).validate_python(value)
    except ValidationError as error:
        raise not_saved(label, fault_of(error.errors()[0], {})) from None


def entered_id(value: str, taken: Iterable[str]) -> str:
    id: str = entered(Id, value, _("Id"))
    if folded_id(id) in map(folded_id, taken):
        raise not_saved(_("Id"), Fault("%(id)s is taken. Choose another", id=id))
    return id
