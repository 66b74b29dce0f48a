"""Starts a server and sends it malformed input. No answer may be a 500 or late, and no other game may change.

    uv run python -m benchmarks.fuzz

Schemathesis works from the OpenAPI description. Packs, exports and socket messages are real ones with random changes.
"""

import json
import re
import resource
import subprocess
from collections import Counter
from contextlib import suppress
from random import Random

import httpx
import typer
from uv import find_uv_bin
from websockets.exceptions import ConnectionClosed

from app.packs.reading import standard_text
from app.store.moves_json import write_move
from benchmarks.serving import Json, bearer, data_dir, megabytes
from tests.servers import ApiGame, Party, Server

SCHEMATHESIS = "schemathesis>=4,<5"
MEMORY = 1024 * 2**20
SECONDS_FOR_AN_ANSWER = 15

_NUMBERS = ["0", "1", "2", "3", "5", "12", "30", "99", "-1", "-5", "-30", "-99"]
_SCRAPS = [
    *_NUMBERS,
    "1e999",
    "nan",
    "NaN",
    "1.5",
    "true",
    "null",
    "[]",
    "{}",
    '""',
    '"\\ud800"',
    '"\\u0000"',
    '"%(a)s<b>"',
]
_SCRAPS += ["9" * 25, "[" * 999, '"' + "x" * 9999 + '"', "1979-05-27", "\x00", "\\", '"""', "\n", '"' + "#" * 16 + '"']
_TOKEN = re.compile(r'"(?:\\.|[^"\\\n])*"|-?\d+|\w+')


def mangled(text: str, dice: Random) -> str:
    """Changes a few tokens, often to similar ones, so that many results pass the checks and reach the rules."""
    for _ in range(dice.choice([1, 1, 2, 4])):
        tokens = list(_TOKEN.finditer(text))
        if not tokens:
            break
        numbers = [each for each in tokens if each[0][-1].isdigit()]
        if numbers and dice.random() < 0.5:
            found, new = dice.choice(numbers), dice.choice(_NUMBERS)
        else:
            found, new = dice.choice(tokens), dice.choice([dice.choice(_SCRAPS), dice.choice(tokens)[0], ""])
        text = text[: found.start()] + new + text[found.end() :]
    return text


class Tally:
    def __init__(self) -> None:
        self.statuses: Counter[tuple[str, int]] = Counter()
        self.slowest = 0.0

    def note(self, what: str, reply: httpx.Response) -> bool:
        self.statuses[what, reply.status_code] += 1
        self.slowest = max(self.slowest, reply.elapsed.total_seconds())
        return reply.is_success


def play_a_while(http: httpx.Client, made: Json, dice: Random, tally: Tally) -> None:
    path, token = f"/api/games/{made['id']}", bearer(made["token"])
    version = http.get(path).json()["version"]
    for number in range(version, version + 12):
        if not (moves := http.get(f"{path}/options").json()["moves"]):
            break
        tally.note(
            "playing on",
            http.post(f"{path}/moves", json={"version": number, "move": dice.choice(moves)}, headers=token),
        )
    for page in (f"{path}/hint", f"/g/{made['id']}", f"/g/{made['id']}/cards", f"/g/{made['id']}/replay?at=99"):
        tally.note("playing on", http.get(page, headers=token))


def fuzz_files(server: Server, export: str, rounds: int, dice: Random, tally: Tally) -> None:
    lobby, fields = Party(server, start=False).host, json.loads(export)
    # Strip the pack's comments. A board's rows can start with # too, but they hold no word, so they stay.
    pack = re.sub(r"(?m)^#.*\w\w.*\n", "", standard_text())
    for _ in range(rounds):
        text = mangled(pack, dice)
        if tally.note("pack", lobby.http.post(f"{lobby.path}/packs/upload", files={"file": ("pack", text.encode())})):
            tally.note("playing on", lobby.http.get(lobby.path))
        fresh = fields | {
            "pack": text,
            "moves": [],
            "scenario": dice.choice("145"),
            "modules": ["airport", "gardens", "residence"],
        }
        for what, data in (("export", mangled(export, dice)), ("game with a mangled pack", json.dumps(fresh))):
            if tally.note(what, reply := server.http.post("/api/games/import", content=data.encode())):
                play_a_while(server.http, reply.json(), dice, tally)


def fuzz_socket(server: Server, game: ApiGame, messages: int, dice: Random) -> None:
    build = json.loads(write_move(game.good_move()))
    signals = [{"type": "alive", "visible": True}, {"type": "ping", "cell": [1, 1]}, build | {"type": "drag"}]
    for _ in range(messages // 10):
        with suppress(ConnectionClosed), server.socket(game.id, **bearer(game.token)) as socket:
            for _ in range(10):
                text = mangled(json.dumps(dice.choice(signals)), dice)
                socket.send(text if dice.random() < 0.9 else text.encode())
            socket.send(json.dumps(signals[0]))
            while socket.recv(SECONDS_FOR_AN_ANSWER) != '{"type":"alive"}':
                pass


def run_schemathesis(server: Server, examples: int) -> int:
    """Runs Schemathesis with a real game's id and token. Without them, nearly every request would get a 404."""
    target = ApiGame(server)
    config = server.data_dir.parent / "schemathesis.toml"
    config.write_text(
        f'headers = {{ Authorization = "Bearer {target.token}" }}\n[parameters]\n"path.id" = "{target.id}"\n'
    )
    command = [find_uv_bin(), "tool", "run", "--from", SCHEMATHESIS, "st", "--config-file", str(config), "run"]
    command += [
        f"{server.url}/openapi.json",
        "--max-examples",
        str(examples),
        "--request-timeout",
        str(SECONDS_FOR_AN_ANSWER),
    ]
    command += [
        "--checks",
        "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance",
    ]
    return subprocess.run(command, cwd=config.parent, check=False).returncode


def main(rounds: int = 300, messages: int = 1000, examples: int = 100, seed: int = 1) -> None:
    rng, tally = Random(seed), Tally()
    with data_dir() as folder, Server(folder) as server:
        resource.prlimit(server.pid, resource.RLIMIT_DATA, (MEMORY, MEMORY))
        bystander = ApiGame(server)
        bystander.until(lambda public: len(public.city.tiles) == 6 and public.phase == "turn")
        export = server.http.get(f"{bystander.path}/export", headers=bearer(bystander.token)).text
        before = bystander.view()
        fuzz_files(server, export, rounds, rng, tally)
        fuzz_socket(server, bystander, messages, rng)
        failed = run_schemathesis(server, examples) if examples else 0
        for (what, status), count in sorted(tally.statuses.items()):
            print(f"{what}: {count} × {status}")
        print(f"Slowest answer {tally.slowest:.1f} s, memory {megabytes(server.pid)} MB")
        changed = bystander.view() != before
        print("The bystander's game has changed" if changed else "The bystander's game is unchanged")
    late = tally.slowest > SECONDS_FOR_AN_ANSWER
    raise typer.Exit(bool(failed or changed or late or any(status >= 500 for _, status in tally.statuses)))


if __name__ == "__main__":
    typer.run(main)
