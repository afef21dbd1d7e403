"""A static host that serves the site under a sub-path, and can be made to fail."""

import threading
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urljoin

from spiralshell.cli.hosting import SITE, SiteHandler
from tools.bench import rig

SUB_PATH = "/some/where/"


class Host:
    def __init__(self):
        self.folder = SITE
        self.sub_path = SUB_PATH
        self.requests = []
        self.missing = None  # paths containing this get a 404
        self.wrong_type = None  # paths containing this are sent as plain bytes
        self.stalled = None  # paths containing this stop half-way, but see `trickle` and `resume`
        self.has_stalled = threading.Event()
        self.edit_page = None  # a function of index.html's text
        self.redirects = {}  # from one path under the site to another
        self.held = None  # paths containing this get no answer until `resume`
        self.cache_control = SiteHandler.cache_control
        self.is_gone = False
        self.address = ""
        self._turns = threading.Semaphore(0)

    def move_to(self, sub_path):
        self.sub_path, self.address = sub_path, urljoin(self.address, sub_path)

    def trickle(self):
        """Lets a stalled download send a little more."""
        self._turns.release()

    def resume(self):
        self.stalled = self.held = None
        self._turns.release(100)

    def hold(self):
        self.has_stalled.set()
        self._turns.acquire()

    def send(self, path, source, output):
        content = source.read()
        sent = len(content) // 2
        output.write(content[:sent])
        while self.stalled and self.stalled in path:
            self.has_stalled.set()
            self._turns.acquire()
            output.write(content[sent : sent + 10_000])
            sent += 10_000
        output.write(content[sent:])


@contextmanager
def hosting():
    host = Host()

    class Handler(SiteHandler):
        def do_GET(self):
            host.requests.append(self.path)
            del self.headers["If-Modified-Since"]  # releases here are built in the same second
            self.cache_control = host.cache_control
            if self.matches(host.held):
                host.hold()
            if host.is_gone:
                self.close_connection = True
            elif target := host.redirects.get(self.path.removeprefix(host.sub_path)):
                self.send_response(302)
                self.send_header("Location", host.sub_path + target)
                self.send_header("Content-Length", "0")
                self.end_headers()
            elif not self.path.startswith(host.sub_path) or self.matches(host.missing):
                self.send_error(404)
            elif host.edit_page and self.path == host.sub_path:
                self.send_page(host.edit_page((host.folder / "index.html").read_text("utf-8")))
            else:
                super().do_GET()

        def matches(self, part):
            return part and part in self.path

        def send_page(self, text):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.send_header("Content-Length", str(len(text.encode())))
            self.end_headers()
            self.wfile.write(text.encode())

        def guess_type(self, path):
            is_wrong = self.matches(host.wrong_type)
            return "application/octet-stream" if is_wrong else super().guess_type(path)

        def copyfile(self, source, output):
            host.send(self.path, source, output)

        def translate_path(self, path):
            self.directory = str(host.folder)
            return super().translate_path(path.removeprefix(host.sub_path[:-1]))

    with rig.serving(Path(SITE), Handler) as server:
        host.address = server.address + SUB_PATH[1:]
        try:
            yield host
        finally:
            host.resume()
