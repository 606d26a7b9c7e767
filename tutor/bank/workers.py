"""Checks many templates at once, with a process for each core."""

import os
import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path

from tutor.bank.catalogue import load_bank
from tutor.bank.checks import Report, check_template
from tutor.bank.template import Template

MOST_WORKERS = 8

_workers_bank = cache(load_bank)


@contextmanager
def checking(templates: Sequence[Template], folders: Sequence[Path]) -> Iterator[Iterator[Report]]:
    """A report on each template, in order. The workers load their own bank from `folders`."""
    workers = min(MOST_WORKERS, os.cpu_count() or 1, len(templates))
    if workers < 2:
        yield map(check_template, templates)
        return
    with Pool(workers, initializer=_leave_ctrl_c_to_the_parent) as pool:
        yield pool.imap(partial(_check, folders), [template.id for template in templates])


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _check(folders: Sequence[Path], template_id: str) -> Report:
    return check_template(_workers_bank(*folders)[template_id])
