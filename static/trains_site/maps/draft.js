// The map as the visitor has it, which may be a few edits ahead of the server. It knows no rules.
//
// A piece is a city or a connection. Its `saved` is the name or the colour that the server knows
// it by, and its `index` finds it on the board, once the server has drawn it.

import { send, unsent } from "../../site/sender.js";
import { fill } from "../../site/words.js";

const TYPING_PAUSE_MS = 300;

export const words = document.getElementById("editor-words").dataset;

export const draft = { width: 0, height: 0, cities: [], connections: [], selected: null, joining: null, tool: "select" };

export const isCity = (piece) => Boolean(piece && "name" in piece);
export const cityCalled = (name) => draft.cities.find((city) => city.name === name);
export const between = (one, other) => draft.connections.filter(({ ends }) => one !== other && ends.includes(one) && ends.includes(other));
export const changed = () => document.dispatchEvent(new Event("map:change"));
export const isSaving = () => unsent().length > 0;

const { url } = document.getElementById("editor").dataset;
const headers = { Accept: "application/json" };
let version;
let conflicts = 0; // How often another tab has changed the map first.

/**
 * `fields` is called when the edit's turn comes, since earlier edits may rename what it is about.
 * `accepted` gets the map after it. Every answer is then passed on as a "map:answer" event.
 * `typing` is one object for all that is typed in one visit to a field, which is one step to undo.
 */
export function save(fields, accepted, typing) {
  const conflictsBefore = conflicts;
  let sent;
  send({
    url,
    headers,
    key: typing,
    delay: typing && TYPING_PAUSE_MS,
    fields: () => conflicts === conflictsBefore && (sent = { version, amends: typing?.version === version, ...fields() }),
    answered({ status, text }) {
      const answer = status === 200 ? JSON.parse(text) : { refusal: words.failed };
      if (answer.isStale) conflicts++;
      else if (typing && unsent().some(({ key }) => key === typing) && answer.refusal) return; // Half a name.
      if (!answer.refusal) {
        if (typing && answer.data.version !== version) typing.version = answer.data.version;
        accepted?.(answer.data.map);
      }
      passOn(answer);
      const hadNoStep = ["undo", "redo"].includes(sent.action) && !answer.isStale; // Nothing is lost by that.
      return !answer.refusal || hadNoStep;
    },
  });
}

function passOn(answer) {
  version = answer.data?.version ?? version;
  document.dispatchEvent(new CustomEvent("map:answer", { detail: answer }));
}

/** Another tab may have changed the map. If this fails, the next edit finds out. */
export async function refresh() {
  const answer = await fetch(location.pathname, { headers }).then((response) => response.json()).catch(() => {});
  if (answer?.data.version > version && !isSaving()) passOn(answer);
}

/** Takes the server's map, and finds the selection on it again. */
export function adopt(data) {
  const { width, height, cities, connections } = data.map;
  version = data.version;
  const named = new Map(cities.map(([name, x, y], index) => [name, { name, x, y, index, saved: name }]));
  Object.assign(draft, { width, height, cities: [...named.values()] });
  draft.connections = connections.map(([first, second, length, colour], index) => {
    return { ends: [named.get(first), named.get(second)], length, colour, index, saved: colour };
  });
  const again = (piece) => {
    if (!piece || isCity(piece)) return named.get(piece?.saved);
    return between(...piece.ends.map(again)).find(({ colour }) => colour === piece.saved);
  };
  draft.selected = again(draft.selected);
  draft.joining = again(draft.joining);
}

export function select(piece) {
  draft.selected = piece;
  if (!isCity(piece)) draft.joining = null;
  changed();
}

export function addCity({ name, x = "", y = "" }) {
  for (let number = draft.cities.length + 1; !name; number++) {
    const numbered = fill(words.newCity, { number });
    if (!cityCalled(numbered)) name = numbered;
  }
  const city = { name, x, y };
  draft.cities.push(city);
  save(() => ({ action: "city", name, x, y }), ({ cities }) => (city.saved = cities.at(-1)[0]));
  select(city);
}

/** The changes are any of name, x and y. */
export function changeCity(city, changes, typing) {
  Object.assign(city, changes, { isChanged: true });
  const fields = () => ({ action: "city", city: city.saved ?? city.name, ...changes });
  save(fields, () => (city.saved = changes.name ?? city.saved), typing);
  changed();
}

const endsOf = ({ ends: [first, second] }) => ({ first: first.saved ?? first.name, second: second.saved ?? second.name });

/** The server chooses a colour or a length that is left out. */
export function join(one, other, { colour = "", length = "" } = {}) {
  const beside = between(one, other);
  const connection = { ends: [one, other], colour, length };
  draft.connections.push(connection);
  save(
    () => ({ action: "join", ...endsOf(connection), colour, length }),
    ({ connections }) => {
      const isNew = ([first, second, , colour]) =>
        [one.saved, other.saved].every((name) => name === first || name === second) && !beside.some(({ saved }) => saved === colour);
      connection.saved = connections.find(isNew)?.[3];
    },
  );
  select(connection);
}

/** The changes are any of colour and length. */
export function changeConnection(connection, changes) {
  Object.assign(connection, changes, { isChanged: true });
  const fields = () => ({ action: "change", ...endsOf(connection), was: connection.saved ?? "", ...changes });
  save(fields, () => (connection.saved = changes.colour ?? connection.saved));
  changed();
}

export function remove(piece) {
  if (isCity(piece)) save(() => ({ action: "delete-city", city: piece.saved ?? piece.name }));
  else save(() => ({ action: "unjoin", ...endsOf(piece), colour: piece.saved ?? "" }));
  draft.cities = draft.cities.filter((city) => city !== piece);
  draft.connections = draft.connections.filter((each) => each !== piece && !each.ends.includes(piece));
  select(null);
}

/** What a tap on a city does. With the tool for joining, the second city is joined to the first. */
export function choose(city) {
  if (draft.joining && draft.joining !== city) return join(draft.joining, city);
  draft.joining = draft.tool === "join" ? city : null;
  select(city);
}
