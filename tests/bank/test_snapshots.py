"""One draw of every template, as `tutor show` prints it.

After a change that is meant, run tests/tools/record_snapshots.py and read the diff.
"""

import pytest

from support.product import BANK, ROOT
from support.snapshots import snapshot


@pytest.mark.parametrize("template_id", BANK)
def test_a_draw_reads_as_it_did(template_id):
    kept = ROOT / "tests" / "snapshots" / f"{template_id}.txt"
    assert snapshot(BANK[template_id]) == kept.read_text(encoding="utf-8")
