// The next row. A real field lies over its tiles, unseen, and the tiles show what is in it.

import { unsent } from "../site/sender.js";

const CODE_LENGTH = 4;
export const field = () => document.getElementById("guess");

function write(text, start, end, selection = "end") {
  field().setRangeText(text, start, end, selection);
  field().dispatchEvent(new Event("input", { bubbles: true }));
}

// A digit replaces the selection, or else the digit at the caret. One too many is kept and shown,
// so that the guess is refused and costs no turn.
export function typeDigit(digit) {
  const { selectionStart: start, selectionEnd: end } = field();
  write(digit, start, Math.max(end, start + 1));
}

export function deleteDigit() {
  const { selectionStart: start, selectionEnd: end } = field();
  write("", start < end ? start : Math.max(start - 1, 0), end);
}

document.addEventListener("click", ({ target, offsetX }) => {
  if (target !== field()) return;
  const place = Math.floor((offsetX / target.offsetWidth) * CODE_LENGTH);
  target.setSelectionRange(place, place + 1);
});

// Sending empties the field for the next guess. Until that is typed, the tiles keep the sent one.

let sent = "";
let refusals = []; // Since the sender was last idle. The answer to a later guess must not hide them.

document.addEventListener("click", (event) => {
  if (event.target.id === "send-guess" && !field().value && unsent().length) event.preventDefault();
});

document.addEventListener("sender:queued", ({ target, detail: fields }) => {
  if (unsent().length === 1) refusals = [];
  sent = fields.get("guess") ?? "";
  if (target.id === "send-guess") write("", 0, field().value.length);
});

document.addEventListener("htmx:afterSettle", ({ detail: { requestConfig } }) => {
  const notice = document.getElementById("refusal");
  if (requestConfig.verb !== "post" || !notice || !field()) return;
  const isRefused = notice.matches(".error");
  if (isRefused) refusals.push(notice.textContent);
  notice.firstElementChild.textContent = [...new Set(refusals)].join(" ");
  notice.classList.toggle("error", refusals.length > 0);
  // A refused guess comes back, selected so that typing replaces it, unless the player has gone on.
  if (isRefused && !field().value && !unsent().length) write(sent, 0, 0, "select");
  else field().removeAttribute("aria-invalid");
});

function draw() {
  if (!field()) return;
  const { value, selectionStart: start, selectionEnd: end } = field();
  const isWaiting = !value && unsent().length > 0;
  const characters = [...(isWaiting ? sent : value).replace(/\s/g, "")];
  const tiles = document.getElementById("guess-tiles");
  [...tiles.children].forEach((tile, place) => {
    tile.textContent = tile.dataset.digit = characters[place] ?? "";
    tile.classList.toggle("current", !isWaiting && (place === start || (place > start && place < end)));
  });
  tiles.dataset.extra = characters.slice(CODE_LENGTH).join("");
}

// By the next frame, every other script has done what it does to the field.
const drawSoon = () => requestAnimationFrame(draw);

for (const type of ["input", "keydown", "click", "selectionchange", "htmx:afterSettle", "sender:state"]) {
  document.addEventListener(type, drawSoon, { capture: true });
}
draw();
