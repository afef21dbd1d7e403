"""`spiralshell engine`: speak UGI on standard input and output."""

import os
import sys
import time
from collections import deque
from collections.abc import Iterator
from queue import SimpleQueue
from threading import Thread

from spiralshell.engine.knowledge import KnowledgeError
from spiralshell.engine.ugi.session import Session

# A script that pipes in `go depth 4` and then `quit` wants its answer; a runner wants us gone.
SECONDS_TO_FINISH_AFTER_QUIT = 2.0
_END_OF_INPUT = "\n"  # no line can be this


def run() -> int:
    """Returns the exit status."""
    inbox = Inbox()
    session = Session(_say, inbox)
    try:
        for line in inbox:
            session.obey(line)
    except KnowledgeError as error:
        print(f"{error}. Install spiralshell again.", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # Nobody is listening, so Python must not try to flush on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0


def _say(line: str) -> None:
    sys.stdout.buffer.write(f"{line}\n".encode())
    sys.stdout.buffer.flush()


class Inbox:
    """Standard input, read by a thread so that a search can be stopped."""

    def __init__(self) -> None:
        self._arrivals: SimpleQueue[str] = SimpleQueue()
        self._waiting: deque[str] = deque()
        self._quit_deadline: float | None = None
        Thread(target=self._read, daemon=True).start()

    def __iter__(self) -> Iterator[str]:
        while True:
            line = self._waiting.popleft() if self._waiting else self._arrivals.get()
            if line in ("quit", _END_OF_INPUT):
                return
            self._quit_deadline = None
            yield line

    def wants_stop(self, endless: bool) -> bool:
        while not self._arrivals.empty():
            self._waiting.append(self._arrivals.get())
        while self._waiting and self._waiting[0] == "isready":
            self._waiting.popleft()
            _say("readyok")
        for line in self._waiting:
            if line == "stop":
                self._waiting.remove(line)
                return True
            if endless and line in ("quit", _END_OF_INPUT):
                return True
            if line == "quit":
                now = time.monotonic()
                self._quit_deadline = self._quit_deadline or now + SECONDS_TO_FINISH_AFTER_QUIT
                return now >= self._quit_deadline
            if not endless and line.partition(" ")[0] == "go":
                break  # whatever follows is meant for that search
        return False

    def await_stop(self) -> None:
        while not self.wants_stop(endless=True):
            self._waiting.append(self._arrivals.get())

    def _read(self) -> None:
        # A reader of its own: Python aborts at exit if a thread holds the lock of `sys.stdin`.
        with open(sys.stdin.fileno(), "rb", closefd=False) as stream:
            for line in stream:
                self._arrivals.put(" ".join(line.decode("utf-8-sig", "replace").split()))
        self._arrivals.put(_END_OF_INPUT)


if __name__ == "__main__":
    sys.exit(run())
