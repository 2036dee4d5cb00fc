"""The window, under Xvfb: real keys and clicks go in, and pixels are read back."""
import json
import re
import signal
import time
from pathlib import Path

import pytest

from conftest import PATIENCE, wait_until
from desktop import Desktop
from pictures import Board, bar_heights, mask, shares

CHASE = "play cops --rows 5 --cols 7 --start '1,1 5,7 3,4' --seed 1"
CORNERED = "play cops --rows 1 --cols 4 --start '1,1 1,4' --seed 1"  # caught on the second move east
FIRST_TOKEN = (0x1D, 0x5F, 0xD1)
NET = (0x16, 0x29, 0x4A)
GLOVES = (0x5F, 0xE0, 0xF0)
PICTURES_SHARE = 0.64  # of a wide window's width; the words have the rest


@pytest.fixture
def desktop(request):
    server = Desktop(*getattr(request, "param", ()))
    yield server
    server.stop()


@pytest.fixture
def start(recreo, desktop):
    """Starts the program with a window, and a console that stays open."""
    started = []

    def run(arguments):
        started.append(recreo.start(f"{arguments} --window", env={"DISPLAY": desktop.name}, encoding="utf-8"))
        return started[-1]

    yield run
    for process in started:
        process.kill()
        process.wait()


def type_at_console(process, line):
    process.stdin.write(line + "\n")
    process.stdin.flush()


def output_of(process, typed=""):
    out, errors = process.communicate(typed, timeout=PATIENCE)
    assert process.returncode == 0, errors
    return out


def matrix_after(recreo, game, moves):
    return recreo.json(game, "".join(f"{move}\n" for move in moves))["matrix"]


def wait_for_matrix(window, matrix):
    def board():
        return Board(window.image(), len(matrix), len(matrix[0]))

    return wait_until(lambda: (seen := board()).matrix() == matrix and seen, lambda: board().matrix())


def panel_of(window):
    image = window.image()
    return image.crop((round(PICTURES_SHARE * image.width) + 2, 0, image.width, image.height))


def test_one_window_follows_keys_clicks_typing_and_the_console(recreo, desktop, start):
    process = start(f"{CHASE} --json")
    window = desktop.window("Cops and Robber: start")
    board = wait_for_matrix(window, matrix_after(recreo, CHASE, ""))
    moves = [
        ("e", lambda: window.press("Right")),
        ("n", lambda: window.click(board.point(4, 7))),
        ("s", lambda: type_at_console(process, "s")),
        ("o", lambda: window.type("west")),
        ("n", lambda: window.press("Up")),
        ("s", lambda: window.press("Down")),
        ("o", lambda: window.press("Left")),
    ]
    played = ""
    for move, make in moves:
        make()
        played += move
        wait_for_matrix(window, matrix_after(recreo, CHASE, played))
    assert desktop.titles() == {window.number: "Cops and Robber: turn 4, under way - Recreo"}
    assert json.loads(output_of(process)) == recreo.json(CHASE, "\n".join(played))


def test_what_is_no_move_moves_nothing(recreo, desktop, start):
    process = start(f"{CHASE} --json")
    window = desktop.window("start")
    board = wait_for_matrix(window, matrix_after(recreo, CHASE, ""))
    window.click(board.point(3, 3))
    window.click(board.point(4, 7))  # yellow, but the other cop's
    window.click(board.point(2, 1), button=3)
    window.press("Up", "s", "Escape", "n", "x", "BackSpace", "BackSpace", "e", "Return")
    wait_for_matrix(window, matrix_after(recreo, CHASE, "e"))
    window.type("undo")  # its n and o are letters, not moves
    wait_for_matrix(window, matrix_after(recreo, CHASE, ""))
    window.type("q")
    process.wait(PATIENCE)
    assert json.loads(output_of(process))["turns"] == 0


def test_a_spanish_console_tells_keys_and_clicks_in_spanish_alone(recreo, desktop, start):
    process = start(f"{CHASE} --lang es")
    window = desktop.window("inicio")
    board = wait_for_matrix(window, matrix_after(recreo, CHASE, ""))
    window.click(board.point(4, 7))
    window.press("Right")
    window.click(board.point(4, 7))
    wait_for_matrix(window, matrix_after(recreo, CHASE, "en"))
    console = output_of(process, "q\nn\n")
    told = re.findall(r"Primero se mueve el policía 1|va al \w+", console)
    assert told[:3] == ["Primero se mueve el policía 1", "va al este", "va al norte"]
    assert not re.search(r"\b(cop|right|north)\b", console)


def test_a_refused_move_is_explained_in_the_window(desktop, start):
    def reddish_pixels():
        return sum(red > green + 80 for red, green, _ in panel_of(window).getdata())

    start(CHASE)
    window = desktop.window("start")
    assert reddish_pixels() == 0
    window.press("Up")
    wait_until(reddish_pixels)


def test_the_catch_opens_the_histogram_and_the_replay_runs_in_the_first_window(recreo, desktop, start):
    process = start(f"{CORNERED} --lang es")
    window = desktop.window("Policía-Ladrón: inicio")
    window.press("Right")
    board = wait_for_matrix(window, matrix_after(recreo, CORNERED, "e"))
    window.click(board.point(1, 3))  # the robber
    window.wait_for("captura en el turno 2")
    chart = desktop.window("Distancia de los policías al ladrón")
    assert chart.number != window.number
    counts = recreo.json(CORNERED, "e\ne\n")["histogram"]
    wait_until(lambda: bar_heights(chart.image()) == pytest.approx(shares(counts), abs=0.02))
    chart.type("s")
    for moves, title in [("", "inicio"), ("e", "turno 1"), ("ee", "captura")]:
        window.wait_for(title)
        wait_for_matrix(window, matrix_after(recreo, CORNERED, moves))
        window.press("Return")
    assert len(desktop.titles()) == 2
    output_of(process)


@pytest.mark.parametrize("size", [(1400, 500), (420, 900)])
def test_a_resized_window_is_redrawn_and_its_clicks_follow(recreo, desktop, start, size):
    start(CHASE)
    window = desktop.window("start")
    window.do("windowmove", 0, 0)
    window.do("windowsize", 1, 1)
    window.do("windowsize", *size)
    wait_until(lambda: (image := window.image()).size == size and image.getpixel((0, 0)) == (255, 255, 255))
    board = wait_for_matrix(window, matrix_after(recreo, CHASE, ""))
    assert (board.right - board.left) / 7 == pytest.approx((board.bottom - board.top) / 5, rel=0.03)
    window.click(board.point(2, 1))
    wait_for_matrix(window, matrix_after(recreo, CHASE, "s"))


@pytest.mark.parametrize("desktop", [("3840x2160",)], indirect=True)
def test_a_dense_screen_gets_a_large_sharp_picture(recreo, desktop, start):
    start(CHASE)
    board = wait_for_matrix(desktop.window("start"), matrix_after(recreo, CHASE, ""))
    assert board.right - board.left > 1200
    _, y = board.point(1, 1, 0.2)
    edge = board.image.convert("L").crop((board.left - 12, y, board.left, y + 1)).getdata()
    assert edge[0] == 255 and sum(50 < level < 255 for level in edge) <= 1  # from paper to frame at once


@pytest.mark.parametrize("desktop", [("1024x768",), ("1920x1080",)], indirect=True)
@pytest.mark.parametrize("flag, share", [("", 0.9), ("--fullscreen", 1)])
def test_the_window_and_its_words_suit_a_projector(desktop, start, flag, share):
    def first_line_height():
        ink = panel_of(window).convert("L").point(lambda level: 255 * (level < 100))
        rows = "".join(" #"[row] for row in ink.getprojection()[1])
        return len(rows.split()[0]) if rows.strip() else 0

    start(f"{CHASE} {flag}")
    window = desktop.window("start")
    screen_height = int(desktop.run("xdotool", "getdisplaygeometry").split()[1])
    assert window.image().height == int(share * screen_height)
    assert wait_until(first_line_height) > screen_height / 50


def test_an_idle_window_sleeps(desktop, start):
    def wakings():
        status = Path(f"/proc/{process.pid}/status").read_text()
        return int(re.search(r"^voluntary_ctxt_switches:\s*(\d+)", status, re.MULTILINE)[1])

    def ticks():
        return sum(map(int, Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]))

    def sleeps_for_a_second():
        before = wakings(), ticks()
        time.sleep(1)
        return wakings() - before[0] <= 2 and ticks() - before[1] <= 1

    process = start("play snakes")
    desktop.window("start").press("Return")
    desktop.window("throw 1")
    wait_until(sleeps_for_a_second)


@pytest.mark.parametrize(
    "close",
    [
        lambda window: window.close(),
        lambda window: window.do("windowclose"),
        lambda window: window.do("windowkill"),
        lambda window: window.desktop.stop(),
    ],
    ids=["button", "destroyed", "disconnected", "server gone"],
)
def test_without_its_window_the_game_goes_on_in_the_console(recreo, desktop, start, close):
    process = start(CORNERED)
    close(desktop.window("start"))
    wait_until(lambda: not desktop.titles())
    assert output_of(process, "e\ne\ny\n\n") == recreo(CORNERED, "e\ne\ny\n\n").stdout


def test_closing_the_chart_leaves_the_replay(desktop, start):
    process = start(CORNERED)
    type_at_console(process, "e\ne")
    desktop.window("How far").close()
    wait_until(lambda: len(desktop.titles()) == 1)
    desktop.window("caught").type("y")
    desktop.window("start")


def test_ctrl_c_ends_the_game_with_its_report(desktop, start):
    process = start(f"{CHASE} --json")
    desktop.window("start")
    process.send_signal(signal.SIGINT)
    process.wait(PATIENCE)
    assert json.loads(output_of(process))["outcome"] == "quit"


@pytest.mark.parametrize("env", [{}, {"DISPLAY": ""}, {"WAYLAND_DISPLAY": "none"}])
def test_with_no_display_one_line_says_so(recreo, env):
    done = recreo(f"{CORNERED} --window", "e\ne\n", env=env)
    assert done.stdout == recreo(CORNERED, "e\ne\n").stdout
    assert len(done.stderr.splitlines()) == 1 and "no display" in done.stderr


def test_a_display_that_has_gone_is_no_display(recreo, desktop):
    desktop.stop()
    assert "no display" in recreo(f"{CORNERED} --window", env={"DISPLAY": desktop.name}).stderr


def token_place(window):
    """Where the first token is, across the board. The die above and the legend below have its colour too."""
    image = window.image()
    board = image.crop((0, image.height // 5, int(PICTURES_SHARE * image.width), image.height * 4 // 5))
    left, _, right, _ = board.convert("L").point(lambda level: 255 * (level < 250)).getbbox()
    return (mask(board, FIRST_TOKEN).getbbox()[0] - left) / (right - left)


def test_enter_or_a_click_throws(desktop, start):
    process = start("play snakes --json --first 1 --start 1 --jumps 7:8 --dice 6,2")
    window = desktop.window("Snakes and Ladders: start")
    origin = token_place(window)
    window.press("Return")
    window.wait_for("throw 1")
    wait_until(lambda: token_place(window) == pytest.approx(origin + 7 / 8, abs=0.04))
    window.click((100, 100))
    window.wait_for("throw 2")
    assert [roll["to"] for roll in json.loads(output_of(process))["rolls"]] == [8, 3]


def test_a_token_is_seen_on_its_way(recreo, desktop, start):
    def is_seen_between_the_ends():
        window.press("Left")
        window.wait_for("start")
        window.press("Right")
        return any(origin + 0.05 < token_place(window) < origin + 0.6 for _ in range(4))

    recreo("play snakes --first 1 --start 1 --jumps 7:8 --dice 6 --save game.jsonl", "\n")
    start("replay game.jsonl")
    window = desktop.window("start")
    origin = token_place(window)
    wait_until(is_seen_between_the_ends)


def test_a_click_kicks_at_a_zone_and_the_keeper_dives(desktop, start):
    def gloves():
        box = mask(window.image(), GLOVES).getbbox()
        return (box[0] - left) * 3 // (right - left), (box[1] - top) * 2 // (bottom - top)

    process = start("play penalties --kicks 3 --dives 1,4,2")
    window = desktop.window("Penalties: start")
    left, top, right, bottom = mask(window.image(), NET).getbbox()
    window.click((left + (right - left) // 5, top + (bottom - top) // 3))
    wait_until(lambda: gloves() == (2, 0))
    window.type("4")
    wait_until(lambda: gloves() == (0, 1))
    window.click((left + (right - left) * 4 // 5, top + (bottom - top) * 5 // 6))
    chart = desktop.window("Goals by side")
    wait_until(lambda: bar_heights(chart.image()) == [1, 1])
    assert re.findall(r"shot at (\d)", output_of(process)) == ["3", "4", "6"]


def test_two_friends_click_their_way_through_a_shootout(desktop, start):
    process = start("play penalties --shootout --players 2 --kicks 1 --json")
    window = desktop.window("Shoot-out: 0-0")
    left, top, right, bottom = mask(window.image(), NET).getbbox()
    window.click((left + (right - left) // 5, top + (bottom - top) // 3))
    window.type("4")
    window.wait_for("Shoot-out: 1-0")
    window.type("2")
    window.type("2")
    wait_until(lambda: "wins" in process.stderr.readline())
    kicks = json.loads(output_of(process))["kicks"]
    assert [(kick["shot"], kick["dive"]) for kick in kicks] == [(3, 4), (2, 2)]


@pytest.mark.parametrize("command, title", [("resume", "turn 1"), ("replay", "start")])
def test_a_saved_game_opens_in_a_window(recreo, desktop, start, command, title):
    recreo(f"{CORNERED} --save game.jsonl", "e\n")
    start(f"{command} game.jsonl")
    wait_for_matrix(desktop.window(title), matrix_after(recreo, CORNERED, "e" if command == "resume" else ""))


def test_a_study_shows_its_picture_until_the_window_is_closed(desktop, start):
    process = start("solve penalties")
    window = desktop.window("Goals")
    assert bar_heights(window.image())[-3:] == pytest.approx([0.4, 1, 1], abs=0.01)
    window.close()
    assert process.wait(PATIENCE) == 0


def test_the_full_screen_and_the_window_show_one_game(recreo, desktop, terminal):
    terminal.start(f"{CHASE} --window", env={"DISPLAY": desktop.name})
    window = desktop.window("start")
    window.press("Right")
    terminal.wait_for("turn 1, under way")
    terminal.press("Up")
    wait_for_matrix(window, matrix_after(recreo, CHASE, "en"))
