// Playing on the map. A tap only presses one of the server's buttons, so no rule is written here.

import { connectionNear, flag, piece, showGoals, showOwners } from "./board.js";
import { flyCards } from "./cards.js";
import { saveUp, savingFor, stopSaving } from "./saving.js";
import { countUp, showScores } from "./scores.js";
import { bringIntoView, isCramped, isWhole, lookAt, showWhole, wasDragged } from "../board/zoom.js";
import { fill } from "../../site/words.js";

const KEYS = { d: "#draw", s: "#save-any", h: "#hint", t: "#take-hint, #take-saved" };
const KEPT = 2;
const BUILDING_MS = 900;

const element = (id) => document.getElementById(id);
const board = () => JSON.parse(element("game").dataset.board);
const isOver = () => element("game").matches(".over");
const ticks = () => [...document.querySelectorAll("#pick [name=keep]")];
let selected = null;
let wasOver = isOver();
let stage, wasCramped; // What the map was last framed for.

function showGame({ isRefresh = false } = {}) {
  const { owners, latest, highlighted, marked, goals, route, advised } = board();
  const built = latest.find((index) => isNewlyOwn(index, owners[index]));
  frameOnce();
  if (built !== undefined || (!isRefresh && document.querySelector(".hinted"))) scrollTo(0, 0);
  if (built !== undefined) bringIntoView(piece("connection", built));
  showOwners(owners, isOver() ? [] : latest, flyCards(piece("connection", built)));
  flag("connection", "highlighted", highlighted);
  flag("connection", "route", route);
  flag("city", "marked", isOver() ? [] : marked);
  showGoals(isOver() ? [] : goals, ticks().length > 0);
  showKept();
  if (!isRefresh && document.querySelector(".pick .hinted")) lookAtKept();
  if (savingFor() !== null) select(savingFor(), { keepsMessage: true });
  else if (isRefresh && selected !== null && !isOver()) select(selected);
  else select(advised, { keepsMessage: true });
  if (element("take-saved")) setTimeout(showOffer, built === undefined ? 0 : BUILDING_MS);
  if (advised !== null) bringIntoView(piece("connection", advised));
  if (isOver() && !wasOver) {
    scrollTo(0, 0);
    countUp();
  }
  if (isOver()) showScores();
  wasOver = isOver();
}

const showOffer = () => element("take-saved") && bringIntoView(piece("connection", savingFor()));
const isNewlyOwn = (index, seat) => document.querySelector(`.trains-table.seat-${seat}`) && !piece("connection", index).hasAttribute("data-owner");

// Where to look. On a small screen the map is shown in part, so that its names can be read.

const citiesOf = (goals) => goals.flatMap((goal) => goal.slice(0, 2)).map((city) => piece("city", city));

function lookAtGoals() {
  const cities = citiesOf(board().goals);
  lookAt(cities.length ? cities : [...document.querySelectorAll("#map [data-city]")]);
}

/** Only at a new stage of the game, or on a screen that was turned. At other times the view is the player's. */
function frameOnce() {
  const now = element("game").matches(".over, .waiting") ? "whole" : `${board().goals.length} goals`;
  if (now !== stage || isCramped() !== wasCramped) (now === "whole" ? showWhole : lookAtGoals)();
  [stage, wasCramped] = [now, isCramped()];
}

addEventListener("resize", frameOnce);

document.addEventListener("click", ({ target }) => {
  if (target.closest("#overview")) (isWhole() ? lookAtGoals : showWhole)();
  const number = target.closest("[data-shows]")?.dataset.shows;
  if (number) lookAt(citiesOf([board().goals[number]]), { all: true });
});

// Choosing destinations

let tickedInOrder = [];

const lookAtKept = () => lookAt(citiesOf(tickedInOrder.map((each) => board().goals[each])), { all: true });

// A third tick takes the place of the oldest. A hint's ticks count as older than the player's own.
function showKept(latest = []) {
  const kept = ticks().filter((tick) => tick.checked).map((tick) => Number(tick.value));
  if (!ticks().length) return;
  tickedInOrder = [...tickedInOrder.filter((each) => !latest.includes(each)), ...latest];
  tickedInOrder = [...kept.filter((each) => !tickedInOrder.includes(each)), ...tickedInOrder.filter((each) => kept.includes(each))];
  while (tickedInOrder.length > KEPT) ticks()[tickedInOrder.shift()].checked = false;
  flag("goal", "passed-over", tickedInOrder.length ? ticks().map((_, n) => n).filter((n) => !tickedInOrder.includes(n)) : []);
  flag("city", "marked", tickedInOrder.flatMap((each) => board().goals[each].slice(0, 2)));
}

document.addEventListener("change", ({ target }) => {
  if (target.name !== "keep") return;
  showKept([Number(target.value)]);
  if (target.checked) lookAtKept();
});

// Taking a connection

function select(index, { keepsMessage = false } = {}) {
  selected = index;
  flag("connection", "selected", [index]);
  if (!element("price")) return;
  const showsPrice = index !== null && !keepsMessage;
  element("price").hidden = !showsPrice;
  if (showsPrice) element("price").textContent = `${piece("connection", index).querySelector("title").textContent}. ${verdict(index)}`;
}

function verdict(index) {
  const { owners, prices } = board();
  const words = element("price").dataset;
  const owner = document.querySelector(`.table-players .seat-${owners[index]} b`);
  if (owner) return fill(words.owned, { name: owner.textContent });
  return element(`move-${index}`) ? words.affordable : (prices[index] ?? "");
}

document.addEventListener("click", (event) => {
  if (!event.target.closest("#map") || wasDragged()) return;
  const goal = event.target.closest("[data-goal]");
  if (goal && ticks().length) return ticks()[goal.dataset.goal].click();
  const index = connectionNear(event.x, event.y);
  if (index === savingFor() && element("take-saved")) element("take-saved").click();
  else if (index === selected && element(`move-${index}`)) element(`move-${index}`).click();
  else select(index, { keepsMessage: saveUp(index) });
});

// A move in the list shows where it is.
for (const type of ["focusin", "pointerover"]) {
  document.addEventListener(type, ({ target }) => {
    const move = target.closest?.("[data-move], #save-up [data-save]");
    const index = Number(move?.dataset.move ?? move?.dataset.save);
    flag("connection", "pointed-at", move ? [index] : []);
    if (move && type === "focusin") bringIntoView(piece("connection", index));
  });
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.key === "Escape") {
    stopSaving();
    select(null);
  }
  const control = KEYS[event.key.toLowerCase()];
  if (control && !event.target.matches("input[type=text], select")) document.querySelector(control)?.click();
});

document.addEventListener("htmx:afterSwap", ({ target, detail }) => {
  if (target.id === "game") showGame({ isRefresh: detail.requestConfig.elt.matches("[data-refreshing]") });
});
showGame();
