"""Measures the checker of whole programs on a batch in tests/programs: how many correct programs pass,
how many planted faults fail the right check, and how long one program takes.

    python3 bench/checking.py build/recreo fresh [NAME...]

Each NAME keeps only the programs whose path has it."""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parent.parent / "tests" / "programs"
# A fault may fail so many checks besides its own.
MOST_OTHERS = 1
WITHOUT_REPLAY = [PROGRAMS / name for name in (PROGRAMS / "without_replay.txt").read_text("utf-8").split()]


def failures(checks: list[dict[str, str]]) -> int:
    return sum(check["verdict"] == "fail" for check in checks)


@dataclass
class Case:
    program: Path
    check: str = ""  # the one that should fail, if a fault is planted
    what: str = ""
    find: str = ""
    replace: str = ""
    file: str = ""

    def __str__(self) -> str:
        name = self.program.relative_to(PROGRAMS).as_posix()
        return f"{name} [{self.check}: {self.what}]" if self.check else name

    def write(self, folder: Path) -> Path:
        copy = folder / self.program.name
        if self.program.is_dir():
            shutil.copytree(self.program, copy)
        else:
            shutil.copy(self.program, copy)
        if self.check:
            faulty = copy / self.file
            text = faulty.read_bytes()
            if text.count(self.find.encode()) != 1:
                raise ValueError(f"{self}: the text to replace is not there just once")
            faulty.write_bytes(text.replace(self.find.encode(), self.replace.encode()))
        return copy

    def grade(self, recreo: str) -> list[dict[str, str]]:
        with tempfile.TemporaryDirectory() as folder:
            work = str(self.write(Path(folder)))
            command = [recreo, "grade", self.program.parent.name, work, "--seed", "1", "--json"]
            output = subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout
        checks: list[dict[str, str]] = json.loads(output)["results"][0]["checks"]
        return checks

    def surprises(self, checks: list[dict[str, str]]) -> list[dict[str, str]]:
        """The checks that show it was misjudged. The replay is optional, so having none is no fault."""
        others = [check for check in checks if check["verdict"] != "pass" and check["name"] != self.check]
        if self.program in WITHOUT_REPLAY:
            others = [check for check in others if (check["name"], check["verdict"]) != ("replay", "fail")]
        if not self.check:
            return others
        own = [check for check in checks if check["name"] == self.check]
        return [] if failures(own) == 1 and failures(others) <= MOST_OTHERS else own + others


def cases_of(batch: str) -> list[Case]:
    folder = PROGRAMS / batch
    faults = json.loads((folder / "faults.json").read_text(encoding="utf-8"))
    correct = [Case(program) for program in sorted(folder.glob("*/*"))]
    return correct + [Case(**{**fault, "program": folder / fault["program"]}) for fault in faults]


def language_of(program: Path) -> str:
    suffixes = {file.suffix for file in (program, *program.glob("*"))}
    names = {".m": "MATLAB", ".py": "Python", ".cpp": "C++", ".c": "C"}
    return next(name for suffix, name in names.items() if suffix in suffixes)


def main(recreo: str, batch: str, *names: str) -> None:
    results: dict[str, list[bool]] = defaultdict(list)
    seconds: dict[str, list[float]] = defaultdict(list)
    for case in cases_of(batch):
        if names and not any(name in str(case) for name in names):
            continue
        start = time.monotonic()
        checks = case.grade(recreo)
        game = case.program.parent.name
        surprises = case.surprises(checks)
        if case.check:
            results["faults that fail their own check and at most one other"].append(not surprises)
            results["faults that go unseen"].append(all(check["verdict"] == "pass" for check in checks))
        else:
            results["correct programs that pass every check"].append(not surprises)
            results["correct programs that fail a check"].append(failures(surprises) > 0)
            seconds[f"{game} in {language_of(case.program)}"].append(time.monotonic() - start)
        if surprises:
            print(case, flush=True)
        for message in dict.fromkeys(check["message"] for check in surprises):
            alike = [f"{one['verdict']} {one['name']}" for one in surprises if one["message"] == message]
            print(f"    {', '.join(alike)}: {message}", flush=True)
    for name, outcomes in results.items():
        print(f"{name}: {sum(outcomes)} of {len(outcomes)}")
    for name, clock in sorted(seconds.items()):
        print(f"{name}: median {statistics.median(clock):.1f} s, longest {max(clock):.1f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
