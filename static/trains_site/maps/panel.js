// The controls beside the board: they show the selection, and change it.

import { fill } from "../../site/words.js";
import { addCity, between, changeCity, changeConnection, changed, cityCalled, draft, isCity, join, remove, save, select, words } from "./draft.js";
import { board } from "./sheet.js";

const $ = (id) => document.getElementById(id);
const [cityFields, connectionFields] = ["city-form", "connection-form"].map((id) => $(id).elements);
const tracks = JSON.parse($("tracks").textContent);
let refusal = "";
let shown; // The piece that the fields were last filled from.
let listed = "";
let typing = {}; // Stands for this visit to a field.

export const isBeingTypedIn = (field) => field.matches("input:not([type=radio])") && field.value !== field.defaultValue;

/** A refusal stays until the visitor does something else. */
export function refuse(text) {
  refusal = text;
  showMessage();
}

for (const type of ["pointerdown", "keydown", "input"]) $("editor").addEventListener(type, () => (refusal = ""), { capture: true });

export function useTool(tool) {
  $("tools").querySelector(`[value=${tool}]`).checked = true;
  Object.assign(draft, { tool, joining: null, selected: tool === "select" ? draft.selected : null });
  changed();
}

export const step = (action) => save(() => ({ action }));

export function editName() {
  cityFields.name.focus({ preventScroll: true });
  cityFields.name.select();
}

export function editSelected() {
  if ($("editor").dataset.form === "city") return editName();
  $("connection-form").querySelector(draft.selected?.colour ? ".colours :checked" : ".colours input").focus();
}

// Showing

export function showPanel({ isNewMap }) {
  const { selected, tool } = draft;
  const isConnection = Boolean(selected?.ends);
  Object.assign($("editor").dataset, { tool, form: isConnection || tool === "join" ? "connection" : "city" });
  listCities();
  const city = isCity(selected) ? selected : undefined;
  const isOther = !isNewMap && selected !== shown;
  // What is being typed, or was refused, stays until another piece is chosen.
  for (const key of ["name", "x", "y"]) {
    const isKept = isBeingTypedIn(cityFields[key]) && (refusal || !city || cityFields[key] === document.activeElement);
    if (isOther || !isKept) setField(cityFields[key], city?.[key] ?? "");
  }
  cityFields.city.value = city?.name ?? "";
  if (selected || isOther) {
    const [first, second] = selected?.ends ?? [draft.joining];
    [connectionFields.first.value, connectionFields.second.value] = [first?.name ?? "", second?.name ?? ""];
    for (const radio of $("connection-form").querySelectorAll("[type=radio]")) {
      radio.checked = isConnection && radio.value === String(selected[radio.name]);
    }
  }
  shown = selected;
  $("save-city").textContent = city ? words.saveButton : words.addButton;
  $("join").textContent = isConnection ? words.doubleButton : words.joinButton;
  $("delete-city").ariaDisabled = !city;
  $("unjoin").ariaDisabled = !isConnection;
  showMessage();
}

export function setField(field, value) {
  if (field.value !== String(value)) field.value = value; // Or its selection would be lost.
  if (field.defaultValue !== String(value)) field.defaultValue = value;
}

function listCities() {
  const names = draft.cities.map(({ name }) => name).sort((a, b) => a.localeCompare(b));
  if (listed === (listed = JSON.stringify(names))) return;
  for (const menu of [cityFields.city, connectionFields.first, connectionFields.second]) {
    const { value } = menu;
    menu.replaceChildren(menu.options[0], ...names.map((name) => new Option(name, name)));
    menu.value = names.includes(value) ? value : "";
  }
}

function showMessage() {
  const text = refusal || describe(draft);
  if ($("message").textContent !== text) $("message").textContent = text;
  $("message").classList.toggle("error", Boolean(refusal));
}

function describe({ selected, joining, tool }) {
  const nameOf = ({ name }) => `\u2068${name}\u2069`; // So that no name turns the sentence round.
  if (joining === selected && joining) return fill(words.joining, { city: nameOf(joining) });
  if (joining) return fill(words.willJoin, { city: nameOf(joining), other: nameOf(selected) });
  if (isCity(selected)) return fill(words.chosen, { city: nameOf(selected) });
  if (!selected) return words[tool];
  const { ends, colour, length } = selected;
  return ends.map(nameOf).join(" – ") + (colour && length ? `: ${tracks[colour][length]}.` : "");
}

// Changing

function onSubmit(id, act) {
  $(id).addEventListener("submit", (event) => {
    event.preventDefault();
    act(event.submitter?.value);
  });
}

const textOf = (field) => field.value.trim().replace(/\s+/g, " ");

/** Undefined if it cannot be drawn. */
function valueOf(field) {
  const text = textOf(field);
  if (field === cityFields.name) return text || undefined;
  return /^\d{1,15}$/.test(text) ? Number(text) : undefined;
}

/** What is new in the city's fields, or nothing if it cannot be drawn. */
function typedChanges() {
  const changes = {};
  for (const key of ["name", "x", "y"]) {
    if (!textOf(cityFields[key]) || !isBeingTypedIn(cityFields[key])) continue;
    const value = valueOf(cityFields[key]);
    if (value === undefined) return refuse(words[key]);
    if (value !== draft.selected?.[key]) changes[key] = value;
  }
  return changes;
}

function saveCity() {
  const changes = typedChanges();
  if (!changes) return;
  if (!isCity(draft.selected)) addCity(changes);
  else if (Object.keys(changes).length) changeCity(draft.selected, changes);
}

$("city-form").addEventListener("input", ({ target }) => {
  const value = target === cityFields.city ? undefined : valueOf(target);
  if (value !== undefined && isCity(draft.selected)) changeCity(draft.selected, { [target.name]: value }, typing);
});

$("editor").addEventListener("focusout", ({ target }) => {
  typing = {};
  if (isBeingTypedIn(target)) changed(); // The field now holds the city's own value.
});

$("city-form").addEventListener("change", ({ target }) => {
  if (target === cityFields.city) select(cityCalled(target.value));
  else if (isCity(draft.selected)) saveCity();
});

onSubmit("city-form", (action) => {
  if (action === "delete-city") return isCity(draft.selected) && remove(draft.selected);
  saveCity();
  if (!refusal) board.focus({ preventScroll: true });
});

const chosenEnds = () => [connectionFields.first.value, connectionFields.second.value].map(cityCalled);

$("connection-form").addEventListener("change", ({ target: { type, name, value } }) => {
  if (type === "radio") return draft.selected?.ends && changeConnection(draft.selected, { [name]: value });
  const [first, second] = chosenEnds();
  const [existing] = between(first, second);
  if (existing) return select(existing);
  draft.selected = shown = null; // The menus stay as they are, ready for "Join".
  useTool("join");
});

onSubmit("connection-form", (action) => {
  const [connection, [first, second]] = [draft.selected?.ends && draft.selected, chosenEnds()];
  if (action === "unjoin") return connection && remove(connection);
  if (!first || !second || first === second) return refuse(words.sameCity);
  const { colour, length } = Object.fromEntries(new FormData($("connection-form")));
  join(first, second, connection ? {} : { colour, length });
});

// Enter in a row of radio buttons would add a connection. It means "done", as does Escape.
document.querySelector(".inspector").addEventListener("keydown", (event) => {
  const isDone = event.key === "Enter" && event.target.type === "radio" && draft.selected?.ends;
  if (!isDone && event.key !== "Escape") return;
  event.preventDefault();
  if (isBeingTypedIn(event.target)) {
    event.target.value = event.target.defaultValue;
    event.target.dispatchEvent(new Event("input", { bubbles: true }));
  }
  board.focus({ preventScroll: true });
});

$("tools").addEventListener("change", ({ target }) => useTool(target.value));
onSubmit("steps", step);
onSubmit("title-form", () => board.focus({ preventScroll: true }));
$("title-form").addEventListener("input", ({ target: { value } }) => save(() => ({ action: "title", title: value }), null, typing));
