import os
import shutil
from contextlib import suppress

from playwright.sync_api import Error

from tests.servers import FRIENDLY_HOST

NO_BROWSER = (
    "No browser was found. Install Chromium, Chrome or Edge, name one in SKYLINE_TEST_BROWSER, "
    "or let Playwright fetch its own: python -m playwright install chromium"
)
# The headless shell is the quickest.
_ON_PATH = ("chromium-headless-shell", "chromium", "chromium-browser")
_FLAGS = [
    f"--host-resolver-rules=MAP {FRIENDLY_HOST} 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
]


def launch(playwright):
    if named := os.environ.get("SKYLINE_TEST_BROWSER"):
        return playwright.chromium.launch(executable_path=named, args=_FLAGS)
    on_path = [{"executable_path": path} for path in map(shutil.which, _ON_PATH) if path]
    for choice in (*on_path, {"channel": "chrome"}, {"channel": "msedge"}, {}):
        with suppress(Error):
            return playwright.chromium.launch(args=_FLAGS, **choice)
    return None
