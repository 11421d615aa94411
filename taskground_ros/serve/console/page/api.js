// Requests are short and never held open, since a browser has only six connections to a server
// for all its tabs together.

import { setNote } from "./dom.js";

// What is shown as live must come soon or not at all.
const LIVE = ["state", "camera"];
const LIVE_LIMIT_MS = 3000;
const READ_LIMIT_MS = 10000;
const COMMAND_LIMIT_MS = 15000;
const NO_REPLY = "The console did not answer, so this may or may not have been done.";

export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

// Not a cookie, which the browser would also send on behalf of other sites.
export const keepToken = (token) => sessionStorage.setItem("token", token.replace(/[^!-~]/g, ""));
export const hasToken = () => Boolean(sessionStorage.getItem("token"));

async function exchange(path, limitMs, options = {}) {
  const headers = { "Content-Type": "application/json" };
  if (hasToken()) headers.Authorization = `Bearer ${sessionStorage.getItem("token")}`;
  const signal = AbortSignal.timeout(limitMs);
  const response = await fetch(`api/${path}`, { headers, signal, ...options });
  if (!response.ok) throw new Refusal(response.status, await response.text());
  return response;
}

const get = (path, query) =>
  exchange(query ? `${path}?${new URLSearchParams(query)}` : path,
    LIVE.includes(path) ? LIVE_LIMIT_MS : READ_LIMIT_MS);

export const read = async (path, query) => (await get(path, query)).json();

// A request without cookies has connections of its own, which no hung request can use up. A proxy
// may insist on its cookies, so the stop goes both ways at once.
export const sendStop = () =>
  Promise.any(["omit", "same-origin"].map((credentials) =>
    exchange("stop", LIVE_LIMIT_MS, { method: "POST", priority: "high", credentials })));

export async function loadPicture(image, path, query) {
  const picture = await (await get(path, query)).blob();
  const old = image.src;
  image.src = URL.createObjectURL(picture);
  URL.revokeObjectURL(old);
}

const underWay = new Set();

// Resolves to the reply, or to null once the cause of a failure has been put in the note.
export async function command(path, body, noteId) {
  if (underWay.has(path)) return null;
  underWay.add(path);
  setNote(noteId, "");
  try {
    const options = { method: "POST", body: JSON.stringify(body) };
    return await (await exchange(path, COMMAND_LIMIT_MS, options)).json();
  } catch (error) {
    setNote(noteId, error instanceof Refusal ? error.message : NO_REPLY, true);
    return null;
  } finally {
    underWay.delete(path);
  }
}
