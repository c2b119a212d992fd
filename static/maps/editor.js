// The editor. An edit shows at once as a sketch, and the server's drawing takes its place as soon
// as nothing is waiting to be saved and nothing is being held.

import { adopt, draft } from "./draft.js";
import { isMoving } from "./keys.js";
import { fill, refuse, showPanel, useTool } from "./panel.js";
import { isPressing } from "./pointer.js";
import { isSaving, save } from "./saving.js";
import { redraw, sketch } from "./sheet.js";

const $ = (id) => document.getElementById(id);
let data = JSON.parse($("map-data").textContent);
let unshown; // The latest answer, until it can be shown.

function show() {
  const isNewMap = Boolean(unshown) && !isSaving() && !isPressing() && !isMoving();
  if (isNewMap) {
    ({ data } = unshown);
    redraw(unshown.board);
    adopt(data.map);
    $("advice").innerHTML = unshown.advice;
    const { title } = $("title-form").elements;
    if (title !== document.activeElement) fill(title, data.title);
    unshown = undefined;
  }
  $("undo").ariaDisabled = !data.undo && !isSaving();
  $("redo").ariaDisabled = !data.redo;
  sketch();
  showPanel({ isNewMap });
}

document.addEventListener("map:change", show);
document.addEventListener("map:answer", ({ detail: answer }) => {
  if (answer.refusal) refuse(answer.refusal);
  unshown = answer;
  show();
});

$("try-it").addEventListener("submit", (event) => {
  if (!data.obstacle) return;
  event.preventDefault();
  refuse(data.obstacle);
});

// Another tab may have changed the map meanwhile.
const refresh = () => !document.hidden && !isSaving() && save(() => ({ action: "refresh", version: "" }));
document.addEventListener("visibilitychange", refresh);
window.addEventListener("pageshow", ({ persisted }) => persisted && refresh());

adopt(data.map);
useTool(draft.cities.length ? "select" : "place");
