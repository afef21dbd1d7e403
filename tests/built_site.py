"""A fixture for tests of the built site, so that they never see an old build."""

from io import BytesIO

import pytest
from filelock import FileLock

from tools.build import CACHE, SITE
from tools.build.bytecode import unzipped
from tools.build.site import current_site


@pytest.fixture(scope="session", autouse=True)
def built_site():
    with FileLock(CACHE.parent / "site.lock"):  # one process builds, and the others wait
        return current_site()


def modules_zip():
    """Our modules and the libraries', as the page unpacks them."""
    (archive,) = SITE.glob("app-*/app.zip")
    return BytesIO(unzipped(archive)["modules.zip"])
