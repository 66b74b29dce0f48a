"""The operator's commands and browser."""

import re

from typer.testing import CliRunner

from app.cli import cli
from tests.servers import KEY, Device


def skyline(*arguments, fails=False, **options):
    done = CliRunner().invoke(cli, [str(each) for each in arguments], catch_exceptions=False, **options)
    assert done.exit_code == fails, done.output
    return done.output if fails else done.stdout


def operator_link(data_dir):
    return re.search(f"/operator/link/{KEY}$", skyline("operator", "link", "--data-dir", data_dir).strip())[0]


class Operator(Device):
    def __init__(self, server):
        super().__init__(server, "/operator")
        self.link = operator_link(server.data_dir)
        assert self.http.post(self.link).status_code == 303

    def is_signed_in(self):
        return self.http.get("/operator").status_code == 200

    def cookie(self):
        (cookie,) = [each for each in self.http.cookies.jar if "operator" in each.name]
        return f"{cookie.name}={cookie.value}"

    def handles(self, **query):
        """What the list's check boxes send, for each game that it shows."""
        page = self.http.get("/operator", params=query).raise_for_status().text
        return re.findall(r'name="game" value="(\w+)"', page)
