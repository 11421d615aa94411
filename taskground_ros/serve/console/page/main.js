// Polls the robot's state, hands it to each panel, and owns the stop and the connection's state.

import { Refusal, command, hasToken, keepToken, read, sendStop } from "./api.js";
import { drawCamera } from "./camera.js";
import { setThings } from "./corrections.js";
import { byId, onChange, onSubmit, setNote, setText, show } from "./dom.js";
import { closeTrace, refreshHistory } from "./history.js";
import { drawLive, setHome } from "./map.js";
import { drawQuestion } from "./question.js";
import { drawTask } from "./task.js";

const POLL_MS = 250;
const HIDDEN_POLL_MS = 2000;
const LOST = "No connection to the robot. What you see is old, and it may still be moving. " +
  "Stop cannot reach it from here.";
const STOP_FAILED = "The stop has not got through. Still trying: use the emergency stop.";

let homeShown = "";
let trouble = "";
let isSendingStop = false;
let hasStopFailed = false;

const drawAlarm = () => setText("alarm", hasStopFailed ? STOP_FAILED : trouble);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function drawCondition(condition) {
  setText("condition", condition);
  byId("condition").dataset.condition = condition;
  document.title = `${condition} - TaskGround console`;
}

// Every press is sent at once. One of them goes on trying until the server has taken it.
async function stop() {
  const isRetrier = !isSendingStop;
  isSendingStop = true;
  drawCondition("Stopping");
  do {
    hasStopFailed = await sendStop().then(() => false, () => true);
    drawAlarm();
    if (hasStopFailed) await pause(POLL_MS);
  } while (hasStopFailed && isRetrier);
  if (isRetrier) isSendingStop = false;
}

function conditionOf(state) {
  if (state.stopping || isSendingStop) return "Stopping";
  if (state.stopped) return "Stopped";
  if (state.trouble) return "Not ready";
  if (state.question) return "Waiting for your answer";
  if (state.task?.proposal) return "Waiting for approval";
  return state.task?.status === "running" ? "Working" : "Ready";
}

function troubleOf(state) {
  const isUnheard = state.stopping && state.trouble;
  const running = state.task?.status === "running" ? [] : state.left_running;
  return [
    isUnheard && STOP_FAILED,
    state.trouble && `Something is wrong: ${state.trouble}.`,
    running.length && `Switched on by the robot, and not seen off: ${running.join(", ")}.`,
  ].filter(Boolean).join(" ");
}

// A plan is judged on the map as it is now.
const showWhatIsProposed = onChange((proposal) => proposal && closeTrace());

async function refresh() {
  const state = await read("state");
  if (homeShown !== `${state.run}/${state.home}`) {
    const home = await read("home");
    setHome(home);
    setThings(home.things);
    homeShown = `${state.run}/${state.home}`;
  }
  setText("robot-name", state.name);
  drawCondition(conditionOf(state));
  show("stopped", state.stopped);
  document.querySelector("main").hidden = false;
  showWhatIsProposed(state.task?.proposal?.id);
  drawTask(state);
  drawQuestion(state.question);
  drawLive(state);
  drawCamera(state);
  refreshHistory(state.run, state.task?.id, state.task?.status);
  return troubleOf(state);
}

async function poll() {
  let failure = null;
  try {
    trouble = await refresh();
  } catch (error) {
    failure = error;
  }
  const needsToken = failure instanceof Refusal && failure.status === 401;
  if (failure) {
    trouble = needsToken ? "Without the token, Stop does not work either." : LOST;
    drawCondition("Not connected");
    document.querySelector("main").hidden = needsToken;
  }
  show("sign-in", needsToken);
  setNote("token-note", needsToken && hasToken() ? "That token was not accepted." : "", true);
  document.body.classList.toggle("stale", Boolean(failure));
  drawAlarm();
  setTimeout(poll, document.hidden ? HIDDEN_POLL_MS : POLL_MS);
}

// A finger that slips on the button gives no click.
byId("stop").addEventListener("pointerdown", stop);
byId("stop").addEventListener("click", stop);
addEventListener("keydown", (event) => {
  // While Chinese is being typed, Escape belongs to the input method.
  if (event.key === "Escape" && !event.repeat && !event.isComposing) stop();
});
byId("resume").addEventListener("click", async () => {
  const isResumed = await command("resume", {}, "ask-note");
  byId(isResumed ? "ask" : "resume").focus({ preventScroll: true });
  byId("ask").scrollIntoView({ block: "nearest" });
});
onSubmit("sign-in", () => {
  keepToken(byId("token").value);
  byId("token").value = "";
});
poll();
