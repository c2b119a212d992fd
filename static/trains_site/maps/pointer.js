// The mouse and the finger, on the board. Panning and zooming are the game's own.

import { wasDragged } from "../board/zoom.js";
import { addCity, changeCity, changed, choose, draft, join, select } from "./draft.js";
import { editName } from "./panel.js";
import { board, cityAt, connectionAt, onSheet, sketch, spotAt } from "./sheet.js";

const DRAG_PX = 6;
const EDGE = 0.06; // A tap this far off the sheet, as a share of it, still means its edge.
let press; // What one pointer has gone down on, until it is lifted.

export const isPressing = () => Boolean(press);

board.addEventListener("pointerdown", (event) => {
  if (!event.isPrimary || event.button) return letGo(); // A second finger pinches.
  board.focus({ preventScroll: true, focusVisible: false }); // That saves a name that was being typed.
  const city = cityAt(event);
  press = { city, start: { x: event.x, y: event.y }, from: city && { x: city.x, y: city.y } };
  board.setPointerCapture(event.pointerId);
});

board.addEventListener("pointermove", (event) => {
  if (!press) {
    board.classList.toggle("over-city", Boolean(cityAt(event)));
    if (draft.joining) sketch(event);
  }
  if (!press?.city) return;
  event.stopPropagation(); // Or the board would pan.
  if (!press.isDrag && Math.hypot(event.x - press.start.x, event.y - press.start.y) <= DRAG_PX) return;
  if (!press.isDrag) {
    press.isDrag = true;
    draft.joining = draft.tool === "join" ? press.city : null;
    select(press.city);
  }
  if (!draft.joining) {
    const [now, start] = [spotAt(event), spotAt(press.start)];
    const spot = onSheet({ x: press.from.x + now.x - start.x, y: press.from.y + now.y - start.y });
    Object.assign(press.city, spot, { isChanged: true });
  }
  sketch(event);
});

board.addEventListener("pointerup", (event) => {
  if (!press) return;
  const { city, isDrag } = press;
  if (isDrag) drop(city, event);
  else if (city) choose(city);
  else if (!wasDragged()) tapGround(event);
  press = undefined;
  changed();
});

board.addEventListener("pointercancel", letGo);
board.addEventListener("dblclick", (event) => draft.tool !== "join" && cityAt(event) && editName());

function drop(city, event) {
  if (!draft.joining) return changeCity(city, { x: city.x, y: city.y });
  const other = cityAt(event);
  if (other && other !== city) join(city, other);
}

function tapGround(event) {
  const connection = connectionAt(event);
  const { x, y } = spotAt(event);
  const isOnBoard = Math.max(Math.abs(x / draft.width - 0.5), Math.abs(y / draft.height - 0.5)) <= 0.5 + EDGE;
  if (draft.tool !== "place" || !isOnBoard) return select(connection);
  addCity(onSheet({ x, y }));
  if (event.pointerType === "mouse") editName(); // On a phone, the keyboard would cover the board.
}

function letGo() {
  if (press?.isDrag) Object.assign(press.city, press.from, { isChanged: false });
  press = undefined;
  changed();
}
