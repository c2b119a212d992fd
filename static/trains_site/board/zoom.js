// Pans and zooms the map: by dragging, pinching, the wheel, buttons and the keys + and −.

const MAX_ZOOM = 4;
const KEYS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };
// In pixels for each unit of the map: where names get hard to read, and where they are easy to.
const [SMALL, READABLE] = [0.38, 0.51];
const DRAG_PX = 8; // A finger that moves less is tapping.

const svg = () => document.querySelector("#map svg");
const { x: left, y: top, width, height } = svg().viewBox.baseVal;
const pointers = new Map();
let zoom = 1;
let centre = { x: left + width / 2, y: top + height / 2 };
let travelled = 0;

export const wasDragged = () => travelled > DRAG_PX;
export const onMap = (x, y) => new DOMPoint(x, y).matrixTransform(svg().getScreenCTM().inverse());
export const pixelsPerUnit = () => svg().getScreenCTM().a;

const wholeScale = () => Math.min(svg().clientWidth / width, svg().clientHeight / height);
export const isCramped = () => wholeScale() < SMALL;
export const isWhole = () => zoom === 1;
export const showWhole = () => change(0, centre);

/** Zooms by a factor, and moves the map's point `from` to where `to` is now. */
function change(factor, from, to = from) {
  const before = zoom;
  const frame = svg().getBoundingClientRect();
  zoom = Math.min(Math.max(zoom * factor, 1), MAX_ZOOM * Math.max(1, SMALL / wholeScale()));
  const scale = wholeScale() * zoom;
  const within = (value, start, size, shown) => {
    const half = Math.min(shown / scale, size) / 2;
    return Math.min(Math.max(value, start + half), start + size - half);
  };
  centre = {
    x: within(from.x + ((centre.x - to.x) * before) / zoom, left, width, frame.width),
    y: within(from.y + ((centre.y - to.y) * before) / zoom, top, height, frame.height),
  };
  const [across, down] = [width / zoom, height / zoom];
  svg().setAttribute("viewBox", [centre.x - across / 2, centre.y - down / 2, across, down].join(" "));
  svg().classList.toggle("zoomed", zoom > 1);
}

/** Looks at these pieces from near enough to read, or with `all` from far enough to see them all. */
export function lookAt(pieces, { all = false } = {}) {
  const boxes = pieces.map((piece) => piece.getBBox());
  const [[x, across], [y, down]] = [["x", "width"], ["y", "height"]].map(([start, size]) => {
    const [from, to] = [Math.min(...boxes.map((box) => box[start])), Math.max(...boxes.map((box) => box[start] + box[size]))];
    return [(from + to) / 2, to - from + 40];
  });
  const wanted = isCramped() ? READABLE : wholeScale();
  const scale = all ? Math.min(wanted, svg().clientWidth / across, svg().clientHeight / down) : wanted;
  change(scale / wholeScale() / zoom, { x, y }, centre);
}

/** Pans to a piece of the map, if it is out of sight. */
export function bringIntoView(piece) {
  const [box, frame] = [piece, svg()].map((each) => each.getBoundingClientRect());
  if (box.left >= frame.left && box.right <= frame.right && box.top >= frame.top && box.bottom <= frame.bottom) return;
  change(1, onMap(box.x + box.width / 2, box.y + box.height / 2), centre);
}

function grip() {
  const [one, other = one] = pointers.values();
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, span: Math.hypot(one.x - other.x, one.y - other.y) };
}

document.addEventListener("pointerdown", ({ target, pointerId, x, y }) => {
  if (!target.closest("#map")) return;
  if (!pointers.size) travelled = 0;
  pointers.set(pointerId, { x, y });
});

document.addEventListener("pointermove", ({ pointerId, x, y }) => {
  if (!pointers.has(pointerId)) return;
  const before = grip();
  travelled += Math.hypot(x - pointers.get(pointerId).x, y - pointers.get(pointerId).y);
  pointers.set(pointerId, { x, y });
  const now = grip();
  if (wasDragged()) change(now.span / before.span || 1, onMap(before.x, before.y), onMap(now.x, now.y));
});

for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, ({ pointerId }) => pointers.delete(pointerId));
}

document.addEventListener(
  "wheel",
  (event) => {
    if (!event.target.closest("#map")) return;
    event.preventDefault();
    change(event.deltaY < 0 ? 1.15 : 1 / 1.15, onMap(event.x, event.y));
  },
  { passive: false },
);

document.addEventListener("click", ({ target }) => {
  if (target.dataset.zoom) change(Number(target.dataset.zoom), centre);
});

document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  const isTyping = target.matches("input:not([type=checkbox], [type=radio]), textarea, select");
  if (key in KEYS && !(isTyping || ctrlKey || metaKey || altKey)) change(KEYS[key], centre);
});

addEventListener("resize", () => change(1, centre));
