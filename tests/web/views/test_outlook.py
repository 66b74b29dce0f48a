"""What the forecast promises."""

from app.rules.dead_ends import dead_ends
from app.web.templating import macro
from app.web.views.table.outlook import outlook
from tests.rules.test_dead_ends import ISLAND, last


def said(in_force):
    public = last(ISLAND, in_force, skyline=40).public
    return macro("macros/outlook.html", "outlook")(outlook(public, dead_ends(public)))


def test_a_win_is_not_promised_while_a_flood_warning_closes_an_island():
    assert "That would win" in said("")
    assert "That would win" not in said("flood-warning")
    assert "It cannot end: District 2 cannot get its tiles." in said("flood-warning")


def test_a_win_is_promised_if_the_mayor_can_end_the_game_without_the_island():
    assert "That would win" in said("mayor flood-warning")
