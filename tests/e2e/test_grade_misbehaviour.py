"""`grade robber`: programs that misbehave, and what is left of them afterwards."""

import os
import signal
import sys
from pathlib import Path

import pytest
from conftest import PATIENCE, wait_until

GRADE = ("grade", "robber", "--rows", "3", "--cols", "3", "--seed", "1")

# One right answer first, so that a short timeout runs only once the shell has started.
BEGIN = 'read x; echo n; read x; echo "last words: $x" >&2; '
HOG = f"{sys.executable} -c 'import time; memory = b\"x\" * (100 << 20); time.sleep(60)'"

# A child, a grandchild, and an orphan in a session of its own. Each notes its process id.
FAMILY = """echo $$ >> ids
sh -c 'sleep 60 & echo $! >> ids; wait' & echo $! >> ids
(setsid sh -c 'trap "" INT TERM HUP; echo $$ >> ids; exec sleep 60' &)
until [ $(($(wc -l < ids) % 4)) = 0 ]; do sleep 0.01; done
"""


def result_of(recreo, script, *flags):
    [result] = recreo.json([*GRADE, *flags, "--", "sh", "-c", script])["results"]
    return result


def timeout_for(fault):
    """Short only for a fault that shows once the time is up. No other has to win a race against it."""
    return 0.5 if fault in ("no_answer", "no_newline", "closed_output", "never_reads") else PATIENCE


def noted(folder):
    return (folder / "ids").read_text().split() if (folder / "ids").exists() else []


def survivors(folder):
    assert len(noted(folder)) in (4, 20)  # one start, or one for each board
    return [process for process in noted(folder) if Path("/proc", process).exists()]


@pytest.mark.parametrize(
    "script, status, fault, advice",
    [
        ("sleep 60", "timeout", "no_answer", "flush"),
        ("printf n; sleep 60", "timeout", "no_newline", "newline"),
        ("exit 3", "crashed", "exit", "exit code 3"),
        ("kill -SEGV $$", "crashed", "signal", "SIGSEGV"),
        ("exec >&-; sleep 60", "crashed", "closed_output", "stdout"),
        ("echo arriba; sleep 60", "garbled", "no_direction", "arriba"),
        ("cat /dev/zero", "garbled", "endless_line", "no newline"),
    ],
)
def test_each_fault_is_named_with_the_position_and_the_end_of_stderr(recreo, script, status, fault, advice):
    result = result_of(recreo, BEGIN + script, "--timeout", timeout_for(fault))
    [problem] = result["problems"]
    assert (result["status"], problem["fault"], result["asked"]) == (status, fault, 1)
    assert advice in problem["message"]
    cells = " ".join(f"{row} {col}" for row, col in [*problem["cops"], problem["robber"]])
    assert result["stderr"] == f"last words: 3 3 2 {cells}\n"


@pytest.mark.parametrize(
    "script, status, fault",
    [
        ("sleep 60", "timeout", "never_reads"),
        ("yes n", "garbled", "blind_answer"),
        ("while read x; do printf 'n\\nn\\n'; done", "garbled", "out_of_step"),
    ],
)
def test_answers_count_only_if_the_positions_were_read(recreo, script, status, fault):
    result = result_of(recreo, script, "--timeout", timeout_for(fault))
    assert (result["status"], result["problems"][0]["fault"], result["score"]) == (status, fault, None)


def test_a_flood_on_stderr_is_named_and_only_its_end_is_kept(recreo):
    result = result_of(recreo, BEGIN + "yes flood >&2", "--timeout", "1")
    assert (result["status"], result["problems"][0]["fault"]) == ("timeout", "stderr_flood")
    assert "flood\n" * 100 in result["stderr"]
    assert len(result["stderr"]) <= 2048


def test_a_program_that_floods_stderr_and_answers_is_graded(recreo):
    result = result_of(
        recreo, "while read x; do head -c 300000 /dev/zero >&2; echo n; done", "--sample", "10"
    )
    assert (result["status"], result["asked"]) == ("graded", 10)


def test_the_memory_cap_counts_a_programs_children_together(recreo):
    result = result_of(recreo, f"{HOG} & {HOG} & wait", "--program-memory", "150", "--timeout", PATIENCE)
    assert (result["status"], result["problems"][0]["fault"]) == ("crashed", "memory")


def test_the_budget_ends_in_a_partial_report(recreo):
    script = "for answer in 1 2 3; do read x; echo n; done; sleep 600"
    result = result_of(recreo, script, "--budget", "1", "--timeout", PATIENCE)
    assert (result["status"], result["asked"]) == ("partial", 3)


def test_the_answer_error_does_not_stop_grading(recreo):
    result = result_of(recreo, "while read x; do echo error; done", "--sample", "10")
    assert (result["status"], result["errors"]) == ("graded", 10)


def test_a_programs_words_cannot_command_the_terminal(recreo):
    script = r"read x; printf '\033[2J%s\n' one >&2; printf '\033[2J%s\n' two"
    report = recreo([*GRADE, "--", "sh", "-c", script]).stdout
    assert "[2Jone" in report and "[2Jtwo" in report
    assert "\033" not in report


@pytest.mark.parametrize("then", ["exit", "while read x; do echo n; done; sleep 60", "read x; echo n; wait"])
def test_no_process_outlives_the_grading(recreo, tmp_path, then):
    result_of(recreo, FAMILY + then, "--timeout", "0.5", "--sample", "5")
    assert survivors(tmp_path) == []


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_process_outlives_an_interruption(recreo, tmp_path, stop):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    (tmp_path / "family.sh").write_text(FAMILY + "wait\n")
    (tmp_path / "ladron.py").write_text(
        f"import os\ndef ladron(*_):\n    os.chdir({str(tmp_path)!r})\n    os.system('sh family.sh')\n"
    )
    with recreo.start(
        [*GRADE, "--timeout", PATIENCE, "--no-sandbox", "ladron.py"],
        {"TMPDIR": str(scratch)},
        start_new_session=True,
    ) as grader:
        wait_until(lambda: len(noted(tmp_path)) == 4)
        assert len(survivors(tmp_path)) == 4 and any(scratch.iterdir())
        os.killpg(grader.pid, stop)  # as a terminal sends Ctrl-C
        assert grader.communicate(timeout=PATIENCE)[0] == b""
    assert grader.returncode != 0
    if stop == signal.SIGKILL:
        wait_until(lambda: not survivors(tmp_path))
    else:
        assert survivors(tmp_path) == []
        assert not any(scratch.iterdir())


def test_a_terminal_shows_progress_until_ctrl_c(terminal, tmp_path):
    terminal.start([*GRADE, "--timeout", PATIENCE, "--", "sh", "-c", FAMILY.replace("\n", ";") + "wait"])
    terminal.wait_for("Ctrl-C stops")
    wait_until(lambda: len(noted(tmp_path)) == 4)
    terminal.press("C-c")
    shown = terminal.wait_for("[exit 1]")
    assert "Stopped before the end." in shown and "Ctrl-C stops" not in shown
    assert survivors(tmp_path) == []
