// Draws cars, people and smoke on a canvas over the map, so that their movement never repaints the city.
// They come to rest when nothing happens. In a hidden tab and under reduced motion, they do not move.
import { $, $$, on } from "../lib/dom.js";
import { CELL, map, projection } from "./camera.js";

// A car moves about a pixel in this time, so more frames would cost more and look the same.
const FRAME_TIME = 80;
const AWAKE_TIME = 12_000;
const BRAKING_TIME = 2_000;
const TURNING_TIME = 2_500;
const MOST_CARS = 150;
const COLOURS = ["#fff", "#f0b52a", "#e5594b", "#6db7f2", "#f29ab8"];

const canvas = $("#streetlife");
const pen = canvas.getContext("2d");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let state = {};
// For each corner of a cell, the corners to which a street leads from there.
let junctions = new Map();
let cars = [];
let seconds = 0;
let restsAt = 0;
let timer = null;

const anyOf = (list) => list[Math.floor(Math.random() * list.length)];

function junctionsOf(streets) {
  const found = new Map();
  function junction(x, y) {
    if (!found.has(`${x} ${y}`)) found.set(`${x} ${y}`, { x, y, exits: [] });
    return found.get(`${x} ${y}`);
  }
  for (const [, x, y, direction, length] of streets.matchAll(/M(\d+) (\d+)([hv])(\d+)/g)) {
    const at = (along) => (direction === "h" ? junction(+x + along, +y) : junction(+x, +y + along));
    for (let along = 0; along < length; along += CELL) {
      at(along).exits.push(at(along + CELL));
      at(along + CELL).exits.push(at(along));
    }
  }
  return found;
}

/** Takes the city's state from the page. Returns whether it has changed. */
function readState() {
  const before = state;
  state = { ...$("#life").dataset, ...$("#smog").dataset, streets: $("#streets .tarmac").getAttribute("d") };
  if (Object.keys(state).every((key) => state[key] === before[key])) return false;
  if (state.darkThirds !== before.darkThirds)
    for (const sprite of $$(".sprite")) sprite.dataset.darkThirds = state.darkThirds;
  if (state.streets !== before.streets) {
    [junctions, cars] = [junctionsOf(state.streets), []];
    // The cars wait until the new board has been turned over.
    if (before.streets !== undefined && !reducedMotion.matches)
      canvas.animate({ opacity: [0, 0, 1], offset: [0, 0.8, 1] }, TURNING_TIME);
  }
  const places = [...junctions.values()];
  const wanted = Math.ceil(Math.min(places.length, MOST_CARS) * (0.08 + 0.92 * state.traffic ** 1.5));
  cars = cars.slice(0, wanted);
  while (cars.length < wanted) {
    const from = anyOf(places);
    cars.push({ from, to: anyOf(from.exits), along: Math.random(), colour: anyOf(COLOURS) });
  }
  return true;
}

function drive(car, distance) {
  car.along += distance / CELL;
  if (car.along < 1) return;
  const onward = anyOf(car.to.exits.filter((exit) => exit !== car.from)) ?? car.from;
  Object.assign(car, { from: car.to, to: onward, along: car.along - 1 });
}

function box(colour, x, y, width, height) {
  pen.fillStyle = colour;
  pen.fillRect(x - width / 2, y - height / 2, width, height);
}

function disc(colour, x, y, radius) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function drawCar({ from, to, along, colour }) {
  const [east, south] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  // It keeps to the right.
  const [x, y] = [from.x + east * along * CELL - south * 2.5, from.y + south * along * CELL + east * 2.5];
  box(colour, x, y, east ? 8 : 4, east ? 4 : 8);
  box("#26303b", x + east * 1.5, y + south * 1.5, east ? 1.5 : 3, east ? 3 : 1.5);
}

function drawVisitors([parkX, parkY]) {
  for (let visitor = 0; visitor < state.visitors; visitor++) {
    const phase = parkX * 7 + parkY * 3 + visitor * 2.4 + seconds * (visitor % 2 ? 0.2 : -0.28);
    const [x, y] = [parkX + 10 * Math.cos(phase), parkY + 7 + 4 * Math.sin(phase)];
    box("#26303b", x, y + 2.5, 2, 3);
    box(COLOURS[(visitor + parkX / 20) % COLOURS.length], x, y - 0.5, 3.2, 4);
    disc("#7a4a2c", x, y - 4, 1.6);
  }
}

function drawSmoke([x, y]) {
  for (const puff of [0, 1, 2]) {
    const age = (seconds / 7 + puff / 3 + (x + y) / 170) % 1;
    disc(`rgb(120 112 98 / ${0.45 * Math.sin(Math.PI * age)})`, x + 4 + 16 * age, y - 14 - 14 * age, 2.5 + 5 * age);
  }
}

function draw() {
  const { width, height, scale, left, top } = projection();
  if (document.hidden || !width) return;
  const density = Math.min(devicePixelRatio, 2);
  const size = { width: Math.round(width * density), height: Math.round(height * density) };
  if (canvas.width !== size.width || canvas.height !== size.height) {
    Object.assign(canvas, size);
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  }
  pen.resetTransform();
  pen.clearRect(0, 0, size.width, size.height);
  pen.scale(density, density);
  pen.transform(scale, 0, 0, scale, left, top);
  cars.forEach(drawCar);
  JSON.parse(state.parks).forEach(drawVisitors);
  JSON.parse(state.chimneys).forEach(drawSmoke);
}

function step() {
  const pace = Math.min((restsAt - performance.now()) / BRAKING_TIME, 1);
  timer = null;
  if (pace <= 0 || document.hidden || reducedMotion.matches || !projection().width) return;
  const passed = (pace * FRAME_TIME) / 1000;
  seconds += passed;
  // The more traffic there is, the slower it goes.
  for (const car of cars) drive(car, passed * (18 - 11 * state.traffic));
  draw();
  timer = setTimeout(step, FRAME_TIME);
}

function wake() {
  restsAt = performance.now() + AWAKE_TIME;
  if (timer === null && !document.hidden) timer = setTimeout(step, FRAME_TIME);
}

on("redrawn", () => {
  if (readState() && reducedMotion.matches) draw();
  wake();
});
for (const name of ["view-changed", "visibilitychange"]) {
  on(name, () => {
    draw();
    wake();
  });
}
map.addEventListener("pointermove", wake);
reducedMotion.addEventListener("change", wake);
readState();
