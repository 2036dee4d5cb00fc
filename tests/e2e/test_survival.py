"""Hostile surroundings, and the limits in the manual."""
import fcntl
import json
import os
import resource
import select
import signal
import subprocess

import pytest
from conftest import PATIENCE, wait_until

MIB = 1 << 20


def capped(kind, most):
    return lambda: resource.setrlimit(kind, (most, most))


def sparse_file(path, size):
    with open(path, "wb") as file:
        file.truncate(size)


@pytest.mark.parametrize(
    "arguments, limit",
    [
        ("play cops --rows 101", "100"),
        ("play cops --rows 99999999999999999999", "100"),
        ("play snakes --squares 10001", "10000"),
        ("play snakes --players 7", "6"),
        ("solve penalties --kicks 1001", "1000"),
        ("simulate snakes --games 1e13", "1,000,000,000,000"),
        ("solve cops --rows 100 --cols 100", "1,024 MiB"),
        ("play cops --map huge", "1 MiB"),
        ("play snakes --board /dev/zero", "1 MiB"),
        ("replay huge", "32 MiB"),
    ],
)
def test_each_limit_refuses_within_256_mb(recreo, arguments, limit):
    sparse_file(recreo.folder / "huge", 4096 * MIB)
    assert limit in recreo.refusal(arguments, preexec_fn=capped(resource.RLIMIT_AS, 256_000_000))


def test_a_table_that_the_machine_cannot_hold_leaves_the_lookahead_robber(recreo):
    cap = capped(resource.RLIMIT_AS, 256_000_000)
    assert recreo.json("play cops --rows 38 --cols 38", preexec_fn=cap)["robber_level"] == "lookahead"
    assert "not enough free memory" in recreo.refusal(
        "solve cops --rows 38 --cols 38", code=1, preexec_fn=cap
    )


@pytest.mark.skipif(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") > 100 << 30, reason="it may fit")
def test_a_table_beyond_the_machines_memory_is_refused_whatever_the_flag_says(recreo):
    cap = capped(resource.RLIMIT_AS, 256_000_000)  # so that a fault here cannot fill the machine
    board = "cops --rows 100 --cols 100 --memory 1,000,000"
    assert "this machine has" in recreo.refusal(f"solve {board}", preexec_fn=cap)
    assert recreo.json(f"play {board}", preexec_fn=cap)["robber_level"] == "lookahead"


def test_an_endless_line_is_refused_within_256_mb(recreo):
    with recreo.start("play penalties --json", preexec_fn=capped(resource.RLIMIT_AS, 256_000_000)) as game:
        for _ in range(300):
            game.stdin.write(b"1" * MIB)
        out, told = game.communicate(b"\n2\n")
    assert b"4 KiB" in told
    assert [kick["shot"] for kick in json.loads(out)["kicks"]] == [2]


def test_a_game_stops_at_the_limit_on_turns_and_its_save_opens(recreo):
    cap = capped(resource.RLIMIT_AS, 256_000_000)
    game = recreo.json(
        'play cops --rows 2 --cols 2 --start "1,1 2,2" --save game.jsonl', "e\no\n" * 50_001, preexec_fn=cap
    )
    assert (game["outcome"], game["turns"]) == ("limit", 100_000)
    assert recreo.json("replay game.jsonl", preexec_fn=cap) == game
    assert "2,000 turns" in recreo.refusal("figure game.jsonl --out game.pdf", preexec_fn=cap)


def test_a_disk_that_fills_gives_one_warning_and_a_save_that_opens(recreo):
    done = recreo(
        "play snakes --auto --seed 1 --json --save game.jsonl", preexec_fn=capped(resource.RLIMIT_FSIZE, 700)
    )
    assert done.stderr.count("Warning") == 1
    played = json.loads(done.stdout)
    kept = recreo.json("replay game.jsonl")["rolls"]
    assert played["outcome"] == "won"
    assert 0 < len(kept) < len(played["rolls"]) and kept == played["rolls"][: len(kept)]


def test_a_folder_that_cannot_be_written_gives_one_warning(recreo):
    done = recreo("play snakes --auto --save /proc/game.jsonl")
    assert done.stderr.count("unsaved") == 1
    assert "won" in done.stdout


@pytest.mark.parametrize(
    "env", [{"HOME": "", "XDG_DATA_HOME": ""}, {"XDG_DATA_HOME": "/proc"}], ids=["homeless", "read-only"]
)
def test_with_nowhere_to_save_a_terminal_game_goes_on(terminal, env):
    terminal.start("play penalties --kicks 2", env=env)
    terminal.wait_for("Kick 1 of 2")
    terminal.type("1")
    terminal.wait_for("unsaved")
    terminal.type("2")
    terminal.wait_for("Replay")
    terminal.type("n")
    terminal.wait_for("[exit 0]")
    assert terminal.scrollback().count("unsaved") == 1


def test_history_is_empty_with_no_home(recreo):
    assert recreo.json("history", env={"HOME": None, "XDG_DATA_HOME": None})["saves"] == []


def test_a_closed_pipe_ends_the_program_quietly(recreo):
    reader, writer = os.pipe()
    os.close(reader)
    with recreo.start("play snakes --auto", stdout=writer) as game:
        os.close(writer)
        assert game.communicate()[1] == b""
    assert game.returncode == 1


def test_a_full_stdout_is_a_failure_with_its_reason(recreo):
    with open("/dev/full", "w") as full, recreo.start("solve penalties", stdout=full) as run:
        assert b"disk is full" in run.communicate()[1]
    assert run.returncode == 1


@pytest.fixture
def small_pipe():
    """Gives the end to read, the end to write, and a test of whether it is full."""
    reader, writer = os.pipe()
    fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, 4096)
    with open(reader, "rb") as reading, open(writer, "wb") as writing:
        yield reading, writing, lambda: not select.select([], [writer], [], 0)[1]


LONG_OUTPUT = "play snakes --auto --squares 2000 --seed 1 --json"


def test_a_full_pipe_that_does_not_block_loses_nothing(recreo, small_pipe):
    reading, writing, is_full = small_pipe
    os.set_blocking(writing.fileno(), False)
    with recreo.start(LONG_OUTPUT, stdout=writing, stderr=subprocess.DEVNULL) as game:
        wait_until(is_full)
        writing.close()
        assert reading.read().decode() == recreo(LONG_OUTPUT).stdout
    assert game.returncode == 0


def test_sigterm_ends_the_wait_for_a_full_pipe(recreo, small_pipe):
    reading, writing, is_full = small_pipe
    with recreo.start(LONG_OUTPUT, stdout=writing, stderr=subprocess.DEVNULL) as game, reading:
        wait_until(is_full)
        game.terminate()
        assert game.wait(timeout=PATIENCE) == 1


def test_the_history_is_private(terminal, recreo):
    terminal.start("play penalties")
    terminal.wait_for("Kick 1 of 5")
    terminal.type("1")
    wait_until(recreo.history.exists)
    assert recreo.history.stat().st_mode & 0o777 == 0o700


def test_a_closed_stdin_is_the_end_of_input(recreo):
    with recreo.start(
        "play cops --json --save game.jsonl", stdin=subprocess.DEVNULL, preexec_fn=lambda: os.close(0)
    ) as game:
        assert json.loads(game.communicate()[0])["outcome"] == "quit"


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_at_the_prompt_ends_with_the_report(recreo, stop):
    with recreo.start("play penalties --json --save game.jsonl") as game:
        wait_until((recreo.folder / "game.jsonl").exists)
        game.send_signal(stop)
        assert json.loads(game.stdout.read())["outcome"] == "quit"


def test_a_closed_pipe_does_not_cost_the_files(recreo):
    reader, writer = os.pipe()
    os.close(reader)
    with recreo.start("simulate penalties --games 10 --out a.svg --csv a.csv", stdout=writer) as run:
        os.close(writer)
        run.communicate()
    assert sorted(path.name for path in recreo.folder.glob("a.*")) == ["a.csv", "a.svg"]


def test_a_draft_left_by_a_killed_process_is_no_obstacle(recreo):
    recreo("solve penalties --out a.svg", preexec_fn=lambda: open(f".recreo-{os.getpid()}.tmp", "w").close())
    assert [path.name for path in recreo.folder.iterdir()] == ["a.svg"]
