"""Cards go out as a spreadsheet and come back, however people save and type it."""

import csv
import io
import pickle
import zipfile
from datetime import date
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook
from typer.testing import CliRunner

from app.cli import cli
from app.packs.editing import PackEditor, tables_in
from app.packs.faults import MOST_FAULTS, FileError
from app.packs.reading import standard_text
from app.packs.schema import CardTable, ConditionTable
from app.packs.spreadsheets.columns import COLUMNS
from app.packs.spreadsheets.exporting import export_cards
from app.packs.spreadsheets.importing import import_cards

SAMPLES = Path(__file__).parent / "samples"
PACK = (SAMPLES / "cards.toml").read_text(encoding="utf-8")
FORMATS = pytest.mark.parametrize("kind", ["csv", "xlsx"])
HEADERS = ["id", "name", "stage", "kind", "power", "reward_money"]
SHOP = ["shop", "Shop", 1, "commercial", -2, 2]
SHOP_FIELDS = {
    "id": "shop",
    "name": "Shop",
    "stage": 1,
    "kind": "commercial",
    "effects": {"power": -2},
    "reward": {"money": 2},
}


def as_csv(*rows, separator=",", encoding="utf-8"):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def workbook(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def with_sheet_xml(change):
    copy = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(saved(workbook(HEADERS, SHOP)))) as old,
        zipfile.ZipFile(copy, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name.endswith("sheet1.xml") else old.read(name))
    return copy.getvalue()


def with_rows(xml):
    return with_sheet_xml(lambda sheet: sheet.replace(b"</sheetData>", xml + b"</sheetData>"))


def shop_with(**cells):
    row = dict(zip(HEADERS, SHOP, strict=True)) | cells
    return as_csv(row, row.values())


def exported_rows(text):
    return list(csv.reader(io.StringIO(export_cards(text, "csv").decode("utf-8-sig"))))


def cards_in(data):
    return tables_in(import_cards("", data).text)["card"]


def faults_in(data, text=PACK):
    with pytest.raises(FileError) as caught:
        import_cards(text, data)
    return str(caught.value).split("\n")


def test_the_columns_hold_every_field_of_a_card():
    assert [column.header for column in COLUMNS[:5]] == ["id", "name", "stage", "kind", "cost"]
    assert {column.keys[0] for column in COLUMNS} == set(CardTable.model_fields)
    assert {column.keys[1] for column in COLUMNS if column.keys[0] == "condition"} == set(ConditionTable.model_fields)


@FORMATS
@pytest.mark.parametrize("text", [standard_text(), PACK, PACK.replace("\n", "\r\n"), "card = []"], ids=range(4))
def test_a_round_trip_changes_nothing(text, kind):
    result = import_cards(text, export_cards(text, kind))
    assert result.text == text
    assert not any([result.added, result.changed, result.removed, result.ignored_columns, result.missing_columns])


@FORMATS
def test_a_sheet_alone_is_enough_to_make_the_same_cards(kind):
    made = cards_in(export_cards(standard_text(), kind))
    assert list(map(CardTable.model_validate, made)) == list(
        map(CardTable.model_validate, tables_in(standard_text())["card"])
    )


@pytest.mark.parametrize("name", ["libreoffice.xlsx", "libreoffice.csv"])
def test_a_sheet_that_libreoffice_saved_comes_back_the_same(name):
    assert import_cards(PACK, (SAMPLES / name).read_bytes()).text == PACK


@FORMATS
def test_a_drafts_faulty_cards_survive_a_round_trip_and_can_be_put_right(kind):
    text = '[[card]]\nid = "a"\nname = "A"\nstage = 7\nshape = 3\ncondition.tracks = 1\n\n[[card]]\nname = "B"\n'
    assert import_cards(text, export_cards(text, kind)).text == text
    assert tables_in(import_cards(text, shop_with(id="a")).text)["card"] == [SHOP_FIELDS | {"id": "a"}]


@FORMATS
def test_a_name_that_looks_like_a_formula_or_a_number_stays_text(kind):
    names = ["=1+1", "+A1", "-5", "@SUM(A1)", "'=1", "''+", "'t Hoekje", "#N/A", "007", "1984", "TRUE", "May 1", "-"]
    editor = PackEditor("")
    editor.arrange("card", [SHOP_FIELDS | {"id": f"c{at}", "name": name} for at, name in enumerate(names)])
    data = export_cards(editor.text, kind)
    assert [card["name"] for card in cards_in(data)] == names
    if kind == "xlsx":
        assert {cell.data_type for cell in load_workbook(io.BytesIO(data)).active["B"]} == {"s"}
    else:
        assert [row[1] for row in exported_rows(editor.text)[1:] if row[1][0] != "'"] == ["1984"]


def test_the_files_are_ready_for_a_spreadsheet_program():
    assert export_cards(PACK, "csv", separator=";").startswith(b"\xef\xbb\xbfid;name;")
    cards, explained = load_workbook(io.BytesIO(export_cards(PACK, "xlsx", str))).worksheets
    assert cards.freeze_panes == "C2"
    assert cards.column_dimensions["A"].number_format == "@"
    lists = {str(each.sqref): each.formula1 for each in cards.data_validations.dataValidation}
    assert lists["D2:D401"] == '"residential,commercial,industrial,utility,service"'
    assert [cell.value for cell in explained["A"][1 : len(COLUMNS) + 1]] == [cell.value for cell in cards[1]]


def test_the_changes_are_listed_and_only_they_are_made():
    headers, first, second, third, _fourth = exported_rows(PACK)
    third[headers.index("needs_tracks")] = "happiness 6 to 10"
    third[headers.index("cost")] = "2"
    new = [dict(zip(HEADERS, SHOP, strict=True)).get(header, "") for header in headers]
    result = import_cards(PACK, as_csv([*headers, "Notes"], first, second, [*third, "cheap", "?"], new))
    assert [card.id for card in result.added + result.changed + result.removed] == ["shop", "1-3", "may-1"]
    assert result.changed[0].differences == (
        ("cost", "", 2),
        (
            "needs_tracks",
            "happiness >= 6 and happiness <= 9 and employment <= -1",
            "happiness >= 6 and happiness <= 10",
        ),
    )
    assert (result.unchanged, result.is_reordered, result.ignored_columns) == (2, False, ("AE (Notes)", "AF"))
    assert result.text.startswith(PACK[: PACK.index('ID = "1-3"')])
    assert "happiness = { min = 6, max = 10 } # a narrow band" in result.text


def test_sorted_rows_take_their_comments_along():
    headers, *rows = exported_rows(PACK)
    result = import_cards(PACK, as_csv(headers, *rows[::-1]))
    assert (result.unchanged, result.is_reordered) == (4, True)
    assert tables_in(result.text)["card"] == tables_in(PACK)["card"][::-1]
    assert '# The first card.\n[[card]] # known\nid = "007"' in result.text


@pytest.mark.parametrize(
    "data",
    [
        as_csv(HEADERS, SHOP, separator=";", encoding="utf-8-sig"),
        as_csv(HEADERS, SHOP, separator="\t", encoding="utf-16"),
        b"sep=;\r" + as_csv(HEADERS, SHOP, separator=";").replace(b"\n", b""),
        as_csv(["My box; name, kind"], [], HEADERS[::-1], ["", " "], SHOP[::-1], HEADERS[::-1], []),
        as_csv([" ID", "Name ", "STAGE", "Kind", "Power", "Reward money", "notes"], [*SHOP, "#N/A"], [""] * 6 + ["x"]),
        shop_with(stage="I", kind=" Commercial", power="−2", reward_money="+2"),
        shop_with(stage="Ⅰ", power="-2,0", reward_money="2.0", crime="0", cost="-", needs_industrial=0),  # noqa: RUF001
        shop_with(stage="\uff11", power="\uff0d\uff12", reward_money="'+2", reward_crime=0),
        saved(workbook([None, "My box"], [], [None, *HEADERS], [None, *SHOP[:4], -1.9999999999999998, "2"])),
        with_sheet_xml(lambda xml: xml.replace(b"<v>-2</v>", b"<f>1-3</f><v>-2</v>")),
        with_sheet_xml(lambda xml: xml.replace(b'ref="A1:F2"', b'ref="A1:XFD1048576"')),
        with_sheet_xml(lambda xml: xml.replace(b'ref="A1:F2"', b'ref="A1"')),
        with_rows(b'<row r="1048576"><c r="XFD1048576"/></row>'),
    ],
    ids=lambda _: "",
)
def test_a_sheet_as_people_save_it_gives_the_same_card(data):
    assert cards_in(data) == [SHOP_FIELDS]


@pytest.mark.parametrize(
    ("cells", "condition"),
    [
        ({"needs_services": "Health, parks + FIRE、police"}, {"services": ["health", "parks", "fire", "police"]}),
        ({"needs_tracks": "Happiness 6+; crime ≤ 1"}, {"tracks": {"happiness": {"min": 6}, "crime": {"max": 1}}}),
        ({"needs_tracks": "employment -3 to −1"}, {"tracks": {"employment": {"min": -3, "max": -1}}}),
        ({"needs_tracks": "traffic 1-3"}, {"tracks": {"traffic": {"min": 1, "max": 3}}}),
        ({"needs_tracks": "power>0 & power max 4"}, {"tracks": {"power": {"min": 1, "max": 4}}}),
        ({"needs_tracks": "crime = 0"}, {"tracks": {"crime": {"min": 0, "max": 0}}}),
    ],
)
def test_a_condition_is_read_as_people_type_it(cells, condition):
    assert cards_in(shop_with(**cells))[0]["condition"] == condition


@pytest.mark.parametrize("shape", ["####/#...", "XXXX\nx...", "# # # # / #…"])
def test_a_shape_is_read_as_people_type_it(shape):
    assert cards_in(shop_with(kind="service", service="Fire", shape=shape, reward_money=0))[0]["shape"] == "####/#..."


@pytest.mark.parametrize(
    ("cells", "fault"),
    [
        ({"power": "1.000"}, "row 2, column E (power): a whole number belongs here, not “1.000”"),
        ({"power": "2,5"}, "row 2, column E (power): a whole number belongs here, not “2,5”"),
        ({"power": "#NV"}, "row 2, column E (power): it shows the error #NV."),
        ({"stage": 4}, "row 2, column C (stage): it must be 3 or less, not 4"),
        ({"name": ""}, "row 2, column B (name): it is empty"),
        ({"id": "1.00E+03"}, "row 2, column A (id): an id is made of"),
        ({"kind": "comercial"}, "row 2, column D (kind): “comercial” is not known here. Did you mean “commercial”?"),
        ({"reward_money": ""}, 'row 2, column F (reward_money): with kind = "commercial", it needs reward'),
        ({"kind": "service"}, 'row 2, column service: with kind = "service", it needs service'),
        ({"shape": "#.#"}, "row 2, column G (shape): a shape is one piece"),
        ({"needs_tracks": "happiness 6"}, "row 2, column G (needs_tracks): “happiness 6” does not have the right form"),
        ({"needs_tracks": "crime 3-1"}, "row 2, column G (needs_tracks): its min is above its max"),
        (
            {"needs_tracks": "crime<2, crime<3"},
            "row 2, column G (needs_tracks): it has two values for the max of crime",
        ),
        ({"polution": 1}, "row 1, column G (polution): this header is nearly “pollution”."),
        ({"Cost (money)": 1}, "row 1, column G (Cost (money)): this header is nearly “cost”."),
        ({"powers": 1}, "row 1, column G (powers): this header is nearly “power”."),
        ({"POWER": 1}, "row 1, column G (POWER): an earlier column has this header too."),
    ],
)
def test_a_fault_names_its_row_its_column_and_its_cause(cells, fault):
    [found] = faults_in(shop_with(**cells))
    assert found.startswith(fault)


def test_all_faults_are_reported_together():
    book = workbook(
        [*HEADERS, "polution"],
        SHOP,
        ["SHOP", date(2026, 3, 1), 9, "commercial", "=1+1", "#DIV/0!", "x"],
        ["Stage II"],
        ["mayor", *SHOP[1:]],
    )
    expected = [
        "row 1, column G (polution): this header is nearly",
        "row 3, column A (id): row 2 has the id shop too",
        "row 3, column B (name): it has been turned into a date",
        "row 3, column C (stage): it must be 3 or less",
        "row 3, column E (power): its formula has no saved value",
        "row 3, column F (reward_money): it shows the error #DIV/0!",
        "row 3, column G (pollution): a whole number belongs here",
        "row 4: it holds only “Stage II”",
        "row 5, column A (id): a special card or a Big Tile has the id mayor too",
    ]
    found = faults_in(saved(book), '[[special]]\nid = "Mayor"')
    assert [line[: len(start)] for line, start in zip(found, expected, strict=True)] == expected
    assert len(faults_in(as_csv(HEADERS, *[SHOP] * 50))) == MOST_FAULTS


def test_a_fault_is_translated_with_its_place_and_can_come_from_a_worker():
    with pytest.raises(FileError) as caught:
        import_cards("", shop_with(stage=4))
    [fault] = pickle.loads(pickle.dumps(caught.value)).faults
    assert fault.worded(lambda text: f"<{text}>") == "<row 2, column C (stage)>: <it must be 3 or less, not 4>"


def test_hidden_rows_are_read_and_a_cell_that_is_merged_downwards_holds_for_each_row():
    book = workbook(["My box"], HEADERS, SHOP, ["other", "Shop", None, *SHOP[3:]])
    book.active.merge_cells("A1:F1")
    book.active.merge_cells("C3:C4")
    book.active.row_dimensions[3].hidden = book.active.column_dimensions["E"].hidden = True
    assert cards_in(saved(book)) == [SHOP_FIELDS, SHOP_FIELDS | {"id": "other"}]
    book.active.merge_cells("E4:F4")
    assert faults_in(saved(book))[0].startswith("row 4, column E (power): it is merged across columns")


def test_the_sheet_with_the_cards_is_found_and_two_are_refused():
    book = workbook(HEADERS, SHOP)
    book.create_sheet("Totals", 0).append(["stage", "kind", "cost"])
    assert import_cards("", saved(book)).sheet == "Sheet"
    copy = book.copy_worksheet(book["Sheet"])
    assert faults_in(saved(book))[0].startswith("more than one sheet has cards: Sheet, Sheet Copy.")
    copy.sheet_state = "hidden"
    assert cards_in(saved(book)) == [SHOP_FIELDS]


def ods():
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("content.xml", "")
    return file.getvalue()


REFUSED = {
    "the file is empty": lambda: b"",
    "no row of headers": lambda: as_csv(SHOP),
    "row 1: it has no column “stage”": lambda: as_csv(["id", "name", "kind"]),
    "no cards below its headers": lambda: as_csv(HEADERS),
    "line 2 is not Unicode text. Save it as CSV UTF-8 or XLSX": lambda: as_csv(HEADERS, ["é"], encoding="cp1252"),
    'row 2: a cell that begins with "': lambda: b'id,name,stage,kind\na,"Big,1,utility\nb,B,1,utility\n',
    "it is not a spreadsheet": lambda: b"\x89PNG\r\n\x1a\n\0\0\0\r",
    "its format is XLS.": lambda: b"\xd0\xcf\x11\xe0" + "Workbook".encode("utf-16-le"),
    "protected with a password": lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"),
    "its format is ODS.": ods,
    "it is damaged, or": lambda: saved(workbook(HEADERS, SHOP))[:-100],
    "it is damaged": lambda: with_sheet_xml(lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml),
    "the file is larger than 2 MB": lambda: b"," * (2**21 + 1),
    "unpacked, it is larger than 8 MB": lambda: with_rows(b" " * 2**23),
    "far more than a list of cards needs": lambda: with_rows(b"<row/>" * 10**6),
    "at most 5000 rows": lambda: with_rows(b'<row r="1048576"><c r="A1048576"><v>1</v></c></row>'),
    "at most 5000 rows, empty ones included": lambda: shop_with() + b"\n" * 10**6,
    "row 2: a sheet has at most 200 columns": lambda: as_csv(HEADERS, [*SHOP, *"x" * 200]),
    "row 2, column G: a cell holds at most 2000 characters": lambda: shop_with(notes="x" * 2001),
    "at most 400 cards, and this sheet has 401": lambda: as_csv(HEADERS, *[SHOP] * 401),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_be_used_is_explained(cause):
    [found] = faults_in(REFUSED[cause]())
    assert cause in found


def test_a_removed_card_that_a_commission_names_is_explained():
    text = PACK + '\n[[commission]]\nname = "Dark days"\nexchange = ["parks", "1E3"]\n'
    [needed] = import_cards(text, shop_with()).still_needed
    assert needed.worded().startswith("the sheet has no card 1E3, which the commission “Dark days” starts with.")
    assert import_cards(text, shop_with(id="1e3")).still_needed == ()


def skyline(*arguments, code=0):
    result = CliRunner().invoke(cli, ["pack", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.output


def test_the_commands_make_a_round_trip_and_replace_a_file_only_when_forced(tmp_path):
    base, sheet, file = tmp_path / "base.toml", tmp_path / "cards.XLSX", tmp_path / "mine.toml"
    base.write_bytes(standard_text().replace("\n", "\r\n").encode("utf-8-sig"))
    skyline("export-cards", sheet, "--pack", base)
    assert "0 added, 0 changed, 0 removed" in skyline("import-cards", sheet, file, "--pack", base)
    assert "exists already" in skyline("import-cards", sheet, file, code=1)
    assert file.read_bytes() == base.read_bytes()
    assert "exists already" in skyline("export-cards", sheet, code=1)
    assert "must end in .xlsx or .csv" in skyline("export-cards", tmp_path / "cards.ods", code=1)


def test_the_command_prints_the_changes_and_writes_nothing_on_a_fault(tmp_path):
    sheet, file = tmp_path / "cards.csv", tmp_path / "mine.toml"
    for data, cause in ((shop_with(stage=4), "row 2, column C"), (shop_with(), "the pack cannot be played")):
        sheet.write_bytes(data)
        assert cause in skyline("import-cards", sheet, file, code=1)
        assert not file.exists()
    headers, first, *rest = exported_rows(standard_text())
    sheet.write_bytes(as_csv([*headers, "notes"], [first[0], "Huts", *first[2:]], *rest))
    printed = skyline("import-cards", sheet, file)
    assert "ignored columns: AE (notes)" in printed
    assert f"Changed {first[0]} (Huts)\n  name: {first[1]} -> Huts\n" in printed
    assert file.read_text(encoding="utf-8") == standard_text().replace(f'name = "{first[1]}"', 'name = "Huts"', 1)
