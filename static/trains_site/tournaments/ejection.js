// Crosses out the connection that a cheater claimed, and first draws it if the map has no such one.

const BOW = 0.18; // Of its length, to set it off from a real connection between the same cities.
const MAX_SEGMENTS = 20;
const CROSS_IS_FOR = { width: 1400, height: 900 }; // On a larger map it grows, or nobody would find it.

function add(parent, tag, attributes) {
  const shape = parent.appendChild(document.createElementNS(parent.namespaceURI, tag));
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  return shape;
}

/** In the map's own units. */
function centre(station) {
  const { x, y, width, height } = station.getBBox();
  const toMap = station.closest("[data-city]").parentNode.getScreenCTM().inverse().multiply(station.getScreenCTM());
  return new DOMPoint(x + width / 2, y + height / 2).matrixTransform(toMap);
}

/** Under the cities, so that their names can still be read. */
function drawMadeUp(stage) {
  const [from, to] = [...stage.querySelectorAll("[data-marked] .map-station")].map(centre);
  if (!to) return undefined;
  const { claimedColour, claimedLength } = stage.dataset;
  const bend = [(from.x + to.x) / 2 + (to.y - from.y) * BOW, (from.y + to.y) / 2 - (to.x - from.x) * BOW];
  const d = `M${from.x} ${from.y}Q${bend} ${to.x} ${to.y}`;
  const city = stage.querySelector("[data-city]");
  const group = add(city.parentNode, "g", { class: `claim map-${claimedColour}` });
  city.before(group);
  add(group, "path", { class: "claim-edge", d });
  const pathLength = Math.min(Math.max(claimedLength, 1), MAX_SEGMENTS);
  return add(group, "path", { class: "claim-segments", d, pathLength });
}

function markClaim() {
  const stage = document.querySelector("[data-claimed-colour]");
  if (!stage || stage.querySelector(".claim")) return;
  const track = stage.querySelector("[data-highlighted] .map-rail") ?? drawMadeUp(stage);
  if (!track) return;
  const { x, y } = track.getPointAtLength(track.getTotalLength() / 2);
  const map = track.ownerSVGElement;
  const { width, height } = map.viewBox.baseVal;
  const scale = Math.max(width / CROSS_IS_FOR.width, height / CROSS_IS_FOR.height, 1);
  const place = add(map, "g", { class: "claim", transform: `translate(${x} ${y}) scale(${scale})` });
  const cross = add(place, "g", { class: "claim-cross" });
  add(cross, "circle", { r: 28 });
  add(cross, "path", { d: "M-11-11 11 11M-11 11 11-11" });
}

document.addEventListener("htmx:afterSwap", markClaim);
markClaim();
