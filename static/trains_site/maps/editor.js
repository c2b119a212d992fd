// The editor. An edit shows at once as a sketch, and the server's drawing takes its place as soon
// as nothing is waiting to be saved and nothing is being held.

import { adopt, draft, isSaving, refresh } from "./draft.js";
import { isMoving } from "./keys.js";
import { refuse, setField, showPanel, useTool } from "./panel.js";
import { isPressing } from "./pointer.js";
import { redraw, sketch } from "./sheet.js";

const $ = (id) => document.getElementById(id);
let data = JSON.parse($("map-data").textContent);
let unshown; // The latest answer, until it can be shown.

function show() {
  const isNewMap = Boolean(unshown) && !isSaving() && !isPressing() && !isMoving();
  if (isNewMap) {
    ({ data } = unshown);
    redraw(unshown.board);
    adopt(data);
    htmx.swap($("advice"), unshown.advice, { swapStyle: "morph" }, { contextElement: $("advice") });
    const { title } = $("title-form").elements;
    if (title !== document.activeElement) setField(title, data.title);
    unshown = undefined;
  }
  $("undo").ariaDisabled = !data.undo && !isSaving();
  $("redo").ariaDisabled = !data.redo;
  sketch();
  showPanel({ isNewMap });
}

document.addEventListener("map:change", show);
document.addEventListener("sender:state", () => unshown && show()); // The last edits may have been dropped.
document.addEventListener("map:answer", ({ detail: answer }) => {
  if (answer.refusal) refuse(answer.refusal);
  if (answer.data) unshown = answer;
  show();
});

$("try-it").addEventListener("submit", (event) => {
  if (isSaving() || !data.obstacle) return; // The sender submits it again after the last edit.
  event.preventDefault();
  refuse(data.obstacle);
});

document.addEventListener("visibilitychange", () => !document.hidden && refresh());
window.addEventListener("pageshow", ({ persisted }) => persisted && refresh());

adopt(data);
useTool(draft.cities.length ? "select" : "place");

// The server hears of a new city only at "Add". Until then, this tab keeps what is typed.

const NEW_CITY = `new-city/${location.pathname}`;
const fields = [...$("city-form").querySelectorAll(".field input")];
window.addEventListener("pagehide", () => {
  const typed = draft.selected ? [] : fields.map(({ value }) => value);
  sessionStorage.setItem(NEW_CITY, JSON.stringify(typed));
});
JSON.parse(sessionStorage.getItem(NEW_CITY))?.forEach((value, index) => (fields[index].value = value));
