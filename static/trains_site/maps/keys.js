// The keyboard, on the board. The board is one stop for Tab, and the arrows go from piece to piece.

import { bringIntoView } from "../board/zoom.js";
import { addCity, changeCity, changed, choose, draft, isCity, remove, select } from "./draft.js";
import { editName, editSelected, isBeingTypedIn, step } from "./panel.js";
import { board, drawn, middleOf, onSheet } from "./sheet.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEPS_ACROSS = 80;
let moving; // A city, while its key is held. The whole move is then one step to undo.

export const isMoving = () => Boolean(moving);

const COMMANDS = {
  a() {
    addCity({});
    editName();
  },
  j() {
    if (isCity(draft.selected)) draft.joining = draft.selected;
    changed();
  },
  enter: () => (draft.joining && draft.joining !== draft.selected ? choose(draft.selected) : editSelected()),
  delete: () => draft.selected && remove(draft.selected),
  backspace: () => COMMANDS.delete(),
  escape: () => select(null),
};

board.addEventListener("keydown", (event) => {
  const [arrow, command] = [ARROWS[event.key], COMMANDS[event.key.toLowerCase()]];
  if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || command)) return;
  event.preventDefault();
  if (arrow && event.shiftKey) return nudge(...arrow);
  putDown();
  if (arrow) goTowards(...arrow);
  else if (!event.repeat) command();
});

for (const type of ["keyup", "blur"]) board.addEventListener(type, putDown);

document.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isBeingTypedIn(event.target)) return;
  event.preventDefault();
  step(key === "y" || event.shiftKey ? "redo" : "undo");
});

function nudge(across, down) {
  if (!isCity(draft.selected) || draft.selected.x === "") return;
  moving = draft.selected;
  const far = Math.ceil(Math.max(draft.width, draft.height) / STEPS_ACROSS);
  Object.assign(moving, onSheet({ x: moving.x + across * far, y: moving.y + down * far }), { isChanged: true });
  changed();
}

function putDown() {
  const city = moving;
  moving = undefined;
  if (city) changeCity(city, { x: city.x, y: city.y });
}

function goTowards(across, down) {
  const from = draft.selected && middleOf(draft.selected);
  const cost = (piece) => {
    const { x, y } = middleOf(piece);
    const ahead = (x - from.x) * across + (y - from.y) * down;
    const aside = Math.abs((x - from.x) * down - (y - from.y) * across);
    return ahead > aside / 2 ? ahead + 2 * aside : Infinity;
  };
  const pieces = draft.joining ? draft.cities : [...draft.cities, ...draft.connections];
  const [nearest, least] = from ? pieces.map((each) => [each, cost(each)]).reduce((a, b) => (b[1] < a[1] ? b : a)) : [pieces[0], 0];
  if (!nearest || least === Infinity) return;
  select(nearest);
  if (drawn(nearest)) bringIntoView(drawn(nearest));
}
