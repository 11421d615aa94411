// Where the map's names go, in pixels. A box is { left, top, right, bottom }.

import { svg } from "./dom.js";

const LETTER_WIDTH = 0.56;
const MAX_LETTERS = 24;
const GAP_PX = 2;

export const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

// The middles of the spots to try: inside a room or a roomy, empty box, and else round about it.
function spotsBy({ box, role, isEmpty }, width, height) {
  const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
  if (role === "room") return [0, -1, 1, -2, 2, -3, 3].map((lines) => [x, y + lines * height]);
  const fitsInside = isEmpty && box.right - box.left > width && box.bottom - box.top > height;
  return [
    ...(fitsInside ? [[x, y]] : []),
    [x, box.bottom + GAP_PX + height / 2],
    [x, box.top - GAP_PX - height / 2],
    [box.right + GAP_PX + width / 2, y],
    [box.left - GAP_PX - width / 2, y],
  ];
}

// In order of urgency, each name takes a spot that covers no other name and, unless it is wanted
// badly, no furniture. A name that finds none is left out until the map is zoomed in.
export function labelsOf(named, furniture, view) {
  const fontPx = view.width < 500 ? 9 : 11;
  const height = fontPx + 1;
  const taken = [];
  return named.flatMap((thing) => {
    const isLong = thing.noun.length > MAX_LETTERS;
    const text = isLong ? `${thing.noun.slice(0, MAX_LETTERS - 1)}…` : thing.noun;
    const width = text.length * fontPx * LETTER_WIDTH * (thing.role === "room" ? 1.15 : 1);
    const free = spotsBy(thing, width, height)
      .map(([x, y]) => [Math.min(Math.max(x, width / 2), view.width - width / 2), y])
      .map(([x, y]) => ({ x, y, left: x - width / 2, right: x + width / 2, top: y - height / 2, bottom: y + height / 2 }))
      .filter((spot) => spot.top >= 0 && spot.bottom <= view.height)
      .filter((spot) => !taken.some((other) => overlap(spot, other)));
    const isClear = (spot) => !furniture.some((box) => box !== thing.box && overlap(spot, box));
    const spot = free.find(isClear) ?? (thing.isUrgent && free[0]);
    if (!spot) return [];
    taken.push(spot);
    return svg("text", { x: spot.x, y: spot.y, "font-size": fontPx, class: `${thing.role}-name` }, text);
  });
}
