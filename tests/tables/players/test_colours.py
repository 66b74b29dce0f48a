import re

from app.store.players import Player
from app.store.records import Seat
from app.tables.players.colours import COLOURS, seat_colours
from app.web.templating import STATIC


def colours(seats, **chosen):
    """`seats` gives each seat's name and its holders, who are known by their names."""
    players = {name: Player(name, name, colour) for name, colour in chosen.items()}
    return seat_colours([Seat(name, name, frozenset(holders.split())) for name, holders in seats.items()], players)


def test_seats_of_players_without_a_colour_and_of_bots_get_the_first_colours():
    assert colours({"Ann": "Ann", "Bob": "Bob", "Bot": ""}, Ann=None) == COLOURS[:3]


def test_the_earlier_seat_wins_a_tie_and_the_later_takes_nobodys_colour():
    seats = {"Ann": "Ann", "Bob": "Bob", "Cy": "Cy"}
    assert colours(seats, Ann="blue", Bob="blue", Cy="teal") == ("blue", "pink", "teal")


def test_a_player_with_several_seats_has_their_colour_on_the_one_with_their_name():
    assert colours({"Bob": "Ann", "Ann": "Ann"}, Ann="green") == ("violet", "green")
    assert colours({"Bob": "Ann", "Cy": "Ann"}, Ann="green") == ("green", "teal")


def test_taking_a_friends_seat_as_well_changes_no_colour():
    assert colours({"Ann": "Ann", "Bobby": "Ann Bob"}, Ann="green", Bob="blue") == ("green", "blue")


def luminance(colour):
    channels = [int(colour[at : at + 2], 16) / 255 for at in (0, 2, 4)]
    linear = [each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels]
    return sum(each * weight for each, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


def test_each_colour_carries_white_text_and_stands_out_from_a_dark_panel():
    sheet = (STATIC / "css" / "base.css").read_text(encoding="utf-8")
    shades = dict(re.findall(r"\.colour-(\w+) \{\s*--seat: #(\w{6})", sheet))
    panel = luminance(re.search(r"--panel: .*--dark, #(\w{6})", sheet)[1])
    assert tuple(shades) == COLOURS
    for shade in map(luminance, shades.values()):
        assert 1.05 / (shade + 0.05) >= 4.5
        assert (shade + 0.05) / (panel + 0.05) >= 3
