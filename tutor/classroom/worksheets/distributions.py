"""Tables of the normal, t and χ² distributions, for a paper whose questions need them."""

from collections.abc import Collection, Iterator
from functools import cache

from tutor.classroom.worksheets.booklets import PrintedTable
from tutor.engine.content.blocks import Table
from tutor.engine.formulas.cells import ON_FLOATS
from tutor.engine.formulas.display import fixed
from tutor.engine.formulas.distributions import TablePlace

_UPPER = (0.8, 0.9, 0.95, 0.975, 0.99, 0.995, 0.999)
_BOTH_TAILS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.9, 0.95, 0.975, 0.99, 0.995)
_FREEDOMS = (*range(1, 31), 40, 50, 60, 80, 100, 120)
_MOST_ABREAST = 10
_PLACES = 4  # Of a probability that may head a column.


def tables_for(entries: Collection[TablePlace]) -> Iterator[PrintedTable]:
    """The usual tables, with any other row or column that these entries are in."""

    def of(family: str) -> list[TablePlace]:
        return [entry for entry in entries if entry.function.startswith(f"{family}_")]

    if normal := of("normal"):
        yield _normal_areas()
        yield from _normal_quantiles(_columns(_UPPER, normal, is_symmetric=True))
    if t := of("t"):
        about = "Each entry is the t for which P(T ≤ t) = p. For p below 0.5, change the sign "
        columns = _columns(_UPPER, t, is_symmetric=True)
        yield from _quantiles("t", "The t distribution", f"{about}of that for 1 − p.", columns, t)
    if chi2 := of("chi2"):
        about = "Each entry is the x for which P(χ² ≤ x) = p."
        columns = _columns(_BOTH_TAILS, chi2, is_symmetric=False)
        yield from _quantiles("chi2", "The χ² distribution", about, columns, chi2)


def is_in_a_table(entry: TablePlace) -> bool:
    """Whether the tables give it in full. They only bracket a probability of t or χ²."""
    is_tabled = entry.function in ("normal_cdf", "normal_quantile", "t_quantile", "chi2_quantile")
    if entry.function.endswith("quantile") and abs(entry.at - round(entry.at, _PLACES)) > 1e-12:
        return False
    return is_tabled and all(freedom % 1 == 0 for freedom in entry.freedoms)


def _columns(
    usual: Collection[float], entries: list[TablePlace], is_symmetric: bool
) -> list[float]:
    """An unusual column comes with those for half and twice its tail, so as to give less away."""
    columns = {*usual}
    for p in (x.at for x in entries if x.function.endswith("quantile") and is_in_a_table(x)):
        is_upper, tail = is_symmetric or p > 0.5, min(p, 1 - p)
        own, *others = (round(1 - x if is_upper else x, 8) for x in (tail, tail / 2, 2 * tail))
        if own not in usual:
            columns |= {own, *(x for x in others if (x > 0.5) == is_upper and x > 0)}
    return sorted(x for x in columns if x < 1)


def _rows(entries: list[TablePlace]) -> list[int]:
    """An unusual row comes with nine neighbours, or it would give the degrees of freedom away."""
    unusual = {int(entry.freedoms[0]) for entry in entries} - {*_FREEDOMS}
    return sorted({*_FREEDOMS, *(df - (df - 1) % 10 + n for df in unusual for n in range(10))})


@cache
def _cell(function: str, places: int, *arguments: float) -> str:
    return fixed(ON_FLOATS[function](*arguments), places)


def _table(rows: list[tuple[str, ...]]) -> Table:
    return Table(tuple(rows), "r" * len(rows[0]), has_headings=True, has_row_names=True)


@cache
def _normal_areas() -> PrintedTable:
    rows = [("z", *(f"0.0{last}" for last in range(10)))]
    for tenths in range(40):
        areas = (_cell("normal_cdf", 4, (10 * tenths + last) / 100) for last in range(10))
        rows.append((f"{tenths / 10:.1f}", *areas))
    about = "Each entry is P(Z ≤ z), where z is its row plus its column. P(Z ≤ −z) = 1 − P(Z ≤ z)."
    return PrintedTable("The standard normal distribution", about, _table(rows))


def _normal_quantiles(columns: list[float]) -> Iterator[PrintedTable]:
    for some in _in_groups(columns):
        values = (_cell("normal_quantile", 3, p) for p in some)
        yield PrintedTable("", "", _table([("P(Z ≤ z)", *map(_heading, some)), ("z", *values)]))


def _quantiles(
    family: str, title: str, about: str, columns: list[float], entries: list[TablePlace]
) -> Iterator[PrintedTable]:
    for some in _in_groups(columns):
        rows = [("df \\ p", *map(_heading, some))]
        for df in _rows(entries):
            rows.append((str(df), *(_cell(f"{family}_quantile", 3, p, df) for p in some)))
        if family == "t":
            rows.append(("∞", *(_cell("normal_quantile", 3, p) for p in some)))
        yield PrintedTable(title, about, _table(rows))


def _in_groups(columns: list[float]) -> list[list[float]]:
    """As few groups as fit across a page, of about one size."""
    count = -(-len(columns) // _MOST_ABREAST)
    size = -(-len(columns) // count)
    return [columns[start : start + size] for start in range(0, len(columns), size)]


def _heading(p: float) -> str:
    return fixed(p, 8).rstrip("0")
