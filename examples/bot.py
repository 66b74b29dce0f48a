"""A complete bot: it plays one game through the API, with nothing but Python. Run `python examples/bot.py URL`."""

import json
import os
import sys
from typing import Any
from urllib.request import Request, urlopen

Json = dict[str, Any]
SERVER = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://127.0.0.1:8000"


def call(path: str, token: str, body: object = None) -> Json:
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    with urlopen(Request(SERVER + path, json.dumps(body).encode() if body else None, headers)) as reply:
        return dict(json.load(reply))


def score_of(view: Json, move: Json) -> float:
    """Scores a move.

    The bot ends a milestone as soon as it may, and otherwise builds cheaply in the emptiest district.
    """
    if move["type"] != "build":
        return {"end_milestone": 100, "exchange": -100}.get(move["type"], 0)
    card = next(card for card in view["hands"][view["active_seat"]] if card["id"] == move["card"])
    district = next(cells for cells in view["districts"] if move["cells"][0] in cells)
    built = sum(tile["cells"][0] in district for tile in view["tiles"])
    return float(card["effects"].get("happiness", 0) - card["cost"] - 3 * built)


game = call("/api/games", os.environ.get("SKYLINE_PASSWORD", ""), {"players": ["Example bot"]})
path, token = f"/api/games/{game['id']}", game["token"]
view = call(path, token)
while view["status"] == "playing":
    best = max(call(f"{path}/options", token)["moves"], key=lambda move: score_of(view, move))
    view = call(f"{path}/moves", token, {"version": view["version"], "move": best})
print(f"{view['status']} with {view['result']['score']} points: {SERVER}/g/{game['id']}/replay")
