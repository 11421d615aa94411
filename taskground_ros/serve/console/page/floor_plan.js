// What stands still on the map. Positions come in metres with y to the north, and go out in pixels.

import { svg } from "./dom.js";
import { labelsOf, overlap } from "./labels.js";

const MARGIN_PX = 14;
const LAYERS = ["room", "door", "carrier", "fixture", "living", "object"];
const RADIUS_M = { door: 0.3, fixture: 0.06, living: 0.14, object: 0.045 };

export const toPixels = (view, [x, y]) => [(x - view.west) * view.scale, (view.north - y) * view.scale];
export const pointsOf = (view, points) => points.map((point) => toPixels(view, point)).join(" ");

// In metres: how far the things reach.
export function extentOf(things) {
  const points = things.flatMap((thing) => [thing.at, ...thing.outline]);
  const [xs, ys] = [0, 1].map((axis) => (points.length ? points : [[0, 0]]).map((at) => at[axis]));
  const [west, north] = [Math.min(...xs), Math.max(...ys)];
  return { west, north, across: Math.max(...xs) - west || 1, down: north - Math.min(...ys) || 0.1 };
}

// At a zoom of 1 the whole home fits a window of this size, and is centred in it.
export function fitView({ west, north, across, down }, windowWidth, windowHeight, zoom) {
  const margins = 2 * MARGIN_PX;
  const scale = zoom * Math.min((windowWidth - margins) / across, (windowHeight - margins) / down);
  const width = Math.max(windowWidth, across * scale + margins);
  const spare = width / scale - across;
  return { scale, width, height: down * scale + margins, west: west - spare / 2, north: north + MARGIN_PX / scale };
}

function radiusOf(thing, view) {
  const isShutDoor = thing.role === "door" && thing.states.includes("closed");
  const isPicked = thing.role === "object" && thing.isInSlice;
  return Math.max((isShutDoor ? 0.12 : isPicked ? 0.07 : (RADIUS_M[thing.role] ?? 0.1)) * view.scale, 2);
}

function boxOf(thing, view) {
  const r = thing.outline.length ? 0 : radiusOf(thing, view);
  const corners = [thing.at, ...thing.outline].map((point) => toPixels(view, point));
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  return { left: Math.min(...xs) - r, right: Math.max(...xs) + r, top: Math.min(...ys) - r, bottom: Math.max(...ys) + r };
}

function shapeOf(thing, view) {
  const classes = [thing.role, ...thing.states, thing.isInSlice && "slice", thing.isChosen && "chosen"];
  const common = { class: classes.filter(Boolean).join(" "), "data-id": thing.id };
  const title = svg("title", {}, [thing.noun, ...thing.states].join(", "));
  if (thing.outline.length) return svg("polygon", { ...common, points: pointsOf(view, thing.outline) }, title);
  const [cx, cy] = toPixels(view, thing.at);
  return svg("circle", { ...common, cx, cy, r: radiusOf(thing, view) }, title);
}

export function drawPlan(placed, view, slice, chosenId, isZoomed) {
  const things = placed.map((thing) => ({
    ...thing,
    isInSlice: slice.has(thing.id),
    isChosen: thing.id === chosenId,
    isUrgent: thing.id === chosenId || thing.role === "room" || slice.has(thing.id),
  }));
  for (const thing of things) thing.box = boxOf(thing, view);
  const carriers = things.filter((thing) => thing.role === "carrier");
  const small = things.filter((thing) => LAYERS.indexOf(thing.role) > LAYERS.indexOf("carrier"));
  for (const carrier of carriers) {
    carrier.isEmpty = !small.some(({ box }) => overlap(box, carrier.box));
  }
  const layer = (thing) => LAYERS.indexOf(thing.role) + (thing.isInSlice ? 0.5 : 0);
  const urgency = ({ role, isChosen, isInSlice }) =>
    [isChosen, role === "room", isInSlice && role === "carrier", isInSlice, role === "carrier",
      role === "living", isZoomed && role !== "door"].indexOf(true);
  const named = things.filter((thing) => urgency(thing) >= 0).sort((a, b) => urgency(a) - urgency(b));
  return [
    ...things.toSorted((a, b) => layer(a) - layer(b)).map((thing) => shapeOf(thing, view)),
    ...labelsOf(named, carriers.map((carrier) => carrier.box), view),
  ];
}
