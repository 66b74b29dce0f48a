"""The table that puts a share of games, with its 95 % interval, beside its target."""

from app.simulate.intervals import Estimate

HARDER = (-1.0, 0.0)


def print_heading() -> None:
    print("| Figure | Games | Per cent (95 % interval) | Target | |\n|---|---|---|---|---|")


def print_row(what: str, games: object, found: Estimate, target: tuple[float, float] | None) -> None:
    figure = f"{100 * found.value:.1f} ({100 * found.low:.1f} to {100 * found.high:.1f})"
    aim = verdict = ""
    if target:
        low, high = target
        aim = f"{100 * low:g} to {100 * high:g}"
        is_missed = found.high < low or found.low > high
        verdict = "MISSED" if is_missed else "met" if low <= found.value <= high else "outside, within the interval"
    print(f"| {what} | {games} | {figure} | {aim} | {verdict} |", flush=True)
