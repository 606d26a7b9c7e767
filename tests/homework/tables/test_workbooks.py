"""A workbook's cells keep their types."""

import datetime
import io
import random
import zipfile

import pytest

from support.tables import book_of, contents, read, saved_book, settled, workbook
from tutor.homework.tables.doubts import TableError

ROWS = [["x", "y"], [1.125, "a"], [0, "b"], [2.375, "b"], [3, "a"]]


def test_numbers_are_never_read_again_whatever_the_text_beside_them():
    rows = [["x", "y"], [1.125, "a"], ["1.125", "b"], ["0,5", "b"], ["2,5", "a"]]
    assert contents(read(workbook(rows)))["x"] == [1.125, 1125, 0.5, 2.5]


def test_dates_times_and_truths():
    rows = [
        [datetime.date(2026, 3, n), datetime.datetime(2026, 1, 1, n), datetime.time(n, 30),
         datetime.timedelta(hours=9 * n), 0.1 + 0.2 * n, n > 2]
        for n in (12, 1, 2, 3)
    ]  # fmt: skip
    found = contents(read(workbook([["When", "At", "Time", "Took", "x", "y"], *rows])))
    assert {name: values[0] for name, values in found.items()} == {
        "When": "2026-03-12", "At": "2026-01-01 12:00", "Time": "12:30", "Took": "108:00",
        "x": 2.5, "y": "TRUE",
    }  # fmt: skip


def test_the_first_visible_sheet_with_a_table_is_read():
    book = book_of([["z", "y"], [1, "a"], [2, "b"]], [["Read me"], ["first", "please"]], ROWS)
    book["S0"].sheet_state, book["S1"]["XFD1048576"] = "hidden", "far away"
    dataset = read(data := saved_book(book))
    assert len(dataset) == 4 and "“S2”" in dataset.remarks[0] and "“S0”" in dataset.remarks[1]
    assert list(contents(read(data, sheet="s0"))) == ["z", "y"]
    with pytest.raises(TableError, match="too far from A1"):
        read(data, sheet="2")


def test_hidden_rows_and_columns_are_read_and_remarked_on():
    book = book_of(ROWS)
    book["S0"].row_dimensions[3].hidden = book["S0"].column_dimensions["A"].hidden = True
    dataset = read(saved_book(book))
    assert len(dataset) == 4 and "row 3" in dataset.remarks[0] and "columns" in dataset.remarks[1]


def test_a_cell_merged_down_fills_its_rows():
    book = book_of([["Title"], ["x", "y"], ["p", "a"], [None, "b"], ["q", "b"]])
    book["S0"].merge_cells("A1:B1")
    book["S0"].merge_cells("A3:A4")
    dataset = read(saved_book(book))
    assert contents(dataset)["x"] == ["p", "p", "q"] and "row 4" in dataset.remarks[0]


@pytest.mark.parametrize("error", ["#N/A", "#DIV/0!", "#NAME?", "#VALUE!", "#NULL!"])
def test_an_error_cell_is_called_one(error):
    doubts, _, dataset = settled(workbook([*ROWS, [error, "a"]]))
    assert doubts[0].cause == f"“x” has the spreadsheet error {error} in row 6."
    assert len(dataset) == 4 and doubts[0].cause in dataset.remarks[0]


@pytest.mark.parametrize("number", [-5, -1e17, 1e9, 1e300])
@pytest.mark.parametrize("shown_as", ["yyyy-mm-dd", "mm-dd-yy", "[h]:mm:ss"])
def test_a_number_that_is_no_date_is_named(number, shown_as):
    book = book_of([*ROWS, [number, "a"]])
    book["S0"]["A6"].number_format = shown_as
    with pytest.raises(TableError, match="cell A6 is formatted as a date"):
        read(saved_book(book))


@pytest.mark.parametrize("shown_as", ['0.0 "days"', "#,##0;[Red]-#,##0", "0.00E+00", "General"])
def test_other_formats_are_no_dates(shown_as):
    book = book_of([*ROWS, [-5, "a"]])
    book["S0"]["A6"].number_format = shown_as
    assert contents(read(saved_book(book)))["x"][-1] == -5


def damaged(data, dice):
    """The workbook with one of its parts cut short, changed in one place, or missing."""
    source, out = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
    victim = dice.choice([name for name in source.namelist() if name.startswith("xl/")])
    with zipfile.ZipFile(out, "w") as archive:
        for name in source.namelist():
            part = source.read(name)
            at = dice.randrange(len(part))
            changed = part[:at] + dice.choice([b"9999999", b"-", b"<", b"x", b""]) + part[at + 1 :]
            if own := dice.choice([None, part[:at], *[changed] * 8]) if name == victim else part:
                archive.writestr(name, own)
    return out.getvalue()


def test_a_damaged_workbook_is_read_or_refused(capfd):
    data, refused = workbook([*ROWS, [datetime.date(2026, 1, 1), "a"]]), 0
    for seed in range(300):
        try:
            settled(damaged(data, random.Random(seed)))
        except TableError:
            refused += 1
    assert 0 < refused < 300 and capfd.readouterr().err == ""
