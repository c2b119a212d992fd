// Cards fly from the deck to the hand, and from the hand to the track that they pay for.

import { isCalm } from "./board.js";

const FLIGHT_MS = 420;
const STAGGER_MS = 70;

const piles = () => [...document.querySelectorAll(".hand [data-colour]")];
const counts = () => Object.fromEntries(piles().map(({ dataset }) => [dataset.colour, Number(dataset.count)]));
let before = counts();

function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Shows how the hand changed, with the connection just built, if any. Gives the ms until that is paid. */
export function flyCards(built) {
  const [was, now] = [before, counts()];
  before = now;
  if (isCalm() || document.hidden) return 0;
  const deck = [...document.querySelectorAll("#deck, #draw")].find((each) => each.clientWidth);
  let flights = 0;
  for (const pile of piles()) {
    const { colour } = pile.dataset;
    const gain = now[colour] - was[colour];
    for (let card = 0; card < gain && deck; card++) fly(colour, middleOf(deck), middleOf(pile), 1, flights++);
    for (let card = 0; card < -gain && built; card++) fly(colour, middleOf(pile), along(built, (card + 1) / (1 - gain)), 0.35, flights++);
  }
  return built ? FLIGHT_MS : 0;
}

function along(connection, share) {
  const rail = connection.querySelector(".map-rail");
  return DOMPoint.fromPoint(rail.getPointAtLength(rail.getTotalLength() * share)).matrixTransform(rail.getScreenCTM());
}

function fly(colour, from, to, scale, place) {
  const card = document.querySelector(".trains-table").appendChild(document.createElement("div"));
  card.className = `cards flying map-${colour}`;
  const at = ({ x, y }) => `calc(${x}px - 50%) calc(${y}px - 50%)`;
  const top = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - 60 };
  const path = [
    { translate: at(from), scale: 0.8, opacity: 0.6 },
    { translate: at(top), scale: 1.15, opacity: 1, rotate: "-12deg" },
    { translate: at(to), scale, opacity: 1 },
  ];
  const flight = card.animate(path, { duration: FLIGHT_MS, delay: Math.min(place, 8) * STAGGER_MS, easing: "ease-in-out" });
  flight.onfinish = flight.oncancel = () => card.remove();
}
