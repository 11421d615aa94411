// The robot's question, with a picture of each thing that it is about.

import { command, loadPicture } from "./api.js";
import { attend, byId, html, onChange, onSettledClick, onSubmit, setNote, setText, show } from "./dom.js";

let questionShown = null;
const settleYes = onSettledClick("say-yes", () => answer("yes"));

async function answer(text) {
  if (await command("answer", { question_id: questionShown, answer: text }, "question-note")) {
    byId("answer").value = "";
    attend("task");
  }
}

function cardOf(candidate) {
  const kind = candidate.is_photo ? "photo" : "sketch";
  const picture = html("img", { class: kind, alt: `A ${kind} of` });
  loadPicture(picture, "portrait", { id: candidate.id }).catch(() => (picture.alt = "No picture of"));
  const button = html("button", { type: "button" }, picture,
    html("strong", {}, candidate.noun), html("small", {}, candidate.where));
  button.addEventListener("click", () => answer(candidate.answer));
  return html("li", {}, button);
}

const beginQuestion = onChange((id) => {
  questionShown = id;
  settleYes();
  if (id) attend("question");
});

export const drawQuestion = onChange((question) => {
  const candidates = question?.candidates ?? [];
  for (const picture of byId("candidates").querySelectorAll("img")) URL.revokeObjectURL(picture.src);
  byId("candidates").replaceChildren(...candidates.map(cardOf));
  show("candidates", candidates.length);
  show("question", question);
  if (question) {
    setText("question-text", question.text);
    show("yes-or-no", question.is_confirmation || candidates.length === 1);
    show("reply", !question.is_confirmation);
    setNote("question-note", [
      candidates.some((candidate) => !candidate.is_photo) && "With no photo, the robot sketches what it believes.",
      question.more && `${question.more} more are not shown; name one in words.`,
    ].filter(Boolean).join(" "));
  }
  beginQuestion(question?.id ?? null);
});

onSubmit("reply", () => answer(byId("answer").value));
byId("say-no").addEventListener("click", () => answer("no"));
