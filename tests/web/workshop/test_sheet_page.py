"""A draft's cards go out as a spreadsheet, and come back after a preview."""

import csv
import io
import re

from tests.drafts import DraftPages, plain


def upload(draft, data, name="cards.csv"):
    return draft.http.post(f"{draft.path}/spreadsheet", files={"file": (name, data)}, follow_redirects=True)


def rows_of(draft):
    return list(csv.DictReader(io.StringIO(draft.page("/cards.csv").lstrip("\ufeff"))))


def as_csv(rows):
    writer = csv.DictWriter(text := io.StringIO(), rows[0], restval="")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode()


def key_in(preview):
    return re.search(r'name="preview" value="(\w+)"', preview.text)[1]


def test_the_preview_changes_nothing_and_confirming_makes_its_changes_as_one_step(server):
    draft = DraftPages(server)
    before, rows = draft.text, rows_of(draft)
    rows[0] |= {"cost": "+7", "notes": "dearer"}
    gone = rows.pop()
    preview = upload(draft, as_csv([*rows, rows[1] | {"id": "new", "name": "<Huts>"}]))
    words = plain(preview.text)
    assert f"1 Added 1 Changed 1 Removed {len(rows) - 1} Unchanged" in words
    assert re.search(r"These columns are ignored: \w+ \(notes\)", words)
    assert re.search(rf"cost \w+ → 7 Added <Huts>.* Removed {gone['name']}", words)
    assert draft.text == before
    for _tap in range(2):
        draft.do("/spreadsheet/apply", version=0, preview=key_in(preview))
    cards = draft.tables["card"]
    assert (cards[0]["cost"], cards[-1]["name"], len(cards), draft.version) == (7, "<Huts>", len(rows) + 1, 1)
    assert draft.button("undo") == "Undo Import cards.csv"
    draft.change("/undo")
    assert draft.text == before


def test_a_round_trip_changes_nothing_and_an_outdated_preview_is_never_applied(server):
    draft = DraftPages(server)
    same = upload(draft, draft.http.get(f"{draft.path}/cards.xlsx").content, "mine.xlsx")
    assert "mine.xlsx would change nothing" in plain(same.text)
    assert draft.http.get(f"{draft.path}/cards.csv", headers={"Accept-Language": "de"}).text.count("id;name") == 1
    shorter = upload(draft, as_csv(rows_of(draft)[:5]))
    assert "The draft will then have" in shorter.text
    assert draft.post("/spreadsheet/apply", version=0, preview=key_in(same)).status_code == 409
    draft.change("/rename", name="Meanwhile")
    assert draft.post("/spreadsheet/apply", version=1, preview=key_in(shorter)).status_code == 409
    assert ("out of date" in draft.http.get(shorter.url.raw_path.decode()).text, draft.version) == (True, 1)


def test_every_fault_of_a_sheet_is_listed(server):
    draft = DraftPages(server)
    rows = [row | {"cost": "dear"} for row in rows_of(draft)]
    refused = upload(draft, as_csv(rows))
    assert (refused.status_code, refused.text.count("“dear”"), draft.version) == (422, len(rows), 0)
