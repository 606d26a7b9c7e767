"""Tables for the tests to read: made in each format, and read with or without doubts."""

import io
from fractions import Fraction

import openpyxl

from support.product import CASES
from tutor.homework.tables.datasets import read_dataset
from tutor.homework.tables.doubts import InDoubt
from tutor.homework.tables.files import read_sheet
from tutor.homework.tables.options import TableOptions
from tutor.terminal.doubts import arguments_for

TABLES = CASES / "tables"


def saved_book(book):
    book.save(data := io.BytesIO())
    return data.getvalue()


def book_of(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"S{number}")
        for row in rows:
            sheet.append(row)
    return book


def workbook(*sheets):
    return saved_book(book_of(*sheets))


def read(data, options=None, **named):
    options = options or TableOptions(**named)
    data = data if isinstance(data, bytes) else data.encode()
    return read_dataset(read_sheet(data, options), options)


def settled(data, choose=lambda choices: choices[0], **named):
    """Every doubt that a table raises, the options that answer them, and the table then read."""
    doubts, options = [], TableOptions(**named)
    while len(doubts) < 100:
        try:
            return doubts, options, read(data, options)
        except InDoubt as stop:
            if not all(doubt.choices for doubt in stop.doubts):
                raise
            doubts += stop.doubts
            options = sum((choose(doubt.choices).options for doubt in stop.doubts), options)
    raise AssertionError(f"an answer settles nothing: {doubts[-1]}")


def offers(doubt):
    """Each choice as its option, the likely one first."""
    return [" ".join(arguments_for(choice.options)) for choice in doubt.choices]


def contents(dataset):
    def values(column):
        return (
            column.labels if column.clock or column.categories else [*map(Fraction, column.numbers)]
        )

    return {
        column.name: [values(column)[code] for code in column.codes]
        for column in (*dataset.predictors, dataset.target)
    }
