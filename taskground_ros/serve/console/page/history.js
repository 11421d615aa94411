// Past tasks, and stepping through the trace of one.

import { read } from "./api.js";
import { byId, html, onChange, setNote, setText, show, statusWords } from "./dom.js";
import { drawMoment } from "./map.js";

const RETRY_MS = 5000;

let oldest = "";
let moments = [];
let opener = null;
let running = null;

function itemOf(task) {
  const status = task.id === running ? "running" : task.status;
  const when = task.time ? new Date(1000 * task.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }) : task.id;
  const button = html("button", { type: "button" },
    html("span", {}, task.request, html("small", {}, when)),
    html("span", { class: "badge", "data-status": status }, statusWords(status)));
  button.addEventListener("click", () => open(task.id, button));
  return html("li", {}, button);
}

async function load(before) {
  try {
    const { tasks, has_more: hasMore } = await read("tasks", { before });
    if (!before) byId("history").replaceChildren();
    byId("history").append(...tasks.map(itemOf));
    oldest = tasks.at(-1)?.id ?? oldest;
    show("older", hasMore);
    setNote("history-note", byId("history").children.length ? "" : "No task has left a trace here yet.");
  } catch (error) {
    if (!before) setTimeout(() => load(""), RETRY_MS);
    setNote("history-note", `The past tasks could not be read: ${error.message}`, true);
  }
}

export const refreshHistory = onChange((_run, taskId, status) => {
  running = status === "running" ? taskId : null;
  load("");
});

async function open(id, button) {
  try {
    const trace = await read("trace", { id });
    [moments, opener] = [trace.moments, button];
    setText("trace-request", trace.request);
  } catch (error) {
    return setNote("history-note", error.message, true);
  }
  byId("trace-position").max = moments.length - 1;
  show("trace", true);
  goTo(0);
  byId("trace-position").focus({ preventScroll: true });
  byId("home").scrollIntoView({ block: "nearest" });
}

function goTo(wanted) {
  const index = Math.min(Math.max(wanted, 0), moments.length - 1);
  const moment = moments[index];
  byId("trace-position").value = index;
  byId("moment").replaceChildren(
    html("p", {}, html("strong", {}, moment.title), " ",
      html("small", {}, `${index + 1} of ${moments.length}, after ${moment.seconds} s`)),
    ...moment.lines.map((line) => html("p", {}, line)));
  drawMoment(moment);
}

export function closeTrace() {
  show("trace", false);
  drawMoment(null);
}

const position = () => Number(byId("trace-position").value);
byId("trace-position").addEventListener("input", () => goTo(position()));
byId("trace-back").addEventListener("click", () => goTo(position() - 1));
byId("trace-next").addEventListener("click", () => goTo(position() + 1));
byId("older").addEventListener("click", () => load(oldest));
byId("trace-close").addEventListener("click", () => {
  closeTrace();
  (opener.isConnected ? opener : byId("history").querySelector("button")).focus();
});
