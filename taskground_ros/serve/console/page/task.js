// The request box, and the task: what was understood, its goals and steps, and its approval.

import { command } from "./api.js";
import { attend, byId, html, onChange, onSettledClick, onSubmit, setNote, setText, show, statusWords } from "./dom.js";
import { nounOf } from "./map.js";

const RECENT_STEPS = 3;

let proposalShown = null;
let taskShown = null;
let unfoldedTask = null;
const settleApprove = onSettledClick("approve", () => decide(true));

const drawProposal = onChange((id) => {
  proposalShown = id;
  show("decision", id);
  byId("task").classList.toggle("attention", Boolean(id));
  settleApprove();
  if (!id) return;
  setNote("task-note", "");
  attend("task");
});

const drawGoals = onChange((goals) => {
  const why = (goal) => (goal.added ? `Added by a household rule: ${goal.why}` : `Why: ${goal.why}`);
  const items = goals.map((goal) => html("li", {}, goal.text, html("small", {}, why(goal))));
  byId("goals").replaceChildren(...items);
  show("goals-part", goals.length);
});

const drawSteps = onChange((steps, recent, isUnfolded) => {
  const past = steps.findLastIndex((step) => step.state === "done" || step.state === "failed") + 1;
  const earlier = past - recent > 1 ? past - recent : 0;
  const items = steps.slice(isUnfolded ? 0 : earlier).map((step) =>
    html("li", { "data-state": step.state }, step.text,
      html("span", { class: "unseen" }, ` (${step.state})`),
      step.reason && html("small", {}, step.reason)));
  byId("steps").replaceChildren(...items);
  setText("earlier", `${isUnfolded ? "Hide" : "Show"} ${earlier} earlier steps`);
  show("earlier", earlier);
  show("steps-part", steps.length);
});

export function drawTask({ task, progress, question }) {
  show("task", task);
  taskShown = task?.id;
  if (!task) return drawProposal(null);
  const isRunning = task.status === "running";
  const status = task.proposal ? "needs_approval" : task.status;
  const thinking = task.understood.length ? "Working out what to do." : "Reading the request.";
  const doing = question ? "Waiting for your answer." : progress || thinking;
  setText("task-request", task.request);
  setText("task-status", statusWords(status));
  byId("task-status").dataset.status = status;
  setText("task-message", task.proposal?.text ?? (isRunning ? doing : task.message));
  setText("understood", task.understood.join("; "));
  show("understood-part", task.understood.length);
  const isNews = task.goals.some((goal) => !task.understood.includes(goal.text));
  drawGoals(task.proposal || isNews ? task.goals : []);
  drawSteps(task.steps, task.proposal ? 0 : RECENT_STEPS, unfoldedTask === task.id);
  setText("slice-count", `Considered, and highlighted on the map (${task.slice.length})`);
  setText("slice", task.slice.map(nounOf).join(", "));
  show("slice-part", isRunning && task.slice.length);
  show("cancel", isRunning && !task.proposal);
  drawProposal(task.proposal?.id ?? null);
}

function decide(approved) {
  byId("task").focus({ preventScroll: true });
  command("approve", { proposal_id: proposalShown, approved }, "task-note");
}

onSubmit("ask", async () => {
  const request = byId("request").value;
  const body = { request, needs_approval: byId("needs-approval").checked };
  const isTaken = await command("request", body, "ask-note");
  if (isTaken && byId("request").value === request) byId("request").value = "";
});
byId("earlier").addEventListener("click", () => {
  unfoldedTask = unfoldedTask === taskShown ? null : taskShown;
});
byId("reject").addEventListener("click", () => decide(false));
byId("cancel").addEventListener("click", () => command("cancel", {}, "task-note"));
