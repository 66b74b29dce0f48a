import pytest

from app.tables.seats.shown_names import isolated, shortened, shown_names

PERSIAN, HINDI, FAMILY = "علی\u200cپور", "दिल्ली", "👩\u200d👩\u200d👧"


@pytest.mark.parametrize("blank", ["\u3164", "\u2800", "\u115f\u1160", "\uffa0", "\ufe0f", "\u034f", "\u0301"])
def test_a_name_that_draws_nothing_shows_as_its_seat(blank):
    assert shown_names(("Ann", blank, blank)) == ("Ann", "#2", "#3")


@pytest.mark.parametrize("twin", ["Ann", "ann", "An\u200bn", "Ann\u3164", "\uff21nn", "\u0410nn", "A\u00adnn"])
def test_names_that_look_alike_get_their_seats_numbers(twin):
    assert shown_names(("Ann", "Bob", twin)) == ("Ann #1", "Bob", f"{twin} #3")


def test_a_typed_name_cannot_pass_for_a_numbered_one():
    assert shown_names(("Ann", "Ann", "Ann #2")) == ("Ann #1", "Ann #2", "Ann #2 #3")


def test_names_in_any_script_stay_whole_and_accents_tell_them_apart():
    assert shown_names((HINDI, FAMILY, "Zoe", "Zoë")) == (HINDI, FAMILY, "Zoe", "Zoë")
    assert shown_names((PERSIAN,)) == (f"\u2068{PERSIAN}\u2069",)
    assert shown_names((PERSIAN, PERSIAN))[1] == f"\u2068{PERSIAN}\u2069 #2"


def test_a_name_is_cut_between_whole_characters_and_keeps_its_number_and_its_direction():
    assert shortened(FAMILY * 5, 3) == f"{FAMILY * 2}…"
    assert shortened("Bartholomew #2", 8) == "Barth…#2"
    assert shortened(isolated("אברהם"), 3) == isolated("אב…")
