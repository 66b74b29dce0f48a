"""Working on a draft without a browser."""

import re
import tomllib

from app.packs.reading import standard_text
from tests.groups import Friends
from tests.servers import Device, text_of


class DraftPages(Device):
    """A device whose `path` is a draft's. `text` is uploaded, or else the draft starts from `start`."""

    def __init__(self, server, text=None, start="standard", name="Mine"):
        super().__init__(server)
        self.http.get("/workshop")
        if text is None:
            reply = self.http.post("/workshop", data={"start": start, "name": name})
        else:
            reply = self.http.post("/workshop/upload", files={"file": ("mine.toml", text.encode())})
        assert reply.status_code == 303, text_of(reply.text)
        self.path = reply.headers["location"]

    @property
    def version(self):
        return int(re.search(r'data-version="(\d+)"', self.page("/state"))[1])

    @property
    def text(self):
        return self.page("/pack.toml")

    @property
    def tables(self):
        return tomllib.loads(self.text)

    def change(self, path, **values):
        """Posts a form from a page that is up to date."""
        return self.do(path, **{"version": self.version} | values)

    def button(self, id):
        """The words on the undo or the redo button."""
        return plain(re.search(f'id="{id}"[^>]*>(.*?)</button>', self.page("/state"), re.DOTALL)[1])

    def faults(self):
        """The lines of the list of faults and warnings, as markup."""
        panel = re.search(r'id="faults".*?</details>', self.page("/state"), re.DOTALL)[0]
        return re.findall(r"<li.*?</li>", panel, re.DOTALL)


def plain(markup):
    """The text, without the marks that isolate names."""
    return re.sub("[\u2066-\u2069]", "", text_of(markup))


def member_of_a_group_with(owner):
    """Returns another device, whose player shares a group with the owner's, at the owner's path."""
    member = Friends(owner.server, founder=owner).devices[1]
    member.path = owner.path
    return member


def with_replaced(*pairs):
    """The standard pack, in which each old text has given way to its new one."""
    text = standard_text()
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new, 1)
    return text
