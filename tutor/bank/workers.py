"""Checks many templates at once, with a process for each core."""

import os
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache
from multiprocessing import active_children, parent_process
from pathlib import Path
from threading import Thread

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
    with ProcessPoolExecutor(workers, initializer=_follow_parent) as pool:
        try:
            checks = [pool.submit(_check, folders, template.id) for template in templates]
            yield (check.result() for check in checks)
        except BrokenExecutor:
            raise ChildProcessError("The check was stopped, perhaps for want of memory.") from None
        except BaseException:  # Ctrl-C too, which should not wait for the checks that are left.
            for worker in active_children():
                worker.terminate()
            raise


def _follow_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and ends when that does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=end_with_parent, daemon=True).start()


def _check(folders: Sequence[Path], template_id: str) -> Report:
    return check_template(_workers_bank(*folders)[template_id])
