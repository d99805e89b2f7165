// Small things round the board: confirmations, Copy buttons, and hints on a board that scrolls.
import { find, findAll, on } from "./dom.js";

// Where htmx cannot run, the page is left to its plain forms.
const { classList } = document.documentElement;
classList.add("scripted");
on("DOMContentLoaded", () => classList.toggle("scripted", "htmx" in globalThis));

/** Closes every open question, except one that holds this element. */
function closeQuestions(element) {
  for (const question of findAll(".confirm[open]")) question.open = question.contains(element);
}

function cancelQuestion(event) {
  event.preventDefault();
  find(".confirm[open] summary")?.focus();
  closeQuestions(null);
}

for (const type of ["pointerup", "focusin"]) on(type, ({ target }) => closeQuestions(target));
on("keydown", (event) => event.key === "Escape" && find(".confirm[open]") && cancelQuestion(event));
on("click", (event) => event.target.matches("[data-cancel]") && cancelQuestion(event));

/** Plain http has no clipboard, and chat apps' browsers refuse it. There the selection is copied instead. */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

on("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const { copy: text, copied, failed } = button.dataset;
  getSelection().selectAllChildren(button.previousElementSibling);
  button.lastElementChild.textContent = await copy(text) ? copied : failed;
});

// Scrolls to the hinted cells that are still to be clicked.
on("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.request?.method !== "POST") return;
  for (const cell of findAll("#board [data-hint]:not([aria-pressed])")) {
    cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
});
