"""The folders under src/ include only what docs/architecture.md allows them."""
import re

import pytest
from conftest import ROOT

SRC = ROOT / "src"


def includes_of(folder):
    sources = [path for path in (SRC / folder).rglob("*") if path.suffix in (".cpp", ".hpp")]
    assert sources
    return re.findall(r'#include [<"](.*)[>"]', "".join(path.read_text("utf-8") for path in sources))


def test_a_folder_uses_only_those_above_it():
    folders = re.findall(r"^recreo_library\(([\w/]+)", (SRC / "CMakeLists.txt").read_text("utf-8"), re.M)
    assert len(folders) > 1
    for place, folder in enumerate(folders):
        later = tuple(f"{other}/" for other in folders[place + 1:])
        assert [name for name in includes_of(folder) if name.startswith(later)] == [], folder


@pytest.mark.parametrize(
    "folder, forbidden",
    [
        ("system", r"games/|grade/|match/"),
        ("grade/running", r"games/|scene/|match/"),
        ("grade/languages", r"games/|scene/|match/|fstream|filesystem|unistd\.h|sys/"),
        ("grade/comparing", r"games/|match/|grade/languages/"),
        ("grade/exercises", r"grade/languages/\w+/|fstream|filesystem|unistd\.h|sys/"),
        ("grade/computer", r"games/|match/|grade/(comparing|exercises|classroom)/|grade/languages/\w+/"),
        ("grade/classroom", r"games/\w+/|grade/(exercises|languages)/\w+/|fstream|unistd\.h|sys/"),
        ("front/terminal", r"match/|games/|front/(canvas|window)/"),
    ],
)
def test_a_folder_keeps_to_its_job(folder, forbidden):
    assert [name for name in includes_of(folder) if re.match(forbidden, name)] == []


def test_fmt_is_used_as_its_later_versions_allow():
    for path in (ROOT / "src").rglob("*.?pp"):
        code = path.read_text(encoding="utf-8")
        assert "<fmt/core.h>" not in code and "fmt::localtime" not in code, path
        assert "fmt::join" not in code or "<fmt/ranges.h>" in code, path
