"""A browser in plain Python, with a clock that the test turns and a worker that it steps."""

import itertools
import json
import re
from collections import deque
from functools import cache
from html import escape, unescape
from html.parser import HTMLParser
from types import SimpleNamespace

from spiralshell.engine import Engine, knowledge
from spiralshell.web.app import App
from spiralshell.web.seams import commands
from spiralshell.web.seams.actions import Action, find_handler
from spiralshell.web.worker.server import Server
from tools.build import PACKAGE
from tools.catalogue import compiled_catalogues, language_names

catalogues = cache(compiled_catalogues)
engine = cache(Engine)
VOID_TAGS = {"input", "br"}
SLOT = re.compile('<svg id="board"[^>]*>(?=</svg>)')


def _size(data):
    return sum(len(key) + len(value) for key, value in data.items())


class FakeStorage:
    def __init__(self, data=None):
        self.data = dict(data or {})
        self.room = None  # characters, as a browser counts them

    def get(self, key):
        return self.data.get(key)

    def set(self, key, value):
        if self.room is not None and _size(self.data | {key: value}) > self.room:
            return False
        self.data[key] = value
        return True

    def fill(self, spare=0):
        self.room = _size(self.data) + spare

    def remove(self, key):
        self.data.pop(key, None)

    def keys(self):
        return list(self.data)

    def items(self):
        return dict(self.data)


class FakeWorker:
    """Both ends of the channel, with the real server behind it."""

    def __init__(self, on_message, on_error):
        self.say, self.fail = on_message, on_error
        self.question, self.is_terminated, self.is_hung = None, False, False
        self._work = deque()
        host = SimpleNamespace(soon=self._work.append, download=self._download)
        host.post = lambda message: self._work.append(lambda: self.say(message))
        self._server = Server(host, engine())

    def _download(self, name, then):
        assert (knowledge.DIRECTORY / name).exists()
        self._work.append(then)

    def post(self, message):
        self.question = json.loads(message)
        self._server.hear(message)

    def terminate(self):
        self.is_terminated = True

    def step(self):
        """False when it has nothing to do."""
        if self.is_hung or self.is_terminated or not self._work:
            return False
        self._work.popleft()()
        return True


class Node:
    """The `Element` of `Platform`, for the board. Its content is parsed only when asked for."""

    def __init__(self, markup, parent=None):
        self._tag, attributes, self._content = re.fullmatch(
            r"<(\w+)([^>]*)>(.*)</\1>", markup, re.DOTALL
        ).groups()
        self._attributes = dict(re.findall(r' ([\w-]+)="([^"]*)"', attributes))
        self._parent, self._children = parent, None

    def _parse(self, markup):
        depth = 0
        for tag in re.finditer("<(/?)[^>]*>", markup):
            if not depth:
                start = tag.start()
            depth += -1 if tag[1] else 1
            if not depth:
                yield Node(markup[start : tag.end()], self)

    @property
    def children(self):
        if self._children is None:
            self._children = list(self._parse(self._content))
        return self._children

    @property
    def innerHTML(self):
        if self._children is None:
            return self._content
        return "".join(child.outerHTML for child in self._children)

    @innerHTML.setter
    def innerHTML(self, markup):
        self._content, self._children = str.__str__(markup), None

    @property
    def outerHTML(self):
        attributes = "".join(f' {name}="{value}"' for name, value in self._attributes.items())
        return f"<{self._tag}{attributes}>{self.innerHTML}</{self._tag}>"

    @property
    def firstElementChild(self):
        return self.children[0]

    @property
    def lastElementChild(self):
        return self.children[-1] if self.children else None

    @property
    def nextElementSibling(self):
        return self._parent.children[self._parent.children.index(self) + 1]

    def getAttribute(self, name):
        return unescape(self._attributes.get(name, ""))

    def setAttribute(self, name, value):
        self._attributes[name] = escape(value)

    def insertAdjacentHTML(self, where, markup):
        parent = self if where == "afterbegin" else self._parent
        (node,) = parent._parse(str.__str__(markup))  # a shape is exactly one element
        parent.children.insert(0 if parent is self else parent.children.index(self) + 1, node)

    def remove(self):
        self._parent.children.remove(self)


class Element:
    def __init__(self, tag, attributes):
        self.tag, self.attributes, self.text = tag, dict(attributes), ""
        self.fields = []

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
        element.form = self._open_form() if element["type"] == "submit" else None
        if tag in ("input", "textarea") and self._open_form():
            self._open_form().fields.append(element)
        self.elements.append(element)
        if tag not in VOID_TAGS:
            self._open.append(element)

    def _open_form(self):
        return next((outer for outer in self._open if outer.tag == "form"), None)

    def handle_endtag(self, tag):
        assert self._open.pop().tag == tag

    def handle_data(self, text):
        for element in self._open:
            element.text += text


class FakeVoice:
    def __init__(self):
        self.languages, self.said, self.is_speaking = set(), [], False

    def knows(self, language):
        return language in self.languages

    def say(self, text, language):
        self.is_speaking = self.knows(language)
        self.said += [text] * self.is_speaking

    def hush(self):
        self.is_speaking = False


class Tab:
    """The `Platform`, and what a player can do with it."""

    address = "https://example.org/play/"
    can_share = waits_for_share = can_copy = will_share = True
    prefers_dark = installs_empty = can_share_files = False
    has_asked_to_keep_storage = is_awake = False
    keeps_storage = True
    is_visible = is_online = True
    scroll = 0
    clock_change = 0  # of the system's clock

    def __init__(self, fragment="", storage=None, language="en", bookmark=""):
        self.storage = storage or FakeStorage()
        self.languages, self.preferred_languages = language_names(), [language]
        self.time, self.timers, self._serial = 1_800_000_000.0, {}, itertools.count()
        self.history = [(fragment, bookmark)]
        self.workers, self.downloads, self.glides, self.sounds = [], {}, [], []
        self.clipboard, self.flights = None, []
        self._slot, self.voice = None, FakeVoice()
        self.app = App(self, fragment, bookmark)

    def catalogue(self, language):
        return catalogues().get(language)

    def now(self):
        return self.monotonic() + self.clock_change

    def monotonic(self):
        self.time += 0.001
        return self.time

    def later(self, seconds, action):
        key = (self.time + seconds, next(self._serial))
        self.timers[key] = action
        return lambda: self.timers.pop(key, None)

    def show(self, markup):
        """As morphdom does, it keeps the board's element for as long as the page has one."""
        self._view, self._parsed = markup.encode(errors="replace").decode(), None
        self._slot = (self._slot or Node("<svg></svg>")) if SLOT.search(markup) else None

    def board_slot(self):
        assert self._slot
        return self._slot

    @property
    def markup(self):
        return SLOT.sub(lambda slot: slot[0] + self._slot.innerHTML, self._view)

    def set_document(self, title, language, theme):
        self.title, self.language, self.theme = title, language, theme

    def set_address(self, fragment, bookmark, *, push):
        self.history[len(self.history) - (not push) :] = [(fragment, bookmark)]

    def go_back(self):
        if len(self.history) > 1:
            self.back()

    def scroll_to(self, top):
        self.scroll = top

    def focus(self, selector):
        self.focused = selector
        self.scroll *= selector != "main"

    def glide(self, selector, offsets):
        self.glides.append((selector, offsets))

    def fly(self, selector, destination):
        self.flights.append(destination)

    def play_sound(self, sound):
        self.sounds.append(sound)

    def copy(self, text, done):
        self.clipboard = text if self.can_copy else None
        self.later(0, lambda: done(self.can_copy))

    def share(self, text, address, done):
        self.shared = address if self.will_share else None
        self.later(0, lambda: done(self.will_share))

    def share_file(self, name, text, done):
        self.shared_file = (name, text) if self.will_share else None
        self.later(0, lambda: done(self.will_share))

    def download(self, name, text, media_type="image/png"):
        self.downloads[name] = text

    download_as_png = download

    def print_page(self):
        self.has_printed = True

    def fetch_data(self, path, done):
        folder, name = path.split("/")
        file = PACKAGE / folder / "data" / name
        self.later(0, lambda: done(file.read_bytes() if self.is_online else None))

    def load_library(self, name, done):
        self.later(0, lambda: done(self.is_online))

    def start_worker(self, on_message, on_error):
        self.workers.append(FakeWorker(on_message, on_error))
        return self.workers[-1]

    def keep_storage(self, done):
        self.has_asked_to_keep_storage = True
        self.later(0, lambda: done(self.keeps_storage))

    def stay_awake(self, is_wanted):
        self.is_awake = is_wanted

    def switch_to_new_release(self):
        self.has_updated = True

    # What a test does.

    def wait(self, seconds=1.5, steps=10_000):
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
        if not self._parsed:
            self._parsed = Markup(self.markup)
            for element in self._parsed.elements:  # so every test checks every control it meets
                action = Action(element["data-action"], element["data-value"])
                assert not action.name or find_handler(self.app.owners(), action), action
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
            if (element["data-action"] or element["href"].startswith("#") or element.form)
            and element.tag not in ("form", "textarea", "use")
            and element["type"] != "text"
            and element.in_dialog == bool(self.app.ui.dialog)
            and not element["aria-disabled"]
        ]

    def activate(self, element):
        if element.form:
            fields = {field["name"]: field["value"] or field.text for field in element.form.fields}
            self.submit(element.form["data-action"], **fields)
        elif element.tag == "a":
            self.app.act(Action(commands.GO.name, element["href"]))
        else:
            self.app.act(Action(element["data-action"], element["data-value"]))

    def click(self, *labels):
        """By a control's text, or a choice's `action=value`. It looks under More if it must."""
        for label in labels:
            if not self._named(label) and self._named("show_more="):
                self.click("show_more=")
            matches = self._named(label)
            assert matches, (
                f"no {label!r} among {[e.text or e['data-value'] for e in self.controls]}"
            )
            self.activate(matches[0])
        return self

    def _named(self, label):
        return [
            e for e in self.controls if label in (e.text, f"{e['data-action']}={e['data-value']}")
        ]

    def tap(self, *cells):
        for cell in cells:
            self.app.act(commands.TAP(str(cell)))
        return self

    def play(self, *moves):
        for move in moves:
            self.tap(*self.game.rules.read_move(str(move)).cells)
        return self

    def submit(self, action, **fields):
        return self.type(action, json.dumps(fields))

    def type(self, action, text):
        assert self.find(data_action=action)
        self.app.act(Action(action, text))
        return self

    def press(self, key):
        self.app.press(key)
        return self

    def look(self, *, away):
        self.is_visible = not away
        self.app.visibility_changed(self.is_visible)
        return self

    def receive(self, data):
        self.app.receive_file(data)
        return self.wait()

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
        self.look(away=True)
        fragment, bookmark = self.history[-1]
        return Tab(fragment, self.storage, self.preferred_languages[0], bookmark)

    @property
    def fragment(self):
        """As a person would type it."""
        return self.history[-1][0].replace("#begin&", "#").removesuffix("&end")

    @property
    def game(self):
        return self.app.board.game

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
        return self.app.storage.library.games()
