// The head camera as it is now, and the robot's latest look with its marks.

import { loadPicture } from "./api.js";
import { byId, setText, show } from "./dom.js";

// One picture loads at a time, so a slow link drops frames and keeps its connections free.
function follower(id, path, onShown = () => {}) {
  let shown = "";
  let isLoading = false;
  return async (run, number, details) => {
    if (!number) show(`${id}-part`, false);
    if (!number || isLoading || shown === `${run}/${number}`) return;
    isLoading = true;
    try {
      await loadPicture(byId(id), path);
      shown = `${run}/${number}`;
      onShown(details);
      show(`${id}-part`, true);
    } catch {
      show(`${id}-part`, false);
    }
    isLoading = false;
  };
}

const followLive = follower("live", "camera");
const followLook = follower("look", "look", (marks) => {
  const named = marks.map(([number, noun]) => `${number}\u00a0${noun}`).join(", ");
  setText("marks", `Latest look: ${named || "nothing marked"}`);
});

export function drawCamera({ run, frame, look, marks }) {
  followLive(run, frame);
  followLook(run, look, marks);
  setText("camera-note", [
    !frame && "No camera is sending pictures.",
    !look && "The robot's next look will appear here, with its marks.",
  ].filter(Boolean).join(" "));
}
