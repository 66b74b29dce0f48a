"""What a workbook's second sheet says about the columns. `_` translates it into the reader's language."""

from app.packs.faults import Translate
from app.packs.spreadsheets.columns import COLUMNS


def explanations(_: Translate) -> dict[str, str]:
    """The explanation of each column, by its header."""
    by_keys = {
        "id": _("A short word or number that no other card has, made of a to z, digits, - and _."),
        "name": _("The name on the card, of at most 40 characters."),
        "stage": _("1, 2 or 3. You can also type I, II or III."),
        "kind": _("One of %(choices)s. The first three are zones."),
        "cost": _("The money that the card costs."),
        "effects": _("The steps that the card moves this marker (%(key)s), such as 2 or -1."),
        "service": _("Only for a service: one of %(choices)s."),
        "utility": _("Only for a utility: one of %(choices)s."),
        "shape": _(
            "The tile of a service or a utility. # or x is a cell, a dot is a gap, and / starts the next row. "
            "For example, ##/#. is a corner of three cells."
        ),
        "services": _(
            "The services that must reach a zone for its reward: any of %(choices)s. For example: health and parks"
        ),
        "zones": _("How many zones of this kind (%(key)s) a zone needs in its district for its reward."),
        "tracks": _(
            "Where markers must stand for a zone’s reward. For example: happiness >= 6, or: happiness 6+ and crime <= 1"
        ),
        "reward": _("What a zone’s reward pays (%(key)s), if all its needs are met. Every zone has a reward."),
    }
    return {
        column.header: by_keys[column.keys[column.keys[0] == "condition"]]
        % {"key": column.keys[-1], "choices": ", ".join(map(str, column.choices))}
        for column in COLUMNS
    }


def advice(_: Translate) -> list[str]:
    return [
        _("Each row is one card. For two copies of a card, fill in two rows with different ids."),
        _("Leave a cell empty where the card has nothing. A card whose row is deleted is removed from the pack."),
        _("You can sort the rows, move the columns, and add columns for your own notes. Notes are not imported."),
    ]
