import random

import pytest
from hypothesis import HealthCheck, settings

from spiralshell.web.worker.appraiser import Appraiser

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--seed", type=int, default=0, help="for what the page leaves to chance")


@pytest.fixture(autouse=True)
def page_seed(request):
    """The page draws from `random`, also for the computer's moves."""
    seed = request.config.getoption("seed")
    random.seed(seed)
    return seed


@pytest.fixture(autouse=True)
def looks_during_play(monkeypatch):
    """The stand-in's worker would search every position of every test. Override this to let it."""
    monkeypatch.setattr(Appraiser, "follow", lambda self, game: None)
