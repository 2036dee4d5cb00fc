"""MATLAB programs are marked by what they would do in MATLAB, and told their slips in plain words."""
import pytest
from conftest import ROOT

COPS = (ROOT / "examples" / "policia.m").read_text("utf-8")
RACE = """casilla = [0 0]; jugadas = [0 0];
turno = randi(2);
while true
    casilla(turno) = casilla(turno) + dado();
    jugadas(turno) = jugadas(turno) + 1;
    if any(casilla(turno) == [4 9 29 34 46])
        casilla(turno) = casilla(turno) + 3;
    elseif any(casilla(turno) == [8 19 38 50 60])
        casilla(turno) = casilla(turno) - 3;
    end
    if casilla(turno) >= 64
        break
    end
    turno = 3 - turno;
end
fprintf('Jugador %d: %d jugadas\\n', [1 2; jugadas]);
fprintf('Gana el jugador %d\\n', turno);
function d = dado()
    d = randi(6);
end
"""


def checks_of(recreo, game, source, changes):
    for old, new in changes.items():
        assert old in source
        source = source.replace(old, new)
    (recreo.folder / "a.m").write_text(source, "utf-8")
    return recreo.json(f"grade {game} a.m --seed 1")["results"][0]["checks"]


def not_passed(checks):
    return {check["name"]: check["verdict"] for check in checks if check["verdict"] != "pass"}


@pytest.mark.parametrize(
    "chart, verdicts",
    [
        ("h = histogram(gca, repelem(1:6, cuentas), 0.5:6.5); h.Values;", {}),
        ("histogram(repelem(1:6, cuentas), 'NumBins', 3);", {"histogram": "fail"}),
        ("histogram(repelem(1:6, cuentas), 1:7, 'Normalization', 'cumcount');", {"histogram": "fail"}),
        ("histogram(repelem(1:6, cuentas), 'BinMethod', 'fd');",
         {"histogram": "unknown", "replay": "unknown"}),
    ],
)
def test_a_histogram_is_judged_with_its_options(recreo, chart, verdicts):
    assert not_passed(checks_of(recreo, "cops", COPS, {"bar(1:6, cuentas);": chart})) == verdicts


def test_a_replay_may_be_offered_and_stepped_through_in_dialogs(recreo):
    changes = {
        "input('¿Ver la repetición? (s/n): ', 's'), 's')": "questdlg('¿Ver la repetición?'), 'Yes')",
        "input('Pulsa Enter para seguir.', 's');": "uiwait(msgbox('Sigue'));",
    }
    assert not_passed(checks_of(recreo, "cops", COPS, changes)) == {}


@pytest.mark.parametrize(
    "changes",
    [
        {"fprintf(": "fprintf(2, "},
        {"fprintf('Gana": "warning('Gana"},
        {"d = randi(6);": "pause(1); rng(sum(100 * clock)); d = randi(6);"},
        {"casilla(turno) >= 64": "!(casilla(turno) < 64)", "turno = 3 - turno": "turno *= -1; turno += 3"},
    ],
    ids=["stderr", "warning", "a seed from the clock", "written for Octave"],
)
def test_a_right_race_passes(recreo, changes):
    assert not_passed(checks_of(recreo, "snakes", RACE, changes)) == {}


@pytest.mark.parametrize(
    "old, seeding, check",
    [("d = randi(6);", "rng(5);", "die"), ("turno = randi(2);", "rng default;", "coin")]
)
def test_a_constant_seed_fails_what_it_makes_repeat(recreo, old, seeding, check):
    assert not_passed(checks_of(recreo, "snakes", RACE, {old: f"{seeding} {old}"})) == {check: "fail"}


@pytest.mark.parametrize(
    "old, new, line, words",
    [
        ("if casilla(turno) >= 64", "if (casilla(turno) = 64)", 11, "To compare, write `==`"),
        ("d = randi(6);", "d = randi(6); if d = 7, end", 19, "To compare, write `==`"),
        ("elseif", "else if", 8, "you may mean `elseif`"),
        ("'Gana el jugador %d\\n'", "‘Gana’", 17, "These quotes are curly"),
        ("turno = 3 - turno;", "turno = 3 - turno; // ¡el otro!", 14, "a comment begins with `%`"),
    ],
)
def test_a_slip_gets_its_line_and_a_plain_sentence(recreo, old, new, line, words):
    checks = checks_of(recreo, "snakes", RACE, {old: new})
    [(verdict, message)] = {(check["verdict"], check["message"]) for check in checks}
    assert verdict == "unknown"
    assert message.startswith(f"Your program cannot start, as there is an error on line {line} of a.m")
    assert words in message


def test_an_answer_may_be_the_name_of_a_variable(recreo):
    asks = "s = 1; n = 0; if input('¿Tiras? (s/n) ') ~= 1, continue; end\n    jugadas(turno) = j"
    assert not_passed(checks_of(recreo, "snakes", RACE, {"jugadas(turno) = j": asks})) == {}


def test_syntax_that_only_octave_takes_runs_with_a_remark(recreo):
    (recreo.folder / "a.m").write_text(RACE.replace("while true", "while turno != 0"), "utf-8")
    result = recreo.json("grade snakes a.m")["results"][0]
    assert result["mark"] == 10
    assert "Line 3 of a.m runs in Octave" in result["notes"][0] and "~=" in result["notes"][0]
