"""import-linter checks the direction between packages. It sees a sub-package as one unit, so circles are found here."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import app.rules

RULES = Path(app.rules.__file__).parent


def imported_by(path):
    """Every import counts, also one inside a function or under a condition."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_no_imports_of_the_rules_run_in_a_circle():
    imports = {
        ".".join(("app", "rules", *path.relative_to(RULES).with_suffix("").parts)): set(imported_by(path))
        for path in RULES.rglob("*.py")
    }
    # Sorting raises an error that names the modules of a circle.
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("app.rules.cards") < order.index("app.rules.turn")
