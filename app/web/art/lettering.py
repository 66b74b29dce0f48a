"""Text in a drawing."""

import unicodedata


def size_to_fit(text: str, width: int, largest: int) -> int:
    """A font size at which the text fits the width on one line. SVG does not wrap, so this errs on the small side."""
    ems = sum(
        1.1 if char in "WMmw@%" or unicodedata.east_asian_width(char) in "WF" else 0.74 if char.isupper() else 0.58
        for char in text
    )
    return min(largest, int(width / max(1.0, ems)))
