// The home from above: the present, or a moment of a trace.

import { byId, onChange, setText, svg } from "./dom.js";
import { drawPlan, extentOf, fitView, pointsOf, toPixels } from "./floor_plan.js";

const ROBOT_RADIUS_M = 0.28;
const TRAIL_STRIDE_M = 0.05;
const MAX_TRAIL_POINTS = 2000;
const MAX_ZOOM = 8;
const LONG_AND_NARROW = 1.8;

let home = { things: [], to_scale: true, left_out: 0 };
let things = new Map();
let homeNumber = 0;
let view = null;
let zoom = 1;
let live = null;
let moment = null;
let chosen = "";
let trail = { task: null, points: [] };

const frame = byId("map-window");
const fixedLayer = svg("g");
const movingLayer = svg("g");
byId("map").append(fixedLayer, movingLayer);

export const nounOf = (id) => things.get(id)?.noun ?? id;
const placed = () => home.things.filter((thing) => thing.at);
const poseShown = () => (moment ? moment.pose : live.robot.pose);

export function setHome(next) {
  home = next;
  things = new Map(home.things.map((thing) => [thing.id, thing]));
  homeNumber += 1;
  const { across, down } = extentOf(placed());
  byId("watch").classList.toggle("abreast", across / down < LONG_AND_NARROW);
}

export function drawLive(state) {
  live = state;
  extendTrail(state.task?.id, state.robot.is_tracked && state.robot.pose);
  draw();
}

// Shows a moment of a trace in place of the present; null goes back.
export function drawMoment(next) {
  moment = next;
  draw();
}

export function markChosen(id) {
  chosen = id;
  draw();
}

function extendTrail(task, pose) {
  if (trail.task !== task) trail = { task, points: [] };
  const [x, y] = trail.points.at(-1) ?? [Infinity, Infinity];
  if (pose && Math.hypot(pose.x - x, pose.y - y) > TRAIL_STRIDE_M) {
    trail.points = [...trail.points.slice(-MAX_TRAIL_POINTS), [pose.x, pose.y]];
  }
}

function draw() {
  if (!live || !frame.offsetWidth) return;
  const slice = live.task?.status === "running" ? live.task.slice : [];
  const asked = live.question?.candidates.map((candidate) => candidate.id) ?? [];
  // In steps, so that a phone's sliding address bar does not keep resizing the map.
  const tallest = Math.max(Math.round((0.6 * innerHeight) / 100) * 100, 300);
  drawFixed(homeNumber, frame.offsetWidth, tallest, zoom, moment ? moment.things : [...asked, ...slice], chosen);
  drawMoving(view, poseShown(), moment ? [] : live.route, moment ? [] : trail.points);
  setText("map-title", moment ? "A past task, on today's map" : "The home");
  setText("whereabouts", moment || !home.things.length ? "" : describe(live.robot));
  setText("map-note", [
    !home.things.length && "The robot has no map yet.",
    !home.to_scale && "This home has no positions, so the plan is a diagram.",
    home.left_out && `${home.left_out} more things are not shown.`,
  ].filter(Boolean).join(" "));
}

function describe({ room, at, holding }) {
  const place = [at && at !== room && `at the ${at}`, room && `in the ${room}`].filter(Boolean);
  const hands = holding.length ? `holding the ${holding.join(" and the ")}` : "with empty hands";
  return `The robot is ${place.join(" ") || "in no known room"}, ${hands}.`;
}

const drawFixed = onChange((_number, width, tallest, _zoom, highlighted, chosenId) => {
  view = fitView(extentOf(placed()), width, tallest, zoom);
  byId("map").setAttribute("width", view.width);
  byId("map").setAttribute("height", view.height);
  frame.style.maxHeight = `${tallest}px`;
  frame.classList.toggle("zoomed", zoom > 1);
  byId("zoom-out").setAttribute("aria-disabled", zoom === 1);
  byId("zoom-in").setAttribute("aria-disabled", zoom === MAX_ZOOM);
  fixedLayer.replaceChildren(...drawPlan(placed(), view, new Set(highlighted), chosenId, zoom > 1));
});

const drawMoving = onChange((_view, pose, route, driven) => {
  const shapes = [svg("polyline", { class: "trail", points: pointsOf(view, driven) })];
  if (pose) {
    const here = [pose.x, pose.y];
    const r = Math.max(ROBOT_RADIUS_M * view.scale, 8);
    const transform = `translate(${toPixels(view, here)}) rotate(${(-pose.yaw * 180) / Math.PI})`;
    const arrow = [[0.65, 0], [-0.4, 0.45], [-0.15, 0], [-0.4, -0.45]].map(([x, y]) => [x * r, y * r]);
    if (route.length) shapes.push(svg("polyline", { class: "route", points: pointsOf(view, [here, ...route]) }));
    shapes.push(svg("g", { class: "robot", transform }, svg("circle", { r }), svg("path", { d: `M ${arrow.join(" L ")} Z` })));
  }
  movingLayer.replaceChildren(...shapes);
});

// It closes in on what is chosen, or else on the robot.
function zoomBy(factor) {
  zoom = Math.min(Math.max(zoom * factor, 1), MAX_ZOOM);
  draw();
  const pose = live && poseShown();
  const target = things.get(chosen)?.at ?? (pose && [pose.x, pose.y]);
  if (!target) return;
  const [x, y] = toPixels(view, target);
  frame.scrollTo(x - frame.clientWidth / 2, y - frame.clientHeight / 2);
}

byId("zoom-in").addEventListener("click", () => zoomBy(2));
byId("zoom-out").addEventListener("click", () => zoomBy(0.5));
addEventListener("resize", draw);
