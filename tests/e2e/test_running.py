"""A program is run as on its student's own computer: its seeds, memory, screen and libraries."""
import json

import pytest

RACE = """import random
{top}
pos, tiros = [0, 0], [0, 0]
t = random.randint(0, 1)
while True:
    {each}
    pos[t] += {die}
    tiros[t] += 1
    if pos[t] in (4, 9, 29, 34, 46):
        pos[t] += 3
    elif pos[t] in (8, 19, 38, 50, 60):
        pos[t] -= 3
    print("Jugador", t + 1, "en la casilla", pos[t])
    if pos[t] >= 64:
        break
    t = 1 - t
informe = "Jugadas del jugador 1: %d\\nJugadas del jugador 2: %d\\nGana el jugador %d" % (*tiros, t + 1)
{report}
"""
C_RACE = """#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>
{top}
int main() {{
  int t, otro;
  {variables}
  {start}
  t = {coin};
  while (1) {{
    {each}
    pos[t] += {die};
    tiros[t]++;
    if (pos[t] == 4 || pos[t] == 9 || pos[t] == 29 || pos[t] == 34 || pos[t] == 46) pos[t] += 3;
    else if (pos[t] == 8 || pos[t] == 19 || pos[t] == 38 || pos[t] == 50 || pos[t] == 60) pos[t] -= 3;
    printf("Jugador %d en la casilla %d\\n", t + 1, pos[t]);
    if (pos[t] >= 64) break;
    t = 1 - t;
  }}
  printf("Jugadas del jugador 1: %d\\nJugadas del jugador 2: %d\\n", tiros[0], tiros[1]);
  fprintf({screen}, "Gana el jugador %d\\n", t + 1);
}}
"""
SHOOTOUT = """import random, time
{top}
lados = dict(derecha=0, centro=0, izquierda=0)
for tiro in range(5):
    zona = int(input("Zona (1-6): "))
    {each}
    if zona != random.randint(1, 6):
        lados[list(lados)[min(zona, 7 - zona) - 1]] += 1
print("Goles:", sum(lados.values()), "Fallados:", 5 - sum(lados.values()))
for lado, goles in lados.items():
    print("Goles por", lado, goles)
print("Más goles:", max(lados, key=lados.get))
print("Sin goles:", min(lados, key=lados.get))
"""


def race(top="", each="", die="random.randint(1, 6)", report="print(informe)"):
    return "juego.py", RACE.format(top=top, each=each, die=die, report=report)


def c_race(name="juego.c", **parts):
    usual = dict(top="", variables="int pos[2] = {0, 0}, tiros[2] = {0, 0};", start="srand(time(NULL));",
                 coin="rand() % 2", each="", die="rand() % 6 + 1", screen="stdout")
    return name, C_RACE.format(**{**usual, **parts})


def result_of(recreo, program, flags="", game="snakes"):
    name, source = program
    (recreo.folder / name).write_text(source, "utf-8")
    return recreo.json(f"grade {game} {name} {flags}")["results"][0]


def not_passed(result):
    return {check["name"]: check["verdict"] for check in result["checks"] if check["verdict"] != "pass"}


def message_of(result):
    return next(check["message"] for check in result["checks"] if check["verdict"] != "pass")


ENGINE = """#include <random>
int dado(std::mt19937{} g) {{ return std::uniform_int_distribution<>(1, 6)(g); }}"""
SEEDS = {
    "no srand": (c_race(start=""), "coin"),
    "a constant": (c_race(start="srand(7);"), "coin"),
    "srand after the coin": (c_race(start="", coin="rand() % 2; srand(time(0))"), "coin"),
    "the clock for each throw": (c_race(each="srand(time(NULL));"), "die"),
    "a short wait": (c_race(each="Sleep(100); srand(time(NULL));"), "die"),
    "a second's wait": (c_race(each="Sleep(1000); srand(time(NULL));"), None),
    "a key between": (c_race(each='system("pause"); srand(time(NULL));'), None),
    "a loop that waits": (c_race(each="time_t s = time(0); while (time(0) == s); srand(time(0));"), None),
    "a loop on clock()": (c_race(each="long f = clock() + 1500; while (clock() < f); srand(time(0));"), None),
    "clock() at the start": (c_race(start="srand(clock());"), "coin"),
    "clock() after a key": (c_race(start="getchar(); srand(clock());"), None),
    "the clock and a count": (c_race(each="srand(time(NULL) + tiros[0] + tiros[1]);"), None),
    "an engine that is copied": (
        c_race("a.cpp", top=ENGINE.format(""), start="srand(time(0)); std::mt19937 g(time(0));",
               die="dado(g)"), "die"),
    "an engine that is shared": (
        c_race("a.cpp", top=ENGINE.format("&"), start="std::mt19937 g{std::random_device{}()};",
               coin="dado(g) % 2", die="dado(g)"), None),
    "python's constant": (race("random.seed(42)"), "coin"),
    "python's constant for each throw": (race(each="random.seed(1)"), "die"),
    "whole seconds": (race("import time", "random.seed(int(time.time()))"), "die"),
    "fractions of a second": (race("import time", "random.seed(time.time())"), None),
    "no value": (race(each="random.seed()"), None),
    "the date": (race("from datetime import datetime; random.seed(datetime.now().second)"), None),
    "the user's": (race("random.seed(input('Tu nombre: '))"), None),
    "a new generator": (race(die="random.Random(3).randint(1, 6)"), "die"),
    "numpy's": (race("import numpy", die="int(numpy.random.default_rng(5).integers(1, 7))"), "die"),
}


@pytest.mark.parametrize("name", SEEDS)
def test_a_seed_fails_only_where_the_real_draws_would_repeat(recreo, name):
    program, fails = SEEDS[name]
    assert not_passed(result_of(recreo, program)) == ({fails: "fail"} if fails else {})


@pytest.mark.parametrize("top, each, verdicts", [
    ("random.seed(1)", "", {"keeper": "fail"}),
    ("", "random.seed(5)", {"keeper": "fail"}),
    ("", "random.seed(int(time.time()))", {}),
])
def test_the_keeper_may_be_seeded_by_the_clock_as_a_person_takes_time_to_answer(recreo, top, each, verdicts):
    program = "penales.py", SHOOTOUT.format(top=top, each=each)
    assert not_passed(result_of(recreo, program, game="penalties")) == verdicts


@pytest.mark.parametrize("variables, fails, words", [
    ("int pos[2] = {0, 0}, tiros[2];", "plays", '"tiros", declared on line 8'),
    ("struct { int pos[2], tiros[2]; } j;\n#define tiros j.tiros\nint pos[2] = {0};", "plays", '"j"'),
    ("int pos[2], tiros[2] = {0, 0};", "turns", '"pos", declared on line 8'),
    ("int pos[2] = {0, 0}, *tiros = malloc(8);", "plays", "malloc"),
    ("int pos[2] = {0, 0}, tiros[2] = {0, 0}, fin;\n#define while(x) while (!fin)", "turns", '"fin"'),
])
def test_a_variable_that_was_never_set_fails_the_check_that_it_changes(recreo, variables, fails, words):
    result = result_of(recreo, c_race(variables=variables))
    assert not_passed(result) == {fails: "fail"}
    assert words in message_of(result)


def test_filling_the_variables_disturbs_no_argument_and_no_forgotten_return(recreo):
    top = ("int suma(int a, double b, long c) { int s; s = a + b + c; return s; }\n"
           "int dado() { suma(rand() % 6, 0.5, 1); }")
    assert not_passed(result_of(recreo, c_race(top=top, die="dado()"))) == {}


PLACED = """for fila, linea in reversed(list(enumerate(informe.split("\\n")))):
    print(f"\\033[{fila + 5};30H{linea.split()[-1]}\\033[{fila + 5};3H{linea.rsplit(' ', 1)[0]}", end="")"""
RIGHT = {
    "stderr": race("import sys", report="print(informe, file=sys.stderr)"),
    "stderr in C": c_race(screen="stderr"),
    "exit with words": race("import sys", report="sys.exit(informe)"),
    "placed text": race("import os", report="os.system('cls')\n" + PLACED),
    "stdout wrapped": race(
        "import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')"),
    "subprocess": race("import msvcrt, subprocess", "subprocess.run(['cmd', '/c', 'cls'], check=True)"),
    "keys": race("import msvcrt", "while msvcrt.kbhit(): msvcrt.getch()\n    msvcrt.getch()"),
    "the space bar": race("import msvcrt", "print('Pulsa ESPACIO')\n    while msvcrt.getch() != b' ': pass"),
    "the user's name": race("import os; print(os.environ['USERNAME'], os.getlogin())"),
    "the user's name in C++": c_race("a.cpp", top="#include <string>",
                                     each='std::string s(getenv("USERNAME"));'),
    "windll": race("import ctypes; k = ctypes.windll.kernel32; k.SetConsoleMode(k.GetStdHandle(-11), 7)"),
    "locale": race("import locale; locale.setlocale(locale.LC_ALL, 'Spanish_Spain.1252')"),
    "a dialog": race("from tkinter import *; from tkinter import messagebox; Tk().withdraw()",
                     report="messagebox.showinfo('Fin', informe)"),
    "a stray import": race("from turtle import color; import pygame; pygame.mixer.music.play()"),
    "a plot": race("import matplotlib.pyplot as plt; f, (a, b, c) = plt.subplots(1, 3); plt.title('Fin')\n"
                   "for x in a.bar([1], [2]): a.text(x.get_x() + x.get_width() / 2, 0, f'{x.get_y():.1f}')"),
    "colours as keys": race("from colorama import Fore; assert len({Fore.RED: 1, Fore.BLUE: 2}) == 2"),
    "a typewriter": race(report="for s in informe.split('\\n'):\n"
                                "    [print(end='\\r' + s[:k + 1]) for k in range(len(s))]; print()"),
    "a die that is shown rolling": race(
        each="for k in range(12): d = random.randint(1, 6); print(end=f'\\rDado: {d}')", die="d"),
    "a file in Drive": race("open('/content/drive/MyDrive/a.txt', 'w').write('x')"),
    "named arguments": race(die="random.randrange(stop=7, start=1)"),
    "colab": race("!pip install colorama\n%matplotlib inline\nfrom IPython.display import clear_output",
                  "clear_output(wait=True)", report="%time display(informe)"),
    "quotes within quotes": race("d = {'fin': 'Fin'}", report='print(f"{d["fin"]}"); print(informe)'),
}


@pytest.mark.parametrize("name", RIGHT)
def test_what_works_on_the_students_computer_passes(recreo, name):
    assert not_passed(result_of(recreo, RIGHT[name])) == {}


def test_helpers_and_data_are_read_as_windows_saved_them(recreo):
    work = recreo.folder / "ana"
    work.mkdir()
    (work / "tablero.py").write_bytes("# -*- coding: latin-1 -*-\ntamaño = 64\n".encode("cp1252"))
    (work / "titulo.txt").write_bytes("¡Hola!".encode("cp1252"))
    _, source = race("from tablero import tamaño; assert open(r'C:\\Juego\\Titulo.TXT').read() == '¡Hola!'")
    (work / "juego.pyw").write_text(source, "utf-8")
    assert not_passed(recreo.json("grade snakes ana")["results"][0]) == {}


def test_c_finds_a_file_by_a_path_of_windows(recreo):
    work = recreo.folder / "ana"
    work.mkdir()
    (work / "caras.txt").write_text("6")
    start = r'srand(time(0)); std::ifstream("C:\\Juego\\Caras.TXT") >> otro;'
    name, source = c_race("juego.cpp", top="#include <fstream>", start=start, die="rand() % otro + 1")
    (work / name).write_text(source)
    assert not_passed(recreo.json("grade snakes ana")["results"][0]) == {}


@pytest.mark.parametrize("top, reason", [
    ("import tkinter; tkinter.Button(tkinter.Tk(), text='Tirar')", "opens a window"),
    ("from tkinter import *; Label(Tk(), anchor=W)", "opens a window"),
    ("from turtle import *; forward(9)", "opens a window"),
    ("import tkinter\nclass Juego(tkinter.Frame): pass", "opens a window"),
    ("import pygame; pygame.display.set_mode((9, 9))", "opens a window"),
    ("import ctypes; ctypes.windll.user32.GetAsyncKeyState(13)", "only Windows has"),
    ("import os; os.startfile('a.mp3')", "on Windows"),
    ("import os; os.environ['HOMEDRIVE']", "asks the system"),
    ("nombre = raw_input('Nombre: ')", "Python 2"),
    ("import dados_de_ana", "a module that was not handed in"),
    ("open('reglas.txt')", "a file that was not handed in"),
])
def test_a_lack_of_ours_is_unknown_with_its_reason(recreo, top, reason):
    result = result_of(recreo, race(top))
    assert set(not_passed(result).values()) == {"unknown"}
    assert reason in message_of(result)


def test_a_die_that_rolls_for_a_random_time_is_not_accused(recreo):
    program = race(each="for k in range(random.randint(5, 10)): d = random.randint(1, 6)", die="d")
    assert "fail" not in not_passed(result_of(recreo, program)).values()


@pytest.mark.parametrize("die", ["random.randit(1, 6)", "random.randint(6, 1)", "random.randint('1', '6')"])
def test_a_wrong_call_of_a_function_that_we_replace_is_the_students(recreo, die):
    assert not_passed(result_of(recreo, race(die=die)))["turns"] == "fail"


@pytest.mark.parametrize("slip, english, spanish", [
    ("if t = 1: pass", "write ==", "se escribe =="),
    ("if t == 1", "colon is missing", "Faltan los dos puntos"),
    ("print(“hola”)", "curly quote", "comilla curva"),
    ("print('hola)", "closing quote", "comilla de cierre"),
    ("print 'hola'", "needs brackets", "lleva paréntesis"),
    ("if t && t: pass", "C++", "C++"),
])
def test_a_slip_in_python_gets_its_line_and_a_plain_sentence(recreo, slip, english, spanish):
    result = result_of(recreo, race(each=slip))
    assert result["checks"][0]["source_line"] == 6
    assert english in message_of(result) and "(Python: " in message_of(result)
    assert spanish in recreo("evaluar escaleras juego.py --lang es").stdout


@pytest.mark.parametrize("program, words", [
    (race(report="print(informe)\nprint(total)"), "line 19 of juego.py (print(total)): NameError"),
    (race(report="print(informe)\nmucho = [0] * 10 ** 8"), "runs out of memory"),
])
def test_an_error_after_the_report_is_told_and_costs_nothing(recreo, program, words):
    result = result_of(recreo, program, "--program-memory 60")
    assert result["mark"] == 10
    assert words in result["notes"][0]


def notebook(*cells):
    listed = [{"cell_type": "code", "source": cell} for cell in cells]
    return "tarea.ipynb", json.dumps({"nbformat": 4, "cells": listed})


def test_a_notebook_is_run_by_its_cells_and_blamed_by_their_lines(recreo):
    start, loop = race(die="random.randint(1, 5)", report="")[1].split("while True")
    result = result_of(recreo, notebook("%%bash\nls -l", start, "while True" + loop, "informe"))
    assert not_passed(result) == {"die": "fail"}
    assert (result["checks"][0]["source_cell"], result["checks"][0]["source_line"]) == (3, 3)
    assert "line 3 of code cell 3 draws" in message_of(result)


@pytest.mark.parametrize("game", ["snakes", "penalties"])
def test_trials_and_other_exercises_in_a_notebook_cost_nothing(recreo, game):
    start, loop = race(report="")[1].split("while True")
    cells = ["print(golse)", "if x = 1", start, "random.randint?", "while True" + loop, 'print(f"{informe}")',
             SHOOTOUT.format(top="", each=""), "float(input('Grados: ')) * 9 / 5 + 32"]
    result = result_of(recreo, notebook(*cells), game=game)
    assert result["mark"] == 10
    assert {"snakes": "code cells 3, 5 and 6", "penalties": "code cell 7"}[game] in result["notes"][0]


def test_versions_in_a_notebook_share_its_constants_and_its_seed(recreo):
    game = SHOOTOUT.format(top="", each="").replace("range(5)", "range(TIROS)")
    cells = ["TIROS = 5", game.replace("(1, 6)", "(1, 5)"), "random.seed(42)", game]
    result = result_of(recreo, notebook(*cells), game="penalties")
    assert not_passed(result) == {"keeper": "fail"}
    assert "code cells 1, 3 and 4" in result["notes"][0]


def test_a_notebook_need_not_run_from_the_top(recreo):
    game = race(die="dado()")[1].replace("import random", "")
    cells = ["import no_instalado", "dado(3)", game, "import random\ndef dado(): return random.randint(1, 6)"]
    assert result_of(recreo, notebook(*cells))["mark"] == 10
