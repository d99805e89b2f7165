// Applies what a room's stream says of the player's own board: see routes/own_board.tsx.
import { find, on, onRequest, trigger } from "./dom.js";
import { unanswered } from "./queue.js";

const waiting = [];
let isApplying = false;

const shown = () => find("#game")?.dataset.shown ?? "";

/** Updates wait while a request is unanswered. Its reply may be older or newer, and only then can the page tell. */
async function applyWaiting() {
  if (isApplying) return;
  isApplying = true;
  try {
    while (waiting.length > 0 && unanswered.size === 0) await apply(waiting.shift());
  } finally {
    isApplying = false;
  }
}

async function apply({ revision = Infinity, from, html }) {
  const game = find("#game");
  if (!game || revision <= Number(shown().split(".").pop())) return;
  if (from !== shown()) return trigger("#refresher", "refresh");
  await htmx.swap({ text: html, target: game, sourceElement: game, swap: "outerMorph" });
}

on("board", ({ detail }) => {
  waiting.push(JSON.parse(detail.data));
  applyWaiting();
});
onRequest("finally", () => setTimeout(applyWaiting));
