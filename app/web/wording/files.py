"""Why a pack or an export cannot be used, and the warnings about a pack that can be used."""

from collections.abc import Sequence

from app.packs.faults import FileError, Placed, quoted
from app.tables.errors import TableError
from app.tables.transfer.branches import DoesNotReplay
from app.tables.transfer.exports import Refused
from app.web.language import _, ngettext
from app.web.wording.errors import what_is_wrong
from app.web.wording.refusals import why_refused

FAULTS_SHOWN = 3


def _cause(error: TableError | DoesNotReplay) -> str:
    if isinstance(error, TableError):
        return quoted(what_is_wrong(error))
    figures = {"number": error.number, "rule": quoted(why_refused(error.refusal))}
    return _("move %(number)s is against the rules: %(rule)s") % figures


def _worded(found: Placed) -> str:
    return found.worded(_, _cause(found.fault.cause).rstrip(".。") if isinstance(found.fault, Refused) else None)


def why_unusable(error: FileError, file_name: str | None = None) -> str:
    lines = [_worded(each) for each in error.faults]
    if (more := len(lines) - FAULTS_SHOWN) > 0:
        lines[FAULTS_SHOWN:] = [
            ngettext("and %(count)s more fault", "and %(count)s more faults", more) % {"count": more}
        ]
    name = quoted(file_name) if file_name else _("The file")
    return _("%(file)s cannot be used: %(faults)s") % {
        "file": name,
        "faults": "".join(f"\n• {line}" for line in lines) if len(lines) > 1 else lines[0],
    }


def warnings_about_pack(warnings: Sequence[Placed]) -> str:
    """Words the first few warnings, and says how many more there are."""
    lines = [_worded(each) for each in warnings[:FAULTS_SHOWN]]
    if (more := len(warnings) - FAULTS_SHOWN) > 0:
        lines.append(ngettext("and %(count)s more warning", "and %(count)s more warnings", more) % {"count": more})
    return _("The pack is in use, but look at this:") + "".join(f"\n• {line}" for line in lines)
