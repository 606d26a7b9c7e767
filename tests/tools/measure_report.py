"""Times `tutor report` on Moodle downloads of several sizes, to show how the work grows.

Run from the checkout, on Linux or macOS: python tests/tools/measure_report.py [STUDENTS ...]
"""

import io
import re
import sys
import tempfile
import zipfile
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmark import BASELINE, TUTOR, to_the_end

from support.learners import Clock, believing, practise
from support.product import BANK

SESSIONS, QUESTIONS = 30, 5


def write_download(path, transcripts, students):
    with zipfile.ZipFile(handin := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, lines in transcripts.items():
            archive.writestr(f"transcripts/{name}", lines)
    with zipfile.ZipFile(path, "w") as archive:
        for n in range(students):
            archive.writestr(f"Student {n}_{n}_assignsubmission_file/work.zip", handin.getvalue())


def timed(path, transcripts, students, rounds):
    """The seconds that the report takes, and those that the baseline does."""
    write_download(path, transcripts, students)
    command = [*TUTOR, "report", path]
    times = [(to_the_end(command), to_the_end(BASELINE)) for _ in range(rounds)]
    return map(median, zip(*times, strict=True))


def main(scratch):
    clock = Clock()
    for seed in range(SESSIONS):
        practise(BANK, believing("plain-average"), QUESTIONS, scratch / "own", clock, seed=seed)
    current = {path.name: path.read_bytes() for path in (scratch / "own").iterdir()}
    stale = {name: re.sub(rb',"edition":"\w+"', b"", lines) for name, lines in current.items()}
    print("| Students | Questions | Marked again | Seconds | B for 1,000 questions |")
    print("|---|---|---|---|---|")
    for size in map(int, sys.argv[1:] or (7, 60, 300)):
        questions = size * SESSIONS * QUESTIONS
        for which, transcripts, rounds in (("none", current, 9), ("all", stale, 1)):
            seconds, base = timed(scratch / "class.zip", transcripts, size, rounds)
            ratio = seconds / base / questions * 1000
            print(f"| {size} | {questions:,} | {which} | {seconds:.1f} | {ratio:.2f} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
