"""`solve` and `simulate` for the two games of chance."""
import csv
import random
import re
import resource
from xml.etree import ElementTree

import pytest

from conftest import ROOT

EXAMPLE = ROOT / "examples" / "jungle.toml"


def run_of_sixes(squares):
    """Flags for a board on which only an unbroken run of sixes reaches the goal."""
    return f"--squares {squares} --jumps " + ",".join(
        f"{square}:1" for square in range(2, squares) if square % 6
    )


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (256 << 20, 256 << 20))


@pytest.mark.parametrize(
    "finish, alone, first, total",
    [
        ("reach", 19.0953730731, 0.5532006489, 34.6027699990),
        ("pass", 19.3782056768, 0.5530073821, 35.1581183670),
    ],
)
def test_the_usual_board_is_solved_exactly(recreo, finish, alone, first, total):
    found = recreo.json(f"solve snakes --finish {finish}")
    assert found["solo"]["mean"] == pytest.approx(alone, abs=1e-10)
    assert found["chance_by_seat"] == pytest.approx([first, 1 - first], abs=1e-10)
    assert found["mean_total_rolls"] == pytest.approx(total, abs=1e-10)
    assert sum(found["visits"]) == pytest.approx(alone, abs=1e-10)


def test_the_classic_board_reads_the_same_in_both_languages(recreo):
    english = recreo("solve snakes --board classic").stdout
    spanish = recreo("resolver escaleras --board classic --lang es").stdout
    assert re.search(r"Mean +39\.225122\n.*\n +Median +32\n +Mode +22\n +Fewest +7\n", english)
    assert re.search(r"Gana el primero en lanzar +50\.7912 %", spanish)
    assert "99 1.55" in english and "99 1.55" in spanish


def test_a_board_file_gives_what_its_flags_give(recreo):
    (recreo.folder / "saved.toml").write_bytes(EXAMPLE.read_text().replace("\n", "\r\n").encode("utf-8-sig"))
    typed = recreo.json(
        "solve snakes --squares 49 --finish bounce --prizes '6, 18, 31' --setbacks '13 27 40' "
        "--step 2 --jumps '3:17, 10:24, 22:36, 20:8, 34:15, 47:30'"
    )
    assert recreo.json(["solve", "snakes", "--board", EXAMPLE]) == typed
    assert recreo.json("solve snakes --board saved.toml") == typed


def test_a_published_board_gives_what_a_pasted_dict_gives(recreo):
    published = '{"squares": 30, "finish": "exacto", "snakes": {"17": "4"}, "ladders": [[3, 22]]}'
    (recreo.folder / "board.json").write_text(published, encoding="utf-8-sig")
    pasted = recreo.json("solve snakes --squares 30 --finish exact --jumps '{3: 22, 17: 4}'")
    assert recreo.json("solve snakes --board board.json") == pasted


def test_the_games_that_are_over_line_up_and_are_never_rounded_to_all_or_none(recreo):
    report = recreo("solve snakes --within 30").stdout
    assert re.search(r"\n +22 {6}89\.01% +<0\.01%\n", report)
    assert re.search(r"\n +34 {5}>99\.99% +50\.48%\n", report)


@pytest.mark.parametrize("flag", ["", "--plain"])
def test_a_friend_does_not_see_the_shot_before_diving(terminal, flag):
    def screen_after(zone):
        terminal.start(f"play penalties --shootout --players 2 --names Ana,Beto --no-save {flag}", (80, 50))
        terminal.wait_for("Ana kicks in secret")
        terminal.type(zone)
        shown = terminal.wait_for("Beto keeps goal")
        terminal.type("4")
        terminal.wait_for(f"Ana shot at {zone}")
        terminal.tmux("kill-server")
        terminal.socket += "x"
        return shown

    assert screen_after("1") == screen_after("6")


def test_a_shootout_resumes_with_its_hidden_shot(recreo):
    recreo("play penalties --shootout --players 2 --kicks 1 --save game.jsonl", "1\n2\n5\n")
    game = recreo.json("resume game.jsonl", "5\n")
    assert game["kicks"][1] == {"shot": 5, "dive": 5, "goal": False, "team": 2}
    assert (game["team_goals"], game["winner"], game["outcome"]) == ([1, 0], 1, "finished")


@pytest.mark.parametrize("command", ["play", "solve", "simulate"])
@pytest.mark.parametrize(
    "flags, named",
    [
        ("--jumps 5:65", "from 5 to 65"),
        ("--jumps 64:5", "Square 64"),
        ("--jumps 5:9,5:20", "Square 5"),
        ("--jumps 21:20,22:20,23:20,24:20,25:20,26:20", "square 20"),
        ("--board typo.toml", 'Line 2: "jumsp" is not a key of a board. Did you mean "jumps"?'),
    ],
)
def test_a_bad_board_is_refused_by_its_square_or_line(recreo, command, flags, named):
    (recreo.folder / "typo.toml").write_text("squares = 30\njumsp = []\n")
    assert named in recreo.refusal(f"{command} snakes {flags}")


@pytest.mark.parametrize(
    "arguments, limit",
    [
        ("solve snakes --squares 10001", "10000"),
        ("solve snakes --players 7", "1 to 6"),
        ("solve snakes --board huge.toml", "1 MiB"),
        ("solve penalties --kicks 1001", "1000"),
        ("simulate snakes --games 1e13", "1,000,000,000,000"),
        ("simulate snakes --games 1e12 --squares 10000", "1.0e+14"),
        ("simulate penalties --games 1e12 --kicks 1000", "1.0e+14"),
        pytest.param(f"simulate snakes --games 1 {run_of_sixes(60)}", "2,000,000", id="slow board"),
        pytest.param(f"simulate snakes --games 1 {run_of_sixes(9996)}", "2,000,000", id="slowest board"),
    ],
)
def test_each_limit_is_named_and_needs_little_memory(recreo, arguments, limit):
    with open(recreo.folder / "huge.toml", "wb") as huge:
        huge.truncate(1 << 30)
    assert limit in recreo.refusal(arguments, preexec_fn=cap_memory)


def test_a_large_tangled_board_is_solved_and_simulated(recreo):
    draw = random.Random(1)
    jumps = ",".join(f"{square}:{draw.randint(1, 9999)}" for square in draw.sample(range(1, 10_000), 3000))
    board = f"snakes --squares 10000 --finish exact --players 6 --jumps {jumps}"
    exact = recreo.json(f"solve {board}", preexec_fn=cap_memory)
    assert sum(exact["chance_by_seat"]) == pytest.approx(1, abs=1e-9)
    assert sum(exact["visits"]) == pytest.approx(exact["solo"]["mean"], rel=1e-9)
    sample = recreo.json(f"simulate {board} --games 5000 --seed 1")
    assert sample["mean_total_rolls"] == pytest.approx(exact["mean_total_rolls"], rel=0.06)
    assert sample["chi_square"]["p_value"] > 0.001


def test_a_board_too_slow_to_solve_says_so(recreo):
    report = recreo(f"solve snakes {run_of_sixes(3000)}").stdout
    assert re.search(r"Mean +not computed", report)
    assert re.search(r"Fewest +500\n", report)
    assert "cannot be computed in reasonable time" in report


def test_a_board_that_is_only_partly_solved_can_be_simulated(recreo):
    # Each stretch of 500 squares ends in four snakes to its own start.
    jumps = ",".join(f"{end - back}:{end - 499}" for end in range(500, 10_000, 500) for back in range(4))
    sample = recreo.json(
        f"simulate snakes --squares 10000 --jumps {jumps},9995:1,9996:1 --games 200 --seed 1"
    )
    assert sum(sample["roll_counts"]) == 200
    assert sample["estimates"][0]["exact"] is None


def test_penalties_are_solved_exactly(recreo):
    found = recreo.json("solve penalties")
    assert found["unique_both"] == pytest.approx(4375 / 11664, abs=1e-14)
    assert found["goal_chances"] == pytest.approx([count / 7776 for count in (1, 25, 250, 1250, 3125, 3125)])
    given = recreo.json("solve penalties --shots 1,2")
    assert (given["unique_most"], given["unique_none"]) == pytest.approx((10 / 36, 25 / 36))
    assert given["sides"][0] == {"side": "left", "goal_chances": [1, 0, 0], "mean_goals": 0}


@pytest.mark.parametrize("game, key", [("snakes", "roll_counts"), ("penalties", "goal_counts")])
def test_a_seed_gives_the_same_counts_at_any_thread_count_and_in_the_csv(recreo, game, key):
    one = recreo.json(f"simulate {game} --games 3e5 --seed 7 --threads 1")
    many = recreo.json(f"simulate {game} --games 3e5 --seed 7 --threads 5 --csv counts.csv")
    assert {**one, "timing": None} == {**many, "timing": None}
    assert sum(one[key]) == one["games"] == 300_000
    with open(recreo.folder / "counts.csv", encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))[1:]
    assert [(int(value), int(games)) for value, games, _ in rows] == list(enumerate(one[key]))
    assert sum(float(chance) for *_, chance in rows) == pytest.approx(1, abs=1e-4)


def test_a_single_game_has_no_interval_and_no_test(recreo):
    sample = recreo.json("simulate snakes --games 1")
    assert sample["estimates"][0]["interval"] is None
    assert sample["chi_square"] is None


@pytest.mark.parametrize(
    "arguments",
    [
        "solve snakes",
        "solve snakes --chart visits",
        "solve penalties",
        "simulate snakes --games 1000",
        "simulate penalties --games 1000",
    ],
)
def test_each_picture_can_be_written(recreo, arguments):
    recreo(f"{arguments} --out picture.svg")
    assert len(list(ElementTree.parse(recreo.folder / "picture.svg").iter())) > 50


def test_ctrl_c_reports_what_a_shorter_run_would(recreo, terminal):
    terminal.start("simulate snakes --games 1e12 --seed 3 --threads 2 --csv stopped.csv", size=(100, 50))
    terminal.wait_for("left")
    terminal.press("C-c")
    games = re.search(r"Only ([\d,]+) of 1,000,000,000,000 games", terminal.wait_for("[exit 0]"))[1]
    recreo(f"simulate snakes --games {games} --seed 3 --csv whole.csv")
    assert (recreo.folder / "stopped.csv").read_bytes() == (recreo.folder / "whole.csv").read_bytes()
