"""Why a pack or an export cannot be used."""

from app.packs.faults import FileError, quoted
from app.tables.copies import DoesNotReplay
from app.web.language import _, ngettext
from app.web.wording.refusals import why_refused

FAULTS_SHOWN = 3


def why_unusable(error: FileError | DoesNotReplay, file_name: str | None = None) -> str:
    if isinstance(error, DoesNotReplay):
        figures = {"number": error.number, "rule": quoted(why_refused(error.refusal))}
        lines = [_("move %(number)s is against the rules: %(rule)s") % figures]
    else:
        lines = error.lines(_)
    if (more := len(lines) - FAULTS_SHOWN) > 0:
        lines[FAULTS_SHOWN:] = [
            ngettext("and %(count)s more fault", "and %(count)s more faults", more) % {"count": more}
        ]
    name = quoted(file_name) if file_name else _("The file")
    return _("%(file)s cannot be used: %(faults)s") % {
        "file": name,
        "faults": "".join(f"\n• {line}" for line in lines) if len(lines) > 1 else lines[0],
    }
