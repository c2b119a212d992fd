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

/** An arc between the two cities of each destination, with its letter. */
export function showGoals(goals, isPicking) {
  document.querySelector("#map .goal-arcs")?.remove();
  const layer = shape("g", { class: "goal-arcs" }, document.querySelector("#map svg"));
  const arcs = goals.map(([first, second, status, letter], number) => {
    const [a, b] = [first, second].map(spotOf);
    const bend = (share) => ({ x: (a.x + b.x) / 2 + (b.y - a.y) * share, y: (a.y + b.y) / 2 - (b.x - a.x) * share });
    const side = (b.x > a.x ? 1 : -1) * (letter.charCodeAt(0) % 2 ? 1 : -1);
    const control = bend(0.16 * side);
    const arc = shape("g", { class: `goal-arc ${status}`, "data-goal": number }, layer);
    for (const name of ["halo", "line"]) {
      shape("path", { class: name, d: `M${a.x} ${a.y}Q${control.x} ${control.y} ${b.x} ${b.y}` }, arc);
    }
    return { arc, middle: bend(0.08 * side) };
  });
  goals.forEach(([first, second, status, letter], number) => {
    if (isPicking) return pin(arcs[number].middle, letter, arcs[number].arc);
    // In play the letters are on the cities, where they cover no track, and side by side in a shared one.
    for (const city of [first, second]) {
      const sharing = goals.filter((goal) => goal.slice(0, 2).includes(city));
      const { x, y } = spotOf(city);
      const aside = (sharing.indexOf(goals[number]) - (sharing.length - 1) / 2) * PIN_RADIUS * 1.8;
      pin({ x: x + aside, y }, { joined: "✓", lost: "✗" }[status] ?? letter, layer);
    }
  });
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
