"""Whole games, compared with their recordings.

After a change of wording or layout, RECORD=1 rewrites the recordings: read the diff. The draws in
test_a_seed_gives_the_game_that_it_always_gave are a promise to users, and are never rewritten.
"""
import os

import pytest
from conftest import ROOT

RECORDINGS = ROOT / "tests" / "fixtures" / "playthroughs"

GAMES = {
    "cops-en": (
        'play cops --rows 3 --cols 4 --start "1,1 1,2 3,4" --seed 1',
        "n|e|x|?|hint|s|undo|S|s|s|e|e|n|n|e|e|w|n|e|e|q|y||l|b|q|y||l|",
    ),
    "cops-es": (
        "jugar policía --rows 3 --cols 3 --cops 1 --seed 2 --lang es",
        "w|pista|deshacer|norte|oeste|q|s|||n",
    ),
    "snakes-en": ("play snakes --squares 12 --dice 4,2,1,6,6 --seed 1", "|undo|||||n"),
    "snakes-es": ("jugar escaleras --auto --seed 3 --lang es", ""),
    "penalties-en": ("play penalties --kicks 3 --dives 1,4,4 --seed 1", "1|7||3|6|n"),
    "penalties-es": ("jugar penales --dives 2 --seed 1 --lang es", "2|q|n"),
    "shootout-es": (
        "jugar penales --shootout --keeper aprende --kicks 1 --seed 2 --lang es",
        "?|1|2|3|4|5|6|n",
    ),
    "menu-es": ("--seed 4 --lang es", "9|1|0|2|2|2|2|3||q|n|en|q"),
}


@pytest.mark.parametrize("name", GAMES)
def test_a_game_reads_as_recorded(recreo, name):
    arguments, answers = GAMES[name]
    done = recreo(arguments, answers.replace("|", "\n"))
    recording = RECORDINGS / f"{name}.txt"
    if os.environ.get("RECORD"):
        recording.write_text(done.stdout, encoding="utf-8")
    assert done.stdout == recording.read_text(encoding="utf-8")
    assert done.stderr == ""


def test_a_seed_gives_the_game_that_it_always_gave(recreo):
    def start(flags):
        position = recreo.json(f"play cops {flags}")["positions"][0]
        return [*position["cops"], position["robber"]]

    assert start("--seed 0") == [[8, 1], [5, 4], [2, 4]]
    assert start("--seed 4294967295 --cops 1 --rows 5 --cols 9") == [[3, 6], [2, 2]]
    assert start("--seed 7 --map castle") == [[7, 2], [3, 1], [1, 17]]
    assert start("--seed 7 --rows 100 --cols 100 --any-start") == [[9, 51], [56, 95], [11, 65]]
    race = recreo.json("play snakes --seed 7 --auto")
    assert (race["first"], [roll["die"] for roll in race["rolls"][:12]]) == (
        1,
        [1, 2, 6, 5, 5, 4, 1, 2, 3, 3, 4, 4],
    )
    kicks = recreo.json("play penalties --seed 7 --shots 1,1,1,1,1,1,1,1")["kicks"]
    assert [kick["dive"] for kick in kicks] == [3, 4, 5, 2, 4, 2, 4, 1]


def test_json_has_the_whole_game_and_nothing_else_is_on_stdout(recreo):
    game = recreo.json('play cops --rows 2 --cols 3 --start "1,1 2,1 1,3" --seed 5', "e\ne\ne\ne\n")
    assert game == {
        "game": "cops",
        "seed": 5,
        "outcome": "caught",
        "rows": 2,
        "cols": 3,
        "robber_level": "perfect",
        "par": 2,
        "caught_by": 2,
        "turns": 2,
        "histogram": [2, 1, 0, 0, 0, 0],
        "matrix": [[53, 53, 0], [53, 53, 25]],
        "distances": [[2, 1], [1, 0]],
        "positions": [
            {"cops": [[1, 1], [2, 1]], "robber": [1, 3]},
            {"cops": [[1, 2], [2, 2]], "robber": [2, 3]},
            {"cops": [[1, 3], [2, 3]], "robber": [2, 3]},
        ],
    }


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff E \r\nE\r\n\teast\t\r\nESTE",
        "\x00\n\udcff\udcfe\n\x1b[A\ne\ne\ne\ne\n",
        "q" * 1_000_000 + "\nquit\ne\ne\ne\ne\n",
    ],
    ids=["crlf", "bytes", "long"],
)
def test_odd_lines_neither_move_nor_end_the_game(recreo, typed):
    done = recreo('play cops --rows 2 --cols 3 --start "1,1 2,1 1,3"', typed)
    assert "Cop 2 caught the robber in 2 turns." in done.stdout
    assert "\x1b" not in done.stdout


@pytest.mark.parametrize(
    "env, words",
    [
        ({"LANG": "es_EC.UTF-8"}, "Penales"),
        ({"LANG": "es_EC.UTF-8", "LC_MESSAGES": "en_GB"}, "Penalties"),
        ({"LC_MESSAGES": "en_GB", "LC_ALL": "es"}, "Penales"),
        ({"LANG": "est_EE"}, "Penalties"),
        ({"LANG": None}, "Penalties"),
    ],
)
def test_the_language_follows_the_environment(recreo, env, words):
    assert words in recreo("play penalties", env=env).stdout


@pytest.mark.parametrize(
    "finish, words",
    [
        ("pasar --dice 3,3,1", "from 3 to 6. The goal has yet to be passed."),
        ("exacto --dice 4,2", "from 0 to 4. The prize would go past the goal, so it does not count."),
        ("rebote --dice 4,1", "from 0 to 4. A prize! It bounces off the goal to 5."),
    ],
)
def test_the_narration_explains_each_finish(recreo, finish, words):
    assert words in recreo(f"play snakes --squares 6 --prizes 4 --players 1 --auto --finish {finish}").stdout
