// Looking things up in the server's table of placements.
// A spot is {shape, turn, at}: which shape, which of its orientations, and the cell under its grip.
const FIRST_CODE = "0".charCodeAt(0);

export const orientationOf = (placing, spot) => placing.shapes[spot.shape].orientations[spot.turn];

export function cellsOf(placing, spot) {
  const { cells, grip } = orientationOf(placing, spot);
  return cells.map(([x, y]) => [spot.at[0] + x - grip[0], spot.at[1] + y - grip[1]]);
}

export function outcomeOf(placing, spot) {
  const [x, y] = spot.at;
  const onMap = x >= 0 && y >= 0 && x < placing.width && y < placing.height;
  return placing.outcomes[
    onMap ? orientationOf(placing, spot).outcomes.charCodeAt(y * placing.width + x) - FIRST_CODE : 0
  ];
}

const merit = (outcome) => Number(outcome.rewarded) - 2 * Number(outcome.risky);

/** Every legal spot of one shape: rewarded ones first, risky ones last, and otherwise in reading order. */
export function fitsOf(placing, shape) {
  const fits = [];
  for (let y = 0; y < placing.height; y++) {
    for (let x = 0; x < placing.width; x++) {
      for (const turn of placing.shapes[shape].orientations.keys()) {
        const spot = { shape, turn, at: [x, y] };
        const outcome = outcomeOf(placing, spot);
        if (outcome.legal) fits.push({ ...spot, outcome, cells: cellsOf(placing, spot) });
      }
    }
  }
  return fits.sort((one, other) => merit(other.outcome) - merit(one.outcome));
}

/** The fit that covers the cell, or comes closest. Among those, the best; then one turned as the tile is now. */
export function nearest(fits, [x, y], turn) {
  const away = ([cx, cy]) => Math.hypot(cx - x, cy - y);
  const cost = (fit) =>
    100 * Math.min(...fit.cells.map(away)) - 10 * merit(fit.outcome) + 5 * (fit.turn !== turn) + away(fit.at);
  return fits.reduce((best, fit) => (best && cost(best) <= cost(fit) ? best : fit), null);
}

export function sameCells(one, other) {
  const key = (cells) => cells.map(String).sort().join(" ");
  return key(one) === key(other);
}
