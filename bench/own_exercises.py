"""Measures the checker of teachers' own exercises on a batch in tests/exercises: how many correct programs
pass, how many faults are caught, and how long a check takes.

    python3 bench/own_exercises.py build/recreo fresh"""

import argparse
import csv
import json
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

EXERCISES = Path(__file__).resolve().parent.parent / "tests" / "exercises"
RARE = 0.08  # of games, in which a fault shows


@dataclass
class Graded:
    program: Path
    verdicts: list[str]
    seconds: float

    @property
    def is_correct(self) -> bool:
        return self.program.name.startswith("right")

    @property
    def is_judged_right(self) -> bool:
        return set(self.verdicts) == {"pass"} if self.is_correct else "fail" in self.verdicts


def making(folder: Path, out: Path) -> list[str]:
    """The arguments that make a folder's exercise."""
    inputs = (folder / "inputs.txt").read_text("utf-8").strip()
    parts = [next(folder.glob("model.*")), "--statement", folder / "statement.txt", "--out", out]
    return ["exercise", *map(str, parts), f"--inputs={inputs}"]


def programs_in(folder: Path) -> list[Path]:
    return sorted([*folder.glob("right_*"), *folder.glob("wrong_*")])


def share_of(fault: Path) -> float:
    with (fault.parent / "faults.tsv").open(encoding="utf-8") as file:
        return next(float(row[1]) for row in csv.reader(file, delimiter="\t") if row[0] == fault.name)


def grade(recreo: str, exercise: Path, program: Path) -> Graded:
    start = time.monotonic()
    output = subprocess.run([recreo, "grade", exercise, program, "--json"], capture_output=True, check=True)
    checks = json.loads(output.stdout)["results"][0]["checks"]
    return Graded(program, [check["verdict"] for check in checks], time.monotonic() - start)


def summarise(all_graded: list[Graded]) -> None:
    correct = [one for one in all_graded if one.is_correct]
    faulty = [one for one in all_graded if not one.is_correct]
    rare = [one for one in faulty if share_of(one.program) <= RARE]
    for title, some in ("pass every check", correct), ("faults caught", faulty), ("rare ones", rare):
        print(f"{title}: {sum(one.is_judged_right for one in some)} of {len(some)}")
    print(f"correct programs that fail: {sum('fail' in one.verdicts for one in correct)}")
    print(f"faults that pass every check: {sum(set(one.verdicts) == {'pass'} for one in faulty)}")
    for ending in sorted({one.program.suffix for one in all_graded}):
        seconds = [one.seconds for one in all_graded if one.program.suffix == ending]
        print(f"{ending}: median {statistics.median(seconds):.1f} s, most {max(seconds):.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recreo")
    parser.add_argument("batch")
    options = parser.parse_args()
    all_graded = []
    for folder in sorted((EXERCISES / options.batch).iterdir()):
        with tempfile.TemporaryDirectory() as scratch:
            exercise = Path(scratch) / "exercise.json"
            subprocess.run([options.recreo, *making(folder, exercise)], stdout=subprocess.DEVNULL, check=True)
            all_graded += [grade(options.recreo, exercise, program) for program in programs_in(folder)]
    for one in all_graded:
        if not one.is_judged_right:
            print(f"misjudged: {one.program.relative_to(EXERCISES)} {' '.join(one.verdicts)}")
    summarise(all_graded)


if __name__ == "__main__":
    main()
