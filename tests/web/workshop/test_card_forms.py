"""Adding, changing, duplicating and removing a draft's cards."""

import json
import re

from app.packs.drafting import empty_deck
from tests.card_forms import form_on
from tests.drafts import DraftPages, member_of_a_group_with, plain

LOFTS = {"name": "Lofts", "stage": "2", "kind": "residential", "effects.water": "−1", "reward.money": "+2"}
STORED = {
    "id": "lofts",
    "name": "Lofts",
    "stage": 2,
    "kind": "residential",
    "effects": {"water": -1},
    "reward": {"money": 2},
}
BROKEN = """
[[card]]
name = 7
stage = [9]
kind = { a = 1 }
effects = "many"
condition = { services = 3, tracks = { crime = 2 } }
shape = 1979-05-27

[[card]]
id = "pond"
name = "Pond"
stage = 1
kind = "service"
service = "parks"
shape = "##"
cots = 2
reward = { money = 1 }

[[special]]
kind = "role"
art = ["x"]
clauses = [
  3, { at = [] }, { at = "overtime" }, { at = "price", of = "role", by = "x", gain = 1 }, { at = "once", gain = 2 },
]

[[special]]
clauses = "none"
"""


def preview(draft, path, **values):
    markup = draft.http.get(f"{draft.path}{path}/preview", params=values).raise_for_status().text
    return markup, json.loads(re.search("data-notes='(.*?)'", markup)[1])


def test_a_card_is_added_changed_duplicated_and_removed_in_one_step_each(server):
    draft = DraftPages(server, start="empty")
    assert "Added Lofts. That makes 1 card." in plain(draft.change("/cards/new", **LOFTS).text)
    assert draft.tables["card"] == [STORED]
    blank = form_on(draft.page("/cards/new"))
    assert {name: each for name, each in blank.items() if any(each)} == {"stage": ["2"], "kind": ["residential"]}

    form = form_on(draft.page("/cards/0"))
    draft.change("/cards/0", **form)
    assert draft.version == 1
    draft.change("/cards/0", **form | {"name": "Attics"})
    assert draft.tables["card"] == [STORED | {"name": "Attics"}]
    assert draft.button("undo") == "Undo Change Attics"

    assert draft.change("/cards/0/duplicate").headers["location"].endswith("/cards/1#field-name")
    draft.change("/cards/1/duplicate")
    draft.change("/cards/0", **form | {"name": "Attics", "id": ""})
    draft.change("/cards/1/remove")
    assert [card["id"] for card in draft.tables["card"]] == ["attics", "lofts-3"]
    draft.change("/undo")
    assert len(draft.tables["card"]) == 3
    for path in ("/cards/3", "/cards/-1", "/cards/3/remove", "/specials/0/duplicate"):
        assert draft.post(path, version=draft.version).status_code == 404

    member = member_of_a_group_with(draft).page("/cards/0")
    assert re.search(r'class="sections"\s+disabled', member)
    assert "/duplicate" not in member


def test_a_card_that_is_sent_again_is_added_once_but_its_twin_is_added(server):
    draft = DraftPages(server, start="empty")
    for version in (0, 0, 1):
        assert "Added Lofts. That makes 1 card." in plain(
            draft.do("/cards/new", version=version, sent_at=0, **LOFTS).text
        )
    draft.change("/cards/new", sent_at=1, **LOFTS)
    assert [card["id"] for card in draft.tables["card"]] == ["lofts", "lofts-2"]
    big_tile = draft.tables["big_tiles"]["tile"][0]["id"]
    draft.change("/cards/new", **LOFTS | {"name": big_tile})
    assert draft.tables["card"][-1]["id"] == f"{big_tile}-2"


def test_a_faulty_card_is_kept_as_typed_and_each_fault_is_at_its_field(server):
    draft = DraftPages(server, start="empty")
    typed = {"name": "<b>'Pond'", "id": "a b", "stage": 1, "kind": "service", "cost": "two", "effects.crime": "-1"}
    markup, notes = preview(draft, "/cards", **typed)
    assert "&lt;b&gt;&#39;Pond&#39;" in markup
    assert "Crime −1" in plain(markup)
    assert notes["missing"] == ["field-service", "field-shape"]
    assert [each["field"] for each in notes["faults"]] == ["field-id", "field-cost"]
    assert notes["faults"][1]["text"] == "A whole number belongs here, not “two”"
    assert "Added <b>'Pond', with a fault. Still needed: Service and Shape." in plain(
        draft.change("/cards/new", **typed).text
    )
    assert form_on(draft.page("/cards/0"))["cost"] == ["two"]

    draft.change("/cards/new", **(long := LOFTS | {"effects.water": "-40"}))
    [warning] = preview(draft, "/cards", index=1, **long)[1]["faults"]
    assert (warning["field"], warning["isWarning"]) == ("field-effects-water", True)
    assert preview(draft, "/cards", id="LOFTS", **LOFTS)[1]["faults"][0]["text"] == "Another card has the id LOFTS"
    news = {"kind": "news", "clauses.0.at": "score", "clauses.1.at": "once", "clauses.1.gain.money": 1}
    assert "field-clauses-0-by" in preview(draft, "/specials", **news)[1]["missing"]
    assert preview(draft, "/specials", **news | {"clauses.0.by": 1})[1]["faults"][0]["field"] == "field-clauses-1"


def test_a_form_opens_on_any_broken_card_and_saving_drops_what_it_cannot_show(server):
    draft = DraftPages(server, empty_deck().replace("card = []\n", "") + BROKEN)
    assert "Did you mean “cost”?" in plain(draft.page("/cards/1").split('id="leftovers"')[1])
    for path in ("/cards/0", "/cards/1", "/specials/0", "/specials/1"):
        draft.change(path, **form_on(draft.page(path)))
        assert 'id="leftovers"' not in draft.page(path)
    assert draft.tables["card"][1].keys() == {"id", "name", "stage", "kind", "service", "shape"}
    assert draft.tables["special"][0]["clauses"] == [{"at": "price", "by": "x"}, {"at": "once"}]
