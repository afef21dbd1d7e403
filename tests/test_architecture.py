"""Imports point one way."""

import ast

import pytest

from tools.build import PACKAGE

BASE = {"difficulty", "errors", "phrases"}
MAY_IMPORT = {
    "phrases": set(),
    "difficulty": set(),
    "errors": {"phrases"},
    "language": BASE,
    "games": BASE,
    "engine": BASE | {"games"},
    "formats": BASE | {"games"},
    "study": BASE | {"games", "engine"},
    "web": BASE | {"games", "engine", "formats", "study", "language"},
    "cli": BASE | {"games", "engine", "formats", "language"},
    "__init__": {"errors", "games"},
    "__main__": {"cli"},
}
SOURCES = {
    path.relative_to(PACKAGE).with_suffix("").parts: path
    for path in PACKAGE.rglob("*.py")
    if PACKAGE / "site" not in path.parents
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}".split(".") for alias in node.names)


@pytest.mark.parametrize("layer", sorted({parts[0] for parts in SOURCES}))
def test_a_layer_imports_only_those_below_it(layer):
    used = {
        name[1]
        for parts, path in SOURCES.items()
        if parts[0] == layer
        for name in imports(path)
        if name[0] == "spiralshell"
    }
    assert used - {layer} <= MAY_IMPORT[layer]


def test_only_the_browser_layer_touches_the_browser():
    touching = {
        parts[:2]
        for parts, path in SOURCES.items()
        for name in imports(path)
        if name[0] in ("js", "pyodide", "pyscript") or name[1:3] == ["web", "browser"]
    }
    assert touching == {("web", "browser")}


def test_the_page_and_the_formats_name_no_game():
    named = [
        parts
        for parts, path in SOURCES.items()
        for name in imports(path)
        if parts[0] in ("web", "formats") and {"retsami", "mill"} & set(name)
    ]
    assert named == []
