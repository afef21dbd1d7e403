"""A static host that serves the site under a sub-path, and can be made to fail."""

from contextlib import contextmanager
from pathlib import Path

from spiralshell.cli.hosting import SITE, SiteHandler
from tools.bench import rig

SUB_PATH = "/some/where/"


class Host:
    def __init__(self):
        self.folder = SITE
        self.requests = []
        self.missing = None  # paths containing this get a 404
        self.is_gone = False
        self.address = ""


@contextmanager
def hosting():
    host = Host()

    class Handler(SiteHandler):
        def do_GET(self):
            host.requests.append(self.path)
            del self.headers["If-Modified-Since"]  # releases here are built in the same second
            if host.is_gone:
                self.close_connection = True
            elif not self.path.startswith(SUB_PATH) or (host.missing and host.missing in self.path):
                self.send_error(404)
            else:
                super().do_GET()

        def translate_path(self, path):
            self.directory = str(host.folder)
            return super().translate_path(path.removeprefix(SUB_PATH[:-1]))

    with rig.serving(Path(SITE), Handler) as server:
        host.address = server.address + SUB_PATH[1:]
        yield host
