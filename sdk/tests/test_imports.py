"""The package has no import cycle, counting imports inside functions and under TYPE_CHECKING."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

SDK = Path(__file__).resolve().parents[1]
MODULES = {
    ".".join(path.relative_to(SDK).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (SDK / "secondkey_client").rglob("*.py")
}


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import, which this test cannot follow."
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                yield submodule if submodule in MODULES else node.module


def test_there_is_no_import_cycle():
    graph = {name: MODULES.keys() & imported_by(path) for name, path in MODULES.items()}
    assert "secondkey_client.reviewing" in graph["secondkey_client.testing"]
    TopologicalSorter(graph).prepare()  # Raises CycleError, which names the modules.
