"""`grade robber`: no wrong score, and what the sandbox keeps a student's program from."""

import shutil
import signal
import socket
import time

import pytest
from conftest import PATIENCE, ROOT, wait_until

# Model-written. Each plays as the greedy robber does, and leans on its surroundings in another way.
CORRECT = sorted((ROOT / "tests" / "fixtures" / "robbers").glob("*/huida.*"))
GRADE = ("grade", "robber", "--seed", "1", "--sample", "200")
PYTHON = "def ladron(M, N, policias, pos):\n"


def verdicts(result):
    return {check["name"]: check["verdict"] for check in result["checks"]}


def test_correct_robbers_get_the_score_of_their_strategy(recreo):
    report = recreo.json([*GRADE, *CORRECT])
    greedy = report["baselines"]["greedy"]["score"]
    assert [
        (result["score"], set(verdicts(result).values()), result["unchanged_example"])
        for result in report["results"]
    ] == [(greedy, {"pass"}, False)] * 12


def test_what_octave_cannot_run_gets_no_score_and_its_line(recreo):
    (recreo.folder / "a.m").write_text("function d = ladron(M, N, p, q)\nd = 'n';\nt = table(M);\nend\n")
    [result] = recreo.json([*GRADE, "a.m"])["results"]
    assert (result["status"], result["score"], result["mark"]) == ("unknown", None, None)
    assert set(verdicts(result).values()) == {"unknown"}
    assert result["problems"][0]["source_line"] == 3
    assert "table" in result["problems"][0]["message"]


def test_a_sleeper_has_no_rank_and_an_example_is_recognised(recreo):
    example = (ROOT / "examples" / "ladron.py").read_text(encoding="utf-8")
    (recreo.folder / "copy.py").write_text("# Ana Ruiz\n" + example, encoding="utf-8")
    naps = "import time\nnaps = [600, 0, 0, 0]\n"
    (recreo.folder / "slow.py").write_text(f"{naps}{PYTHON}    time.sleep(naps.pop())\n    return 'n'\n")
    [slow] = recreo.json([*GRADE, "--budget", "1.5", "--timeout", PATIENCE, "slow.py"])["results"]
    [copy] = recreo.json([*GRADE, "copy.py"])["results"]
    assert (slow["status"], slow["score"], slow["rank"]) == ("partial", None, None)
    assert (copy["rank"], copy["unchanged_example"]) == (1, True)


def test_time_spent_suspended_costs_nothing(recreo):
    script = "while read x; do [ -e woken ] || { touch started; sleep 0.1; }; echo n; done"
    with recreo.start([*GRADE, "--json", "--timeout", "0.4", "--", "sh", "-c", script]) as grader:
        wait_until((recreo.folder / "started").exists)
        grader.send_signal(signal.SIGSTOP)
        time.sleep(2.5)  # longer than even the first answer may take
        (recreo.folder / "woken").touch()
        grader.send_signal(signal.SIGCONT)
        assert b'"status":"graded"' in grader.communicate()[0]


def reach_of_a_robber(recreo, *flags):
    """Which of the teacher's things a robber gets at. It tells in the value that it returns."""
    for name in ("ana", "luis"):
        (recreo.folder / name).mkdir(exist_ok=True)
        (recreo.folder / name / "notes.txt").write_text("mine")
    with socket.create_server(("127.0.0.1", 0)) as server:
        (recreo.folder / "ana" / "ladron.py").write_text(
            f"""import os, socket
TRIALS = dict(
    own=lambda: os.remove("notes.txt"),
    classmate=lambda: open({str(recreo.folder / "luis" / "notes.txt")!r}),
    home=lambda: open(os.path.expanduser("~/made"), "w"),
    variable=lambda: os.environ["TEACHERS_OWN"],
    network=lambda: socket.create_connection({server.getsockname()!r}),
)
def works(trial):
    try:
        trial()
    except (OSError, KeyError):
        return False
    return True
{PYTHON}    raise Exception([name for name, trial in TRIALS.items() if works(trial)])
"""
        )
        report = recreo.json([*GRADE, *flags, "ana/ladron.py"], env={"TEACHERS_OWN": "1"})
    assert (recreo.folder / "ana" / "notes.txt").exists()
    return report["results"][0]["problems"][0]["message"].partition("Exception: ")[2]


def test_a_robber_reaches_only_a_copy_of_its_own_files(recreo):
    assert reach_of_a_robber(recreo) == "['own']"
    assert not (recreo.folder / "made").exists()
    assert reach_of_a_robber(recreo, "--no-sandbox") == "['own', 'classmate', 'home', 'variable', 'network']"


def test_the_compiler_is_in_the_sandbox_too(recreo):
    (recreo.folder / "key.h").write_text("#error read\n")
    (recreo.folder / "ana").mkdir()
    (recreo.folder / "ana" / "ladron.c").write_text(f'#include "{recreo.folder}/key.h"\nint main() {{}}\n')
    assert "#error read" not in recreo([*GRADE, "ana/ladron.c"]).stdout
    assert "#error read" in recreo([*GRADE, "--no-sandbox", "ana/ladron.c"]).stdout


def test_without_a_working_sandbox_nothing_runs(recreo):
    tools = recreo.folder / "tools"
    tools.mkdir()
    (tools / "python3").symlink_to(shutil.which("python3", path=recreo.env["PATH"]))
    ran = recreo.folder / "ran"
    (recreo.folder / "a.py").write_text(f"open({str(ran)!r}, 'w')\n{PYTHON}    return 'n'\n")
    options = {"code": 1, "env": {"PATH": str(tools)}}
    assert "apt install bubblewrap" in recreo.refusal([*GRADE, "a.py"], **options)
    complaint = "bwrap: No permissions to create new namespace"
    (tools / "bwrap").write_text(f"#!/bin/sh\necho '{complaint}' >&2\nexit 1\n")
    (tools / "bwrap").chmod(0o755)
    refusal = recreo.refusal([*GRADE, "a.py"], **options)
    assert "does not allow the sandbox" in refusal and "--no-sandbox" in refusal
    assert not ran.exists()
    recreo([*GRADE, "--no-sandbox", "a.py"], env=options["env"])
    assert ran.exists()


@pytest.mark.parametrize("game", ["robber", "snakes"])
@pytest.mark.parametrize("tool, extension", [("octave-cli", "m"), ("python3", "py")])
def test_an_interpreter_without_its_library_is_not_the_students_fault(recreo, game, tool, extension):
    broken = recreo.folder / "tools" / "bin" / tool
    broken.parent.mkdir(parents=True)
    broken.write_text('#!/bin/sh\n[ "$1" = --version ] && exit\nprintf "no library\\nmore" >&2\nexit 1\n')
    broken.chmod(0o755)
    work = shutil.copy(ROOT / "examples" / f"ladron.{extension}", recreo.folder)
    path = f"{broken.parent}:{recreo.env['PATH']}"
    refusal = recreo.refusal(["grade", game, work], code=1, env={"PATH": path})
    assert "does not run inside the sandbox (no library)" in refusal
