"""The product as its users get it. These tests fetch the locked dependencies, unless uv has them cached."""

import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.markers import Marker
from uv import find_uv_bin

from app.settings import Settings
from tests.servers import ApiGame, Server

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
LOCKED = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))["package"]


def run(*command, cwd):
    done = subprocess.run([str(part) for part in command], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def runtime_requirements():
    return run(find_uv_bin(), "export", "--frozen", "--no-dev", "--no-emit-project", "--no-hashes", cwd=ROOT)


@pytest.fixture
def clone(tmp_path):
    """A repository of the files as they are now, committed or not."""
    folder = tmp_path / "clone"
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "A copy"]):
        run("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", *command, cwd=folder)
    return folder


def plays_a_game(server):
    game = ApiGame(server)
    game.until()
    page = server.http.get(f"/g/{game.id}").text
    assets = set(re.findall(r'"(/static/[^"]+)"', page))
    return "You won" in page and len(assets) > 10 and all(server.http.get(asset).is_success for asset in assets)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout_it_plays_a_game(clone, tmp_path, source):
    uv, venv = find_uv_bin(), tmp_path / "venv"
    package = f"git+{clone.as_uri()}"
    if source == "wheel":
        # By way of the source archive, so that must be complete too.
        run(uv, "build", "--out-dir", tmp_path / "dist", cwd=clone)
        (package,) = (tmp_path / "dist").glob("*.whl")
    (tmp_path / "locked.txt").write_text(runtime_requirements())
    run(uv, "venv", "--python", sys.executable, venv, cwd=tmp_path)
    run(uv, "pip", "install", "--python", venv, "--constraint", "locked.txt", package, cwd=tmp_path)
    clone.rename(tmp_path / "gone")
    skyline = shutil.which("skyline", path=venv / ("Scripts" if sys.platform == "win32" else "bin"))
    with Server(tmp_path / "data", [skyline], cwd=tmp_path) as server:
        assert plays_a_game(server)


def test_run_serves_from_a_fresh_clone(clone, tmp_path):
    with Server(tmp_path / "data", [sys.executable, str(clone / "run")], cwd=tmp_path) as server:
        assert plays_a_game(server)
    assert run("git", "status", "--porcelain", cwd=clone) == ""


@pytest.mark.parametrize(
    ("system", "machine", "tag"),
    [
        ("win32", "AMD64", "win_amd64"),
        ("win32", "ARM64", "win_arm64"),
        ("darwin", "arm64", "macosx.*(arm64|universal2)"),
        ("darwin", "x86_64", "macosx.*(x86_64|universal2)"),
        ("linux", "x86_64", "manylinux.*x86_64"),
        ("linux", "aarch64", "manylinux.*aarch64"),
    ],
)
def test_every_runtime_dependency_has_a_wheel_for(system, machine, tag):
    platform = {"sys_platform": system, "platform_machine": machine}
    requirements = re.findall(r"^([a-z0-9-]+)==(\S+)(?: ; (.*))?", runtime_requirements(), re.MULTILINE)
    needed = [(name, version) for name, version, only in requirements if not only or Marker(only).evaluate(platform)]
    wheels = {(package["name"], package["version"]): package.get("wheels", []) for package in LOCKED}
    usable = re.compile(f"none-any|(cp313|abi3).*{tag}")
    assert len(needed) > 15
    assert [each for each in needed if not any(usable.search(wheel["url"]) for wheel in wheels[each])] == []


def test_every_setting_is_in_the_manual():
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    assert [name for name in Settings.model_fields if f"`SKYLINE_{name.upper()}`" not in manual] == []
