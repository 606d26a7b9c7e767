"""Tables as people save them."""

from fractions import Fraction
from itertools import permutations

import pytest

from support.tables import contents, read, workbook
from tutor.homework.tables.doubts import TableError
from tutor.homework.tables.options import Mark

HEADER = ["Pay", "Rate", "Café", "Left"]
ROWS = [
    ["125000", "0.12", "None", "Yes"],
    ["1200", "0.075", "Some", "No"],
    ["950.5", "0.5", "None", "No"],
    ["-30", "0.12", "Full", "Yes"],
]


def saved(rows=ROWS, header=HEADER, separator=",", ending="\n"):
    return ending.join(separator.join(row) for row in [header, *rows] if row is not None)


def with_column(index, *cells):
    return [[*row[:index], c, *row[index + 1 :]] for row, c in zip(ROWS, cells, strict=True)]


CLEAN = {
    "Pay": [125000, 1200, Fraction(1901, 2), -30],
    "Rate": [Fraction(3, 25), Fraction(3, 40), Fraction(1, 2), Fraction(3, 25)],
    "Café": ["None", "Some", "None", "Full"],
    "Left": ["Yes", "No", "No", "Yes"],
}
TYPED = [[float(pay), float(rate), *rest] for pay, rate, *rest in ROWS]
FORMS = {
    "commas": saved(),
    "semicolons": saved(separator=";"),
    "tabs": saved(separator="\t"),
    "padding": saved(separator=" ,  "),
    "byte-order mark and CRLF": "\ufeff" + saved(ending="\r\n") + "\r\n",
    "CR": saved(ending="\r"),
    "Windows": saved().encode("cp1252"),
    "Unicode text": saved(separator="\t").encode("utf-16"),
    "empty rows": "\n\n" + saved(ending="\n,,,\n\n"),
    "empty columns": saved([["", *row, ""] for row in ROWS], ["", *HEADER, ""]),
    "a title": "Homework 3, question 2\nDue Friday,,,\n\n" + saved(),
    "a hint for Excel": "sep=;\n" + saved(separator=";"),
    "a header repeated": saved([*ROWS[:2], HEADER, *ROWS[2:]]),
    "decimal commas": saved(separator=";").replace(".", ","),
    "quoted decimal commas": saved(with_column(1, '"0,12"', '"0,075"', '"0,5"', '"0,12"')),
    "money": saved(with_column(0, "125k", '"$1,200"', "$950.50", "($30)")),
    "euros": saved(with_column(0, "125.000 €", "1 200 €", "950,50 €", "−30 €"), separator=";"),
    "percentages": saved(with_column(1, "12%", "7.5 %", "50%", "12%")),
    "units": saved(with_column(0, "125000 kg", "1200 kg", "950.5kg", "-30 kg")),
    "a total and a source": saved([*ROWS, ["Total", "0.815", "", ""], ["Source: Ames", " 2020"]]),
    "a shuffled index": saved(
        [[n, *row] for n, row in zip("7302", ROWS, strict=True)], ["", *HEADER]
    ),
    "an index": saved([[str(n), *row] for n, row in enumerate(ROWS)], ["", *HEADER]),
    "spaces": saved(separator=" "),
    "spaces and tabs, with quotes": saved(separator=" \t ").replace("Some", '"Some"'),
    "spaces and decimal commas": saved(separator="  ").replace(".", ","),
    "spaces, under a title and a line": "Homework three\n"
    + saved([["-----"] * 4, *ROWS], separator="   "),
    "tabs under a title of four words": "Who left us early\n" + saved(separator="\t"),
    "a title with more commas": "Pay, rates, cafés, leavers, and more\n" + saved(),
    "a title with one comma fewer": "Pay, rates, leavers\n" + saved(),
    "R's console": "> head(staff)\n"
    + saved([[str(n), *row] for n, row in enumerate(ROWS, 1)], ["", *HEADER], separator="  "),
    "a code fence": f"```csv\n{saved()}\n```",
    "a row of groups above the header": "Money,,Habit,Class\n" + saved(),
    "full-width commas": saved(separator="，"),
    "bars": saved(separator=" | "),
    "Markdown": "| " + saved([["---", ":-:", "--:", "-"], *ROWS], separator=" | ", ending=" |\n| "),
    "Markdown in a handout": "# Exercise 3\n\nGrow a tree, by hand.\n\n"
    + saved([["---"] * 4, *ROWS], [f"**{name}**" for name in HEADER], separator="|")
    + "\n\nHand it in on Friday, please.",
    "ARFF": "% Leavers\n@RELATION staff\n@ATTRIBUTE Pay REAL\n@attribute Rate\tnumeric\n"
    "@attribute 'Café' {None, Some, Full}\n@attribute Left{Yes,No}\n\n@DATA\n% 4 rows\n"
    + saved(header=None, separator=", ").replace("Some", "'Some'")
    + " % the last",
    "R's write.table": saved(
        [[f'"{n}"', *x] for n, x in zip("1247", ROWS, strict=True)], separator=" "
    ),
    "R's write.table with commas": saved(
        [[f'"{n}"', *row] for n, row in zip("1247", ROWS, strict=True)], [f'"{x}"' for x in HEADER]
    ),
    "R's rownames": saved(
        [[n, *x] for n, x in zip("1247", ROWS, strict=True)], ["rownames", *HEADER]
    ),
    "R's row.names": saved(
        [[n, *x] for n, x in zip("1247", ROWS, strict=True)], ["row.names", *HEADER]
    ),
    "a line break in a name": saved(header=['"Pay\n"', *HEADER[1:]]),
    "a float's noise": saved(
        with_column(
            1, "0.12", "0.07499999999999999", "5.000000000000000000e-01", "0.12000000000000001"
        )
    ),
    "an end-of-file mark": saved() + "\n\x1a",
    "xlsx": workbook([["A title"], [], HEADER, *TYPED]),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_reads_as_the_clean_file(form):
    assert contents(read(FORMS[form])) == CLEAN


@pytest.mark.parametrize("sign", "€−≤✓αЖ")
def test_a_few_signs_do_not_turn_utf_8_into_something_else(sign):
    assert read(f"x,y\n1,{sign}a\n2,b\n2,b").target.labels in permutations(("b", f"{sign}a"))


@pytest.mark.parametrize(
    ("encoding", "names", "classes"),
    [
        ("cp1252", "Größe;Qualität", "mäßig schön"),
        ("cp1252", "Price €;Outlook", "yes maybe"),
        ("cp1250", "Płeć;Zakup", "mężczyzna średni"),
        ("cp1251", "Погода;Игра", "нет да"),
        ("cp1253", "Καιρός;Παιχνίδι", "όχι ναι"),
        ("cp1254", "Rüzgâr;Oyun", "hayır güçlü"),
        ("cp932", "天気;テニス", "いいえ はい"),
        ("gbk", "颜色;成熟", "是 否"),
        ("cp949", "날씨;경기", "아니오 예"),
        ("utf-16", "Wind;Play", "✓ ✗"),
    ],
)
def test_an_encoding_is_found_and_named(encoding, names, classes):
    one, other = classes.split()
    dataset = read(f"{names}\n1;{one}\n2;{other}\n4;{other}".encode(encoding))
    assert contents(dataset) == dict(
        zip(names.split(";"), ([1, 2, 4], [one, other, other]), strict=True)
    )
    assert (
        dataset.remarks[0].startswith("The file is read as")
        and "“encoding” names another" in dataset.remarks[0]
    )


@pytest.mark.parametrize("form", ["£{}", "¥{}", "€{}", "{} €", "{} m²", "{}°C"])
def test_one_western_sign_in_a_windows_file_leaves_its_numbers_numbers(form):
    sums = [21000, 52000, 34500, 61000, 18000, 47000]
    text = "Age,Income,Bought\n" + "".join(f"{x % 70},{form.format(x)},{x > 4e4}\n" for x in sums)
    assert contents(read(text.encode("cp1252")))["Income"] == sums


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            "sky cover\tplay\n" + "very sunny\tno\nlight rain\tyes\n" * 2 + "Source: my notes",
            "sky cover|play",
        ),
        ("Weather data\nSky type,Play\nType 1,1\nType 1,0\nType 2,0\nType 3,1", "Sky type|Play"),
        ('"x" "y"\n"Al" "u" "p"\n"Bo" "v" "q"\n"Cy" "v" "q"\n"Di" "w" "r"', "x|y"),
        ('"Age,\nin years",y\n1,a\n2,b\n4,b', "Age, in years|y"),
        ("a|b|y\n+|+|+\n-|-|-\n+|-|+\n-|+|-", "a|b|y"),
        ("Sky|Play 2024\n-|-\nfog|maybe\nsun|no\nsun|no\nwet|yes\nwet|yes", "Sky|Play 2024"),
    ],
)
def test_the_header_is_found(text, names):
    assert list(contents(read(text))) == names.split("|")


def test_an_encoding_can_be_named_and_is_then_held_to():
    data = "x,y\n1,ä\n2,ö\n4,ö".encode("cp437")
    assert read(data, encoding="cp437").target.labels == ("ä", "ö")
    with pytest.raises(TableError, match="row 2 is not utf-8 text"):
        read(data, encoding="utf-8")
    for name in ("klingon", "hex"):
        with pytest.raises(TableError, match="is no encoding"):
            read(data, encoding=name)


def test_the_one_accent_in_a_long_file_is_seen():
    text = "x,y\n" + f"1,{'a' * 60}\n2,b\n" * 4000 + "2,médiocre"
    assert "médiocre" in read(text.encode()).target.labels


def test_wide_gaps_part_cells_that_hold_a_space():
    dataset = read(
        "Marital status  Home city  y\nSingle  New York  a\nMarried  Leeds  b\nSingle  Leeds  b"
    )
    assert contents(dataset)["Home city"] == ["New York", "Leeds", "Leeds"]


def test_arff_says_which_numbers_are_categories():
    text = "@attribute a {1,2,3}\n@attribute y {0,1}\n@data\n1,0\n2,1\n3,1\n?,0"
    assert contents(read(text, drop_missing=True)) == {"a": ["1", "2", "3"], "y": ["0", "1", "1"]}


@pytest.mark.parametrize(
    ("form", "remark"),
    [
        ("a title", "Passed over as a title: rows 1 and 2."),
        ("a header repeated", "Passed over as the header again: row 4."),
        ("a total and a source", "Passed over as a total or a note: rows 6 and 7."),
        ("Markdown in a handout", "Passed over, outside the table: rows 1, 3 and 12."),
        ("money", "“125k” is read as 125000"),
        ("money", "“$1,200” is read as 1200"),
        ("money", "“($30)” is read as −30"),
        ("percentages", "%” is read as"),
        ("units", "kg” is read as"),
        ("decimal commas", "“950,5” is read as 950.5"),
        ("a float's noise", "In Rate,"),
        ("a line break in a name", "runs on past the end of row 1"),
    ],
)
def test_whatever_is_done_is_listed(form, remark):
    assert remark in " ".join(read(FORMS[form]).remarks)


def test_a_clean_file_needs_no_remark():
    assert read(saved(with_column(1, "0.120", ".075", "+0.5", "0.12"))).remarks == ()


def test_a_title_with_as_many_cells_as_the_header_is_passed_over_and_named():
    dataset = read("Exercise 3, tennis\nSky,Play\nSun,No\nSun,No\nRain,Yes\nRain,Yes")
    assert dataset.target.name == "Play" and dataset.remarks == ("Passed over as a title: row 1.",)


@pytest.mark.parametrize(
    ("last", "rows"),
    [("Average,11,210", 4), ("Average,11.3,290", 3), ("Mean,,290", 3), ("Total,34,870", 3)],
)
def test_a_last_row_is_a_total_only_if_the_file_shows_it(last, rows):
    assert len(read(f"Quality,Size,Price\nGood,10,300\nPoor,12,150\nGood,12,420\n{last}")) == rows


def test_a_row_that_was_passed_over_can_be_kept():
    assert len(read("Damage,y\nLight,1\nLight,2\nTotal,3", keep_rows=(4,))) == 3


def test_plus_and_minus_are_classes():
    assert read("x,y\n1,+\n2,-\n2,-").target.labels == ("+", "-")


def test_spellings_of_one_class_are_one_class():
    dataset = read(saved([*ROWS, *with_column(3, "YES", "no", " No ", "yes.")]))
    assert contents(dataset)["Left"] == CLEAN["Left"] * 2
    assert "“Yes”, “YES” and “yes.”" in dataset.remarks[0]


@pytest.mark.parametrize(
    ("cells", "count"),
    [
        ("AA Aa aa AA", 3), ("AaBb AABB aabb AABB", 3), ("AAA Aaa BB BB", 3), ("Y y N n", 2),
        ("M f F m", 2), ("Aa aa Unknown UNKNOWN", 3), ("1 1.0 x x y", 3), ("01 1 x x y", 4),
        ("$5 £5 x x y", 4),
    ],
)  # fmt: skip
def test_which_spellings_are_one_category(cells, count):
    text = "x,y\n" + "".join(f"{n % 2},{cell}\n" for n, cell in enumerate(cells.split()))
    assert len(read(text).target.labels) == count


def test_options_overrule_the_case():
    text = "x,y\n1,Polish\n2,polish\n2,Aa\n3,AA"
    assert read(text, as_written=("y",)).target.labels == ("AA", "Aa", "Polish", "polish")
    assert len(read(text, any_case=("y",)).target.labels) == 2


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("x,y\n1.125,a\n2.375,b\n950,b", "1.125 2.375 950"),
        ('x,y\n"1,125",a\n"2,375",b\n950,b', "1125 2375 950"),
        ('x,y\n"1,125",a\n"2,5",b\n"0,5",b', "1.125 2.5 0.5"),
        ("x;y\n1,125;a\n2,375;b\n2,5;b", "1.125 2.375 2.5"),
        ("x;z;y\n1.125;0,5;a\n2.375;1;b\n950;1;b", "1125 2375 950"),
        ("x\tz\ty\n1,125\t0.5\ta\n2,375\t1\tb\n950\t1\tb", "1125 2375 950"),
        ("x;y\n$1,125;a\n$2,375;b\n$950;b", "1125 2375 950"),
    ],
)
def test_a_decimal_mark_that_the_file_settles(text, values):
    assert contents(read(text))["x"] == list(map(Fraction, values.split()))


def test_an_option_does_not_rescale_a_column_that_shows_its_own_mark():
    text = "x;z;y\n1.125;1,200;a\n0.5;950;b\n2.5;3;b"
    assert contents(read(text, decimal=Mark.COMMA))["x"] == [1.125, 0.5, 2.5]


@pytest.mark.parametrize(
    "cells",
    [
        "2024-03-25|2023-12-01|2024-03-05", "25/03/2024|1/12/2023|5/3/2024",
        "3/25/24|12/1/23|3/5/24", "25.03.2024|01.12.2023|05.03.2024", "25-Mar-24|1-Dec-23|5-Mar-24",
        "March 25, 2024|Dec 1, 2023|Mar 5, 2024", "2024/03/25 00:00:00|2023/12/01|2024/03/05",
    ],
)  # fmt: skip
def test_dates_are_put_in_order(cells):
    text = "When;y\n" + "".join(f"{x};{y}\n" for x, y in zip(cells.split("|"), "abb", strict=True))
    assert read(text).predictors[0].labels == ("2023-12-01", "2024-03-05", "2024-03-25")


def test_times_are_put_in_order():
    dataset = read("At,y\n1:05 pm,a\n9:30,b\n12:10 AM,b\n10:00:30,a")
    assert dataset.predictors[0].labels == ("00:10", "09:30", "10:00:30", "13:05")


def test_ordinals_are_categories():
    assert read("Class,y\n1st,a\n3rd,b\n3rd,b\n2nd,a").predictors[0].labels == ("1st", "2nd", "3rd")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        (saved([]), "two rows"),
        ("Height Sex y\n170 cm F a\n182 cm M b\n165 cm F b", "Row 2 has 4 values.*quotes"),
        ('"price","y"\n1,200,a\n2,100,a\n3,050,b\n4,000,b', "Row 2 has 3 values"),
        ('x,z,y\n1,"u,a\n2,v,a\n\n3,u",b\n4,v,a', "row 2 opens a quote"),
        ("Hours\tScore\n1\t50\tNo\n3\t60\tYes\n4\t70\tYes", "Row 2 has 3 values"),
        ("y\na\nb\nb", "only one column"),
        ('x,y\n1,a\n2,"b\n3,b\n4,a', "row 3 opens a quote"),
        ('x,y\n1,a\n2,b\n3,"b', "row 4 opens a quote"),
        ('x,y\n1,a\n2,"\n3,"\n4,a', "row 3 opens a quote"),
        ('x,y\n1,"a\n2,"b"\n3,"b"', "row 2 opens a quote"),
        ('x y\n1 "a\n2 b\n3 b', "row 2 opens a quote"),
        ('x,y\n1,"a\n' + "2,bbbbbbbbbbbb\n" * 10_000, "row 2 opens a quote"),
        ("@attribute x real\n@attribute y {a,b}\n@data\n1,'a\n2,b", "row 4 opens a quote"),
        ("@attribute x real\n@attribute y {a,b}\n@data\n{0 1, 1 a}", "sparse ARFF"),
        (saved(header=["a", "b", "A", "c"]), "2 columns are called “a”"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x81", "neither text nor"),
        (b"PK\x03\x04 torn", "no .xlsx workbook"),
        (workbook([HEADER, *TYPED])[:-200], "no .xlsx workbook"),
        ("x,y\n" + "1,a\n2,b\n" * 10_001, "limit is 20,000"),
        ("\n".join(",".join(f"{c}{n}" for n in range(51)) for c in "abb"), "limit is 50"),
        ("x,y\n" + "".join(f"k{n % 51},a\n" for n in range(99)), "51 categories"),
        (b"x" * 20_000_001, "20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 45 else "",
)
def test_what_cannot_be_read_says_why(data, cause):
    with pytest.raises(TableError, match=cause):
        read(data)


@pytest.mark.parametrize(
    ("name", "cells", "is_id"),
    [
        ("Tid", "1 2 3 4", True), ("Day", "D1 D2 D3 D4", True), ("customerID", "17 4 90 33", True),
        ("Patient", "1 2 3 4", True), ("Name", "Al Bo Cy Di", True), ("x1", "1 2 3 4", False),
        ("Day", "Mon Tue Mon Fri", False), ("Paid", "17 4 90 33", False), ("Age", "2 3 4 5", False),
        ("Obs.", "1 2 3 4", True), ("i", "1 2 3 4", True),
        ("Hours", "1 2 3 4", False), ("Sales per day", "5 6 17 19", False),
    ],
)  # fmt: skip
def test_which_columns_only_name_the_rows(name, cells, is_id):
    rows = [[cell, *row] for cell, row in zip(cells.split(), ROWS, strict=True)]
    assert read(saved(rows, [name, *HEADER])).ids == ((name,) if is_id else ())
