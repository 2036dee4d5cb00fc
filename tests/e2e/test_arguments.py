import re

import pytest

REFUSALS = [
    ("play cops --rows 2 --cols 2", "at least 1×4 or 2×3"),
    ("play cops --rows 0", '--rows: "0" is not valid. Give a whole number from 1 to 100.'),
    ("play cops --rows -3", "from 1 to 100"),
    ("play cops --cols 101", "from 1 to 100"),
    ("play cops --cols=", "from 1 to 100"),
    ("play cops --rows abc", "from 1 to 100"),
    ("play cops --cops 3", "1 or 2"),
    ("play cops --seed 4294967296", "from 0 to 4294967295"),
    ("play cops --rows", "needs a value"),
    ("play cops --rows --cols 3", "--rows needs a value"),
    ("play cops --rows 3 --rows 4", "Keep one"),
    ("play cops --wait=no", "takes no value"),
    ("play cops --row 3", 'Did you mean "--rows"?'),
    ("play cops --fila 3", 'Did you mean "--filas"?'),
    ("play snakes --filas 3", "does not apply to recreo play snakes"),
    ("grade robber --budget 1,200 -- true", "two ways"),
    ("play cops -x", '"-x" is not an option'),
    ("play cops --kicks 3", "does not apply to recreo play cops"),
    ("play cops --map maze --rows 3", "contradicts --rows"),
    ("play cops --robber perfect --rows 100 --cols 100", "--memory"),
    ("play cops --start '1,1 1,1 2,2'", "Two pieces"),
    ("play cops --start '1,1 3,3' --cops 2", "contradicts --cops"),
    ("play cops --save a --no-save", "contradicts --no-save"),
    ("play cops --out picture.gif", ".png"),
    ("play cops --threads 0", "from 1 to 256"),
    ("play cops --lang fr", "es or en"),
    ("play cops extra", "one argument too many"),
    ("play", "cops, snakes or penalties"),
    ("play snake", 'Did you mean "snakes"?'),
    ("paly cops", 'Did you mean "play"?'),
    ("snakes", "recreo play snakes"),
    ("simulate cops", "snakes or penalties"),
    ("solve cops --chart pie", "heat or turns"),
    ("resume", "no unfinished game"),
    ("replay 3", "no saved game number 3"),
    ("replay nowhere.jsonl", "no file"),
    ("--seed x", "from 0 to"),
]


@pytest.mark.parametrize("arguments, cause", REFUSALS)
def test_a_refusal_names_its_cause_in_each_language(recreo, arguments, cause):
    english = recreo.refusal(arguments)
    assert cause in english
    assert recreo.refusal(arguments, env={"LANG": "es_ES.UTF-8"}) != english


@pytest.mark.parametrize(
    "arguments",
    ["play penalties --zones 9", "play penalties --row 3", "solve snakes --game 9", "simulate cop"],
)
def test_nothing_is_suggested_that_would_be_refused_in_turn(recreo, arguments):
    assert not re.search('mean "(--rows|--dives|--games|cops)"', recreo.refusal(arguments))


def test_flags_have_spanish_names(recreo):
    spanish = recreo("jugar policia --filas 3 --COLUMNAS=4 --policías 1 --semilla 5 --idioma es").stdout
    assert spanish == recreo("play cops --rows 3 --cols 4 --cops 1 --seed 5 --lang es").stdout
    assert "Keep one" in recreo.refusal("play cops --filas 3 --rows 4")


def test_no_two_flags_of_a_command_share_a_name(recreo):
    for command in re.findall(r"^  recreo ([a-z]+)", recreo("--help").stdout, re.M):
        shown = recreo(f"{command} -h --lang es").stdout
        listed = re.findall(r"^  (--[a-z-]+)(?:, (--[a-z-]+))?", shown, re.M)
        meanings = {(name, english or spanish) for spanish, english in listed for name in (spanish, english)}
        names = [name for name, _ in meanings if name]
        assert names and sorted(names) == sorted(set(names)), command


def test_the_spanish_examples_use_the_spanish_flags(recreo):
    for command in re.findall(r"^  recreo ([a-z]+)", recreo("--help").stdout, re.M):
        shown = recreo(f"{command} -h --lang es").stdout
        english = re.findall(r"^  --[a-z-]+, (--[a-z-]+)", shown, re.M)
        examples = " ".join(re.findall(r"^  recreo .*", shown, re.M))
        assert english and not set(english) & set(examples.split()), command


@pytest.mark.parametrize(
    "language, locale, word",
    [
        ("es:en", "en_US.UTF-8", "Ejemplos"),
        ("ca:es_ES", "C.UTF-8", "Ejemplos"),
        ("en:es", "es_EC.UTF-8", "Examples"),
        ("fr", "es_EC.UTF-8", "Ejemplos"),
        ("es", "C", "Examples"),
    ],
)
def test_the_list_in_language_comes_before_the_locale(recreo, language, locale, word):
    assert word in recreo("--help", env={"LANGUAGE": language, "LANG": locale}).stdout


@pytest.mark.parametrize(
    "arguments, idle",
    [
        ("play penalties --kicks 2", "--dives 1,2,3"),
        ("solve snakes --board classic", "--step 2"),
        ("solve snakes --board classic", "--setback-step 2"),
        ("solve cops --rows 3 --cols 3", "--chart heat"),
        ("resume cops.jsonl", "--auto"),
        ("resume penalties.jsonl", "--memory 9"),
    ],
)
def test_a_flag_that_does_nothing_gets_a_warning(recreo, arguments, idle):
    for game in ("cops", "penalties"):
        recreo(f"play {game} --save {game}.jsonl")
    assert "Warning" not in recreo(f"{arguments} --json").stderr
    assert f"Warning: {idle.split()[0]}: " in recreo(f"{arguments} {idle} --json").stderr


def test_a_users_words_reach_the_terminal_defused(recreo):
    assert "\x1b" not in recreo.refusal(["play", "cops", "--map", "\x1b]0;title\x07"])


def test_a_list_may_be_typed_with_spaces_and_no_quotes(recreo):
    game = recreo.json("play cops --start 1,1 1,8 5,4 --seed 1")
    assert game["positions"] == [{"cops": [[1, 1], [1, 8]], "robber": [5, 4]}]
    assert len(recreo.json("play penalties --shots 1, 2 ,3")["kicks"]) == 3


@pytest.mark.parametrize(
    "flag, tight, loose",
    [("prizes", "4,12", "4, 12"), ("setbacks", "7,20", "7 ; 20"), ("jumps", "1:38,16:6", "1 : 38, 16:6")],
)
def test_every_list_takes_spaces(recreo, flag, tight, loose):
    solved = recreo.json(f"solve snakes --{flag} {loose} --players 1")
    assert solved == recreo.json(f"solve snakes --{flag} {tight} --players 1")
    assert solved != recreo.json("solve snakes --players 1")


def test_flags_may_come_first_and_names_in_either_language_with_accents(recreo):
    assert '"game":"cops"' in recreo("--json --rows=3 JUGAR Policía").stdout


@pytest.mark.parametrize(
    "arguments", ["--help", "-h", "help", "ayuda play", "play --help", "solve snakes -h"]
)
def test_help_opens_with_examples_in_each_language(recreo, arguments):
    assert "Examples\n  recreo " in recreo(arguments).stdout
    assert "Ejemplos\n  recreo " in recreo(f"{arguments} --lang es").stdout


def test_the_version_is_one_line(recreo):
    assert re.fullmatch(r"recreo \d+\.\d+\.\d+\n", recreo("--version").stdout)


@pytest.mark.parametrize(
    "arguments, name",
    [
        ("grade robber ladron.py --csv game.jsonl", "game.jsonl"),
        ("simulate penalties --csv ladron.py", "ladron.py"),
        ("simulate snakes --board board.txt --csv ./board.txt", "board.txt"),
        ("figure game.svg --out game.svg", "game.svg"),
        ("play cops --map map.png --out map.png", "map.png"),
    ],
)
def test_an_output_never_replaces_someones_work(recreo, arguments, name):
    (recreo.folder / name).write_text("hours of work")
    assert "Choose another name" in (refusal := recreo.refusal(arguments)) or "looks like" in refusal
    assert (recreo.folder / name).read_text() == "hours of work"


@pytest.mark.parametrize(
    "arguments", ["play penalties --save a.png --out a.png", "simulate snakes --csv a.png --out a.png"]
)
def test_two_outputs_cannot_share_a_file(recreo, arguments):
    assert "already uses" in recreo.refusal(arguments)
