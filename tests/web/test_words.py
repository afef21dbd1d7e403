"""No two controls that are offered together have the same words."""

from collections import Counter

import pytest

from tests.web.fake_browser import FakeStorage, Tab
from tools.contact_sheet import scenes

# A list gives these to each of its rows: moves, games, studies, used mills, notices.
PER_ITEM = (
    "jump",
    "resume",
    "replay",
    "rename",
    "export",
    "delete",
    "unshelve",
    "forget",
    "dismiss",
)


def staged(scene, language, storage):
    """As the contact sheet stages it in a real browser."""
    tab = Tab(scene.fragment, storage, language).wait(0.1, steps=0)
    for click in scene.clicks.split():
        if click.startswith("#"):
            tab.visit(click)
        elif tab.find(data_cell=click):
            tab.tap(click)
        elif click == "submit":
            (submit,) = (control for control in tab.controls if control.form)
            for field in submit.form.fields:
                field.text = scene.typed
            tab.activate(submit)
        elif click != "unfold":
            name, _, value = click.partition("=")
            while not (found := offered(tab, name, value)):
                assert tab.time < 1_800_000_100, f"{scene.name}: no {click}"
                tab.wait(0.5, steps=100)
            tab.activate(found[0])
    return tab.wait(0.1, steps=0)


def offered(tab, name, value=""):
    return [c for c in tab.controls if c["data-action"] == name and value in ("", c["data-value"])]


def repeated(tab, *, with_dialog):
    words = Counter(
        e.text
        for e in tab.elements
        if e.tag in ("button", "a", "summary") and e.text and e["data-action"] not in PER_ITEM
        if with_dialog or e.in_dialog == bool(tab.app.ui.dialog)
    )
    return [text for text, count in words.items() if count > 1]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_on_every_scene_and_under_its_more(language):
    storage, found = FakeStorage(), {}
    for scene in scenes():
        tab = staged(scene, language, storage)
        found[scene.name] = repeated(tab, with_dialog=False)
        if more := offered(tab, "show_more"):
            tab.activate(more[0])
            found[f"{scene.name}, More"] = repeated(tab, with_dialog=True)
    assert {name: words for name, words in found.items() if words} == {}
