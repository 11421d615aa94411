// Text reaches the page only as text nodes. The server's policy forbids parsing it as HTML.

export const byId = (id) => document.getElementById(id);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter(Boolean));
  return element;
}

export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS(byId("map").namespaceURI, tag), attributes, children);

// A screen reader repeats a live region whenever it is written to.
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export function show(id, isShown) {
  byId(id).hidden = !isShown;
}

export function setNote(id, text, isFailure = false) {
  setText(id, text);
  byId(id).classList.toggle("failure", isFailure);
}

// Wraps `draw` so that it runs only when its arguments differ, which keeps focus and selection.
export function onChange(draw) {
  let drawn;
  return (...values) => {
    const now = JSON.stringify(values);
    if (now === drawn) return;
    drawn = now;
    draw(...values);
  };
}

export function onSubmit(id, act) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    act();
  });
}

const SETTLING_MS = 600;

// A click that was meant for what stood here a moment ago must not agree to anything. Returns a
// function that makes the button deaf for that moment.
export function onSettledClick(id, act) {
  const button = byId(id);
  let timer;
  button.addEventListener("click", () => button.getAttribute("aria-disabled") === "true" || act());
  return () => {
    button.setAttribute("aria-disabled", "true");
    clearTimeout(timer);
    timer = setTimeout(() => button.setAttribute("aria-disabled", "false"), SETTLING_MS);
  };
}

// Takes the focus for something that needs an answer, unless the person is typing.
export function attend(id) {
  const active = document.activeElement;
  if (active.matches("input:not([type=checkbox])") && active.value && active.checkVisibility()) return;
  byId(id).focus({ preventScroll: true });
  byId(id).scrollIntoView({ block: "nearest" });
}

export const statusWords = (status) => status.replaceAll("_", " ");
