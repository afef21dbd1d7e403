"""The docs' Python runs and gives the results that it states, and what they name exists."""

import ast
import re
from importlib import import_module

import pytest

from spiralshell.characters import CHARACTERS
from spiralshell.storage.game_entry import Labels, Line
from spiralshell.storage.settings import Switch
from spiralshell.web.seams.routes import Page, read_route, write_route
from tests.web.fake_browser import FakeStorage, Tab
from tools.build import ROOT

PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
}
EXAMPLES = {
    f"{path.name}-{number}": code
    for path, text in PAGES.items()
    for number, code in enumerate(re.findall(r"^```python\n(.*?)^```", text, re.M | re.S), 1)
}


def stated_result(line):
    """The literal that makes up a line's comment, or starts it before a semicolon or colon."""
    comment = line.partition("  # ")[2]
    for end in re.finditer("[;:]|$", comment):
        try:
            ast.literal_eval(comment[: end.start()])
        except (SyntaxError, ValueError):
            continue
        return comment[: end.start()]
    return None


def run(code):
    lines, stated, found = code.splitlines(), {}, {}

    class Recorder(ast.NodeTransformer):
        def visit_Expr(self, statement):
            if result := stated_result(lines[statement.end_lineno - 1]):
                stated[statement.lineno] = ast.literal_eval(result)
                return ast.parse(f"_found[{statement.lineno}] = {ast.unparse(statement)}").body[0]
            return statement

    exec(ast.unparse(Recorder().visit(ast.parse(code))), {"_found": found})
    assert found == stated


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run(EXAMPLES[name])


@pytest.mark.parametrize("code", ["1 + 1  # 3", "'a'  # 'b'; a letter", "if 0:\n    1  # 1"])
def test_a_wrong_or_unreached_result_is_caught(code):
    assert EXAMPLES
    with pytest.raises(AssertionError):
        run(code)


def page(name):
    return PAGES[ROOT / "docs" / f"{name}.md"]


def anchors(text):
    headings = re.findall(r"^#+ (.*)", text, re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_between_pages_lead_somewhere(path):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[path]):
        target = (path.parent / file).resolve() if file else path
        assert target.exists() and (not anchor or anchor in anchors(PAGES[target])), (file, anchor)


def test_the_example_links_and_saved_game_are_what_the_app_writes():
    examples = re.findall(r"^    (#.*)", page("playing"), re.M)
    assert examples and [write_route(read_route(link)) for link in examples] == examples
    (entry,) = re.findall(r"^    (\{.*?\})$", page("storage"), re.M | re.S)
    tab = Tab(storage=FakeStorage({"spiralshell:saved:x": entry}))
    session = tab.app.storage.library.load("x").session()
    assert (session.you, session.outcome, str(session.game.last_move)) == ("l", "loss", "c1")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("playing", list(Page)),
        ("storage", [*Labels._fields, *Line._fields, *Switch]),
        ("architecture", [p.relative_to(ROOT / "js").as_posix() for p in ROOT.glob("js/**/*.js")]),
    ],
    ids=["pages", "stored fields", "JavaScript files"],
)
def test_the_docs_list_them_all(name, words):
    assert [word for word in words if f"`{word}`" not in page(name)] == []


def test_the_opponents_are_named_in_order():
    assert " | ".join(character.name for character in CHARACTERS.values()) in page("playing")


def test_the_public_study_names_exist():
    table = page("study").partition("## Public modules")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| (`.*?`) \| (.*) \|$", table, re.M)
    assert rows
    for modules, text in rows:
        found = [import_module(f"spiralshell.study.{m}") for m in re.findall(r"\w+", modules)]
        for name in re.findall(r"`([A-Z]\w+|\w+(?=\())", text):
            assert any(hasattr(module, name) for module in found), name
