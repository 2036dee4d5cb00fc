"""The full screen, driven in tmux."""
import re

import pytest
from conftest import wait_until

CHASE = 'play cops --rows 2 --cols 3 --start "1,1 2,1 1,3"'


def is_restored(terminal):
    """Back on the ordinary screen, with the shell's echo and line editing as they were."""
    terminal.type("stty -a | grep -oE -- '-?(icanon|echo) ' | tr -d '\\n'; echo checked$?")
    modes = terminal.wait_for("checked0")
    return "\nicanon echo checked0" in modes and terminal.tmux("display", "-p", "#{alternate_on}") == "0\n"


def test_cops_from_the_menu_to_the_history(terminal, recreo):
    def fresh_hint():
        return re.search(r"Hint: (\w+)\..*\n Cop \d \(", terminal.screen())

    terminal.start("--seed 1")
    for question, answer in [
        ("Choose a game", "1"),
        ("Rows, M", "0"),
        ("from 1 to 100", "4"),
        ("Columns, N", "5"),
        ("Cops, P", ""),
    ]:
        terminal.wait_for(question)
        terminal.type(answer)
    terminal.wait_for("Cop 1 (")
    while "catches the robber" not in terminal.screen() and "Replay" not in terminal.screen():
        terminal.type("hint")
        terminal.type(wait_until(fresh_hint, terminal.screen)[1])
        wait_until(lambda: not fresh_hint(), terminal.screen)
    assert "6 or more" in terminal.wait_for("That is par")
    for question, answer in [("Replay", "n"), ("Review", "y"), ("No mistakes", ""), ("Choose a game", "q")]:
        terminal.wait_for(question)
        terminal.type(answer)
    terminal.wait_for("[exit 0]")
    assert "caught the robber" in terminal.scrollback()
    assert [save["outcome"] for save in recreo.json("history")["saves"]] == ["caught"]
    assert is_restored(terminal)


def test_arrows_move_at_once_and_the_replay_takes_an_enter_a_turn(terminal):
    terminal.start(CHASE)
    terminal.wait_for("Cop 1 (")
    terminal.press("Up")
    terminal.wait_for("edge")
    terminal.press("Down")
    terminal.wait_for("Cop 1 cannot go south")
    terminal.press("Right", "Right", "Right", "Right")
    terminal.wait_for("Cop 2 caught the robber in 2 turns")
    terminal.type("y")
    for title in ["start", "turn 1", "caught on turn 2"]:
        terminal.wait_for(f"Cops and Robber: {title}")
        terminal.press("Enter")
    terminal.wait_for("Review")


def test_a_typed_line_can_be_corrected(terminal):
    terminal.start(CHASE)
    terminal.wait_for("Cop 1 (")
    terminal.press("q", "C-u", "ñ", "BSpace", "e", "Enter")
    terminal.wait_for("Cop 1 goes east")


@pytest.mark.parametrize(
    "game, words", [("policia", "Ladrón"), ("escaleras", "Castigo"), ("penales", "Arquero")]
)
def test_the_defaults_fit_80_by_24_in_spanish(terminal, recreo, game, words):
    terminal.start(f"jugar {game} --lang es")
    shown = terminal.wait_for("):")
    assert words in shown and "de vista" not in shown
    terminal.type("q")
    terminal.wait_for("repetición")
    terminal.type("")
    terminal.wait_for("[exit 0]")
    assert recreo.json("history")["saves"] == [], "a game with no move leaves no file"


def test_snakes_plays_itself_and_q_leaves_it_to_be_resumed(terminal, recreo):
    terminal.start("play snakes --auto --dice 4 --first 1")
    terminal.wait_for("A prize! Forward to 7.")
    terminal.type("q")
    terminal.wait_for("Nobody has won")
    terminal.type("n")
    terminal.wait_for("recreo resume 1")
    assert recreo.json("resume --auto")["outcome"] == "won"


def test_ctrl_z_and_ctrl_c_put_the_terminal_back(terminal):
    terminal.start(CHASE)
    terminal.wait_for("Cop 1 (")
    terminal.press("C-z")
    terminal.wait_for("Stopped")
    assert is_restored(terminal)
    terminal.type("clear; fg")
    terminal.wait_for("Cop 1 (")
    terminal.press("Right")
    terminal.wait_for("Cop 2 (")
    terminal.press("C-c")
    terminal.wait_for("recreo resume 1")
    assert "still free" in terminal.scrollback()
    assert is_restored(terminal)


def test_resizing_down_to_nothing_and_back(terminal):
    terminal.start('play cops --rows 20 --cols 20 --start "1,1 1,2 20,20"')
    terminal.wait_for("R ↓19 →19")
    terminal.tmux("resize-window", "-x", 10, "-y", 5)
    terminal.press("Down")
    terminal.wait_for("south")
    terminal.tmux("resize-window", "-x", 100, "-y", 40)
    wait_until(lambda: re.search(r"^ 20 +R\b", terminal.screen(), re.M), terminal.screen)


def test_a_narrow_menu_keeps_every_choice_whole(terminal):
    terminal.start("--lang es", size=(40, 12))
    shown = terminal.wait_for("Elige un juego")
    assert [line.split() for line in shown.splitlines()[1:7]] == [
        ["1", "Policía-Ladrón"],
        ["2", "Escaleras", "y", "Serpientes"],
        ["3", "Penales"],
        ["r", "Retos"],
        ["en", "English"],
        ["q", "Salir"],
    ]


def test_a_whole_game_in_10_by_5(terminal):
    terminal.start(CHASE, size=(10, 5))
    terminal.wait_for("?):")
    terminal.press("Right", "Right", "Right", "Right")
    terminal.wait_for("N):")
    terminal.press("Enter", "Enter")
    terminal.wait_for("[exit 0]")


@pytest.mark.parametrize(
    "env, colours", [({}, r"48;5;\d+"), ({"TERM": "screen"}, r"\b4[0-7]m"), ({"NO_COLOR": "1"}, None)]
)
def test_pieces_have_letters_whatever_the_colours(terminal, env, colours):
    terminal.start(CHASE, env=env)
    assert re.search(r"^ 1 +C1 +→ +R\b", terminal.wait_for("Cop 1 ("), re.M)
    styled = terminal.screen("-e")
    assert re.search(colours, styled) if colours else not re.search(r"[\[;][34][0-8][m;]", styled)


def test_a_terminal_without_utf8_gets_only_ascii(terminal):
    terminal.start(f"{CHASE} --lang es", env={"LANG": "C"})
    assert terminal.wait_for("Policia 1 (").isascii()
    terminal.type("q")
    assert terminal.wait_for("repeticion").isascii()


@pytest.mark.parametrize(
    "flags, term", [("--plain", "tmux-256color"), ("", "dumb"), ("", "no-such-terminal")]
)
def test_plain_and_poor_terminals_go_line_by_line(terminal, flags, term):
    terminal.start(f"{CHASE} {flags}", env={"TERM": term})
    terminal.wait_for("Cop 1 (")
    terminal.type("e")
    assert "Cop 1 (n, s, e, w, q, ?): e\nCop 1 goes east." in terminal.wait_for("Cop 2 (")
    assert terminal.tmux("display", "-p", "#{alternate_on}") == "0\n"


def test_closing_the_terminal_ends_the_game_with_its_moves_saved(terminal, recreo):
    terminal.start(CHASE)
    terminal.wait_for("Cop 1 (")
    terminal.press("Right", "Right")
    terminal.wait_for("Turns: 1")
    terminal.tmux("kill-server")
    # The save stays locked for as long as the game runs.
    wait_until(lambda: recreo.start("resume").communicate()[0])
    assert recreo.json("resume", "e\ne\n")["outcome"] == "caught"
