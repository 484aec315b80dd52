"""The rules of docs/architecture.md that import-linter cannot check."""

import ast
import graphlib
import importlib
import re
from collections import Counter
from pathlib import Path

import pytest

import game
from game.scenes.table.scene import TableScene

CHANGES = {"add", "append", "clear", "extend", "insert", "pop", "remove", "setdefault", "update", "move_ip"}
ROOT = Path(game.__file__).parent
TREES = {
    ".".join(("game", *file.relative_to(ROOT).with_suffix("").parts)).removesuffix(".__init__"): ast.parse(
        file.read_text("utf-8")
    )
    for file in ROOT.rglob("*.py")
}


def imports(tree):
    """Wherever they stand: in a function, or for the type checker alone."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            yield from ((node.module, alias.name) for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from ((alias.name, "") for alias in node.names)


def test_no_modules_import_each_other_in_a_circle():
    graph = {
        name: {f"{module}.{item}" if f"{module}.{item}" in TREES else module for module, item in imports(tree)}
        for name, tree in TREES.items()
    }
    assert "game.engine.cards" in graph["game.engine.round"]
    graphlib.TopologicalSorter(graph).prepare()


def changed_globals(tree):
    """Module constants are in capitals, wherever they are imported."""
    for node in ast.walk(tree):
        stored = isinstance(node, ast.Subscript | ast.Attribute) and not isinstance(node.ctx, ast.Load)
        if isinstance(node, ast.Global):
            yield from node.names
        elif (stored or (isinstance(node, ast.Attribute) and node.attr in CHANGES)) and ast.unparse(
            node.value
        ).isupper():
            yield ast.unparse(node)


def test_no_global_is_changed():
    assert (
        len(list(changed_globals(ast.parse("global a; _TOURS[1] = 2; ALL.append(3); BOX.x += 4; mine.clear()")))) == 4
    )
    assert [(name, each) for name, tree in TREES.items() for each in changed_globals(tree)] == []
    for name, tree in TREES.items():
        values = vars(importlib.import_module(name))
        names = (ast.unparse(node.targets[0]) for node in tree.body if isinstance(node, ast.Assign))
        assert not [
            each
            for each in names
            if isinstance(values.get(each), dict | list | set) and not each.isupper() and each != "__all__"
        ]


def test_no_type_name_means_two_things():
    names = Counter()
    for tree in TREES.values():
        for node in tree.body:
            target = node.targets[0] if isinstance(node, ast.Assign) else getattr(node, "target", None)
            name = node.name if isinstance(node, ast.ClassDef) else getattr(target, "id", "")
            names.update(re.findall(r"^_?([A-Z][a-z]\w*)$", name))
    assert names["TableScene"] == 1
    assert [name for name, times in names.items() if times > 1] == []


@pytest.mark.parametrize("name", [name for name in TREES if name.startswith("game.scenes")])
def test_a_screen_touches_no_surface(name):
    tree = TREES[name]
    assert {item for module, item in imports(tree) if module.startswith("pygame")} <= {"FRect", "Event"}
    used = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    assert not used & {"surface", "renderer", "render"}


def test_the_table_has_no_subclass():
    for name in TREES:
        importlib.import_module(name)
    assert TableScene.__subclasses__() == []
