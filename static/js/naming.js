// The name on a result is saved by Enter, by its button or by leaving the field: once, and before the page is left.
import { find, onRequest } from "./dom.js";

// The name that is being saved or has been, and the request while there is one.
let postedName, saving;
// The link or button that waits for the answer. Only one click is held back for each name.
let heldTarget, heldName;

onRequest("config", (ctx, event) => {
  if (ctx.sourceElement.id !== "naming") return;
  const name = ctx.request.body.get("name");
  if (name === postedName) return event.preventDefault();
  postedName = name;
  saving = ctx;
});

onRequest("finally", (ctx) => {
  if (ctx !== saving) return;
  const target = heldTarget;
  saving = heldTarget = undefined;
  if (ctx.response?.status === 200) return target?.click();
  postedName = undefined;
  if (target) find("#name")?.focus();
});

addEventListener("click", (event) => {
  const field = find("#naming #name"), target = event.target.closest("a, button");
  if (!field || !target || field.form.contains(target)) return;
  const isSaved = !saving && [field.defaultValue, postedName].includes(field.value);
  heldTarget = undefined;
  if (isSaved || field.value === heldName) return;
  event.preventDefault();
  heldTarget = target;
  heldName = field.value;
  field.form.dispatchEvent(new Event("change"));
});
