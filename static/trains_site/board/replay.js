// Shows the frames of games/trains_site/board/replay.py. Each comes complete from the server, so this
// knows no rules, and only sets the text and attributes of what is in the page already.

const STEP_MS = 1200;
const EJECTION_MS = 3000; // Time to read why, at any speed.
const ADDRESS_MS = 300; // Browsers limit how often a page may change its address.
const FRAME_KEYS = ["step", "turn", "ejected"]; // Links keep the rest of the query.

// Elements are looked up when they are needed, since htmx or Back may have replaced them.
const element = (id) => document.getElementById(id);
const replay = perElement("replay-data", (script) => JSON.parse(script.textContent));
const pieces = perElement("map", (map) => ({ connections: indexed(map, "connection"), cities: indexed(map, "city") }));
const step = () => Number(element("replay").dataset.step);
// A replay that is part of another page leaves that page its address and its keys.
const ownPage = () => element("replay")?.dataset.ownPage;
const last = () => replay().frames.length - 1;

let playing = null;
let addressTimer;

/** A function that gives what `read` makes of the element, and reads each element only once. */
function perElement(id, read) {
  const known = new WeakMap();
  return () => {
    const node = element(id);
    if (!known.has(node)) known.set(node, read(node));
    return known.get(node);
  };
}

function indexed(map, kind) {
  const found = [];
  for (const piece of map.querySelectorAll(`[data-${kind}]`)) found[piece.dataset[kind]] = piece;
  return found;
}

/** The address of a frame, with the rest of this page's query. */
function addressOf({ query }) {
  if (ownPage()) return `${ownPage()}?${query}`;
  const kept = [...new URLSearchParams(location.search)].filter(([key]) => !FRAME_KEYS.includes(key));
  return `?${new URLSearchParams([...new URLSearchParams(query), ...kept])}`;
}

/** The step that each link leads to, by the link's id. */
function targets() {
  const { acquisition, ejection } = frameAt(step());
  return { previous: step() > 0 ? step() - 1 : null, next: step() < last() ? step() + 1 : null, acquisition, ejection };
}

function frameAt(index) {
  const [query, label, text, actor, isEjection, cardsLeft, panels, highlighted, marked, acquisition, ejection] =
    replay().frames[index];
  return { query, label, text, actor, isEjection, cardsLeft, panels, highlighted, marked, acquisition, ejection };
}

function panelAt(index) {
  const [status, cards, rails, score, made, owned] = replay().panels[index];
  return { status, cards, rails, score, made, owned };
}

/** Gives an attribute a value, or with null or undefined removes it. */
function set(node, name, value) {
  if (value == null) node.removeAttribute(name);
  else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, value);
}

function show(index) {
  const before = frameAt(step());
  const frame = frameAt(index);
  element("replay").dataset.step = index;
  element("label").textContent = frame.label;
  element("deck").textContent = frame.cardsLeft;
  element("story").classList.toggle("is-ejection", frame.isEjection);
  element("sentence").textContent = frame.text;
  element("story").scrollTop = 0;
  const players = document.querySelectorAll(".player");
  players.forEach((player, seat) => showPlayer(player, panelAt(frame.panels[seat]), seat === frame.actor));
  showMap(before, frame);
  showControls(frame);
  if (ownPage()) return;
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => element("replay") && history.replaceState(null, "", addressOf(frame)), ADDRESS_MS);
}

function showPlayer(player, { status, cards, rails, score, made }, isActor) {
  const fields = (name) => player.querySelectorAll(`[data-field="${name}"]`);
  set(player, "data-status", status);
  set(player, "aria-current", isActor ? "true" : null);
  fields("score")[0].textContent = score;
  fields("rails")[0].textContent = rails;
  fields("cards").forEach((field, colour) => (field.textContent = cards[colour]));
  fields("destination").forEach((field, index) => field.toggleAttribute("data-made", made[index]));
}

function showMap(before, frame) {
  if (!element("map").querySelector("svg")) return; // It is still being drawn.
  const { connections, cities } = pieces();
  const owners = ({ panels }) => panels.flatMap((index, seat) => panelAt(index).owned.map((each) => [each, seat]));
  const flags = (indices) => indices.map((index) => [index, ""]);
  change(connections, "data-owner", owners(before), owners(frame));
  change(connections, "data-highlighted", flags(before.highlighted), flags(frame.highlighted));
  change(cities, "data-marked", flags(before.marked), flags(frame.marked));
  if (element("zoom").checked) connections[frame.highlighted[0]]?.scrollIntoView({ block: "nearest" });
}

/** Touches only the pieces that differ, so that the others' animations do not start again. */
function change(nodes, name, before, after) {
  const values = new Map(after);
  for (const [index] of [...before, ...after]) set(nodes[index], name, values.get(index));
}

function showControls({ query, label }) {
  for (const [id, target] of Object.entries(targets())) {
    set(element(id), "href", target === null ? null : addressOf(frameAt(target)));
    set(element(id), "aria-disabled", target === null ? "true" : null);
  }
  element("slider").value = step();
  set(element("slider"), "aria-valuetext", label);
  element("link").value = new URL(`?${query}`, element("link").value);
  element("copy").textContent = element("copy").dataset.label;
}

function play() {
  if (!element("replay")) return;
  show(step() === last() ? 0 : step() + 1);
  if (step() === last()) return pause();
  const wait = STEP_MS / element("speed").value;
  playing = setTimeout(play, frameAt(step()).isEjection ? Math.max(wait, EJECTION_MS) : wait);
  element("play").textContent = element("play").dataset.pause;
  set(element("sentence"), "aria-live", "off"); // A screen reader could not keep up.
}

function pause() {
  clearTimeout(playing);
  playing = null;
  element("play").textContent = element("play").dataset.play;
  set(element("sentence"), "aria-live", "polite");
}

function go(target) {
  if (target === null) return;
  pause();
  show(target);
}

const toggle = () => (playing ? pause() : play());
const KEYS = {
  " ": toggle,
  ArrowLeft: () => go(targets().previous),
  ArrowRight: () => go(targets().next),
  Home: () => go(0),
  End: () => go(last()),
  a: () => go(targets().acquisition),
  e: () => go(targets().ejection),
};

/** Whether the focused control has a use of its own for the key. */
function isTaken({ target, key }) {
  if (ownPage() && !target.closest("#replay")) return true;
  if (key === " " && target.matches("button, summary, #zoom")) return true;
  return target.matches("select, #link") || (target.id === "map" && element("zoom").checked);
}

const isModified = (event) => event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;

document.addEventListener("keydown", (event) => {
  if (!element("replay") || !(event.key in KEYS) || isModified(event) || isTaken(event)) return;
  event.preventDefault();
  KEYS[event.key]();
});

document.addEventListener("click", (event) => {
  if (!event.target.closest("#replay")) return;
  if (event.target.id === "play") return toggle();
  if (!(event.target.id in targets()) || isModified(event)) return;
  event.preventDefault();
  go(targets()[event.target.id]);
});

document.addEventListener("input", ({ target }) => {
  if (target.id === "slider") go(target.valueAsNumber);
});

/** Shows the controls that need this script, once for each page that the server sends. */
function start() {
  if (!element("play")?.hidden) return;
  pause();
  for (const id of ["play", "speed", "copy"]) element(id).hidden = false;
  showControls(frameAt(step()));
}

document.addEventListener("htmx:load", start);
start();
