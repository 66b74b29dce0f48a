"""A big screen without its scripts."""

import re

from websockets.sync.client import connect

from tests.servers import FRIENDLY_HOST

SCREEN_PATH = "/tv/[a-z]{4}-[a-z]{4}-[a-z]{4}"


def screen_link(device):
    """Makes the table's link if it has none, and returns its path."""
    return re.search(SCREEN_PATH, device.do("/big-screen").text)[0]


class BigScreen:
    def __init__(self, server, path, **headers):
        self.server, self.path, self._headers = server, path, headers

    def get(self, path=""):
        return self.server.http.get(self.path + path, headers={"Host": FRIENDLY_HOST} | self._headers)

    def page(self):
        return self.get().raise_for_status().text

    def socket(self):
        address = f"ws://127.0.0.1:{self.server.port}{self.path}/live"
        return connect(address, additional_headers=self._headers, proxy=None, max_queue=None)
