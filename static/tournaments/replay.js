// Plays the reel of games/tournaments/reel.py. Each moment comes whole from the server, so this
// knows no rules, and only sets the text and attributes of what is in the page already.

const STEP_MS = 1200;
const EJECTION_MS = 3000; // Time to read why, at any speed.
const ADDRESS_MS = 300; // Browsers limit how often a page may change its address.

const element = (id) => document.getElementById(id);
const { moments, holdings } = JSON.parse(element("reel").textContent);
const [slider, playButton, speed, sentence] = ["slider", "play", "speed", "sentence"].map(element);
const players = [...document.querySelectorAll(".player")];
const connections = indexed("connection");
const cities = indexed("city");
const last = moments.length - 1;

let step = slider.valueAsNumber;
let targets = {}; // The step that each link leads to, by the link's id.
let playing = null;
let addressTimer;

function indexed(kind) {
  const pieces = [];
  for (const piece of document.querySelectorAll(`[data-${kind}]`)) pieces[piece.dataset[kind]] = piece;
  return pieces;
}

function momentAt(index) {
  const [query, label, text, actor, isEjection, cardsLeft, held, highlighted, marked, acquisition, ejection] =
    moments[index];
  return { query, label, text, actor, isEjection, cardsLeft, held, highlighted, marked, acquisition, ejection };
}

function holdingAt(index) {
  const [status, cards, rails, score, made, owned] = holdings[index];
  return { status, cards, rails, score, made, owned };
}

/** Gives an attribute a value, or with null or undefined removes it. */
function set(node, name, value) {
  if (value == null) node.removeAttribute(name);
  else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, value);
}

function show(index) {
  const before = momentAt(step);
  step = index;
  const moment = momentAt(step);
  element("label").textContent = moment.label;
  element("deck").textContent = moment.cardsLeft;
  element("story").classList.toggle("is-ejection", moment.isEjection);
  sentence.textContent = moment.text;
  players.forEach((player, seat) => showPlayer(player, holdingAt(moment.held[seat]), seat === moment.actor));
  showMap(before, moment);
  showControls(moment);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `?${moment.query}`), ADDRESS_MS);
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

function showMap(before, moment) {
  const owners = ({ held }) => held.flatMap((index, seat) => holdingAt(index).owned.map((each) => [each, seat]));
  const flags = (indices) => indices.map((index) => [index, ""]);
  change(connections, "data-owner", owners(before), owners(moment));
  change(connections, "data-highlighted", flags(before.highlighted), flags(moment.highlighted));
  change(cities, "data-marked", flags(before.marked), flags(moment.marked));
  if (element("zoom").checked) connections[moment.highlighted[0]]?.scrollIntoView({ block: "nearest" });
}

/** Touches only the pieces that differ, so that the others' animations do not start again. */
function change(pieces, name, before, after) {
  const values = new Map(after);
  for (const [index] of [...before, ...after]) set(pieces[index], name, values.get(index));
}

function showControls({ query, label, acquisition, ejection }) {
  targets = { previous: step > 0 ? step - 1 : null, next: step < last ? step + 1 : null, acquisition, ejection };
  for (const [id, target] of Object.entries(targets)) {
    set(element(id), "href", target === null ? null : `?${momentAt(target).query}`);
    set(element(id), "aria-disabled", target === null ? "true" : null);
  }
  slider.value = step;
  set(slider, "aria-valuetext", label);
  element("link").value = new URL(`?${query}`, element("link").value);
  element("copy").textContent = "Copy link";
}

function play() {
  show(step === last ? 0 : step + 1);
  if (step === last) return pause();
  const wait = STEP_MS / speed.value;
  playing = setTimeout(play, momentAt(step).isEjection ? Math.max(wait, EJECTION_MS) : wait);
  playButton.textContent = "Pause";
  set(sentence, "aria-live", "off"); // A screen reader could not keep up.
}

function pause() {
  clearTimeout(playing);
  playing = null;
  playButton.textContent = "Play";
  set(sentence, "aria-live", "polite");
}

function go(target) {
  if (target === null) return;
  pause();
  show(target);
}

const toggle = () => (playing ? pause() : play());
const KEYS = {
  " ": toggle,
  ArrowLeft: () => go(targets.previous),
  ArrowRight: () => go(targets.next),
  Home: () => go(0),
  End: () => go(last),
  a: () => go(targets.acquisition),
  e: () => go(targets.ejection),
};

/** Whether the focused control has a use of its own for the key. */
function isTaken({ target, key }) {
  if (key === " " && target.matches("button, summary, #zoom")) return true;
  return target.matches("select, #link") || (target.id === "map" && element("zoom").checked);
}

const isModified = (event) => event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;

document.addEventListener("keydown", (event) => {
  if (!(event.key in KEYS) || isModified(event) || isTaken(event)) return;
  event.preventDefault();
  KEYS[event.key]();
});

element("replay").addEventListener("click", (event) => {
  if (!(event.target.id in targets) || isModified(event)) return;
  event.preventDefault();
  go(targets[event.target.id]);
});

playButton.addEventListener("click", toggle);
slider.addEventListener("input", () => go(slider.valueAsNumber));

for (const control of [playButton, speed, element("copy")]) control.hidden = false;
showControls(momentAt(step));
