"""`recreo grade penalties`: odd but correct programs, and weak ones, all made from one by replacing text."""
import pytest

ASK = 'z = int(input("Zona (1-6): "))'
DRAW = "random.randint(1, 6)"
LOOP = "for i in range(5):"
TOTALS = 'print("Goles:", goles)\nprint("Fallados:", fallos)\n'
SIDES = 'for k in d:\n    print(k, d[k])\n'
MOST, NONE = "max(d, key=d.get)", "min(d, key=d.get)"
EXTREMES = f'print("Mas goles:", {MOST})\nprint("Sin goles:", {NONE})\n'
REPORT = TOTALS + SIDES + EXTREMES
PROGRAM = f"""import random
goles = fallos = 0
d = dict(derecha=0, centro=0, izquierda=0)
# start
{LOOP}
    {ASK}
    if z == {DRAW}:
        print("Atajado")
        fallos += 1
    else:
        print("Gol")
        goles += 1
        d[list(d)[min(z - 1, 6 - z)]] += 1
    # kick
{REPORT}"""
SILENT = {'print("Atajado")': "", 'print("Gol")': ""}
RESULTS = "goals missed by_side most none"

CORRECT = {
    "remarks": {'"Gol")': 'random.choice("Gol Golazo Bien Ole Si Dentro".split()))'},
    "reversed draw": {DRAW: f"7 - {DRAW}", **SILENT},
    "draws used last first": {DRAW: "v.pop()", "# start": f"v = [{DRAW} for _ in range(5)]", **SILENT},
    "two parts": {DRAW: "(3 * random.randint(0, 1) +\n random.randint(1, 3))"},
    "remainder": {DRAW: "random.randint(1, 600) % 6 + 1"},
    "one line": {"# start": 'v = input("Tus zonas: ").split(",")', ASK: "z = int(v[i])"},
    "unclear pause": {"# kick": 'input("Siguiente...")'},
    "menu for each kick": {
        LOOP: 'while input("1. Patear\\n2. Ver resultados\\n3. Salir\\nOpcion: ") == "1":\n'
              "    if goles + fallos == 5:\n        continue"
    },
    "table": {
        REPORT: 'print("GOLES\\tFALLOS\\tDER\\tCEN\\tIZQ\\tMAS GOLES\\tSIN GOLES")\n'
                f'print(goles, fallos, *d.values(), {MOST}, {NONE}, sep="\\t")'
    },
    "ranking": {SIDES + EXTREMES: "for k in sorted(d, key=d.get):\n    print(k, d[k])"},
    "no labels": {REPORT: f"print(goles, fallos, *d.values(), {MOST}, {NONE})"},
    "stray word": {"Mas goles:": "Lado ganador, sin duda:", "Sin goles:": "Te falto anotar por"},
    "the keeper's view": {TOTALS: 'print("El arquero acerto", fallos)\nprint("El arquero fallo", goles)\n'},
    "numerals": {'"Goles:", goles': '"Goles:", "cero un dos tres cuatro cinco".split()[goles]'},
    "unknown names": {"derecha": "droite", "centro": "milieu", "izquierda": "gauche"},
}

# The changes, the checks that fail, and some words of the first one's message.
WEAK = {
    "one zone": ({f"    {ASK}\n": "", "# start": ASK}, "kicks", "asks for one zone"),
    "drawn zones": ({ASK: f"z = {DRAW}"}, "kicks", "asks for no zone"),
    "four kicks": ({"range(5)": "range(4)", ", fallos)": ", 5 - goles)"}, "kicks", "yours has 4"),
    "no end": ({LOOP: "while True:"}, f"kicks {RESULTS}", "still goes on"),
    "listed keeper": ({DRAW: "[2, 4, 6, 1, 3][i]", **SILENT}, "keeper", "draws no random number"),
    "rounded draw": ({DRAW: "round(random.random() * 5) + 1"}, "keeper", "not equally likely"),
    "text and number": ({"if z ==": "if str(z) =="}, "goals", "is saved; your program counts a goal"),
    "swapped": (
        {TOTALS: 'print("goles:", fallos)\nprint("errores:", goles)\n'},
        "goals missed",
        "That is the number of misses",
    ),
    "not added up": ({"fallos += 1": "fallos = 1"}, "missed", "`fallos` is 1; it should be 2"),
    "wrong sides": ({"min(z - 1, 6 - z)": "(z - 1) % 3"}, "by_side", "Zone 4 is on the left"),
    "most and none": ({"Mas goles": "Ningun gol", "Sin goles": "Mas goles"}, "most none", "program prints"),
    "middle side": ({SIDES: "print(d)\n", NONE: "sorted(d, key=d.get)[1]"}, "none", "program prints"),
    "stops at a miss": ({"fallos += 1": "fallos += 1; break"}, "kicks", "yours has 1"),
    "asks once and shows the zone": (
        {f"    {ASK}\n": '    print("Tiro a", z)\n', "# start": ASK}, "kicks", "asks for one zone"
    ),
    "nothing in the loop": (
        {DRAW: "a", f"    {ASK}\n": "", "# start": f"{ASK}; a = {DRAW}"},
        "kicks keeper",
        "asks for one zone",
    ),
    "error in the report": ({"print(k, d[k])": "print(k + d[k])"}, "by_side most none", "TypeError"),
    "no report": ({REPORT: ""}, RESULTS, "not there yet: print the number of goals"),
    "three faults": (
        {"range(5)": "range(6)", "(1, 6)": "(0, 5)", MOST: "max(d)"},
        "kicks keeper most",
        "yours has 6",
    ),
}


def not_passed(recreo, changes, seed=1):
    source = PROGRAM
    for old, new in changes.items():
        assert source.count(old) == 1
        source = source.replace(old, new)
    (recreo.folder / "penales.py").write_text(source, "utf-8")
    checks = recreo.json(f"grade penalties penales.py --seed {seed}")["results"][0]["checks"]
    return [check for check in checks if check["verdict"] != "pass"]


@pytest.mark.parametrize("style", CORRECT)
def test_an_odd_but_correct_program_passes(recreo, style):
    assert not_passed(recreo, CORRECT[style]) == []


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("fault", WEAK)
def test_weak_work_fails_just_the_checks_that_it_breaks(recreo, fault, seed):
    changes, names, words = WEAK[fault]
    checks = not_passed(recreo, changes, seed)
    assert {check["name"]: check["verdict"] for check in checks} == dict.fromkeys(names.split(), "fail")
    assert words in checks[0]["message"]


def test_an_error_after_a_guessed_answer_fails_nothing(recreo):
    changes = {"# start": 'v = input("Adelante: ").split("/")\nv[4]', ASK: "z = int(v[i])"}
    assert {check["verdict"] for check in not_passed(recreo, changes)} == {"unknown"}
