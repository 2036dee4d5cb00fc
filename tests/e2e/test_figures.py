"""Figure files, made with no display."""
import resource
import subprocess
from functools import partial
from xml.etree import ElementTree

import pytest
from PIL import Image

from pictures import JET, Board, bar_heights, mask, shares

CHASE = "play cops --rows 5 --cols 7 --start '1,1 5,7 3,4' --seed 1"
MOVES = ["e", "n", "s", "o", "e", "o"]


def typed(moves):
    return "".join(f"{move}\n" for move in moves)


def pages(path):
    """The text of each page of a PDF."""
    done = subprocess.run(["pdftotext", "-raw", path, "-"], capture_output=True, encoding="utf-8", check=True)
    return done.stdout.split("\f")[:-1]


def files(recreo):
    return sorted(path.name for path in recreo.folder.iterdir() if not path.name.startswith(".cache"))


@pytest.fixture
def game(recreo):
    return recreo.json(f"{CHASE} --save game.jsonl", typed(MOVES))


@pytest.mark.parametrize("flag, turn", [("--turn 0", 0), ("--turn 2", 2), ("--turn 3", 3), ("", 3)])
def test_a_turn_has_the_colours_of_its_matrix(recreo, game, flag, turn):
    assert recreo(f"figure game.jsonl {flag} --out a.png").stdout == ""
    expected = recreo.json(CHASE, typed(MOVES[: 2 * turn]))["matrix"]
    assert Board(Image.open(recreo.folder / "a.png"), 5, 7).matrix() == expected


def test_the_last_picture_shows_a_half_move(recreo):
    game = recreo.json(f"{CHASE} --save half.jsonl", "e\nq\n")
    recreo("figure half.jsonl --out a.png")
    assert Board(Image.open(recreo.folder / "a.png"), 5, 7).matrix() == game["matrix"]


def test_a_single_row_is_drawn_cell_by_cell(recreo):
    game = recreo.json("play cops --rows 1 --cols 30 --seed 3 --save row.jsonl")
    recreo("figure row.jsonl --out a.png")
    assert Board(Image.open(recreo.folder / "a.png"), 1, 30).matrix() == game["matrix"]


def test_the_pieces_of_the_largest_board_are_large_enough_to_find(recreo):
    recreo("play cops --rows 100 --cols 100 --seed 3 --save large.jsonl")
    recreo("figure large.jsonl --out a.png")
    board = Board(Image.open(recreo.folder / "a.png"), 100, 100)
    matrix = board.image.crop((board.left, board.top, board.right, board.bottom))
    for value in (0, 25, 100):
        assert mask(matrix, JET[value]).histogram()[255] > 5 * matrix.width * matrix.height / 100**2


def test_the_histogram_has_the_counts_of_the_game(recreo, game):
    recreo("figure game.jsonl --histogram --out a.png")
    recreo(f"{CHASE} --out b.png", typed(MOVES))
    heights = bar_heights(Image.open(recreo.folder / "a.png"))
    assert heights == pytest.approx(shares(game["histogram"]), abs=0.01)
    assert (recreo.folder / "a.png").read_bytes() == (recreo.folder / "b.png").read_bytes()


def test_a_histogram_of_zeros_keeps_its_axes(recreo):
    recreo(f"{CHASE} --out a.pdf")
    [page] = pages(recreo.folder / "a.pdf")
    assert all(words in page for words in ("6 or more", "Times", "Steps from the robber"))


def test_a_pdf_is_the_whole_game_and_then_its_chart(recreo, game):
    recreo("figura game.jsonl --out a.pdf --lang es")
    shown = pages(recreo.folder / "a.pdf")
    assert [page.splitlines()[0] for page in shown] == [
        "Policía-Ladrón: inicio",
        "Policía-Ladrón: turno 1",
        "Policía-Ladrón: turno 2",
        "Policía-Ladrón: turno 3",
        "Distancia de los policías al ladrón",
    ]
    assert "6 o más" in shown[-1]
    recreo("figure game.jsonl --turn 1 --out a.pdf")
    assert [page.splitlines()[0] for page in pages(recreo.folder / "a.pdf")] == ["Cops and Robber: turn 1"]


@pytest.mark.parametrize(
    "play, count, last",
    [
        ("snakes --auto --first 2 --squares 7 --prizes 2 --dice 2,1,2", 4, "B wins"),
        ("penalties --shots 1,2", 4, "Goals by side"),
    ],
)
def test_the_other_games_have_their_pages(recreo, play, count, last):
    recreo(f"play {play} --save game.jsonl --out end.pdf")
    recreo("figure game.jsonl --out a.pdf")
    shown = pages(recreo.folder / "a.pdf")
    assert len(shown) == count and last in shown[-1]
    assert pages(recreo.folder / "end.pdf") == shown[-1:]


def test_an_svg_is_made_of_shapes(recreo, game):
    recreo("figure game.jsonl --out a.SVG")
    tags = {element.tag.split("}")[1] for element in ElementTree.parse(recreo.folder / "a.SVG").iter()}
    assert {"svg", "path"} <= tags and "image" not in tags


def test_with_no_save_the_newest_game_that_suits_is_drawn(recreo):
    recreo.history.mkdir(parents=True)
    recreo(["play", "penalties", "--save", recreo.history / "1.jsonl"], "1\n")
    recreo(["play", "snakes", "--save", recreo.history / "2.jsonl"], "\n")
    for flags, title in [("--turn 0", "Snakes"), ("--histogram", "by side"), ("1 --turn 0", "Penalties")]:
        recreo(f"figure {flags} --out a.pdf")
        assert title in pages(recreo.folder / "a.pdf")[0]
    assert "has no chart" in recreo.refusal("figure 2 --histogram --out a.pdf")


@pytest.mark.parametrize(
    "flags, code, reason",
    [
        ("--out a.jpg", 2, ".png, .svg or .pdf"),
        ("", 2, "--out game.png"),
        ("--turn 4 --out old.png", 2, "from 0 to 3"),
        ("--turn -1 --out a.png", 2, "from 0 to 3"),
        ("--turn last --out a.pdf --lang es", 2, "de 0 a 3"),
        ("--turn 1 --histogram --out old.png", 2, "--histogram"),
        ("--out nowhere/a.png", 1, "no such file or folder"),
        ("--out old.png/a.png", 1, "not a folder"),
        ("--out folder.png", 1, "it is a folder"),
    ],
)
def test_a_refusal_gives_the_reason_and_touches_nothing(recreo, game, flags, code, reason):
    recreo("figure game.jsonl --out old.png")
    old = (recreo.folder / "old.png").read_bytes()
    (recreo.folder / "folder.png").mkdir()
    assert reason in recreo.refusal(f"figure game.jsonl {flags}", code)
    assert files(recreo) == ["folder.png", "game.jsonl", "old.png"]
    assert (recreo.folder / "old.png").read_bytes() == old


@pytest.mark.parametrize("name", ["old.png", "old.svg", "old.pdf"])
def test_a_write_that_fails_half_way_leaves_the_old_file(recreo, game, name):
    recreo(f"figure game.jsonl --turn 0 --out {name}")
    old = (recreo.folder / name).read_bytes()
    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (999, 999))
    assert "too large" in recreo.refusal(f"figure game.jsonl --out {name}", 1, preexec_fn=limit)
    assert files(recreo) == ["game.jsonl", name]
    assert (recreo.folder / name).read_bytes() == old


def test_a_bad_picture_name_is_refused_before_the_game_begins(recreo):
    assert ".png, .svg or .pdf" in recreo.refusal(f"{CHASE} --out a.gif")
    assert "no such file or folder" in recreo.refusal(f"{CHASE} --out nowhere/a.png", 1)
