// Small courtesies around the board.
import { find, findAll, on } from "./dom.js";

document.documentElement.classList.add("scripted");

const cancelConfirm = () => find(".confirm[open]")?.removeAttribute("open");
on("keydown", ({ key }) => key === "Escape" && cancelConfirm());

on("pointerup", ({ target }) => target.closest(".confirm") || cancelConfirm());

on("click", async ({ target }) => {
  const copy = target.closest("[data-copy]");
  if (!copy) return;
  getSelection().selectAllChildren(copy.previousElementSibling);
  await (navigator.clipboard?.writeText(copy.dataset.copy) ?? document.execCommand("copy"));
  copy.lastElementChild.textContent = copy.dataset.copied;
});

// A board that scrolls brings its hint into view, and then the half of it that is still to be clicked.
on("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.request?.method !== "POST") return;
  for (const cell of findAll("#board [data-hint]:not([aria-pressed])")) {
    cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
});
