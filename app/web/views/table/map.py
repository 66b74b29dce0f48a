"""The part of the map that is in view."""

from app.rules.developing import frontier
from app.rules.state import Phase, Public
from app.web.art.terrain import Frame, frame_of


def map_frame(public: Public) -> Frame:
    """The developed boards, and those on offer while one is chosen."""
    city = public.city
    offered = frontier(city) if public.phase is Phase.DEVELOP else []
    return frame_of([*offered, *(plot for plot in city.plots if plot.developed)] or city.plots)
