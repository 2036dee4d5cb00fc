"""Measures the checker of whole programs on a batch in tests/programs: how many correct programs pass, how many
planted faults fail the right check, and how long one program takes.

    python3 bench/checking.py build/recreo fresh [NAME...]

Each NAME keeps only the programs whose path has it."""

import json
import resource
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


@dataclass
class Case:
    program: Path
    check: str = ""  # the one that should fail, if a fault is planted
    what: str = ""
    find: str = ""
    replace: str = ""
    file: str = ""

    def __str__(self) -> str:
        return f"{self.program.parent.name}/{self.program.name}" + (f" [{self.check}: {self.what}]" if self.check else "")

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
            command = [recreo, "grade", self.program.parent.name, str(self.write(Path(folder))), "--seed", "1", "--json"]
            output = subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout
        checks: list[dict[str, str]] = json.loads(output)["results"][0]["checks"]
        return checks

    def surprises(self, checks: list[dict[str, str]]) -> list[dict[str, str]]:
        """The checks that show it was misjudged. The replay is optional, so having none is no fault."""
        others = [
            check
            for check in checks
            if check["verdict"] != "pass" and check["name"] != self.check and "offers no replay" not in check["message"]
        ]
        if not self.check:
            return others
        own = [check for check in checks if check["name"] == self.check]
        is_right = own[0]["verdict"] == "fail" and sum(check["verdict"] == "fail" for check in others) <= MOST_OTHERS
        return [] if is_right else own + others


def cases_of(batch: str) -> list[Case]:
    folder = PROGRAMS / batch
    faults = json.loads((folder / "faults.json").read_text(encoding="utf-8"))
    correct = [Case(program) for program in sorted(folder.glob("*/*"))]
    return correct + [Case(**{**fault, "program": folder / fault["program"]}) for fault in faults]


def language_of(program: Path) -> str:
    suffixes = {file.suffix for file in (program, *program.glob("*"))}
    return "MATLAB" if ".m" in suffixes else "Python" if ".py" in suffixes else "C++" if ".cpp" in suffixes else "C"


def processor_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main(recreo: str, batch: str, *names: str) -> None:
    results: dict[str, list[bool]] = defaultdict(list)
    seconds: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for case in cases_of(batch):
        if names and not any(name in str(case) for name in names):
            continue
        start = time.monotonic(), processor_time()
        checks = case.grade(recreo)
        game = case.program.parent.name
        failed = sum(check["verdict"] == "fail" for check in checks)
        surprises = case.surprises(checks)
        if case.check:
            results["faults that fail their own check and at most one other"].append(not surprises)
            results["faults that fail their own check alone"].append(not surprises and failed == 1)
            results["faults that do not pass every check"].append(any(check["verdict"] != "pass" for check in checks))
        else:
            results["correct programs that pass every check"].append(not surprises)
            results["correct programs that fail a check"].append(any(check["verdict"] == "fail" for check in surprises))
            seconds[f"{game} in {language_of(case.program)}"].append((time.monotonic() - start[0], processor_time() - start[1]))
        if surprises:
            print(case, flush=True)
        for message in dict.fromkeys(check["message"] for check in surprises):
            alike = [f"{check['verdict']} {check['name']}" for check in surprises if check["message"] == message]
            print(f"    {', '.join(alike)}: {message}", flush=True)
    for name, outcomes in results.items():
        print(f"{name}: {sum(outcomes)} of {len(outcomes)}")
    for name, pairs in sorted(seconds.items()):
        clock, processor = zip(*pairs)
        print(f"{name}: median {statistics.median(clock):.1f} s ({statistics.median(processor):.1f} s of processor), longest {max(clock):.1f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
