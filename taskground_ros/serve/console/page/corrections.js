// Renaming a thing, and setting its state. What is shown is the belief, never the hoped-for change.

import { command } from "./api.js";
import { byId, html, onChange, onSubmit, setNote, setText, show } from "./dom.js";
import { markChosen } from "./map.js";

let things = [];

const chosen = () => things.find((thing) => thing.id === byId("thing").value);

export function setThings(next) {
  things = next;
  const rooms = new Map(things.filter((t) => t.role === "room").map((room) => [room.id, room.noun]));
  drawList(things.map(({ id, noun, room }) => ({ id, noun, room: rooms.get(room) ?? "elsewhere" })));
  drawChosen();
}

const drawList = onChange((listed) => {
  const kept = byId("thing").value;
  const groups = new Map();
  for (const { id, noun, room } of listed.sort((a, b) => a.noun.localeCompare(b.noun))) {
    if (!groups.has(room)) groups.set(room, html("optgroup", { label: room }));
    const hasTwin = listed.some((other) => other.id !== id && other.noun === noun && other.room === room);
    groups.get(room).append(html("option", { value: id }, hasTwin ? `${noun} (${id})` : noun));
  }
  byId("thing").replaceChildren(html("option", { value: "" }, "Nothing chosen"), ...groups.values());
  byId("thing").value = listed.some(({ id }) => id === kept) ? kept : "";
});

const drawStateButtons = onChange((words) => {
  byId("states").replaceChildren(...words.map((word) => {
    const button = html("button", { type: "button" }, word);
    button.addEventListener("click", () => correct({ state: word }, `Noted as ${word}, until the robot sees otherwise.`));
    return button;
  }));
});

function drawChosen() {
  const thing = chosen();
  const states = thing?.states.join(", ") || (thing?.possible_states.length && "state unknown");
  setText("thing-facts", thing ? `The ${[thing.noun, thing.where, states].filter(Boolean).join(", ")}.` : "");
  show("rename", thing?.can_be_renamed);
  drawStateButtons(thing?.possible_states ?? []);
  for (const button of byId("states").children) {
    button.setAttribute("aria-pressed", thing.states.includes(button.textContent));
  }
}

async function correct(change, done) {
  const reply = await command("correct", { thing: chosen().id, ...change }, "correct-note");
  if (reply) setNote("correct-note", `${done} ${reply.message}`);
  return reply;
}

function choose() {
  setNote("correct-note", "");
  markChosen(byId("thing").value);
  drawChosen();
}

onSubmit("rename", async () => {
  if (await correct({ name: byId("name").value }, "Renamed.")) byId("name").value = "";
});
byId("thing").addEventListener("change", choose);
byId("map").addEventListener("click", ({ target }) => {
  byId("thing").value = target.matches(".room") ? "" : (target.dataset.id ?? "");
  choose();
  if (chosen()) byId("correct").scrollIntoView({ block: "nearest" });
});
