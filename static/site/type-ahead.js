// What a player does while a move is on its way. A game takes one request at a time.
//
// The game shows that it is busy. A press on a data-repeatable button waits for its turn, along
// with the text in its form. A data-type-ahead field keeps what is typed in it.

const GAME = '[hx-sync="this:drop"]';
const FIELD = "[data-type-ahead]";
let waiting = [];

document.addEventListener("htmx:beforeSend", ({ detail: { elt, target, xhr, requestConfig } }) => {
  if (requestConfig.verb !== "post" || !target.matches(GAME)) return;
  target.setAttribute("aria-busy", "true");
  const sent = takeText(elt);
  xhr.addEventListener("loadend", () => finish(target.id, xhr.status === 200, sent));
});

document.addEventListener("click", holdPress, { capture: true });

// A swap replaces the field.
let typed;
document.addEventListener("htmx:beforeSwap", ({ detail }) => (typed = fieldIn(detail.target)?.value));
document.addEventListener("htmx:afterSwap", ({ target }) => {
  const field = fieldIn(target);
  if (field && typed) setText(field, typed);
  else if (field?.matches("[aria-invalid]")) field.select(); // So that typing replaces it.
});

function holdPress(event) {
  const button = event.target.closest(`${GAME}[aria-busy] [data-repeatable]`);
  if (!button || event.defaultPrevented) return;
  event.preventDefault();
  event.stopPropagation();
  const text = takeText(button.form);
  if (text !== "") waiting.push({ id: button.id, text });
}

function finish(id, wasAnswered, sent) {
  const game = document.getElementById(id);
  game.removeAttribute("aria-busy");
  const field = fieldIn(game);
  const next = waiting.shift();
  const button = document.getElementById(next?.id);
  const wasRefused = !wasAnswered || game.querySelector(".error");
  if (wasRefused || !button || button.matches('[aria-disabled="true"]')) {
    // Later presses were meant for a game that did not come about.
    waiting = [];
    const unsent = wasAnswered ? next?.text : sent;
    const isTyping = wasAnswered ? typed : field?.value;
    if (field && unsent && !isTyping) setText(field, unsent);
    return;
  }
  const later = field?.value;
  if (next.text) field.value = next.text;
  button.click();
  if (next.text) setText(field, later);
}

const fieldIn = (part) => part?.querySelector(FIELD);

// Empties the form's field, so that the next keys start afresh.
function takeText(form) {
  const field = fieldIn(form);
  if (!field) return undefined;
  const text = field.value;
  field.value = "";
  return text;
}

function setText(field, text) {
  field.value = text;
  field.setSelectionRange(text.length, text.length);
}
