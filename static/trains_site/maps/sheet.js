// The board: where its pieces are, and a pencil sketch of the edits that are on their way.

import { draft, isCity } from "./draft.js";

const CITY_REACH_PX = 20;
const TRACK_REACHES_PX = [0, 6, 12]; // A track is thinner than a finger.

export const board = document.getElementById("map");
const sheet = () => board.querySelector("[data-sheet]");
const kindOf = (piece) => (isCity(piece) ? "city" : "connection");
export const drawn = (piece) => board.querySelector(`[data-${kindOf(piece)}="${piece.index}"]`);
const clamp = (value, most) => Math.min(Math.max(Math.round(value), 0), most);

/** Keeps the picture itself, and with it the zoom. */
export function redraw(markup) {
  const picture = board.querySelector("svg");
  const fresh = new DOMParser().parseFromString(markup, "text/html").querySelector("svg");
  picture.replaceChildren(...fresh.children);
  picture.ariaLabel = fresh.ariaLabel;
}

// The drawing's units for one of the map's, across and down.
function scale() {
  const zoom = 1 / sheet().transform.baseVal[0].matrix.a;
  const [width, height] = sheet().dataset.sheet.split(" ");
  return { x: (width * zoom) / (draft.width || 1), y: (height * zoom) / (draft.height || 1) };
}

const fromScreen = ({ x, y }) => new DOMPoint(x, y).matrixTransform(sheet().getScreenCTM().inverse());
export const onSheet = ({ x, y }) => ({ x: clamp(x, draft.width), y: clamp(y, draft.height) });

/** The spot of the map under a point of the screen, which may be off the sheet. */
export function spotAt(point) {
  const [{ x, y }, unit] = [fromScreen(point), scale()];
  return { x: x / unit.x, y: y / unit.y };
}

/** In the drawing's units. A city that crowds another is drawn a little off its spot. */
export function middleOf(piece, unit = scale()) {
  const element = piece.isChanged || piece.index === undefined ? null : drawn(piece);
  if (isCity(piece)) {
    const matrix = element?.querySelector("g").transform.baseVal[0].matrix;
    return matrix ? { x: matrix.e, y: matrix.f } : { x: piece.x * unit.x, y: piece.y * unit.y };
  }
  const box = element?.querySelector(".map-segments")?.getBBox();
  if (box) return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const [one, other] = piece.ends;
  return { x: ((one.x + other.x) * unit.x) / 2, y: ((one.y + other.y) * unit.y) / 2 };
}

export function cityAt(point) {
  const [spot, unit] = [fromScreen(point), scale()];
  let [nearest, least] = [undefined, Math.max(CITY_REACH_PX / sheet().getScreenCTM().a, 20)];
  for (const city of draft.cities) {
    const { x, y } = middleOf(city, unit);
    const distance = Math.hypot(x - spot.x, y - spot.y);
    if (distance < least) [nearest, least] = [city, distance];
  }
  const name = document.elementFromPoint(point.x, point.y)?.closest("[data-city]");
  return nearest ?? (name && draft.cities.find(({ index }) => String(index) === name.dataset.city));
}

export function connectionAt({ x, y }) {
  for (const reach of TRACK_REACHES_PX) {
    for (let eighth = 0; eighth < 8; eighth++) {
      const angle = (eighth * Math.PI) / 4;
      const under = document.elementsFromPoint(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
      // The glows of two tracks side by side overlap, so a segment goes first.
      const hit = (under.find((each) => each.matches(".map-segments")) ?? under[0])?.closest("[data-connection]");
      if (hit) return draft.connections.find(({ index }) => String(index) === hit.dataset.connection);
    }
  }
}

/** `pointer` is where a new connection is being pulled to, on the screen. */
export function sketch(pointer) {
  board.querySelector(".pencil")?.remove();
  const pencil = shape(sheet(), "g", { class: "pencil" });
  const unit = scale();
  const line = (from, to, colour) => shape(pencil, "line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y, class: `map-${colour}` });
  const circle = ({ x, y }, r, name) => shape(pencil, "circle", { cx: x, cy: y, r, class: name });
  const isAhead = (piece) => piece.isChanged || piece.index === undefined || piece.ends?.some(isAhead);
  const pieces = [...draft.connections, ...draft.cities];

  const current = new Set(pieces.filter((piece) => !isAhead(piece)).map((piece) => kindOf(piece) + piece.index));
  const chosen = draft.selected && kindOf(draft.selected) + draft.selected.index;
  for (const element of board.querySelectorAll("[data-city], [data-connection]")) {
    const key = "city" in element.dataset ? `city${element.dataset.city}` : `connection${element.dataset.connection}`;
    element.toggleAttribute("data-outdated", !current.has(key));
    element.toggleAttribute("data-selected", key === chosen);
  }
  for (const piece of pieces.filter(isAhead)) {
    if (!isCity(piece)) line(...piece.ends.map((city) => middleOf(city, unit)), piece.colour);
    else if (piece.x !== "") {
      const { x, y } = middleOf(piece, unit);
      circle({ x, y }, 12, "map-station");
      shape(pencil, "text", { x, y: y - 32, class: "map-name" }).textContent = piece.name;
    }
  }
  if (draft.joining && draft.joining !== draft.selected) line(middleOf(draft.joining), middleOf(draft.selected));
  else if (draft.joining && pointer) line(middleOf(draft.joining), fromScreen(pointer));
  if (isCity(draft.selected) && draft.selected.x !== "") {
    circle(middleOf(draft.selected), 20, "ring");
    circle(middleOf(draft.selected), 25, "ring edge");
  }
}

function shape(parent, name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return parent.appendChild(element);
}
