"""Cops and Robber beyond the exercise: sides, puzzles, a student's own robber, maps and long reviews."""
import json
import re
import shlex
import shutil
import signal

import pytest
from conftest import PATIENCE, ROOT

CHASE = "play cops --rows 5 --cols 5 --start '1,1 5,5 3,3' --seed 1"
FUNCTION = "def ladron(M, N, policias, pos):\n    {}\n"


def moves_of_hints(recreo, game):
    """Plays a game to its end, one line at a time, taking every hint."""
    moves = []
    with recreo.start(f"{game} --no-save --json", encoding="utf-8") as process:
        process.stdin.write("hint\n")
        process.stdin.flush()
        for line in process.stderr:
            if found := re.search(r"Hint: (\w+)", line):
                moves.append(found[1])
                process.stdin.write(f"{found[1]}\nhint\n")
                process.stdin.flush()
        assert json.load(process.stdout)["stars"] == 2
    return "".join(f"{move}\n" for move in moves)


def test_every_puzzle_is_played_to_its_end_and_its_result_is_kept(recreo):
    listed = recreo.json("puzzles")["puzzles"]
    assert len(listed) >= 24 and {puzzle["best_turns"] for puzzle in listed} == {None}
    solutions = [moves_of_hints(recreo, f"play cops --puzzle {puzzle['number']}") for puzzle in listed]
    assert recreo.json("puzzles")["puzzles"] == listed
    shown = recreo("play cops --puzzle 1", "\n".join(solutions)).stdout  # Enter leads to the next
    assert shown.count("with all three stars") == len(listed)
    assert [(puzzle["best_turns"], puzzle["stars"]) for puzzle in recreo.json("puzzles")["puzzles"]] == [
        (puzzle["par"], 3) for puzzle in listed
    ]


def test_a_worse_result_or_a_damaged_line_loses_no_star(recreo):
    recreo("play cops --puzzle 1", "e\ne\n")
    with open(recreo.history / "puzzles" / "results.jsonl", "a") as results:
        results.write('\n{"puzzle":2,"tu')
    recreo("play cops --puzzle 1", "hint\ne\ne\n")
    listed = recreo("puzzles --json")
    assert "damaged" in listed.stderr
    assert [puzzle["stars"] for puzzle in json.loads(listed.stdout)["puzzles"][:2]] == [3, 0]
    assert "Puzzle 2," in recreo("", "p\n").stdout


def test_at_a_terminal_a_letter_asks_for_help_and_enter_leads_on(terminal):
    terminal.start("jugar policia --puzzle 1 --lang es")
    terminal.wait_for("Primera captura")
    terminal.press("Down")
    terminal.wait_for("turno 1")
    terminal.type("d")
    terminal.wait_for("Jugada deshecha")
    terminal.type("p")
    terminal.wait_for("Pista: este")
    terminal.press("Right", "Right")
    terminal.wait_for("★★☆")
    terminal.press("Enter")
    terminal.wait_for("Reto 2")


def test_a_demonstration_goes_a_turn_at_a_time(terminal):
    terminal.start(f"{CHASE} --play-as nobody")
    for turn in range(2):
        terminal.wait_for(f"Turns: {turn}")
        terminal.press("Enter")
    terminal.wait_for("Turns: 2")
    terminal.type("q")
    terminal.wait_for("still free after 2 turns")


@pytest.mark.parametrize("side", ["robber", "both"])
def test_a_resumed_game_keeps_its_sides(recreo, side):
    game, before, after = f"{CHASE} --play-as {side}", "s\nn\n", "e\nundo\nw\nn\ns\n"
    recreo(f"{game} --save game.jsonl", before + "q\n")
    assert recreo.json("resume game.jsonl", after) == recreo.json(game, before + after)


@pytest.mark.parametrize("name", ["ladron.py", "ladron.m", "ladron.cpp"])
def test_the_example_robbers_are_caught_within_par(recreo, name):
    game = recreo.json([*shlex.split(CHASE), "--play-as", "nobody", "--robber", ROOT / "examples" / name])
    assert (game["outcome"], game["robber_level"]) == ("caught", "program")
    assert 1 < game["turns"] <= game["par"]


def test_a_robber_is_given_the_position_and_may_have_a_helper(recreo):
    (recreo.folder / "ayuda.py").write_text("KNOWN = {'5 5 [[1, 2], [4, 5]] [3, 3]': 'o'}\n")
    (recreo.folder / "ana.py").write_text(
        "from ayuda import KNOWN\n"
        + FUNCTION.format("return KNOWN[f'{M} {N} {[list(cop) for cop in policias]} {list(pos)}']")
    )
    assert recreo.json(f"{CHASE} --robber ana.py", "e\nn\n")["positions"][1]["robber"] == [3, 2]


@pytest.mark.parametrize(
    "when_at_the_top, cause",
    [
        ("'n'", "off the edge"),
        ("1 // 0", "ZeroDivisionError"),
        ("'arriba'", "not a direction"),
        ("__import__('os')._exit(3)", "exit code 3"),
        ("__import__('time').sleep(60)", "No answer came"),
    ],
)
def test_a_robbers_failure_is_told_and_the_game_goes_on_once_it_is_corrected(recreo, when_at_the_top, cause):
    program = recreo.folder / "ana.py"
    program.write_text(FUNCTION.format(f"return 'n' if pos[0] > 1 else {when_at_the_top}"))
    timeout = 1 if "sleep" in when_at_the_top else PATIENCE
    done = recreo(f"{CHASE} --robber ana.py --timeout {timeout} --json --save game.jsonl", "s\nw\n" * 3)
    assert cause in done.stderr and "ana.py" in done.stderr
    assert json.loads(done.stdout)["turns"] == 2
    program.write_text(FUNCTION.format("return 'e'"))
    assert recreo.json("resume game.jsonl --robber ana.py")["positions"][3]["robber"] == [1, 4]


def test_a_saved_game_never_runs_its_robber_unasked(recreo):
    shutil.copy(ROOT / "examples" / "ladron.py", recreo.folder)
    shutil.copy(ROOT / "examples" / "ladron.py", recreo.folder / "other.py")
    played = recreo.json(f"{CHASE} --robber ladron.py --save game.jsonl", "s\nn\n")
    for flags in ["", "--robber greedy", "--robber other.py"]:
        assert '"ladron.py"' in recreo.refusal(f"resume game.jsonl {flags}")
    (recreo.folder / "ladron.py").unlink()
    assert recreo.json("replay game.jsonl") == played
    assert recreo.json("review game.jsonl")["turns"] == 1
    recreo(f"{CHASE} --save plain.jsonl")
    assert "keeps the robber" in recreo.refusal("resume plain.jsonl --robber other.py")


@pytest.mark.parametrize(
    "flags, cause",
    [
        ("--robber gredy", "greedy"),
        ("--robber absent.py", "give the file"),
        ("--robber ana.py --map maze", "walls"),
        ("--robber ana.py --play-as both", "--play-as"),
        ("--timeout 5", "--robber"),
    ],
)
def test_a_robber_that_cannot_play_is_refused_before_the_game(recreo, flags, cause):
    (recreo.folder / "ana.py").write_text(FUNCTION.format("return 'n'"))
    assert cause in recreo.refusal(f"play cops {flags}")


def test_a_game_that_went_on_without_the_table_says_so_for_good(recreo):
    recreo("play cops --rows 12 --cols 21 --start '1,1 9,9 4,4' --save game.jsonl", "s\ns\n")
    assert recreo.json("replay game.jsonl")["robber_level"] == "perfect"
    assert "not perfect" in recreo("resume game.jsonl --memory 1", "s\ns\n").stdout
    assert recreo.json("resume game.jsonl", "s\ns\n")["robber_level"] == "lookahead"


@pytest.fixture
def long_game(recreo):
    """Every other move is a mistake."""
    recreo("play cops --rows 1 --cols 9 --start '1,1 1,9' --json --save game.jsonl", "e\nw\n" * 2100)
    assert len(recreo.json("review game.jsonl")["mistakes"]) > 2000


def test_a_review_too_long_for_a_pdf_is_refused_but_has_its_chart(recreo, long_game):
    assert "2,000" in recreo.refusal("review game.jsonl --out review.pdf")
    assert not (recreo.folder / "review.pdf").exists()
    recreo("review game.jsonl --out review.svg --json")


def test_ctrl_c_stops_a_long_review(recreo, long_game):
    with recreo.start("review game.jsonl") as review:
        review.stdout.readline()  # it cannot finish meanwhile, as the pipe holds only a part
        review.send_signal(signal.SIGINT)
        assert review.stdout.read().count(b"Review: mistake") < 2000
        assert review.wait(PATIENCE) == 1
