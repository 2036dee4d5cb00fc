"""`recreo solve cops`."""
import re

import pytest

START = '--start "1,1 1,8 5,4"'


@pytest.mark.parametrize(
    "flags, totals",
    [
        ("--rows 1 --cols 6", [48, 48, 4, 124]),
        ("--rows 2 --cols 2 --cops 1", [4, 0, None, 0]),
        ("--cops 1", [3808, 1824, 13, 17360]),
        ("--wait", [222792, 222792, 13, 1965296]),
        ("--rows 20 --cols 20 --threads 3", [62315208, 62315208, 38, 1504792040]),
    ],
)
def test_gives_the_known_totals(recreo, flags, totals):
    found = recreo.json(f"solve cops {flags}")
    assert [found[key] for key in ("starts", "winnable", "longest", "sum_of_turns")] == totals
    assert found["game"] == "cops"
    assert "par" not in found


def test_capture_time_is_half_the_diameter_or_null(recreo):
    assert recreo.json("solve cops --rows 7 --cols 12 --wait")["capture_time"] == 8
    assert recreo.json("solve cops --cops 1")["capture_time"] is None


def test_the_perfect_line_can_be_played_against_the_perfect_robber(recreo):
    found = recreo.json(f"solve cops {START}")
    line = found["line"]
    letters = {(-1, 0): "n", (1, 0): "s", (0, 1): "e", (0, -1): "o"}
    typed = [
        letters[to[0] - at[0], to[1] - at[1]]
        for before, after in zip(line, line[1:])
        for at, to in zip(before["cops"], after["cops"])
        if at != to
    ]
    played = recreo.json(f"play cops {START}", "\n".join(typed) + "\n")
    assert played["positions"] == line
    assert (played["outcome"], played["turns"], played["par"]) == ("caught", found["par"], 12)


def test_a_lost_start_has_no_par(recreo):
    assert recreo.json('solve cops --start "1,1 3,3"')["par"] is None
    assert "never caught" in recreo('solve cops --start "1,1 3,3"').stdout


def test_reports_in_both_languages_with_the_same_json(recreo):
    english = recreo(f"solve cops {START}").stdout
    assert re.search(r"Longest catch +14 turns", english)
    assert "Par is 12 turns" in english
    spanish = recreo(f"resolver policía {START} --lang es").stdout
    assert re.search(r"Partida más larga +14 turnos", spanish)
    assert not re.search(r"\b(turns|Cop|robber|south|caught)\b", spanish)
    assert recreo.json(f"resolver policia {START} --lang es") == recreo.json(f"solve cops {START}")


def test_the_heat_map_of_a_map_file_shows_turns_and_walls(recreo):
    (recreo.folder / "hook.txt").write_bytes(b"\xef\xbb\xbf....\r\n.###\r\n\r\n")
    shown = recreo('solve cops --map hook.txt --start "2,1 1,3" --wait --chart heat').stdout
    assert re.search(r"^ *1 +1 +4 +4 +4 *$", shown, re.MULTILINE)
    assert re.search(r"^ *2 +C1( ##)+$", shown, re.MULTILINE)
    assert "Starts by the length" not in shown


def test_chart_chooses_the_picture_that_is_written(recreo):
    for name, flag in [("usual", ""), ("heat", "--chart heat"), ("turns", "--chart turns")]:
        recreo(f"solve cops {flag} --out {name}.png")
    usual, heat, turns = ((recreo.folder / f"{name}.png").read_bytes() for name in ("usual", "heat", "turns"))
    assert usual.startswith(b"\x89PNG")
    assert usual == heat != turns
    assert "heat" in recreo.refusal("solve cops --chart bars")


def test_the_size_in_a_refusal_is_the_least_that_is_accepted(recreo):
    board = "solve cops --rows 20 --cols 20"
    needed = int(re.search(r"needs (\d+) MiB", recreo.refusal(f"{board} --memory 1"))[1])
    assert "--memory" in recreo.refusal(f"{board} --memory {needed - 1}")
    assert recreo.json(f"{board} --memory {needed}")["longest"] == 38


def test_the_largest_table_is_refused_with_its_size(recreo):
    assert re.search(r"needs \d{3},\d{3} MiB", recreo.refusal("solve cops --rows 100 --cols 100"))


@pytest.mark.parametrize(
    "start, cause", [("1,1 1,1 5,5", "Two pieces"), ("1,1 9,9", "off the board"), ("1,1", "not valid")]
)
def test_a_bad_start_is_refused(recreo, start, cause):
    assert cause in recreo.refusal(["solve", "cops", "--start", start])
