// The next row. A real field lies over its tiles, unseen, and the tiles show what is in it.

const CODE_LENGTH = 4;
export const field = () => document.getElementById("guess");

// A digit replaces the selection, or else the digit at the caret.
export function typeDigit(digit) {
  const { selectionStart: start, selectionEnd: end } = field();
  if (start < CODE_LENGTH) field().setRangeText(digit, start, Math.max(end, start + 1), "end");
}

export function deleteDigit() {
  const { selectionStart: start, selectionEnd: end } = field();
  field().setRangeText("", start < end ? start : Math.max(start - 1, 0), end, "end");
}

document.addEventListener("click", ({ target, offsetX }) => {
  if (target !== field()) return;
  const place = Math.floor((offsetX / target.offsetWidth) * CODE_LENGTH);
  target.setSelectionRange(place, place + 1);
});

// Sending empties the field for the next guess. Until that is typed, the tiles keep the sent one.
let sent = "";
document.addEventListener("htmx:beforeSend", ({ detail: { requestConfig, xhr } }) => {
  if (requestConfig.verb !== "post") return;
  sent = requestConfig.parameters.guess ?? "";
  xhr.addEventListener("loadend", drawSoon);
});

function draw() {
  if (!field()) return;
  const { value, selectionStart: start, selectionEnd: end } = field();
  const isWaiting = !value && field().closest("[aria-busy]");
  const characters = [...(isWaiting ? sent : value).replace(/\s/g, "")];
  [...document.getElementById("guess-tiles").children].forEach((tile, place) => {
    tile.textContent = tile.dataset.digit = characters[place] ?? "";
    tile.classList.toggle("current", !isWaiting && (place === start || (place > start && place < end)));
  });
}

// By the next frame, every other script has done what it does to the field.
const drawSoon = () => requestAnimationFrame(draw);

for (const type of ["input", "keydown", "click", "selectionchange", "htmx:afterSettle"]) {
  document.addEventListener(type, drawSoon, { capture: true });
}
draw();
