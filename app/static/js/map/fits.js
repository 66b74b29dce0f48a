// Looks things up in the table of placements that the server sends for a card.
// A spot is {shape, turn, at}: the index of a shape, the index of one of its orientations, and the map cell under the
// tile's grip. The grip is the cell by which the tile is held.
const FIRST_CODE = "0".charCodeAt(0);

export const orientationOf = (placing, spot) => placing.shapes[spot.shape].orientations[spot.turn];

export function cellsOf(placing, spot) {
  const { cells, grip } = orientationOf(placing, spot);
  return cells.map(([x, y]) => [spot.at[0] + x - grip[0], spot.at[1] + y - grip[1]]);
}

const outcomeAt = (placing, orientation, cell) => placing.outcomes[orientation.outcomes.charCodeAt(cell) - FIRST_CODE];

export function outcomeOf(placing, spot) {
  const [x, y] = spot.at;
  const onMap = x >= 0 && y >= 0 && x < placing.width && y < placing.height;
  return onMap ? outcomeAt(placing, orientationOf(placing, spot), y * placing.width + x) : placing.outcomes[0];
}

// What a place does to other cards counts for less than its own reward, however many cards there are.
function merit({ rewarded, risky, marks }) {
  let balance = 0;
  for (const { kind } of marks) balance += kind === "unlocked" ? 1 : -1;
  return Number(rewarded) - 2 * Number(risky) + Math.sign(balance) / 4;
}

/** A fit is a legal spot. A large map has 200,000 of them, so their cells are worked out only on demand. */
class Fit {
  #placing;
  #cells;

  constructor(placing, shape, turn, at, outcome) {
    this.#placing = placing;
    this.shape = shape;
    this.turn = turn;
    this.at = at;
    this.outcome = outcome;
  }

  get cells() {
    this.#cells ??= cellsOf(this.#placing, this);
    return this.#cells;
  }
}

/** Every legal spot of one shape, those with the best outcome first, and otherwise in reading order. */
export function fitsOf(placing, shape) {
  const { orientations } = placing.shapes[shape];
  const fits = [];
  for (let cell = 0; cell < placing.width * placing.height; cell++) {
    const at = [cell % placing.width, Math.floor(cell / placing.width)];
    orientations.forEach((orientation, turn) => {
      const outcome = outcomeAt(placing, orientation, cell);
      if (outcome.legal) fits.push(new Fit(placing, shape, turn, at, outcome));
    });
  }
  return fits.sort((one, other) => merit(other.outcome) - merit(one.outcome));
}

/**
 * Returns the fit that covers the cell, or comes closest to it. Ties go to the better outcome, and then to the tile's
 * current orientation.
 */
export function nearest(fits, [x, y], turn) {
  const distanceTo = ([cx, cy]) => Math.hypot(cx - x, cy - y);
  const cost = (fit) =>
    100 * Math.min(...fit.cells.map(distanceTo)) -
    10 * merit(fit.outcome) +
    5 * (fit.turn !== turn) +
    distanceTo(fit.at);
  const costs = fits.map(cost);
  return fits[costs.indexOf(Math.min(...costs))] ?? null;
}

export const sameCells = (one, other) =>
  one.length === other.length && one.every(([x, y]) => other.some((cell) => cell[0] === x && cell[1] === y));

// North, east, south and west, in the order of the bits of `reach.sides`.
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** The cells next to a held service that it reaches. */
export function reachOf({ reach, width }, cells) {
  const found = new Map();
  for (const [x, y] of cells) {
    const open = Number.parseInt(reach.sides[y * width + x], 16);
    SIDES.forEach(([right, down], bit) => {
      if (open & (1 << bit)) found.set(`${[x + right, y + down]}`, [x + right, y + down]);
    });
  }
  for (const cell of cells) found.delete(`${cell}`);
  return [...found.values()];
}
