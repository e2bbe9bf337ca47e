"""The shape that lets a newcomer find things."""

import re
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp
import pytest

SOURCE = Path(__file__).parent.parent / "src/facedown"
GAMES = sorted(rules.parent for rules in SOURCE.glob("games/*/rules.py"))


def test_no_imports_form_a_cycle_even_for_types_or_inside_a_function():
    graph = grimp.build_graph("facedown", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as cycle:
        pytest.fail(" <- ".join(cycle.args[1]))


def test_no_template_reaches_into_a_module_by_a_string():
    assert [page.name for page in SOURCE.rglob("*.html") if ".part(" in page.read_text("utf-8")] == []


@pytest.mark.parametrize("folder", GAMES, ids=lambda folder: folder.name)
def test_a_rulebook_points_only_at_code_that_is_there(folder):
    """A numbered rule ends, after a gap, with the files and names that hold it."""
    code = {file.name: file.read_text("utf-8") for file in folder.glob("*.py")}
    rulebook = code["rules.py"].split('"""')[1]
    pointers = re.findall(r"\S {2,}([\w.:, ]+)$", rulebook, re.MULTILINE)
    names = {name for pointer in pointers for name in re.findall(r"[\w.]+", pointer)}
    defined = set(re.findall(r"^ *(?:def |class )?(\w+)(?=\(|: Final)", "".join(code.values()), re.MULTILINE))
    assert len(pointers) > 4
    assert names - defined - code.keys() == set()
