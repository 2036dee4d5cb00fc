"""Measures the checker of whole programs on a batch in tests/programs: how many programs get a mark, how
many fail just the right checks, and how long one takes.

    python3 bench/checking.py build/recreo fresh [--against OTHER_RECREO] [--seed N] [--only NAME]"""

import argparse
import csv
import json
import shutil
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PROGRAMS = Path(__file__).resolve().parent.parent / "tests" / "programs"
WITHOUT_REPLAY = [PROGRAMS / name for name in (PROGRAMS / "without_replay.txt").read_text("utf-8").split()]


def failures(checks: list[dict[str, str]]) -> int:
    return sum(check["verdict"] == "fail" for check in checks)


@dataclass
class Case:
    program: Path
    must: frozenset[str] = frozenset()  # the checks that should fail
    may: frozenset[str] = frozenset()  # and those that may go either way
    what: str = ""  # of a fault that is planted, by replacing text in a file
    find: str = ""
    replace: str = ""
    file: str = ""

    def __str__(self) -> str:
        name = self.program.relative_to(PROGRAMS).as_posix()
        return f"{name} [{min(self.must)}: {self.what}]" if self.find else name

    def write(self, folder: Path) -> Path:
        copy = folder / self.program.name
        if self.program.is_dir():
            shutil.copytree(self.program, copy)
        else:
            shutil.copy(self.program, copy)
        if self.find:
            faulty = copy / self.file
            text = faulty.read_bytes()
            if text.count(self.find.encode()) != 1:
                raise ValueError(f"{self}: the text to replace is not there just once")
            faulty.write_bytes(text.replace(self.find.encode(), self.replace.encode()))
        return copy

    def grade(self, recreo: str, seed: int) -> tuple[dict[str, Any], float]:
        """Its result, and the seconds that it took."""
        with tempfile.TemporaryDirectory() as folder:
            work = str(self.write(Path(folder)))
            command = [recreo, "grade", self.program.parent.name, work, "--seed", str(seed), "--json"]
            start = time.monotonic()
            output = subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout
            return json.loads(output)["results"][0], time.monotonic() - start

    def surprises(self, checks: list[dict[str, str]]) -> list[dict[str, str]]:
        """The checks that show it was misjudged. A planted fault is labelled with its own check alone, so it
        may fail one other, and leave others unknown."""
        own = [check for check in checks if check["name"] in self.must and check["verdict"] != "fail"]
        labelled = self.must | self.may
        others = [check for check in checks if check["name"] not in labelled and check["verdict"] != "pass"]
        return [] if self.find and not own and failures(others) <= 1 else own + others


def names_in(cell: str) -> frozenset[str]:
    return frozenset(cell.split(",")) - {"-"}


def cases_of(batch: str) -> list[Case]:
    folder = PROGRAMS / batch
    if (labels := folder / "expected.tsv").exists():
        rows = csv.reader(labels.read_text("utf-8").splitlines(), delimiter="\t")
        return [Case(folder / row[0], names_in(row[2]), names_in(row[3])) for row in rows]

    def case(program: Path, check: str = "", **fault: str) -> Case:
        may = frozenset(["replay"] if program in WITHOUT_REPLAY else [])
        return Case(program, frozenset(check.split()), may, **fault)

    faults = json.loads((folder / "faults.json").read_text(encoding="utf-8"))
    correct = [case(program) for program in sorted(folder.glob("*/*"))]
    return correct + [case(folder / fault.pop("program"), **fault) for fault in faults]


def language_of(program: Path) -> str:
    suffixes = {file.suffix for file in (program, *program.glob("*"))}
    names = {".m": "MATLAB", ".py": "Python", ".cpp": "C++", ".c": "C"}
    return next(name for suffix, name in names.items() if suffix in suffixes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recreo")
    parser.add_argument("batch")
    parser.add_argument("--against", help="another build, to time beside it")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", help="keeps the programs whose path has this")
    options = parser.parse_args()
    results: dict[str, list[bool]] = defaultdict(list)
    seconds: dict[str, list[float]] = defaultdict(list)
    other_seconds: dict[str, float] = defaultdict(float)
    for case in cases_of(options.batch):
        if options.only not in str(case):
            continue
        kind = f"{case.program.parent.name} in {language_of(case.program)}"
        result, taken = case.grade(options.recreo, options.seed)
        seconds[kind].append(taken)
        if options.against:
            other_seconds[kind] += case.grade(options.against, options.seed)[1]
        surprises = case.surprises(result["checks"])
        results["programs that get a mark"].append(result["mark"] is not None)
        results["programs that fail just the right checks"].append(not surprises)
        if not case.must:
            results["correct programs that fail a check"].append(failures(surprises) > 0)
        if surprises:
            print(case, flush=True)
        for message in dict.fromkeys(check["message"] for check in surprises):
            alike = [f"{one['verdict']} {one['name']}" for one in surprises if one["message"] == message]
            print(f"    {', '.join(alike)}: {message}", flush=True)
    for name, outcomes in results.items():
        print(f"{name}: {sum(outcomes)} of {len(outcomes)}")
    for kind, clock in sorted(seconds.items()):
        ratio = f", {sum(clock) / other_seconds[kind]:.2f} of the other's time" if options.against else ""
        print(f"{kind}: median {statistics.median(clock):.1f} s, longest {max(clock):.1f} s{ratio}")


if __name__ == "__main__":
    main()
