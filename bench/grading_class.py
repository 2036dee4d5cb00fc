"""Compares the cost of a class of 400 with that of a class of 40, from the zip to the record and uploads.

Usage: python3 bench/grading_class.py [PROGRAM]
"""
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PROGRAM = Path(sys.argv[1] if len(sys.argv) > 1 else ROOT / "build" / "recreo").resolve()
ROBBERS = [(ROOT / "examples" / "ladron.py").read_text("utf-8"), "def ladron(M, N, c, r):\n    return 'n'\n"]


def cost(students: int) -> tuple[float, float]:
    """The wait, and the processor time of Recreo and the programs together."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with zipfile.ZipFile(folder / "class.zip", "w") as archive:
            for number in range(students):
                path = f"Student {number}_{number}_assignsubmission_file/ladron.py"
                archive.writestr(path, f"# {number}\n{ROBBERS[number % 2]}")
        rows = "".join(f"Participant {number},,\n" for number in range(students))
        (folder / "sheet.csv").write_text("Identifier,Grade,Feedback comments\n" + rows)
        arguments = "--sample 200 --record class.json --worksheet sheet.csv --csv marks.csv --feedback f.zip"
        started, before = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
        command = [str(PROGRAM), "grade", "robber", "class.zip", *arguments.split()]
        subprocess.run(command, check=True, cwd=folder, stdout=subprocess.DEVNULL)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        used = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
        return time.perf_counter() - started, used


def main() -> None:
    small, large = cost(40), cost(400)
    for what, few, many in zip(["wait", "processor time"], small, large):
        print(f"{what}: {few:.1f} s for 40 and {many:.1f} s for 400, which is {many / few:.1f} times as much")


if __name__ == "__main__":
    main()
