"""A browser in plain Python, with a clock that the test turns and a worker that it steps."""

import itertools
import json
from functools import cache
from html.parser import HTMLParser

from spiralshell.engine import Engine
from spiralshell.web.answers import answers, game_in
from spiralshell.web.app import App
from tools.build import PACKAGE
from tools.catalogue import compiled_catalogues, language_names

catalogues = cache(compiled_catalogues)
engine = cache(Engine)
VOID_TAGS = {"input", "br"}


class FakeStorage:
    def __init__(self, data=None):
        self.data = dict(data or {})
        self.is_full = False

    def get(self, key):
        return self.data.get(key)

    def set(self, key, value):
        if not self.is_full:
            self.data[key] = value
        return not self.is_full

    def remove(self, key):
        self.data.pop(key, None)

    def items(self):
        return dict(self.data)


class FakeWorker:
    def __init__(self, on_message, on_error):
        self.say, self.fail = on_message, on_error
        self.question, self.steps = {}, iter([{"ready": True}])
        self.is_terminated = self.is_hung = False

    def post(self, message):
        self.question = json.loads(message)
        self.steps = iter(())
        if self.question:
            self.steps = answers(engine(), self.question, game_in(self.question))

    def terminate(self):
        self.is_terminated = True

    def step(self):
        """False when it has nothing to do."""
        answer = False if self.is_hung else next(self.steps, False)
        if answer:
            self.say(json.dumps(answer))
        return answer is not False


class Element:
    def __init__(self, tag, attributes):
        self.tag, self.attributes, self.text = tag, dict(attributes), ""

    def __getitem__(self, name):
        return self.attributes.get(name) or ""


class Markup(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.elements, self._open = [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        element = Element(tag, attributes)
        element.in_dialog = any(outer.tag == "dialog" for outer in self._open)
        self.elements.append(element)
        if tag not in VOID_TAGS:
            self._open.append(element)

    def handle_endtag(self, tag):
        assert self._open.pop().tag == tag

    def handle_data(self, text):
        for element in self._open:
            element.text += text


class Tab:
    """The `Platform`, and what a player can do with it."""

    address = "https://example.org/play/"
    can_share = True
    prefers_dark = False

    def __init__(self, fragment="", storage=None, language="en", game_id=""):
        self.storage = storage or FakeStorage()
        self.languages, self.preferred_languages = language_names(), [language]
        self.time, self.timers, self._serial = 1_800_000_000.0, {}, itertools.count()
        self.history = [(fragment, game_id)]
        self.workers, self.downloads, self.glides, self.sounds = [], {}, [], []
        self.clipboard = None
        self.app = App(self, fragment, game_id)

    def catalogue(self, language):
        return catalogues().get(language)

    def now(self):
        self.time += 0.001
        return self.time

    def later(self, seconds, action):
        key = (self.time + seconds, next(self._serial))
        self.timers[key] = action
        return lambda: self.timers.pop(key, None)

    def show(self, markup):
        self.markup, self._parsed = markup.encode(errors="replace").decode(), None

    def set_document(self, title, language, theme):
        self.title, self.language, self.theme = title, language, theme

    def set_address(self, fragment, game_id, *, push):
        self.history[len(self.history) - (not push) :] = [(fragment, game_id)]

    def focus(self, selector):
        self.focused = selector

    def glide(self, selector, offsets):
        self.glides.append((selector, offsets))

    def play_sound(self, sound):
        self.sounds.append(sound)

    def copy(self, text, done):
        self.clipboard = text
        self.later(0, lambda: done(True))

    def share(self, title, address):
        self.shared = address

    def download(self, name, text, media_type="image/png"):
        self.downloads[name] = text

    download_as_png = download

    def print_page(self):
        self.has_printed = True

    def fetch_data(self, path, done):
        folder, name = path.split("/")
        file = PACKAGE / folder / "data" / name
        self.later(0, lambda: done(file.read_text() if file.exists() else None))

    def start_worker(self, on_message, on_error):
        self.workers.append(FakeWorker(on_message, on_error))
        return self.workers[-1]

    def ask_to_keep_storage(self):
        self.has_asked_to_keep_storage = True

    def switch_to_new_release(self):
        self.has_updated = True

    # What a test does.

    def wait(self, seconds=1.0, steps=10_000):
        """Let time pass. The worker is infinitely fast, for so many steps."""
        end, budget = self.time + seconds, iter(range(steps))
        while True:
            while self.workers and next(budget, None) is not None and self.workers[-1].step():
                pass
            if not self.timers or min(self.timers)[0] > end:
                break
            key = min(self.timers)
            self.time = max(self.time, key[0])
            self.timers.pop(key)()
        self.time = max(self.time, end)
        return self

    @property
    def elements(self):
        self._parsed = self._parsed or Markup(self.markup)
        return self._parsed.elements

    def find(self, **attributes):
        wanted = {name.strip("_").replace("_", "-"): value for name, value in attributes.items()}
        return [e for e in self.elements if all(e[name] == v for name, v in wanted.items())]

    def text(self, element_id="app"):
        return self.find(id=element_id)[0].text

    @property
    def controls(self):
        """What can be clicked. A dialog shuts out the rest."""
        return [
            element
            for element in self.elements
            if (element["data-action"] or element["data-change"] or element.tag == "a")
            and element.in_dialog == bool(self.app.dialog)
            and not element["aria-disabled"]
        ]

    def activate(self, element):
        if element.tag == "a":
            self.app.act("go", element["href"])
        elif element["data-change"]:
            self.app.act(element["data-change"], element["value"])
        else:
            self.app.act(element["data-action"], element["data-value"])

    def click(self, *labels):
        """By a control's text, or a choice's `name=value`."""
        for label in labels:
            matches = [e for e in self.controls if label in (e.text, e["value"])]
            assert matches, f"no {label!r} among {[e.text or e['value'] for e in self.controls]}"
            self.activate(matches[0])
        return self

    def tap(self, *cells):
        for cell in cells:
            self.app.act("tap", str(cell))
        return self

    def play(self, *moves):
        for move in moves:
            self.tap(*self.app.screen.shown.rules.read_move(str(move)).cells)
        return self

    def submit(self, action, **fields):
        assert self.find(data_submit=action)
        self.app.act(action, json.dumps(fields))
        return self

    def visit(self, fragment):
        fragment = fragment.removeprefix(self.address)
        self.history.append((fragment, ""))
        self.app.navigated(fragment, "")
        return self

    def back(self):
        self.history.pop()
        self.app.navigated(*self.history[-1])
        return self

    def reload(self):
        self.app.signal("hidden")
        fragment, game_id = self.history[-1]
        return Tab(fragment, self.storage, self.preferred_languages[0], game_id)

    @property
    def fragment(self):
        return self.history[-1][0]

    @property
    def position(self):
        return self.find(id="board")[0]["data-position"]

    @property
    def result(self):
        return self.find(id="board")[0]["data-result"]

    @property
    def alerts(self):
        return " ".join(element.text for element in self.find(role="alert"))

    @property
    def saved(self):
        return self.app.library.games()
