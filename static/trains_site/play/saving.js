// Saving up. While the server's notice has a form to draw with, this sends it. The wish itself
// lives only in this page, so after Stop, a reload or Back nothing draws.

import { unsent } from "../../site/sender.js";

const FIRST_DRAW_MS = 1000; // Time to take back a stray tap.
const DRAW_MS = 450; // Time for the cards to land.

const element = (id) => document.getElementById(id);
const otherTabs = new BroadcastChannel(`saving ${location.pathname}`);
let wanted = null;
let firstDrawAt;
let timer;

/** The index of the connection that the notice speaks of. */
export const savingFor = () => (element("saving") ? Number(element("saving").dataset.index) : null);

/** The wish is a connection's index, or "any". It ends any other, and tells whether it can be had. */
export function saveUp(wish) {
  if (String(wish) === wanted && element("stop-saving")) return true;
  stopSaving();
  const list = element("save-up");
  if (!list?.querySelector(wish === "any" ? "option" : `option[value="${wish}"]`)) return false;
  wanted = String(wish);
  firstDrawAt = performance.now() + FIRST_DRAW_MS;
  otherTabs.postMessage("stop");
  htmx.ajax("get", `${list.dataset.url}?saving=${wish}`, { source: list, target: "#game" });
  return true;
}

export function stopSaving() {
  wanted = null;
  if (element("saving")?.contains(document.activeElement)) element("draw")?.focus({ preventScroll: true });
  follow();
}

function follow() {
  clearTimeout(timer);
  if (element("saving")?.dataset.wish !== wanted) element("saving")?.remove();
  if (!element("draw-to-save")) return;
  // The answer to whatever is on its way comes here again.
  const draw = () => unsent().length || element("draw-to-save").requestSubmit();
  timer = setTimeout(draw, Math.max(DRAW_MS, firstDrawAt - performance.now()));
}

// The focus follows a choice from the list to Stop, and from there to what takes its place.
let leadsFocus = false;

document.addEventListener("click", ({ target }) => {
  if (target.closest("#stop-saving")) stopSaving();
  const chosen = target.closest("#save-chosen") ? element("to-save-for").value : target.closest("[data-save]")?.dataset.save;
  if (chosen) leadsFocus = saveUp(chosen);
});
document.addEventListener("focusin", ({ target }) => (leadsFocus &&= target.matches("#saving *, #draw")));

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "game") return;
  follow();
  if (leadsFocus) element("saving")?.querySelector("button")?.focus({ preventScroll: true });
});

// Any move or hint of the player's own takes over.
document.addEventListener("sender:queued", ({ target }) => {
  if (!target.closest("#save-up, #saving")) stopSaving();
  if (target.id === "take-saved") firstDrawAt = performance.now() + FIRST_DRAW_MS;
});
document.addEventListener("sender:state", ({ detail }) => detail === "failed" && stopSaving());
window.addEventListener("pagehide", stopSaving);
otherTabs.onmessage = stopSaving;
