"""Times the whole program as a player meets it, and shows how its cost grows with the job.

Usage: python3 bench/playing.py [PROGRAM]
"""
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

PROGRAM = Path(sys.argv[1] if len(sys.argv) > 1 else Path(__file__).parents[1] / "build" / "recreo").resolve()
Job = Callable[[Path, int], float]


def seconds(folder: Path, arguments: list[str], typed: str = "", runs: int = 3) -> float:
    """The median time from start to exit. With nothing typed, a game ends at its first prompt."""
    times = []
    for _ in range(runs):
        (folder / "game.jsonl").unlink(missing_ok=True)
        started = time.perf_counter()
        subprocess.run(
            [str(PROGRAM), *arguments],
            input=typed,
            text=True,
            check=True,
            cwd=folder,
            env={**os.environ, "XDG_DATA_HOME": str(folder)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def long_game(folder: Path, turns: int) -> float:
    """A lone cop at an even distance never ends the game."""
    return seconds(
        folder, ["play", "cops", "--start", "1,1 5,5", "--save", "game.jsonl"], "e\no\n" * (turns // 2)
    )


def long_history(folder: Path, games: int) -> float:
    seconds(folder, ["play", "snakes", "--auto", "--seed", "1", "--save", "game.jsonl"], runs=1)
    (folder / "recreo").mkdir(exist_ok=True)
    for number in range(games):
        shutil.copy(folder / "game.jsonl", folder / "recreo" / f"{number:05}.jsonl")
    return seconds(folder, ["history"])


def long_race(folder: Path, squares: int) -> float:
    return seconds(
        folder, ["play", "snakes", "--auto", "--seed", "1", "--squares", str(squares), "--save", "game.jsonl"]
    )


def hundred_throws(folder: Path, players: int) -> float:
    """Processor time. Only a game of two shows the chances to win."""
    arguments = ["play", "snakes", "--squares", "10000", "--seed", "1", "--players", str(players)]
    runs = 11
    before = os.times()
    seconds(folder, arguments, "\n" * 100, runs)
    after = os.times()
    used = after.children_user + after.children_system - before.children_user - before.children_system
    return used / runs


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        bare = seconds(folder, ["--version"], runs=21)
        for side in ["8", "20", "32", "100"]:
            first = seconds(folder, ["play", "cops", "--rows", side, "--cols", side], runs=11)
            print(f"first prompt at {side}×{side}: {first:.3f} s, {first / bare:.1f} times --version")
        jobs: list[tuple[str, Job, int]] = [
            ("turns, saved", long_game, 100_000),
            ("games in the history", long_history, 10_000),
            ("squares, played to the end", long_race, 10_000),
        ]
        for what, job, size in jobs:
            small = job(folder, size // 10)
            large = job(folder, size)
            print(f"{size} {what}: {large:.2f} s, {large / small:.1f} times a tenth of that")
        two, three = hundred_throws(folder, 2), hundred_throws(folder, 3)
        print(f"100 throws on 10000 squares, with the odds: {two:.3f} s, {two / three:.1f} times without")


if __name__ == "__main__":
    main()
