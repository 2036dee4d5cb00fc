import shutil

from conftest import ROOT

FIXTURES = ROOT / "tests" / "fixtures" / "saves" / "1"


def kinds_by_key(value, kinds):
    """Null stands for a missing value of any kind."""
    if isinstance(value, dict):
        for key, inner in value.items():
            if inner is not None:
                kinds.setdefault(key, set()).add(float if type(inner) is int else type(inner))
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else []:
        kinds_by_key(inner, kinds)
    return kinds


def test_a_key_has_one_type_in_every_document(recreo):
    shutil.copytree(FIXTURES, recreo.history)
    (recreo.folder / "faulty.py").write_text(
        "def ladron(M, N, policias, pos):\n    return 'ns'[pos[0] % 3]\n"
    )
    commands = [["replay", save] for save in FIXTURES.glob("*.jsonl")] + [
        "history",
        ["review", FIXTURES / "cops.jsonl"],
        'solve cops --start "1,1 1,8 5,4"',
        "solve snakes --within 30",
        "solve penalties --shootout",
        "simulate penalties --shootout --games 100",
        "solve penalties",
        "simulate snakes --games 100",
        "simulate penalties --games 100",
        "grade robber faulty.py --sample 50 --seed 1",
        "grade robber --sample 5 -- false",
    ]
    kinds = kinds_by_key([recreo.json(command) for command in commands], {})
    assert {key: found for key, found in kinds.items() if len(found) > 1} == {}
