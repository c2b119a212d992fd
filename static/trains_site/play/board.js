// Draws on the map what the server says of the game. It knows no rules.

import { onMap, pixelsPerUnit } from "../board/zoom.js";

const MOVE_MS = 450; // Between the connections that were taken in one go.
const PIN_RADIUS = 20;
const REACH_PX = 30;
const PREFERENCE_PX = 8; // Of two tracks side by side, a finger means the one that it can take.

const all = (kind) => [...document.querySelectorAll(`#map [data-${kind}]`)];
export const piece = (kind, index) => document.querySelector(`#map [data-${kind}="${index}"]`);
export const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Gives the attribute to just these pieces. */
export function flag(kind, name, indices) {
  for (const each of all(kind)) each.toggleAttribute(`data-${name}`, indices.includes(Number(each.dataset[kind])));
}

let timers = [];

/** The trains that are new arrive one by one, the first after `delay` ms. */
export function showOwners(owners, latest, delay) {
  timers.forEach(clearTimeout);
  const isNew = (index) => !piece("connection", index).hasAttribute("data-owner");
  const oneByOne = isCalm() ? [] : latest.filter(isNew);
  const own = (each) => {
    const owner = owners[each.dataset.connection];
    if (owner === undefined) each.removeAttribute("data-owner");
    else if (each.dataset.owner !== String(owner)) each.dataset.owner = owner;
  };
  all("connection").filter((each) => !oneByOne.includes(Number(each.dataset.connection))).forEach(own);
  timers = oneByOne.map((index, turn) => setTimeout(own, delay + turn * MOVE_MS, piece("connection", index)));
  flag("connection", "latest", latest);
}

function shape(name, attributes, parent) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return parent.appendChild(element);
}

function spotOf(city) {
  const { e: x, f: y } = piece("city", city).querySelector("g").transform.baseVal[0].matrix;
  return { x, y };
}

/** An arc between the two cities of each destination, and pins with its letter. */
export function showGoals(goals, isPicking) {
  for (const old of document.querySelectorAll("#map .goal-layer")) old.remove();
  const [arcs, pins] = [0, 1].map(() => shape("g", { class: "goal-layer" }, document.querySelector("#map svg")));
  all(isPicking ? "city" : "connection")[0]?.before(arcs); // An arc crosses out no name, and in play no track.
  const taken = isPicking ? all("city").flatMap((city) => [around(spotOf(city.dataset.city)), city.querySelector(".map-name").getBBox()]) : [];
  goals.forEach((goal, number) => {
    const [first, second, status, letter] = goal;
    const line = arc(spotOf(first), spotOf(second), letter, shape("g", { class: `goal-arc ${status}`, "data-goal": number }, arcs));
    const group = shape("g", { "data-goal": number }, pins);
    if (isPicking) {
      const spot = clearestSpot(line, taken);
      taken.push(around(spot));
      return pin(spot, letter, group);
    }
    // In play the letters are on the cities, and side by side in a shared one.
    for (const city of [first, second]) {
      const sharing = goals.filter((each) => each.slice(0, 2).includes(city));
      const { x, y } = spotOf(city);
      const aside = (sharing.indexOf(goal) - (sharing.length - 1) / 2) * PIN_RADIUS * 1.8;
      pin({ x: x + aside, y }, { joined: "✓", lost: "✗" }[status] ?? letter, group);
    }
  });
}

function arc(a, b, letter, parent) {
  const bend = 0.16 * (b.x > a.x ? 1 : -1) * (letter.charCodeAt(0) % 2 ? 1 : -1);
  const control = [(a.x + b.x) / 2 + (b.y - a.y) * bend, (a.y + b.y) / 2 - (b.x - a.x) * bend];
  const d = `M${a.x} ${a.y}Q${control} ${b.x} ${b.y}`;
  shape("path", { class: "halo", d }, parent);
  return shape("path", { class: "line", d }, parent);
}

const around = ({ x, y }) => ({ x: x - PIN_RADIUS, y: y - PIN_RADIUS, width: 2 * PIN_RADIUS, height: 2 * PIN_RADIUS });

/** The point near the line's middle that is clear of the boxes that are taken, or else furthest from them. */
function clearestSpot(line, taken) {
  const outside = (value, start, size) => Math.max(start - value, value - start - size, 0);
  const room = ({ x, y }) => Math.min(1.5 * PIN_RADIUS, ...taken.map((box) => Math.hypot(outside(x, box.x, box.width), outside(y, box.y, box.height))));
  const shares = Array.from({ length: 17 }, (_, step) => 0.5 + (Math.ceil(step / 2) * (-1) ** step) / 20);
  const spots = shares.map((share) => line.getPointAtLength(line.getTotalLength() * share));
  return spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
}

function pin({ x, y }, text, parent) {
  const group = shape("g", { class: "goal-pin", transform: `translate(${x} ${y})` }, parent);
  shape("circle", { class: "rim", r: PIN_RADIUS + 3 }, group);
  shape("circle", { r: PIN_RADIUS }, group);
  shape("text", { y: 9 }, group).textContent = text;
}

/** The index of the connection that a tap means, since a track is thinner than a finger. */
export function connectionNear(x, y) {
  const tap = onMap(x, y);
  const distance = (connection) => {
    const rail = connection.querySelector(".map-rail");
    const points = Array.from({ length: 17 }, (_, step) => rail.getPointAtLength((rail.getTotalLength() * (step + 2)) / 20));
    const pixels = Math.min(...points.map((point) => Math.hypot(point.x - tap.x, point.y - tap.y))) * pixelsPerUnit();
    return pixels - (connection.hasAttribute("data-highlighted") ? PREFERENCE_PX : 0);
  };
  const [[nearest, pixels] = []] = all("connection").map((each) => [each, distance(each)]).sort((a, b) => a[1] - b[1]);
  return pixels <= REACH_PX ? Number(nearest.dataset.connection) : null;
}
