"""Reading and writing a game's proposals, inside the transaction that reads or writes the game."""

import sqlite3

from app.store.records import StoredProposals


def read_proposals(driver: sqlite3.Connection, game_id: str) -> StoredProposals | None:
    row = driver.execute("SELECT format, body FROM proposals WHERE game_id = ?", (game_id,)).fetchone()
    if row is None:
        return None
    voters = driver.execute("SELECT position, player FROM voter WHERE game_id = ?", (game_id,))
    return StoredProposals(row[0], row[1], frozenset(voters))


def write_proposals(driver: sqlite3.Connection, game_id: str, proposals: StoredProposals | None) -> None:
    driver.execute("DELETE FROM proposals WHERE game_id = ?", (game_id,))
    driver.execute("DELETE FROM voter WHERE game_id = ?", (game_id,))
    if proposals:
        row = (game_id, proposals.format, proposals.body)
        driver.execute("INSERT INTO proposals (game_id, format, body) VALUES (?, ?, ?)", row)
        voters = [(game_id, *voter) for voter in proposals.voters]
        driver.executemany("INSERT INTO voter (game_id, position, player) VALUES (?, ?, ?)", voters)
