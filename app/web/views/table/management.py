"""The management board: the skyline, the treasury and the tracks."""

from markupsafe import Markup

from app.rules.state import Public
from app.rules.tracks import NUISANCES, UTILITIES, Track, Tracks
from app.web.templating import cached_macro
from app.web.views.table.goals import goal_figures

BOARD_ORDER = (Track.HAPPINESS, *UTILITIES, Track.EMPLOYMENT, *NUISANCES)
GLANCE_ORDER = ("skyline", "money", *(track.key for track in BOARD_ORDER))
_TRACK_PARTS = {f"track-{track.key}": track for track in BOARD_ORDER}


def management(public: Public) -> dict[str, Markup]:
    """The parts of the management board."""
    pieces = "macros/tracks.html"
    parts = {
        "skyline": cached_macro(pieces, "total", "skyline", public.skyline),
        "money": cached_macro(pieces, "total", "money", public.treasury),
        "towers": cached_macro(pieces, "towers", public.skyline, public.winning_score),
    }
    for name, track in _TRACK_PARTS.items():
        parts[name] = cached_macro(pieces, "track_row", track, public.tracks[track], public.limits[track])
    return parts


def figures_after(after: Public) -> dict[str, int]:
    """Where a previewed move would leave the markers, and a commission's goals."""
    return figures_of(after.tracks, after.treasury, after.skyline) | goal_figures(after)


def figures_of(tracks: Tracks, treasury: int, skyline: int) -> dict[str, int]:
    """Where the markers would stand, by the keys that the management board uses."""
    return {**tracks._asdict(), "money": treasury, "skyline": skyline}
